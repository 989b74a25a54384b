key: siege
name: { en: The Walled Temple, cn: 神庙围城 }
summary:
  en: The Viperhand's monsters storm a temple's walls, with ladders and a catapult.
  cn: 蝰蛇之手的怪物带着云梯与投石机，猛攻神庙的围墙。
table: { width: 48, depth: 32 }
turnLimit: 10
light: night
sides:
  a: { name: { en: Temple Guard, cn: 神庙卫队 }, home: south }
  b: { name: { en: Viperhand, cn: 蝰蛇之手 }, home: north }

briefing:
  story:
    en: >-
      The cult's warriors have become orcs, ogres and trolls, and they have come for the last
      temple that defies them. They drag a catapult that the strangers left behind. It has already
      brought down one stretch of the wall, and the gate is only bricked up.
    cn: 教团的战士已化为兽人、食人魔与巨魔，正扑向最后一座不肯屈服的神庙。他们拖着异乡人遗弃的投石机。它已经轰塌了一段围墙，而城门只是用土坯封住的。
  a:
    en: >-
      Only troops with ladders can reach those on the wall. Shoot them as they come, plug the
      breach with your best, and keep a unit in the temple court to the end.
    cn: 只有带云梯的部队才够得着墙上的守军。趁他们逼近时射击，用精锐堵住缺口，并始终留一个单位守在神庙庭院。
  b:
    en: >-
      Attack in three places at once: ladders on the wall, the catapult on the gate, and trolls in
      the breach. Trolls heal, so lead with them. The night is on your orcs' side.
    cn: 三路同时进攻：云梯攀墙，投石机轰门，巨魔冲击缺口。巨魔能够再生，让它们打头阵。黑夜对你的兽人有利。

objectives:
  - { kind: hold, side: b, ground: court, score: 3 }
  - { kind: kill, side: b, unit: gateway }
  - { kind: keep, unit: priest }
  - { kind: break, share: 50, score: 2 }

ground:
  wall:
    name: { en: Temple Wall, cn: 神庙围墙 }
    terrain: rampart
    rings:
      [[[6, 32], [6, 17], [42, 17], [42, 32], [39.5, 32], [39.5, 19.5], [8.5, 19.5], [8.5, 32]]]
  gate:
    name: { en: Gate, cn: 城门 }
    terrain: gate
    rings: [[[22, 16.8], [26, 16.8], [26, 19.7], [22, 19.7]]]
  breach:
    name: { en: Breach, cn: 缺口 }
    terrain: breach
    rings: [[[31, 16.6], [37.5, 16.6], [37.5, 19.9], [31, 19.9]]]
  court:
    name: { en: Temple Court, cn: 神庙庭院 }
    rings: [[[18, 21], [30, 21], [30, 26], [18, 26]]]
  terrace:
    name: { en: Terrace, cn: 台基 }
    terrain: hill
    rings: [[[18, 26], [30, 26], [30, 32], [18, 32]]]
  summit:
    name: { en: Upper Terrace, cn: 上层台基 }
    terrain: hill
    own: { height: 2 }
    rings: [[[20.5, 27.25], [27.5, 27.25], [27.5, 32], [20.5, 32]]]
  precinct:
    name: { en: The Precinct, cn: 围墙之内 }
    zone: a
    rings: [[[6, 17], [42, 17], [42, 32], [6, 32]]]
  jungle:
    name: { en: Jungle, cn: 丛林 }
    terrain: denseForest
    outline: [[0, 0], [0, 0], [7, 0], [6.4, 4], [3.6, 7.6], [0, 8.6]]
  scrub:
    name: { en: Scrub, cn: 灌木林 }
    terrain: lightForest
    outline: [[48, 4], [44.6, 5], [43.4, 9], [45, 13], [48, 13.6], [48, 9]]

scenery:
  compass: [45.2, 29]
  roads:
    - [[25, 0], [25.4, 6], [24, 11], [24, 17]]
  fields:
    - { at: [3, 14], size: [3.85, 3.3], facing: 6 }

units:
  - { troop: temple, at: [24, 29.75], facing: 180 }
  - {
      id: gateway,
      side: a,
      troop: adobeWall,
      at: [24, 17.25],
      name: { en: Bricked-up Gate, cn: 封死的城门 },
    }

  - { side: a, troop: bowRegulars, figures: 10, frontage: 5, at: [12.5, 18.25] }
  - { side: a, troop: casterRegulars, figures: 8, frontage: 4, at: [28.5, 18.25] }
  - { side: a, troop: macaRegulars, figures: 18, frontage: 6, at: [34.25, 22] }
  - { side: a, troop: spearLevy, figures: 20, frontage: 5, at: [23.5, 21.5] }
  - { side: a, troop: jaguarKnights, figures: 8, frontage: 4, at: [14, 24.5] }
  - { side: a, troop: priest, at: [19.25, 28] }

  - {
      side: b,
      troop: orcLadders,
      figures: 30,
      frontage: 6,
      at: [12.5, 8],
      name: { en: Red Ladders, cn: 红云梯队 },
    }
  - {
      side: b,
      troop: orcLadders,
      figures: 30,
      frontage: 6,
      at: [19.5, 8],
      name: { en: Black Ladders, cn: 黑云梯队 },
    }
  - { side: b, troop: orcArchers, figures: 12, frontage: 5, at: [29, 8] }
  - { side: b, troop: trolls, figures: 6, frontage: 4, at: [34.25, 8.5] }
  - { side: b, troop: ogres, figures: 10, frontage: 4, at: [39.75, 6] }
  - { side: b, troop: catapult, at: [24.5, 5.25] }
  - { side: b, troop: jagre, at: [29, 1] }
