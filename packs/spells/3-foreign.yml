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
      cn: 致命的寒霜自施法者手中呈锥形喷出，不分敌我地打击其中每个个体。房规默认值：范围、攻击骰、护甲豁免以及每场战斗可用一次。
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
        A ball of flame bursts on every figure in its circle, friend or foe, and sets thatch
        alight. House defaults: its size and range, its dice, the armor save and its one use per
        battle.
      cn: 火球爆裂，不分敌我地打击圆内每个个体，并点燃茅草。房规默认值：范围与距离、攻击骰、护甲豁免以及每场战斗可用一次。
    system:
      effect: damage
      tradition: wizard
      level: 3
      shape: circle
      size: 2
      range: 12
      uses: 1
      attack: "8"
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
      cn: 一道闪电自施法者笔直射出，不分敌我地贯穿路径上的每个个体。房规默认值：范围、攻击骰、护甲豁免以及每场战斗可用一次。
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
