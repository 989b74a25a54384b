folder: { key: machines, name: { en: War machines, cn: 战争机械 } }
entries:
  catapult:
    type: unit
    name: { en: Catapults, cn: 投石机 }
    art: siege
    notes:
      en: >-
        They lob boulders over troops and walls, or batter the walls down, every other turn. They
        cannot hit what is near. All their numbers are house defaults.
      cn: 每隔一回合抛出巨石，可越过部队与城墙，也可将城墙砸毁，但打不到近处。所有数值均为房规默认值。
    system:
      figures: 2
      hits: 4
      body: catapult
      points: 30
      training: regular
      maztican: false
      base: { width: 2, depth: 2 }
      line:
        attack: "6"
        armor: 8
        morale: 12
        move: 3
        missile: siege
        missileAttack: "2d12"
        range: { short: 18, medium: 27, long: 36 }
        leastRange: 8
        reload: 1
        crew: 4
        indirect: true

  ballista:
    type: unit
    name: { en: Ballistae, cn: 弩炮 }
    art: ballista
    notes:
      en: >-
        Great crossbows on stands, whose bolts pierce ranks and gates. They need a clear line.
        Their AD follows the base game; the other numbers are house defaults.
      cn: 架在支座上的巨弩，弩箭能贯穿队列与城门，但需要无遮挡的视线。攻击骰依据基础规则，其余数值为房规默认值。
    system:
      figures: 3
      hits: 3
      body: ballista
      points: 14
      training: regular
      maztican: false
      base: { width: 1.5, depth: 1.5 }
      line:
        attack: "4"
        armor: 8
        morale: 12
        move: 6
        missile: siege
        missileAttack: "12"
        range: { short: 12, medium: 20, long: 28 }
        leastRange: 2
        reload: 1
        crew: 2
