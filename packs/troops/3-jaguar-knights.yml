folder: { key: jaguarOrder, name: { en: Jaguar Knights, cn: 美洲豹勇士 } }
entries:
  jaguarNovices:
    type: knight
    name: { en: Jaguar Novices, cn: 美洲豹见习勇士 }
    art: jaguar-knight
    notes:
      en: >-
        Newly admitted to the order. With fewer than 4 Hits they cannot change form.
      cn: 刚加入战团的新人。生命值不足 4，无法变形。
    system: { figures: 12, knighthood: jaguar, people: Mazticans }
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
      damage: "1-3/1-3/1-8"
      movement: 15
      weapon: natural
      morale: 14

  jaguarVeterans:
    type: knight
    name: { en: Jaguar Veterans, cn: 美洲豹锐士 }
    art: jaguar-knight
    notes:
      en: >-
        Proven knights, one step short of the order's secret: with 3 Hits they cannot yet change
        form.
      cn: 久经战阵的勇士，距战团的秘传只差一步：生命值为 3，尚不能变形。
    system: { figures: 8, knighthood: jaguar, people: Mazticans }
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
      damage: "1-3/1-3/1-8"
      movement: 15
      weapon: natural
      morale: 14

  jaguarKnights:
    type: knight
    name: { en: Jaguar Knights, cn: 美洲豹勇士 }
    art: jaguar-knight
    notes:
      en: >-
        With 4 Hits they can become jaguars, swifter and fiercer but less well armored.
      cn: 生命值达到 4，可以化身为美洲豹：更快更凶猛，但防护较差。
    system: { figures: 6, knighthood: jaguar, people: Mazticans }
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
      damage: "1-3/1-3/1-8"
      movement: 15
      weapon: natural
      morale: 15

  jaguarChampions:
    type: knight
    name: { en: Jaguar Champions, cn: 美洲豹精英勇士 }
    art: jaguar-knight
    notes:
      en: >-
        The few who have taken a score of captives. They can become jaguars, swifter and fiercer
        but less well armored.
      cn: 擒获过二十名俘虏的少数精英。他们可以化身为美洲豹：更快更凶猛，但防护较差。
    system: { figures: 4, knighthood: jaguar, people: Mazticans }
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
      damage: "1-3/1-3/1-8"
      movement: 15
      weapon: natural
      morale: 16

  jaguarLord:
    type: knight
    name: { en: Jaguar Lord, cn: 美洲豹领主 }
    art: jaguar-lord
    notes:
      en: >-
        The head of the order takes the field as a hero and commander, in either form.
      cn: 战团之首以英雄和指挥官的身份上阵，两种形态皆可。
    system: { knighthood: jaguar, asHero: true, command: 14, people: Mazticans }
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
      damage: "1-3/1-3/1-8"
      movement: 15
      weapon: natural
      morale: 18
