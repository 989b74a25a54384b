folder: { key: monsters, name: { en: Maztican monsters, cn: 马兹特克怪物 } }
entries:
  giantAnts:
    type: unit
    name: { en: Giant Ants, cn: 巨蚁 }
    art: insect
    notes:
      en: >-
        A swarm that knows no fear, and eats whatever stands in its way.
      cn: 不知恐惧的虫群，会吞噬挡路的一切。
    abilities: [fearless]
    system: { figures: 12, training: irregular, body: insect, maztican: false, people: Monsters }
    stats:
      {
        armorClass: 3,
        hitDice: 3,
        thac0: 17,
        damage: "2d4",
        movement: 15,
        morale: 14,
        weapon: natural,
      }

  caimans:
    type: unit
    name: { en: Caimans, cn: 凯门鳄 }
    art: reptile
    notes:
      en: >-
        They wait in lakes and swamps for whoever must wade.
      cn: 它们潜伏在湖泊与沼泽里，等候涉水的人。
    abilities: [swimmer, swampcraft]
    system:
      {
        figures: 4,
        training: irregular,
        body: reptile,
        base: { width: 1, depth: 2 },
        maztican: false,
        people: Monsters,
      }
    stats:
      {
        armorClass: 5,
        hitDice: 3,
        thac0: 17,
        damage: "2d4/1d12",
        movement: 6,
        morale: 9,
        weapon: natural,
      }

  kamatlan:
    type: hero
    name: { en: Kamatlan, cn: 卡玛特兰 }
    art: jaguar
    notes:
      en: >-
        A great jaguar with venomous snakes growing from its shoulders.
      cn: 肩上长着毒蛇的巨大美洲豹。
    abilities: [poison]
    system:
      {
        calling: monster,
        body: jaguar,
        base: { width: 1.5, depth: 1.5 },
        maztican: false,
        people: Monsters,
      }
    stats:
      {
        armorClass: 5,
        hitDice: "5+2",
        thac0: 15,
        damage: "1d4/1d4/1d8/1d3/1d3",
        movement: 15,
        weapon: natural,
      }

  couatl:
    type: hero
    name: { en: Couatl, cn: 羽蛇 }
    art: serpent
    notes:
      en: >-
        A feathered serpent, the messenger of Qotal. Few can look on it unmoved.
      cn: 身披羽毛的飞蛇，库塔尔的使者。见到它的人很少能不为所动。
    abilities: [poison, awe]
    system:
      {
        calling: monster,
        command: 12,
        body: serpent,
        base: { width: 1.5, depth: 2 },
        maztican: false,
        people: Monsters,
      }
    stats:
      {
        armorClass: 5,
        hitDice: 9,
        thac0: 11,
        damage: "1d3/2d4",
        movement: 6,
        weapon: natural,
        flight: 18,
      }

  rainDragon:
    type: hero
    name: { en: Rain Dragon, cn: 雨龙 }
    art: dragon
    notes:
      en: >-
        It lives among the storm clouds of the peaks, and can scatter an army alone.
      cn: 它栖居在群峰的雷云之中，独自就能驱散一支军队。
    abilities: [breath, horror]
    system:
      {
        calling: monster,
        body: dragon,
        base: { width: 3, depth: 3 },
        maztican: false,
        people: Monsters,
      }
    stats:
      {
        armorClass: 0,
        hitDice: 15,
        thac0: 5,
        damage: "1d8/1d8/3d8",
        movement: 9,
        weapon: natural,
        flight: 30,
      }
