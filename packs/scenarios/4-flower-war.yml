key: flowerWar
name: { en: The Flower War, cn: 荣冠之战 }
summary:
  en: Two cities meet by appointment, and fight for captives and not for land.
  cn: 两座城邦依约会战，不为土地，只为俘虏。
table: { width: 48, depth: 32 }
turnLimit: 7
sides:
  a: { name: { en: Reed City, cn: 芦苇城 }, home: south }
  b: { name: { en: Flint City, cn: 燧石城 }, home: north }

briefing:
  story:
    en: >-
      The rains are late, and the priests of both cities want prisoners. Heralds have agreed on
      the day and on the field, where incense burns on the old altar. A dead enemy is worth
      nothing here: the glory goes to those who bring one home alive.
    cn: 雨季迟迟未至，两城的祭司都需要俘虏。使者已约定日期与战场，古老的祭坛上香烟缭绕。在这里，死去的敌人一文不值：活捉敌人者才能赢得荣耀。
  a:
    en: >-
      Order your best units to fight to capture, and keep your levies, who are easily taken, out of harm's way. A unit that
      breaks lets its captives go, so pull it out of the line once its hands are full.
    cn: 命令精锐单位以俘获为目标作战，并让容易被俘的征召兵避开危险。溃逃的单位会放走俘虏，所以抓够之后就把它撤出战线。
  b:
    en: >-
      Your eagles can choose their fight. Take captives where the enemy is weak, and break the
      units that hold yours, to set them free. The altar counts as well.
    cn: 你的雄鹰勇士可以自行挑选对手。在敌人薄弱之处抓捕俘虏，并击溃押着你方俘虏的单位，把他们解救出来。祭坛同样计分。

objectives:
  - { kind: captives }
  - { kind: hold, ground: altar, score: 3 }

ground:
  altar:
    name: { en: Old Altar, cn: 古祭坛 }
    terrain: hill
    rings: [[[20.5, 13.5], [27.5, 13.5], [27.5, 18.5], [20.5, 18.5]]]
  westGrove:
    name: { en: West Grove, cn: 西林 }
    terrain: lightForest
    outline: [[0, 11], [3.6, 10.6], [7, 13.4], [6.6, 18], [3.4, 21], [0, 20.6], [0, 16]]
  eastGrove:
    name: { en: East Grove, cn: 东林 }
    terrain: lightForest
    outline: [[48, 21], [44.4, 21.4], [41, 18.6], [41.4, 14], [44.6, 11], [48, 11.4], [48, 16]]
  northRocks:
    name: { en: North Rocks, cn: 北岩地 }
    terrain: rough
    outline: [[1, 1.4], [4.6, 0.6], [7.4, 2.4], [6, 5.4], [2, 5.6]]
  southPond:
    name: { en: Reed Beds, cn: 芦苇荡 }
    terrain: swamp
    outline: [[47, 30.6], [43.4, 31.4], [40.6, 29.6], [42, 26.6], [46, 26.4]]

scenery:
  compass: [45, 3]
  roads:
    - [[25, 0], [24.6, 5], [23.6, 9], [24, 13.5]]
    - [[24, 18.5], [24.4, 23], [23.4, 27], [23, 32]]
  fields:
    - { at: [4, 28], size: [4.4, 3.3], facing: -6 }
    - { at: [40, 2.6], size: [3.85, 2.75], facing: 5 }

units:
  - { side: a, troop: macaRegulars, figures: 24, frontage: 8, at: [24, 24] }
  - { side: a, troop: clubRegulars, figures: 24, frontage: 8, at: [14, 24] }
  - { side: a, troop: spearLevy, figures: 32, frontage: 8, at: [34, 24.5] }
  - { side: a, troop: jaguarKnights, figures: 6, frontage: 3, at: [8.5, 27] }
  - { side: a, troop: jaguarNovices, figures: 12, frontage: 6, at: [41.5, 27] }
  - { side: a, troop: warChief, at: [24, 30], name: { en: Lord of Reeds, cn: 芦苇之主 } }

  - {
      side: b,
      troop: macaRegulars,
      figures: 24,
      frontage: 8,
      at: [24, 8],
      name: { en: Flint Guard, cn: 燧石卫队 },
    }
  - { side: b, troop: macaLevy, figures: 32, frontage: 8, at: [34, 7.5] }
  - {
      side: b,
      troop: clubRegulars,
      figures: 24,
      frontage: 8,
      at: [14, 8],
      name: { en: Flint Clubmen, cn: 燧石棍兵 },
    }
  - { side: b, troop: eagleKnights, figures: 6, frontage: 3, at: [40, 5] }
  - { side: b, troop: eagleVeterans, figures: 10, frontage: 5, at: [7.5, 5] }
  - { side: b, troop: warChief, at: [24, 2], name: { en: Lord of Flints, cn: 燧石之主 } }
