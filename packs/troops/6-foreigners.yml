folder: { key: foreigners, name: { en: Foreigners, cn: 外域人 } }
entries:
  lancers:
    type: unit
    name: { en: Lancers, cn: 枪骑兵 }
    art: lance
    notes:
      en: >-
        Armored riders on beasts that Maztica has never seen. They are deadliest on the charge.
      cn: 披甲骑手骑着马兹特克从未见过的巨兽，冲锋时最为致命。
    system: { figures: 6, training: regular, maztican: false, people: Foreigners }
    stats:
      armorClass: 3
      hitDice: 3
      thac0: 18
      damage: "1d6+1"
      movement: 12
      morale: 14
      weapon: lance
      chargeDamage: "1d6+1x2"
      mount: { armorClass: 5, hitDice: 3, movement: 18 }

  swordsmen:
    type: unit
    name: { en: Swordsmen, cn: 剑盾兵 }
    art: sword
    notes:
      en: >-
        Steel swords, steel breastplates and large shields, which can lock into a shield wall.
      cn: 钢剑、钢胸甲与大盾，可以结成盾墙。
    system:
      figures: 12
      training: regular
      maztican: false
      people: Foreigners
      traits: [largeShields]
    stats:
      armorClass: 3
      hitDice: 3
      thac0: 18
      damage: "1d8"
      movement: 9
      morale: 14
      weapon: sword

  pikemen:
    type: unit
    name: { en: Pikemen, cn: 长枪兵 }
    art: pike
    notes:
      en: >-
        Several ranks of points reach the enemy at once, and a pike block blunts a charge.
      cn: 数排枪尖同时刺向敌人，长枪方阵还能挫败冲锋。
    system: { figures: 18, training: regular, maztican: false, people: Foreigners }
    stats:
      armorClass: 6
      hitDice: 2
      thac0: 19
      damage: "1d6"
      movement: 9
      morale: 13
      weapon: pike

  crossbowmen:
    type: unit
    name: { en: Crossbowmen, cn: 弩手 }
    art: crossbow
    notes:
      en: >-
        Slow to load, but their bolts strike hard from far off.
      cn: 装填缓慢，但弩矢射程远、威力大。
    system: { figures: 10, training: regular, maztican: false, people: Foreigners }
    stats:
      armorClass: 6
      hitDice: 2
      thac0: 19
      damage: "1d6"
      movement: 9
      morale: 13
      weapon: sword
      missile: crossbow
      missileDamage: "1d8+1"
      range: { short: 6, medium: 12, long: 18 }

  arquebusiers:
    type: unit
    name: { en: Arquebusiers, cn: 火绳枪手 }
    art: arquebus
    notes:
      en: >-
        Thunder and smoke. They cannot shoot after moving, and now and then a barrel bursts.
      cn: 雷鸣与硝烟。移动后不能射击，枪管偶尔还会炸膛。
    system: { figures: 10, training: regular, maztican: false, people: Foreigners }
    stats:
      armorClass: 6
      hitDice: 2
      thac0: 19
      damage: "1d6"
      movement: 9
      morale: 13
      weapon: sword
      missile: arquebus
      missileDamage: "1d10"
      range: { short: 5, medium: 10, long: 20 }

  warDogs:
    type: unit
    name: { en: War Dogs, cn: 战犬 }
    art: war-dog
    notes:
      en: >-
        Huge hounds in spiked collars, hard to hold back once they have the scent.
      cn: 戴着尖刺项圈的巨犬，一旦嗅到猎物便难以约束。
    system:
      figures: 10
      training: irregular
      maztican: false
      people: Dogs
      traits: [chaotic]
    stats:
      armorClass: 6
      hitDice: "2+2"
      thac0: 19
      damage: "2d4"
      movement: 12
      morale: 10
      weapon: natural

  skeletons:
    type: unit
    name: { en: Skeletons, cn: 骷髅 }
    art: skeleton
    notes:
      en: >-
        They never check morale, but away from a foreign cleric they move and fight at half
        effect.
      cn: 从不进行士气检定，但离开外域牧师后，移动与战斗效果减半。
    system:
      figures: 18
      training: irregular
      maztican: false
      people: Undead
      traits: [undead]
    stats:
      armorClass: 7
      hitDice: 1
      thac0: 19
      damage: "1d6"
      movement: 12
      weapon: sword

  zombies:
    type: unit
    name: { en: Zombies, cn: 僵尸 }
    art: zombie
    notes:
      en: >-
        Slow and tireless. They never check morale, and need a foreign cleric to drive them.
      cn: 迟缓而不知疲倦。从不进行士气检定，需要外域牧师驱使。
    system:
      figures: 12
      training: irregular
      maztican: false
      people: Undead
      traits: [undead]
    stats:
      armorClass: 8
      hitDice: 2
      thac0: 19
      damage: "1d8"
      movement: 6
      weapon: natural

  captain:
    type: hero
    name: { en: Captain, cn: 统领 }
    art: captain
    notes:
      en: >-
        He has staked everything on this voyage, and his soldiers know it.
      cn: 他把一切都押在了这次远航上，士兵们对此心知肚明。
    system: { calling: warrior, command: 16, maztican: false, people: Foreigners }
    stats:
      armorClass: 2
      hitDice: 9
      thac0: 12
      damage: "1d8+2"
      movement: 9
      weapon: sword

  wizard:
    type: hero
    name: { en: Wizard, cn: 法师 }
    art: wizard
    notes:
      en: >-
        Four spells, any of which can shake a unit. Feeble in a melee.
      cn: 四道法术，每一道都足以动摇一个单位，但近战孱弱。
    system: { calling: wizard, command: 0, maztican: false, people: Foreigners }
    stats:
      armorClass: 8
      hitDice: 9
      thac0: 18
      damage: "1d4"
      movement: 12
      weapon: other
    spells: [coneOfCold, fireball, lightningBolt, magicMissile]

  cleric:
    type: hero
    name: { en: Cleric, cn: 牧师 }
    art: cleric
    notes:
      en: >-
        An armored servant of a foreign god, and the only one who can command the undead here.
      cn: 外域神祇的披甲仆从，也是此地唯一能指挥不死生物的人。
    system: { calling: cleric, command: 12, maztican: false, people: Foreigners }
    stats:
      armorClass: 3
      hitDice: 7
      thac0: 16
      damage: "1d6+1"
      movement: 9
      weapon: club
    spells: [demoralize, cureWounds, dispelMagic]
