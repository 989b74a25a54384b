folder: { key: viperhand, name: { en: The Viperhand, cn: 蝰蛇之手 } }
entries:
  orcs:
    type: unit
    name: { en: Viperhand Orcs, cn: 蝰蛇之手兽人 }
    art: orc
    notes:
      en: >-
        Warriors of the cult, made into beasts on the Night of Wailing. They still carry their macas, and hate the sun.
      cn: 教团的战士在哀号之夜化为怪物。他们仍握着黑曜石剑，并且憎恶阳光。
    abilities: [lightShy]
    system:
      { figures: 24, training: irregular, body: orc, maztican: false, people: "Viperhand, Orcs" }
    stats:
      { armorClass: 6, hitDice: 1, thac0: 19, damage: "1d8", movement: 9, morale: 11, weapon: maca }

  orcLadders:
    type: unit
    name: { en: Viperhand Orcs with Ladders, cn: 蝰蛇之手兽人云梯队 }
    art: orc
    notes:
      en: >-
        Slow under their load, but they can climb a rampart and fight those on top.
      cn: 他们负重而行动迟缓，却能攀上壁垒，与墙上的守军交战。
    abilities: [lightShy, ladders]
    system:
      { figures: 24, training: irregular, body: orc, maztican: false, people: "Viperhand, Orcs" }
    stats:
      { armorClass: 6, hitDice: 1, thac0: 19, damage: "1d8", movement: 9, morale: 11, weapon: maca }

  orcArchers:
    type: unit
    name: { en: Viperhand Orc Archers, cn: 蝰蛇之手兽人弓手 }
    art: orc
    notes:
      en: >-
        They shoot best after dark.
      cn: 入夜之后，他们射得最准。
    abilities: [lightShy]
    system:
      { figures: 16, training: irregular, body: orc, maztican: false, people: "Viperhand, Orcs" }
    stats:
      {
        armorClass: 7,
        hitDice: 1,
        thac0: 19,
        damage: "1d6",
        movement: 9,
        morale: 11,
        weapon: club,
        missile: bow,
        missileDamage: "1d6",
        range: { short: 5, medium: 10, long: 15 },
      }

  ogres:
    type: unit
    name: { en: Viperhand Ogres, cn: 蝰蛇之手食人魔 }
    art: ogre
    notes:
      en: >-
        Once Jaguar Knights, they swing clubs as long as a man.
      cn: 他们曾是美洲豹勇士，如今挥舞着一人长的巨棒。
    system:
      {
        figures: 8,
        training: irregular,
        body: ogre,
        base: { width: 1.25, depth: 1.25 },
        maztican: false,
        people: "Viperhand, Ogres",
      }
    stats:
      {
        armorClass: 5,
        hitDice: "4+1",
        thac0: 17,
        damage: "1d6+6",
        movement: 9,
        morale: 12,
        weapon: club,
      }

  trolls:
    type: unit
    name: { en: Viperhand Trolls, cn: 蝰蛇之手巨魔 }
    art: troll
    notes:
      en: >-
        Their wounds close as they fight, so kill them quickly.
      cn: 伤口会在战斗中愈合，必须速战速决。
    abilities: [regeneration]
    system:
      {
        figures: 6,
        training: irregular,
        body: troll,
        base: { width: 1.25, depth: 1.25 },
        maztican: false,
        people: "Viperhand, Trolls",
      }
    stats:
      {
        armorClass: 4,
        hitDice: "6+6",
        thac0: 13,
        damage: "1d4+4/1d4+4/1d8+4",
        movement: 12,
        morale: 14,
        weapon: natural,
      }

  jagres:
    type: unit
    name: { en: Jagres, cn: 豹魔 }
    art: jagre
    notes:
      en: >-
        The greatest of the Jaguar Knights, grown into spotted giants.
      cn: 最强大的美洲豹勇士，化成了满身斑纹的巨人。
    system:
      {
        figures: 3,
        training: irregular,
        body: jagre,
        base: { width: 1.5, depth: 1.5 },
        maztican: false,
        people: "Viperhand, Jagres, Giants",
      }
    stats:
      {
        armorClass: 5,
        hitDice: 12,
        thac0: 9,
        damage: "2d6+7",
        movement: 12,
        morale: 17,
        weapon: club,
      }

  jagre:
    type: hero
    name: { en: Jagre Warlord, cn: 豹魔督军 }
    art: jagre
    notes:
      en: >-
        The horde fears him more than it fears the enemy.
      cn: 部众怕他，更甚于怕敌人。
    system:
      {
        calling: monster,
        command: 14,
        body: jagre,
        base: { width: 1.5, depth: 1.5 },
        maztican: false,
        people: "Viperhand, Jagres, Giants",
      }
    stats:
      {
        armorClass: 4,
        hitDice: 14,
        thac0: 7,
        damage: "2d6+7/2d6+7",
        movement: 12,
        weapon: club,
        charisma: 14,
      }

  viperPriest:
    type: hero
    name: { en: Viperhand Priest, cn: 蝰蛇之手祭司 }
    art: priest
    notes:
      en: >-
        He branded the cult with the red viper, and drives it on.
      cn: 他给教众烙下红色蝰蛇的印记，并驱使他们向前。
    system: { calling: priest, command: 12, people: Viperhand }
    stats: { armorClass: 7, hitDice: 8, thac0: 16, damage: "1d6+1", movement: 12, weapon: club }
