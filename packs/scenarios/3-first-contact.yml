key: firstContact
name: { en: Thunder from the Sea, cn: 海上惊雷 }
summary:
  en: A village meets horses, gunpowder and foreign magic for the first time, under First Shock.
  cn: 一座村庄首次面对战马、火药与外域魔法，启用“第一次冲击”规则。
table: { width: 48, depth: 32 }
turnLimit: 10
firstShock: true
sides:
  a: { name: { en: Coast People, cn: 海岸部族 }, home: west }
  b: { name: { en: Strangers, cn: 异乡人 }, home: east }

briefing:
  story:
    en: >-
      Winged houses have come over the sea, and their people want the gold of the village temple.
      Nobody on this coast has seen a horse or heard a gun. Runners have gone to the city, whose
      knights and veterans arrive on turn 2.
    cn: 长着翅膀的房屋渡海而来，船上的人觊觎村中神庙的黄金。这片海岸上没有人见过马，也没有人听过枪声。信使已奔往城邦，那里的勇士与老兵将于第 2 回合抵达。
  a:
    en: >-
      Horses and great spells will awe your warriors, and each unit must check under gunfire until
      it passes once. Shelter in the houses and the jungle, where the lancers are slow, and hold on
      for the knights. Adobe does not burn; thatch does.
    cn: 战马与强大的法术会令你的战士敬畏；每个单位遭到枪击时都要检定，直到通过一次为止。躲进房屋与丛林，让枪骑兵跑不起来，坚持到勇士抵达。土坯不会燃烧，茅草则会。
  b:
    en: >-
      You are few, and terror is your best weapon, but it works only while it is new. Break the
      levies early and take the plaza before the city's warriors come. The lancers cannot charge
      through the marsh.
    cn: 你的人数很少，恐惧是你最好的武器，但它只在初见时有效。趁城邦战士赶到之前，尽早击溃征召兵并夺取广场。枪骑兵无法穿过沼泽冲锋。

ground:
  village:
    name: { en: The Village, cn: 村落 }
    zone: a
    outline: [[0, 0], [0, 0], [27, 0], [27, 0], [27, 32], [27, 32], [0, 32], [0, 32]]
  plaza:
    name: { en: Temple Plaza, cn: 神庙广场 }
    hold: true
    outline:
      [
        [13, 11.5],
        [13, 11.5],
        [21.5, 11.5],
        [21.5, 11.5],
        [21.5, 20.5],
        [21.5, 20.5],
        [13, 20.5],
        [13, 20.5],
      ]
  sea:
    name: { en: Sea, cn: 大海 }
    terrain: deepWater
    outline:
      [
        [48, 0],
        [48, 0],
        [42, 0],
        [43, 4],
        [45, 8],
        [44.2, 13],
        [45.2, 18],
        [44.4, 23],
        [42, 27.4],
        [41.4, 32],
        [48, 32],
        [48, 32],
      ]
  marsh:
    name: { en: Salt Marsh, cn: 盐沼 }
    terrain: swamp
    outline:
      [
        [27, 32],
        [27.6, 28.6],
        [30.6, 26.4],
        [34, 27.6],
        [38, 27],
        [40.8, 28.6],
        [40.4, 32],
        [34, 32],
      ]
  northJungle:
    name: { en: North Jungle, cn: 北丛林 }
    terrain: denseForest
    outline: [[14, 0], [16, 3], [20.6, 3], [24, 5.4], [28.6, 5.6], [31.4, 3], [32, 0], [23, 0]]
  southJungle:
    name: { en: South Jungle, cn: 南丛林 }
    terrain: denseForest
    outline: [[0, 25.6], [3.4, 26], [6, 28.6], [10.6, 29], [12.6, 32], [0, 32], [0, 32]]
  palms:
    name: { en: Palm Grove, cn: 棕榈林 }
    terrain: lightForest
    outline: [[34.6, 0], [34.4, 2.6], [37.4, 4], [40.6, 3], [40.4, 0]]
  knoll:
    name: { en: Knoll, cn: 小丘 }
    terrain: hill
    outline: [[1.4, 3], [4.6, 1.2], [9.4, 1.6], [11, 4.6], [8.6, 7.6], [4.6, 7], [1.6, 6.4]]
  dunes:
    name: { en: Rocks, cn: 礁岩地 }
    terrain: rough
    outline: [[27.8, 8.4], [30.4, 7.2], [32.4, 8.4], [31.6, 10.8], [28.8, 11]]

scenery:
  compass: [45.2, 29.2]
  roads:
    - [[0, 20.4], [5, 21], [9, 19.4], [13.6, 19]]
    - [[21, 16], [27, 15], [33, 17.4], [39, 16], [44, 16.4]]
    - [[17, 20], [17.6, 25], [15.6, 29], [16, 32]]
  fields:
    - { at: [22, 29], size: [4.4, 2.75], facing: -5 }
    - { at: [29.4, 21.6], size: [3.3, 3.85], facing: 8 }
    - { at: [3.6, 10.4], size: [3.85, 2.2], facing: 3 }

units:
  - { troop: temple, at: [10.5, 15.5], facing: 270 }
  - { troop: adobeHouse, at: [14.5, 9.5], name: { en: North House, cn: 北屋 } }
  - { troop: adobeHouse, at: [14, 22.5], name: { en: South House, cn: 南屋 } }
  - { troop: hut, at: [19, 8], facing: 10, name: { en: Weaver's Hut, cn: 织工茅屋 } }
  - { troop: hut, at: [20.5, 24], facing: 350, name: { en: Fisher's Hut, cn: 渔夫茅屋 } }
  - { troop: hut, at: [9.5, 24], facing: 15, name: { en: Potter's Hut, cn: 陶匠茅屋 } }
  - { troop: adobeWall, at: [10, 10.5], facing: 340 }
  - { troop: thatchWall, at: [20.5, 26.5], facing: 350 }

  - { side: a, troop: spearLevy, figures: 24, frontage: 6, at: [22.4, 3.1] }
  - { side: a, troop: bowLevy, figures: 20, frontage: 5, at: [18.75, 16] }
  - { side: a, troop: slingLevy, figures: 20, frontage: 5, at: [15.75, 28.5] }
  - { side: a, troop: casterRegulars, figures: 16, frontage: 8, at: [25.9, 16] }
  - { side: a, troop: macaRegulars, figures: 24, frontage: 6, at: [24.75, 29], arrives: 2 }
  - { side: a, troop: jaguarKnights, figures: 6, frontage: 3, at: [25.7, 3.5], arrives: 2 }
  - { side: a, troop: bandLeader, at: [17, 20.75], name: { en: Village Headman, cn: 村长 } }
  - { side: a, troop: plumaApprentice, at: [17, 11.25] }

  - { side: b, troop: arquebusiers, figures: 7, frontage: 7, at: [38, 16] }
  - { side: b, troop: swordsmen, figures: 12, frontage: 6, at: [37.5, 7.75] }
  - { side: b, troop: lancers, figures: 5, frontage: 5, at: [37, 23.5] }
  - { side: b, troop: crossbowmen, figures: 6, frontage: 3, at: [36, 28.5] }
  - { side: b, troop: warDogs, figures: 8, frontage: 4, at: [36, 2.25] }
  - { side: b, troop: captain, at: [43, 13.5] }
  - { side: b, troop: wizard, at: [43, 18] }
