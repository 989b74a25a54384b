key: starter
name: { en: The Hill of First Spears, cn: 初矛之丘 }
summary:
  en: A small fight for one hill, with tips that teach the game as you play. Start here.
  cn: 一场争夺山丘的小规模战斗，边玩边有提示教你规则。请从这里开始。
table: { width: 36, depth: 24 }
turnLimit: 5
teaches: true
sides:
  a: { name: { en: Mazticans, cn: 马兹特克军 }, home: south }
  b: { name: { en: Foreigners, cn: 外域军 }, home: north }

briefing:
  story:
    en: >-
      Strangers in steel have marched inland from their ships, looking for a height on which to
      build a fort. The valley's warriors have fought them once before, and know that they bleed.
      Both reach the old watch hill on the same morning.
    cn: 身披钢甲的异乡人离船深入内陆，想找一处高地修筑堡垒。河谷的战士曾与他们交过手，知道他们也会流血。同一天清晨，双方都来到了古老的瞭望丘下。
  a:
    en: >-
      You have the numbers. Take the hill with the macas, and work the Jaguar Knights round a flank:
      they can turn into jaguars. Do not crowd together near the wizard.
    cn: 你的兵力占优。用木剑兵占领山丘，让美洲豹勇士绕击侧翼——他们能化身为美洲豹。不要在法师附近挤作一团。
  b:
    en: >-
      You have steel and magic. Charge with the lancers over open ground, and bring the wizard close
      behind the line: a cone of cold can break a whole unit.
    cn: 你拥有钢铁与魔法。让枪骑兵在开阔地冲锋，并让法师紧随战线：一道寒冰锥就能击溃整个单位。

ground:
  watchHill:
    name: { en: Watch Hill, cn: 瞭望丘 }
    terrain: hill
    hold: true
    outline:
      [
        [12.4, 12],
        [13.8, 9.6],
        [16.8, 8.4],
        [19.4, 9.6],
        [22.4, 9.2],
        [23.8, 12],
        [22, 14.6],
        [19, 15.6],
        [16.4, 14.4],
        [13.6, 14.8],
      ]
  westWood:
    name: { en: Open Wood, cn: 疏林 }
    terrain: lightForest
    outline: [[0, 7], [3, 7.4], [5.6, 9.4], [5, 12], [6, 14.4], [3, 16.2], [0, 16], [0, 12]]
  jungle:
    name: { en: Jungle, cn: 丛林 }
    terrain: denseForest
    outline: [[0, 0], [0, 0], [7, 0], [6.4, 2.2], [3.8, 3], [2.8, 5.4], [0, 5.6]]
  marsh:
    name: { en: Reed Marsh, cn: 芦苇沼泽 }
    terrain: swamp
    outline:
      [[36, 6.6], [33, 7], [31.2, 9.6], [32, 12.4], [31.4, 15], [34, 17.4], [36, 17.4], [36, 12]]
  pool:
    name: { en: Pool, cn: 水潭 }
    terrain: deepWater
    outline: [[36, 9], [34, 9.2], [33, 11], [33.8, 12.8], [33.4, 14.6], [36, 15.4], [36, 12]]

scenery:
  compass: [33.3, 2.7]
  roads: [[[9.5, 0], [9, 4], [10.4, 9], [9, 14], [10.6, 19], [9.6, 24]]]
  fields:
    - { at: [3, 20.8], size: [3.3, 2.75], facing: 8 }
    - { at: [33, 21], size: [3.3, 2.2], facing: -10 }

units:
  - { side: a, troop: macaRegulars, figures: 24, frontage: 8, at: [18, 18] }
  - { side: a, troop: spearLevy, figures: 24, frontage: 6, at: [31, 18] }
  - { side: a, troop: bowRegulars, figures: 12, frontage: 6, at: [8.5, 18] }
  - { side: a, troop: jaguarKnights, figures: 6, frontage: 3, at: [25.8, 18.5] }
  - { side: a, troop: slingLevy, figures: 12, frontage: 4, at: [2.25, 18] }
  - { side: a, troop: warChief, at: [23, 19] }
  - { side: a, troop: plumaweaver, at: [13.25, 19] }

  - { side: b, troop: swordsmen, figures: 10, frontage: 5, at: [18, 5] }
  - { side: b, troop: pikemen, figures: 14, frontage: 7, at: [26.5, 5] }
  - { side: b, troop: crossbowmen, figures: 6, frontage: 3, at: [12, 5] }
  - { side: b, troop: lancers, figures: 6, frontage: 6, at: [6.5, 5] }
  - { side: b, troop: warDogs, figures: 8, frontage: 4, at: [33, 5] }
  - { side: b, troop: captain, at: [14.75, 4.5] }
  - { side: b, troop: wizard, at: [21.5, 5.5] }
