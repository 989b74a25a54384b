key: causeway
name: { en: Night on the Causeway, cn: 堤道之夜 }
summary:
  en: The strangers and their allies flee a lake city by night, past broken bridges and war canoes.
  cn: 异乡人与盟友趁夜逃离湖中之城，途经断桥，还要躲避战舟。
table: { width: 48, depth: 32 }
turnLimit: 10
light: night
sides:
  a: { name: { en: Strangers, cn: 异乡人 }, home: east }
  b: { name: { en: Lake City, cn: 湖城 }, home: north }

commands:
  allies: { side: a, name: { en: Highland Allies, cn: 高地盟军 }, colour: green, player: computer }

briefing:
  story:
    en: >-
      The city has risen against its guests. At midnight they steal out along the western
      causeway, but the bridges have been taken up, and a woman drawing water has raised the
      alarm. The drums are beating, and the lake is full of canoes.
    cn: 全城起而反抗这些客人。午夜时分，他们沿西堤悄悄出城，可桥梁已被拆去，一名汲水的妇人又发出了警报。鼓声四起，湖面上满是战舟。
  a:
    en: >-
      Keep moving. The gaps can be waded, but slowly, and nobody can charge across one. Clear the
      far shore before the city's warriors catch your rear. The computer leads your allies; the GM
      can give them to a second player.
    cn: 不要停步。缺口可以涉水而过，但速度很慢，也无法冲锋。赶在城中战士追上后队之前扫清对岸。盟军由电脑指挥；主持人也可以把它交给另一名玩家。
  b:
    en: >-
      Stop the head of the column at a gap, and shoot from the canoes, where swords cannot reach.
      Your best warriors pour out of the city behind them on turn 3.
    cn: 在缺口处堵住队伍的前锋，再从刀剑够不着的战舟上射击。你的精锐战士将于第 3 回合从他们身后的城中涌出。

objectives:
  - { kind: leave, side: a, edge: west, share: 33, score: 3, wins: true }
  - { kind: keep, unit: captain }
  - { kind: break, side: b, share: 25, score: 2 }

ground:
  lake:
    name: { en: The Lake, cn: 大湖 }
    terrain: deepWater
    outline:
      [
        [10, 0],
        [10, 0],
        [35, 0],
        [35, 0],
        [36.4, 5],
        [35, 10],
        [35, 22],
        [36.4, 27],
        [35, 32],
        [35, 32],
        [10, 32],
        [10, 32],
        [8.4, 27],
        [10.4, 22],
        [10.4, 10],
        [8.4, 5],
      ]
  cityReach:
    name: { en: City Causeway, cn: 近城堤道 }
    terrain: road
    rings: [[[28, 11], [36, 11], [36, 21], [28, 21]]]
  firstGap:
    name: { en: First Gap, cn: 第一缺口 }
    terrain: ford
    rings: [[[26.5, 11], [28, 11], [28, 21], [26.5, 21]]]
  middleReach:
    name: { en: Causeway, cn: 堤道 }
    terrain: road
    rings: [[[18, 11], [26.5, 11], [26.5, 21], [18, 21]]]
  secondGap:
    name: { en: Second Gap, cn: 第二缺口 }
    terrain: ford
    rings: [[[16.5, 11], [18, 11], [18, 21], [16.5, 21]]]
  shoreReach:
    name: { en: Shore Causeway, cn: 近岸堤道 }
    terrain: road
    rings: [[[9.5, 11], [16.5, 11], [16.5, 21], [9.5, 21]]]
  cypresses:
    name: { en: Cypresses, cn: 柏树林 }
    terrain: lightForest
    outline: [[0, 26], [3, 25], [6.4, 27], [7, 32], [0, 32], [0, 32]]
  column:
    name: { en: The Column, cn: 行军纵队 }
    zone: a
    rings: [[[28, 11], [37, 11], [37, 6], [44, 6], [44, 26], [37, 26], [37, 21], [28, 21]]]
  waiting:
    name: { en: Lake and Shore, cn: 湖面与湖岸 }
    zone: b
    rings:
      [
        [[0, 0], [24, 0], [24, 9], [10, 9], [10, 23], [24, 23], [24, 32], [0, 32]],
        [[45, 0], [48, 0], [48, 32], [45, 32]],
      ]

scenery:
  compass: [3, 3]
  roads:
    - [[0, 17], [4, 16.4], [9.6, 16]]
    - [[36, 16], [42, 16], [48, 16]]

units:
  - { troop: temple, at: [41, 4], facing: 90 }
  - { troop: adobeHouse, at: [40, 28], name: { en: Abandoned Palace, cn: 废弃的宫殿 } }

  - { side: a, troop: lancers, figures: 8, frontage: 4, at: [30.5, 13.5] }
  - { side: a, troop: swordsmen, figures: 16, frontage: 4, at: [30.5, 18.5] }
  - { side: a, troop: crossbowmen, figures: 12, frontage: 4, at: [38, 18.5] }
  - { side: a, troop: captain, at: [34, 16] }
  - { side: a, command: allies, troop: spearRegulars, figures: 16, frontage: 4, at: [39.5, 13.5] }
  - { side: a, command: allies, troop: clubRegulars, figures: 16, frontage: 4, at: [39.5, 23] }

  - { side: b, troop: spearLevy, figures: 12, frontage: 4, at: [6, 16], facing: 270 }
  - {
      side: b,
      troop: warCanoes,
      figures: 6,
      frontage: 6,
      at: [19, 5],
      facing: 0,
      name: { en: North Canoes, cn: 北路战舟 },
    }
  - {
      side: b,
      troop: warCanoes,
      figures: 6,
      frontage: 6,
      at: [19, 27],
      facing: 180,
      name: { en: South Canoes, cn: 南路战舟 },
    }
  - {
      side: b,
      troop: macaRegulars,
      figures: 16,
      frontage: 8,
      at: [46.5, 16],
      facing: 90,
      arrives: 3,
    }
  - {
      side: b,
      troop: jaguarVeterans,
      figures: 6,
      frontage: 4,
      at: [46.5, 23],
      facing: 90,
      arrives: 3,
    }
  - { side: b, troop: bandLeader, at: [2.5, 12.5], facing: 270 }
