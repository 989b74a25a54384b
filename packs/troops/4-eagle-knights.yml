folder: { key: eagleOrder, name: { en: Eagle Knights, cn: 雄鹰勇士 } }
entries:
  eagleNovices:
    type: knight
    name: { en: Eagle Novices, cn: 雄鹰见习勇士 }
    art: eagle-knight
    notes:
      en: >-
        Newly admitted to the order. With fewer than 4 Hits they cannot change form.
      cn: 刚加入战团的新人。生命值不足 4，无法变形。
    system: { figures: 12, knighthood: eagle, people: Mazticans }
    stats:
      armorClass: 6
      hitDice: 3
      thac0: 18
      damage: "1d8"
      movement: 12
      morale: 14
      weapon: maca
    animal:
      armorClass: 6
      thac0: 18
      damage: "1-2/1-2/1-2"
      movement: 1
      flight: 30
      weapon: natural
      morale: 14

  eagleVeterans:
    type: knight
    name: { en: Eagle Veterans, cn: 雄鹰锐士 }
    art: eagle-knight
    notes:
      en: >-
        Proven knights, one step short of the order's secret: with 3 Hits they cannot yet change
        form.
      cn: 久经战阵的勇士，距战团的秘传只差一步：生命值为 3，尚不能变形。
    system: { figures: 8, knighthood: eagle, people: Mazticans }
    stats:
      armorClass: 5
      hitDice: 4
      thac0: 17
      damage: "1d8"
      movement: 12
      morale: 14
      weapon: maca
    animal:
      armorClass: 6
      thac0: 17
      damage: "1-2/1-2/1-2"
      movement: 1
      flight: 30
      weapon: natural
      morale: 14

  eagleKnights:
    type: knight
    name: { en: Eagle Knights, cn: 雄鹰勇士 }
    art: eagle-knight
    notes:
      en: >-
        With 4 Hits they can become eagles, and fly over friend, foe and forest with no loss of
        morale.
      cn: 生命值达到 4，可以化身为雄鹰，飞越敌我与森林而不受士气减值。
    system: { figures: 6, knighthood: eagle, people: Mazticans }
    stats:
      armorClass: 5
      hitDice: 6
      thac0: 15
      damage: "1d8"
      movement: 12
      morale: 15
      weapon: maca
    animal:
      armorClass: 6
      thac0: 15
      damage: "1-2/1-2/1-2"
      movement: 1
      flight: 30
      weapon: natural
      morale: 15

  eagleChampions:
    type: knight
    name: { en: Eagle Champions, cn: 雄鹰精英勇士 }
    art: eagle-knight
    notes:
      en: >-
        The few who have taken a score of captives. They can become eagles, and fly over friend,
        foe and forest with no loss of morale.
      cn: 擒获过二十名俘虏的少数精英。他们可以化身为雄鹰，飞越敌我与森林而不受士气减值。
    system: { figures: 4, knighthood: eagle, people: Mazticans }
    stats:
      armorClass: 4
      hitDice: 9
      thac0: 12
      damage: "1d8+2"
      movement: 12
      morale: 16
      weapon: maca
    animal:
      armorClass: 6
      thac0: 12
      damage: "1-2/1-2/1-2"
      movement: 1
      flight: 30
      weapon: natural
      morale: 16

  eagleLord:
    type: knight
    name: { en: Eagle Lord, cn: 雄鹰领主 }
    art: eagle-lord
    notes:
      en: >-
        The head of the order takes the field as a hero and commander, in either form.
      cn: 战团之首以英雄和指挥官的身份上阵，两种形态皆可。
    system: { knighthood: eagle, asHero: true, command: 14, people: Mazticans }
    stats:
      armorClass: 3
      hitDice: 13
      thac0: 8
      damage: "1d8+2x2"
      movement: 12
      morale: 18
      weapon: maca
    animal:
      armorClass: 6
      thac0: 8
      damage: "1-2/1-2/1-2"
      movement: 1
      flight: 30
      weapon: natural
      morale: 18
