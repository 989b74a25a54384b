key: twoCities
name: { en: The War of Two Cities, cn: 双城之战 }
summary:
  en: Eagles and pluma against jaguars and hishna, for three places on a disputed border.
  cn: 雄鹰与羽翼魔法对阵美洲豹与利爪魔法，争夺边境上的三处要地。
table: { width: 48, depth: 32 }
turnLimit: 8
sides:
  a: { name: { en: City of the Lake, cn: 湖之城 }, home: south }
  b: { name: { en: City of the Crags, cn: 岩之城 }, home: north }

briefing:
  story:
    en: >-
      For three harvests the two cities have quarreled over who takes the tolls of the border
      market. The heralds have exchanged shields and arrows, and the day is agreed. Each city's
      second levy is still on the road, and arrives on turn 3.
    cn: 两座城邦为边境集市的税收归属已争执了三个收获季。使者交换了盾与箭，约定了决战之日。双方的第二批征召兵仍在路上，将于第 3 回合抵达。
  a:
    en: >-
      Your Eagle Knights can fly over the enemy line and land behind it. The plumaweaver can lend
      range to your archers, or stand still to drown one approach in swamp.
    cn: 你的雄鹰勇士能飞越敌阵，落在其背后。羽翼师可以增加弓手的射程，也可以原地施法，把一条进路化为沼泽。
  b:
    en: >-
      The hishnashaper can hide Jaguar Knights in ambush, even during deployment, and can close a
      piece of ground with pestilence. As jaguars, your knights outrun anything on foot.
    cn: 利爪师能让美洲豹勇士潜伏（部署时即可施放），还能用鼠疫封锁一片区域。化身为美洲豹后，你的勇士比任何步兵都快。

ground:
  market:
    name: { en: Border Market, cn: 边境集市 }
    hold: true
    outline:
      [
        [20, 12.5],
        [20, 12.5],
        [28, 12.5],
        [28, 12.5],
        [28, 19.5],
        [28, 19.5],
        [20, 19.5],
        [20, 19.5],
      ]
  westHill:
    name: { en: Sunset Hill, cn: 落日丘 }
    terrain: hill
    hold: true
    outline:
      [
        [5, 15],
        [7.4, 12.2],
        [11, 12.8],
        [14.2, 13.4],
        [14.6, 17],
        [12, 19.8],
        [8.4, 19.2],
        [5.6, 18.6],
      ]
  eastHill:
    name: { en: Sunrise Hill, cn: 朝阳丘 }
    terrain: hill
    hold: true
    outline:
      [
        [43, 17],
        [40.8, 19.8],
        [37, 19.4],
        [33.6, 18.4],
        [33.4, 15],
        [36, 12.2],
        [39.4, 12.8],
        [42.6, 13],
      ]
  shore:
    name: { en: Lake Shore, cn: 湖滨 }
    terrain: swamp
    outline: [[0, 21], [3, 21.6], [5.4, 24.4], [5.8, 27.4], [9, 29.4], [10, 32], [0, 32], [0, 32]]
  lake:
    name: { en: Lake, cn: 大湖 }
    terrain: deepWater
    outline: [[0, 23.6], [2.6, 24.4], [3.6, 27], [4, 29], [7, 30.4], [7.6, 32], [0, 32], [0, 32]]
  crags:
    name: { en: Crags, cn: 乱岩 }
    terrain: rough
    outline: [[48, 11], [45, 10.2], [42.8, 7.6], [42.4, 4.6], [39, 2.8], [38, 0], [48, 0], [48, 0]]
  northJungle:
    name: { en: Jungle, cn: 丛林 }
    terrain: denseForest
    outline: [[0, 0], [0, 0], [8, 0], [7, 3], [4.4, 4.6], [5, 8], [3, 11.4], [0, 12]]
  southWood:
    name: { en: Cacao Grove, cn: 可可林 }
    terrain: lightForest
    outline: [[48, 19.6], [45, 20.4], [43, 23.4], [43.6, 26.4], [45.4, 27.6], [48, 27]]
  westCopse:
    name: { en: West Copse, cn: 西树丛 }
    terrain: lightForest
    outline: [[15.2, 10.4], [17.6, 9.6], [19.4, 11], [18.6, 13.8], [16, 13.6]]
  eastCopse:
    name: { en: East Copse, cn: 东树丛 }
    terrain: lightForest
    outline: [[32.8, 21.6], [30.4, 22.4], [28.6, 21], [29.4, 18.2], [32, 18.4]]

scenery:
  compass: [45.3, 29.4]
  roads:
    - [[22, 0], [21.4, 4], [24.6, 8], [24, 13]]
    - [[24, 19], [23.4, 24], [26.6, 28], [26, 32]]
  fields:
    - { at: [14, 29.6], size: [4.4, 2.2], facing: 4 }
    - { at: [38, 29.4], size: [3.85, 2.2], facing: -6 }
    - { at: [12, 2.4], size: [3.85, 2.2], facing: -5 }

units:
  - {
      side: a,
      troop: macaRegulars,
      figures: 24,
      frontage: 8,
      at: [24, 25],
      name: { en: Lake Macas, cn: 湖城木剑兵 },
    }
  - {
      side: a,
      troop: spearRegulars,
      figures: 24,
      frontage: 8,
      at: [10.5, 24.5],
      name: { en: Lake Spears, cn: 湖城矛兵 },
    }
  - {
      side: a,
      troop: bowRegulars,
      figures: 16,
      frontage: 8,
      at: [33, 24.5],
      name: { en: Lake Archers, cn: 湖城弓手 },
    }
  - {
      side: a,
      troop: casterLevy,
      figures: 20,
      frontage: 5,
      at: [40.5, 25.5],
      name: { en: Lake Fowlers, cn: 湖城捕鸟人 },
    }
  - { side: a, troop: eagleKnights, figures: 8, frontage: 4, at: [17.25, 24.5] }
  - { side: a, troop: eagleVeterans, figures: 8, frontage: 4, at: [45.5, 27] }
  - {
      side: a,
      troop: macaLevy,
      figures: 24,
      frontage: 6,
      at: [26, 29.5],
      arrives: 3,
      name: { en: Lake Levy, cn: 湖城征召兵 },
    }
  - { side: a, troop: eagleLord, at: [17.25, 30] }
  - { side: a, troop: plumaweaver, at: [33, 30] }
  - { side: a, troop: priest, at: [19.5, 30.25], name: { en: Priest of the Rain, cn: 雨之祭司 } }

  - {
      side: b,
      troop: clubRegulars,
      figures: 24,
      frontage: 8,
      at: [24, 7],
      name: { en: Crag Clubs, cn: 岩城木棒兵 },
    }
  - {
      side: b,
      troop: macaRegulars,
      figures: 24,
      frontage: 8,
      at: [37.5, 7],
      name: { en: Crag Macas, cn: 岩城木剑兵 },
    }
  - {
      side: b,
      troop: slingRegulars,
      figures: 16,
      frontage: 8,
      at: [15, 7.5],
      name: { en: Crag Slingers, cn: 岩城投石手 },
    }
  - {
      side: b,
      troop: bowLevy,
      figures: 20,
      frontage: 5,
      at: [7.75, 6.5],
      name: { en: Crag Hunters, cn: 岩城猎人 },
    }
  - { side: b, troop: jaguarKnights, figures: 7, frontage: 4, at: [30.75, 7.5] }
  - { side: b, troop: jaguarChampions, figures: 4, frontage: 4, at: [2.5, 4.5] }
  - {
      side: b,
      troop: spearLevy,
      figures: 24,
      frontage: 6,
      at: [22, 2.5],
      arrives: 3,
      name: { en: Crag Levy, cn: 岩城征召兵 },
    }
  - { side: b, troop: jaguarLord, at: [30.75, 2] }
  - { side: b, troop: hishnashaper, at: [15, 1.75] }
  - { side: b, troop: priest, at: [28.5, 1.75], name: { en: Priest of the Night, cn: 夜之祭司 } }
