folder: { key: priestMagic, name: { en: Priests’ magic, cn: 祭司魔法 } }
entries:
  morale:
    type: spell
    name: { en: Morale, cn: 士气术 }
    art: morale
    notes:
      en: >-
        A friendly unit has +1 ML for d4 + 2 turns. House defaults: its range and uses per battle.
      cn: 一个友军单位士气 +1，持续 d4 + 2 回合。房规默认值：射程、每场战斗的使用次数。
    system:
      effect: boon
      tradition: priest
      level: 1
      range: 12
      uses: 2
      duration: 2
      durationDie: 4
      effects: [{ stat: morale, value: 1 }]

  demoralize:
    type: spell
    name: { en: Demoralize, cn: 挫志术 }
    art: demoralize
    notes:
      en: >-
        Morale, reversed: an enemy unit has −1 ML for d4 + 2 turns. House defaults: its range and
        uses per battle.
      cn: 士气术的逆向用法：一个敌军单位士气 −1，持续 d4 + 2 回合。房规默认值：射程、每场战斗的使用次数。
    system:
      effect: hex
      tradition: priest
      level: 1
      range: 12
      uses: 2
      duration: 2
      durationDie: 4
      effects: [{ stat: morale, value: -1 }]

  courage:
    type: spell
    name: { en: Courage, cn: 勇气术 }
    art: courage
    notes:
      en: >-
        A friendly unit passes its next morale or rally check. House defaults: its range and uses
        per battle.
      cn: 一个友军单位的下一次士气或集结检定自动通过。房规默认值：射程、每场战斗的使用次数。
    system:
      effect: boon
      tradition: priest
      level: 1
      range: 12
      once: true
      effects: [{ stat: fearless }]

  cureWounds:
    type: spell
    name: { en: Cure Wounds, cn: 治疗术 }
    art: cure-wounds
    notes:
      en: >-
        Heals one wound for every two Hits of the caster. The whole spell is a house default.
      cn: 施法者每两点生命值治愈一点创伤。整个法术均为房规默认值。
    system:
      effect: heal
      tradition: priest
      level: 1
      size: 0
      perHit: 0.5
      range: 1
      uses: 2

  sanctify:
    type: spell
    name: { en: Sanctify, cn: 圣化术 }
    art: sanctify
    notes:
      en: >-
        Friends on the hallowed ground have +2 ML, and those who fight them −1. House defaults:
        all friends share the faith, the blessing goes with them, and its size, range, duration
        and uses per battle.
      cn: 圣地上的友军士气 +2，与之交战者 −1。房规默认值：友军均视为同一信仰、祝福随单位移动，以及范围、射程、持续时间与每场战斗的使用次数。
    system:
      effect: aura
      tradition: priest
      level: 2
      size: 2
      range: 3
      duration: 3
      effects: [{ stat: morale, value: 2 }, { stat: morale, value: -1, onOpponent: true }]

  rally:
    type: spell
    name: { en: Rally, cn: 集结术 }
    art: rally
    notes:
      en: >-
        A shaken or routed friend makes a rally check at once. House defaults: its range and uses
        per battle.
      cn: 一个动摇或溃败的友军单位立即进行集结检定。房规默认值：射程、每场战斗的使用次数。
    system:
      effect: rally
      tradition: priest
      level: 2
      range: 12

  leadership:
    type: spell
    name: { en: Leadership, cn: 统御术 }
    art: leadership
    notes:
      en: >-
        A commander's diameter grows by half, rounded up. House defaults: its range and uses per
        battle, and its duration.
      cn: 一名指挥官的指挥直径增加一半，向上取整。房规默认值：射程、每场战斗的使用次数与持续时间。
    system:
      effect: boon
      tradition: priest
      level: 4
      range: 3
      duration: 6
      single: true
      effects: [{ stat: commandTimes, value: 1.5 }]

  tanglefoot:
    type: spell
    name: { en: Tanglefoot, cn: 绊足术 }
    art: tanglefoot
    notes:
      en: >-
        Creepers double the cost of moving in a square. House defaults: it is rough ground, which
        slows friends too, and its size, range, duration and uses per battle.
      cn: 藤蔓使一块方形区域的移动消耗加倍。房规默认值：视为崎岖地形，对友军同样有效，以及范围、射程、持续时间与每场战斗的使用次数。
    system:
      effect: terrain
      tradition: priest
      level: 4
      terrain: rough
      shape: square
      size: 2
      perHit: 1
      range: 12
      duration: 4

  fearContagion:
    type: spell
    name: { en: Fear Contagion, cn: 恐惧蔓延 }
    art: fear-contagion
    notes:
      en: >-
        An enemy unit checks morale at −6, and routs if it fails. It then has −3 to rally. House
        defaults: its range and uses per battle, and that the −3 ends after four turns.
      cn: 一个敌军单位以 −6 检定士气，失败即溃败，此后集结检定 −3。房规默认值：射程、每场战斗的使用次数，以及 −3 在四回合后结束。
    system:
      effect: hex
      tradition: priest
      level: 5
      range: 12
      fear: panic
      penalty: 6
      duration: 4
      effects: [{ stat: morale, value: -3 }]
