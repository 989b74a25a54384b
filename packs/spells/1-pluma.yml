folder: { key: pluma, name: { en: Pluma, cn: 羽翼魔法 } }
entries:
  arrowflight:
    type: spell
    name: { en: Arrowflight, cn: 箭飞咒 }
    art: arrowflight
    notes:
      en: >-
        One figure with a bow for each Hit of the caster shoots twice as far, and rolls AD 8 in
        place of AD 6. House defaults: the weapon that it works on, its reach, its duration and
        its uses per battle.
      cn: 施法者每有 1 点生命值，便有一个使用弓的个体射程加倍，攻击骰由 6 提升为 8。房规默认值：适用的武器、施法距离、持续时间与每场战斗的使用次数。
    system:
      effect: missileflight
      tradition: pluma
      level: 1
      size: 0
      perHit: 1
      range: 3
      duration: 2
      uses: 2
      missile: bow

  spearflight:
    type: spell
    name: { en: Spearflight, cn: 矛飞咒 }
    art: spearflight
    notes:
      en: >-
        One figure with throwing spears for each Hit of the caster shoots twice as far, and rolls
        AD 8 in place of AD 6. House defaults: the weapon that it works on, its reach, its
        duration and its uses per battle.
      cn: 施法者每有 1 点生命值，便有一个使用投矛的个体射程加倍，攻击骰由 6 提升为 8。房规默认值：适用的武器、施法距离、持续时间与每场战斗的使用次数。
    system:
      effect: missileflight
      tradition: pluma
      level: 1
      size: 0
      perHit: 1
      range: 3
      duration: 2
      uses: 2
      missile: spear

  stoneflight:
    type: spell
    name: { en: Stoneflight, cn: 石飞咒 }
    art: stoneflight
    notes:
      en: >-
        One figure with a sling for each Hit of the caster shoots twice as far, and rolls AD 8 in
        place of AD 6. House defaults: the weapon that it works on, its reach, its duration and
        its uses per battle.
      cn: 施法者每有 1 点生命值，便有一个使用投石索的个体射程加倍，攻击骰由 6 提升为 8。房规默认值：适用的武器、施法距离、持续时间与每场战斗的使用次数。
    system:
      effect: missileflight
      tradition: pluma
      level: 1
      size: 0
      perHit: 1
      range: 3
      duration: 2
      uses: 2
      missile: sling

  waterSummoning:
    type: spell
    name: { en: Water Summoning, cn: 召水术 }
    art: water-summoning
    notes:
      en: >-
        The caster stays still until the next magic step. Then a swamp of 4" radius wells up from
        dry land within 6", and widens by 1" in each later turn: it spreads on one turn per Hit,
        counting the first. House defaults: a forced move or death also loses the spell, the swamp
        outlasts its caster, and it has one use per battle.
      cn: 施法者须保持不动，直到下一个魔法阶段。届时 6" 内的旱地上涌出半径 4" 的沼泽，此后半径每回合增加 1"，总回合数等于施法者的生命值。房规默认值：被迫移动或死亡同样会失去法术；施法者死后沼泽仍然存在；每场战斗可用一次。
    system:
      effect: swamp
      tradition: pluma
      level: 3
      shape: circle
      size: 4
      perHit: 1
      range: 6
      delay: 1
      uses: 1
