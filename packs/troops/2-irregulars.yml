folder: { key: irregulars, name: { en: Maztican irregulars, cn: 马兹特克非正规军 } }
entries:
  macaLevy:
    type: unit
    name: { en: Maca Levy, cn: 木剑征召兵 }
    art: maca-levy
    notes:
      en: >-
        Young townsmen with borrowed macas, each hoping for a first captive.
      cn: 拿着借来的木剑的城镇青年，人人都盼望抓到第一个俘虏。
    system: { figures: 32, training: irregular, people: Mazticans }
    stats:
      armorClass: 9
      hitDice: 1
      thac0: 20
      damage: "1d8"
      movement: 12
      morale: 11
      weapon: maca

  clubLevy:
    type: unit
    name: { en: Club Levy, cn: 木棒征召兵 }
    art: club-levy
    notes:
      en: >-
        Farmers called from the fields with cudgels. Their strength is their number.
      cn: 从田间征来的农夫，手持木棒，全靠人多势众。
    system: { figures: 32, training: irregular, people: Mazticans }
    stats:
      armorClass: 10
      hitDice: 1
      thac0: 20
      damage: "1d6"
      movement: 12
      morale: 10
      weapon: club

  spearLevy:
    type: unit
    name: { en: Spear Levy, cn: 长矛征召兵 }
    art: spear-levy
    notes:
      en: >-
        Villagers with flint-tipped spears and wicker shields.
      cn: 手持燧石矛与藤盾的村民。
    system: { figures: 32, training: irregular, people: Mazticans }
    stats:
      armorClass: 9
      hitDice: 1
      thac0: 20
      damage: "1d6"
      movement: 12
      morale: 11
      weapon: spear

  casterLevy:
    type: unit
    name: { en: Spear-Caster Levy, cn: 掷矛器征召兵 }
    art: caster-levy
    notes:
      en: >-
        Fowlers from the lake shore, who throw at warriors as they do at ducks.
      cn: 来自湖岸的捕鸟人，用猎野鸭的手法向战士掷矛。
    system: { figures: 24, training: irregular, people: Mazticans }
    stats:
      armorClass: 10
      hitDice: 1
      thac0: 20
      damage: "1d6"
      movement: 12
      morale: 10
      weapon: spear
      missile: spear
      missileDamage: "1d6"
      range: { short: 3, medium: 6, long: 9 }

  bowLevy:
    type: unit
    name: { en: Bow Levy, cn: 弓箭征召兵 }
    art: bow-levy
    notes:
      en: >-
        Hunters from the hills, best kept out of reach.
      cn: 来自山地的猎人，最好别让敌人近身。
    system: { figures: 20, training: irregular, people: Mazticans }
    stats:
      armorClass: 10
      hitDice: 1
      thac0: 20
      damage: "1d3"
      movement: 12
      morale: 10
      weapon: other
      missile: bow
      missileDamage: "1d6"
      range: { short: 5, medium: 10, long: 15 }

  slingLevy:
    type: unit
    name: { en: Sling Levy, cn: 投石征召兵 }
    art: sling-levy
    notes:
      en: >-
        They learned their aim by keeping birds off the maize.
      cn: 他们的准头是在玉米地里驱鸟练出来的。
    system: { figures: 20, training: irregular, people: Mazticans }
    stats:
      armorClass: 10
      hitDice: 1
      thac0: 20
      damage: "1d3"
      movement: 12
      morale: 10
      weapon: other
      missile: sling
      missileDamage: "1d4"
      range: { short: 5, medium: 10, long: 20 }
