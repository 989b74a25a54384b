folder: { key: soldierly, name: { en: Soldiers, cn: 士兵 } }
entries:
  fearless:
    type: ability
    name: { en: "Fearless", cn: 无畏 }
    art: captain
    system:
      price: 1
      aliases: >-
        Fearless, immune to fear, immune to horror, immune to awe, never checks morale, no
        morale checks, unbreakable, 免疫恐惧, 无畏
      effects:
        - { stat: fearless }

  ferocious:
    type: ability
    name: { en: "Ferocious charge", cn: 凶猛冲锋 }
    art: beast
    system:
      price: 1.05
      aliases: >-
        Ferocious charge, ferocious, ferocity, trample, tramples, pounce, 凶猛冲锋
      effects:
        - { when: { during: [melee], charging: true }, stat: dieSize }

  berserk:
    type: ability
    name: { en: "Berserk", cn: 狂暴 }
    art: club
    system:
      price: 1.05
      aliases: >-
        Berserk, berserker, frenzy, frenzied, rage, bloodlust, 狂暴
      effects:
        - { when: { during: [melee] }, stat: dieSize }
        - { when: { during: [melee] }, stat: armor }
        - { stat: impetuous }

  marksman:
    type: ability
    name: { en: "Marksmen", cn: 神射手 }
    art: bow
    system:
      price: 1.3
      aliases: >-
        Marksmen, marksman, sharpshooters, crack shots, expert archers, 神射手
      effects:
        - { when: { during: [missile] }, stat: dieSize }

  poisonedMissiles:
    type: ability
    name: { en: "Poisoned missiles", cn: 淬毒飞射物 }
    art: halfling
    system:
      price: 1.3
      aliases: >-
        Poisoned missiles, poisoned darts, poison darts, poisoned arrows, poison arrows, curare,
        毒镖, 毒箭, 淬毒飞射物
      effects:
        - { when: { during: [missile] }, stat: poison }

  swift:
    type: ability
    name: { en: "Swift", cn: 迅捷 }
    art: elf
    system:
      price: 1.05
      aliases: >-
        Swift, fleet of foot, fleet-footed, 迅捷
      effects:
        - { stat: move, value: 3 }

  giantSlayer:
    type: ability
    name: { en: "Giant slayers", cn: 巨人杀手 }
    art: sword
    system:
      price: 1.05
      aliases: >-
        Giant slayers, giant killers, bonus vs giants, 巨人杀手
      effects:
        - { when: { during: [melee], against: "Giant, Ogre, Troll, Jagre" }, stat: dieSize }

  giantDodger:
    type: ability
    name: { en: "Dodges giants", cn: 闪避巨人 }
    art: dwarf
    system:
      price: 1.05
      aliases: >-
        Dodges giants, giant dodgers, AC bonus vs giants, AR bonus vs giants, 闪避巨人
      effects:
        - {
            when: { during: [melee], against: "Giant, Ogre, Troll, Jagre" },
            stat: armor,
            value: -2,
          }
