folder: { key: foreignMagic, name: { en: Foreign magic, cn: 外域魔法 } }
entries:
  coneOfCold:
    type: spell
    name: { en: Cone of Cold, cn: 寒冰锥 }
    art: cone-of-cold
    notes:
      en: >-
        Killing frost fans out from the caster's hand, and strikes every figure in it, friend or
        foe. House defaults: its size, its dice, the armor save and its one use per battle.
      cn: 致命的寒霜自施法者手中呈锥形喷出，不分敌我地打击其中每名个体。房规默认值：范围、攻击骰、护甲豁免以及每场战斗可用一次。
    system:
      effect: damage
      tradition: wizard
      level: 5
      shape: cone
      size: 6
      width: 3
      range: 0
      uses: 1
      attack: "8"
      saves: true

  fireball:
    type: spell
    name: { en: Fireball, cn: 火球术 }
    art: fireball
    notes:
      en: >-
        It engulfs two figures, with AD 3d8 for each, up to 2″ away for each Hit of the caster.
        House defaults: both are of one unit, armor saves, thatch catches fire, and it has two uses
        per battle.
      cn: 吞没两名个体，各掷攻击骰 3d8；施法者每点生命值提供 2″ 射程。房规默认值：两名个体须属同一单位、可用护甲豁免、会点燃茅草、每场战斗可用两次。
    system:
      effect: strike
      tradition: wizard
      level: 3
      size: 2
      range: 0
      rangePerHit: 2
      uses: 2
      attack: "3d8"
      saves: true
      fire: true

  lightningBolt:
    type: spell
    name: { en: Lightning Bolt, cn: 闪电束 }
    art: lightning-bolt
    notes:
      en: >-
        A stroke of lightning runs straight from the caster through every figure in its path,
        friend or foe. House defaults: its size, its dice, the armor save and its one use per
        battle.
      cn: 一道闪电自施法者笔直射出，不分敌我地贯穿路径上的每名个体。房规默认值：范围、攻击骰、护甲豁免以及每场战斗可用一次。
    system:
      effect: damage
      tradition: wizard
      level: 3
      shape: line
      size: 8
      width: 1
      range: 0
      uses: 1
      attack: "8"
      saves: true

  magicMissile:
    type: spell
    name: { en: Magic Missile, cn: 魔法飞弹 }
    art: magic-missile
    notes:
      en: >-
        One hit for each Hit of the caster, five at most, with no roll. Armor saves. House
        default: its uses per battle.
      cn: 施法者每点生命值造成一次命中，最多五次，无需掷骰，可用护甲豁免。房规默认值：每场战斗的使用次数。
    system:
      effect: strike
      level: 1
      size: 0
      perHit: 1
      most: 5
      attack: ""
      range: 6
      rangePerHit: 2
      uses: 2

  stinkingCloud:
    type: spell
    name: { en: Stinking Cloud, cn: 臭云术 }
    art: stinking-cloud
    notes:
      en: >-
        One figure is sick for the turn, and its unit checks morale. Figures of 3 Hits or more
        shrug it off. House defaults: the sick figure is one die fewer, size does not count, and
        its uses per battle.
      cn: 一名个体本回合恶心不止，其单位须检定士气。对生命值 3 或以上的个体无效。房规默认值：该个体以少掷一颗骰表示、不考虑体型、每场战斗的使用次数。
    system:
      effect: hex
      level: 2
      range: 3
      duration: 1
      mostHits: 2
      fear: dread
      effects: [{ stat: dice, value: -1 }]

  dispelMagic:
    type: spell
    name: { en: Dispel Magic, cn: 解除魔法 }
    art: dispel-magic
    notes:
      en: >-
        Ends one lasting spell of the enemy's if a d10, plus the caster's Hits, less that
        caster's, is 6 or more. House default: its uses per battle.
      cn: 掷 d10，加上施法者的生命值，减去对方施法者的生命值，达到 6 即解除敌方的一个持续法术。房规默认值：每场战斗的使用次数。
    system:
      effect: dispel
      level: 3
      range: 12

  fly:
    type: spell
    name: { en: Fly, cn: 飞行术 }
    art: fly
    notes:
      en: >-
        One figure can fly for six turns. House defaults: MV 18 in flight, a reach of 1″ for a
        touch, and its uses per battle.
      cn: 一名个体可飞行六回合。房规默认值：飞行移动力 18、接触距离按 1″ 计、每场战斗的使用次数。
    system:
      effect: boon
      level: 3
      range: 1
      duration: 6
      single: true
      effects: [{ stat: fly, value: 18 }]
