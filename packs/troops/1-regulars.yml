folder: { key: regulars, name: { en: Maztican regulars, cn: 马兹特克正规军 } }
entries:
  macaRegulars:
    type: unit
    name: { en: Maca Regulars, cn: 木剑正规军 }
    art: maca
    notes:
      en: >-
        Veterans in quilted cotton, with shield and obsidian-edged maca: the heart of a city's
        battle line.
      cn: 身披棉甲、手持盾牌与黑曜石刃木剑的老兵，是城邦战线的中坚。
    system: { figures: 24, training: regular, people: Mazticans }
    stats:
      armorClass: 7
      hitDice: 3
      thac0: 18
      damage: "1d8"
      movement: 12
      morale: 13
      weapon: maca

  clubRegulars:
    type: unit
    name: { en: Club Regulars, cn: 木棒正规军 }
    art: club
    notes:
      en: >-
        Veterans who stun and drag off their foes, for a captive brings more honor than a corpse.
      cn: 这些老兵惯于击昏敌人再将其拖走，因为俘虏比尸首更能带来荣誉。
    system: { figures: 24, training: regular, people: Mazticans }
    stats:
      armorClass: 7
      hitDice: 3
      thac0: 18
      damage: "1d6"
      movement: 12
      morale: 13
      weapon: club

  spearRegulars:
    type: unit
    name: { en: Spear Regulars, cn: 长矛正规军 }
    art: spear
    notes:
      en: >-
        Drilled spearmen. In regular formation their second rank fights too.
      cn: 训练有素的矛兵。处于规则编队时，第二排也能参战。
    system: { figures: 24, training: regular, people: Mazticans }
    stats:
      armorClass: 7
      hitDice: 2
      thac0: 19
      damage: "1d6"
      movement: 12
      morale: 13
      weapon: spear

  casterRegulars:
    type: unit
    name: { en: Spear-Caster Regulars, cn: 掷矛器正规军 }
    art: caster
    notes:
      en: >-
        A hooked stick lengthens the arm, and sends a spear three times as far as the bare hand.
      cn: 带钩的掷矛器延长了手臂，使矛飞出徒手三倍的距离。
    system: { figures: 16, training: regular, people: Mazticans }
    stats:
      armorClass: 7
      hitDice: 2
      thac0: 19
      damage: "1d6"
      movement: 12
      morale: 13
      weapon: spear
      missile: spear
      missileDamage: "1d6"
      range: { short: 3, medium: 6, long: 9 }

  bowRegulars:
    type: unit
    name: { en: Bow Regulars, cn: 弓箭正规军 }
    art: bow
    notes:
      en: >-
        Practiced archers in cotton armor. Bows can shoot twice in a turn.
      cn: 身披棉甲的熟练弓手。弓每回合可以射击两次。
    system: { figures: 16, training: regular, people: Mazticans }
    stats:
      armorClass: 8
      hitDice: 2
      thac0: 19
      damage: "1d4"
      movement: 12
      morale: 12
      weapon: other
      missile: bow
      missileDamage: "1d6"
      range: { short: 5, medium: 10, long: 15 }

  slingRegulars:
    type: unit
    name: { en: Sling Regulars, cn: 投石正规军 }
    art: sling
    notes:
      en: >-
        Their shaped stones outrange any Maztican bow.
      cn: 他们打磨过的石弹比任何马兹特克弓箭都飞得更远。
    system: { figures: 16, training: regular, people: Mazticans }
    stats:
      armorClass: 8
      hitDice: 2
      thac0: 19
      damage: "1d4"
      movement: 12
      morale: 12
      weapon: other
      missile: sling
      missileDamage: "1d4"
      range: { short: 5, medium: 10, long: 20 }

  warCanoes:
    type: unit
    name: { en: War Canoes, cn: 战舟 }
    art: boat
    notes:
      en: >-
        Each figure is a canoe of archers. They cross deep water, and drag their boats slowly
        over land.
      cn: 每名个体是一条载着弓手的独木舟。他们能渡过深水，上岸后则抬舟缓行。
    abilities: [boats]
    system:
      { figures: 6, training: regular, body: boat, base: { width: 1, depth: 2 }, people: Mazticans }
    stats:
      {
        armorClass: 7,
        hitDice: 2,
        thac0: 19,
        damage: "1d6",
        movement: 12,
        morale: 12,
        weapon: spear,
        missile: bow,
        missileDamage: "1d6",
        range: { short: 5, medium: 10, long: 15 },
      }
