folder: { key: monstrous, name: { en: Monsters, cn: 怪物 } }
entries:
  regeneration:
    type: ability
    name: { en: "Regeneration", cn: 再生 }
    art: troll
    system:
      price: 1.3
      aliases: >-
        Regeneration, regenerates, regenerate, regenerating, regen, 再生
      effects:
        - { stat: regenerate, value: 2 }

  poison:
    type: ability
    name: { en: "Poison", cn: 毒 }
    art: serpent
    system:
      price: 1.2
      aliases: >-
        Poison, poisonous, poisoned, venom, venomous, poison bite, poisonous bite, poison sting,
        poisoned weapons, 剧毒, 毒素, 毒
      effects:
        - { when: { during: [melee] }, stat: poison }

  poisonproof:
    type: ability
    name: { en: "Immune to poison", cn: 免疫毒素 }
    art: skeleton
    system:
      price: 1.05
      aliases: >-
        Immune to poison, poison immunity, immunity to poison, immune to venom, 毒免疫, 免疫毒素
      effects:
        - { stat: poisonproof }

  magicResistant:
    type: ability
    name: { en: "Hurt only by magic", cn: 只受魔法伤害 }
    art: spirit
    system:
      price: 2
      aliases: >-
        Hurt only by magic, hit only by magic, hit only by magical weapons, hit only by magic
        weapons, only hit by magic weapons, only hit by magical weapons, +1 or better weapon to
        hit, +1 or better weapons to hit, +1 weapon to hit, +1 or better magical weapon to hit,
        magic weapon to hit, magical weapon to hit, silver or +1 or better weapon to hit, silver
        or magical weapons to hit, hit only by silver or magical weapons, immune to normal
        weapons, immune to nonmagical weapons, mundane damage immunity, resists all but magic,
        只受魔法伤害
      effects:
        - { when: { mundane: true }, stat: diceTimes, value: 0, onOpponent: true }

  awe:
    type: ability
    name: { en: "Awe", cn: 敬畏 }
    art: giant
    system:
      price: 1.15
      aliases: >-
        Awe, awesome, awe-inspiring, inspires awe, 敬畏
      effects:
        - { stat: awe, value: 12 }

  horror:
    type: ability
    name: { en: "Horror", cn: 恐惧 }
    art: zombie
    system:
      price: 1.15
      aliases: >-
        Horror, fear, fear aura, aura of fear, terror, terrifying, horrifying, fearsome, 恐怖, 恐惧
      effects:
        - { stat: horror, value: 6 }

  breath:
    type: ability
    name: { en: "Breath weapon", cn: 吐息 }
    art: dragon
    system:
      price: 1.9
      aliases: >-
        Breath weapon, breath, fire breath, fiery breath, breathes fire, breath attack, 喷吐, 吐息
      effects:
        - { stat: breath, value: 6, attack: 2d8 }

  stench:
    type: ability
    name: { en: "Stench", cn: 恶臭 }
    art: lizard-man
    system:
      price: 1.05
      aliases: >-
        Stench, foul odor, nauseating stench, stink, 恶臭
      effects:
        - { stat: morale, value: -1, onOpponent: true }

  paralysis:
    type: ability
    name: { en: "Paralysis", cn: 麻痹 }
    art: spider
    system:
      price: 1.05
      aliases: >-
        Paralysis, paralyzation, paralysation, paralyzes, paralyses, paralyzing touch, 麻痹
      effects:
        - { when: { during: [melee] }, stat: diceTimes, value: 0.75, onOpponent: true }

  toughHide:
    type: ability
    name: { en: "Tough hide", cn: 厚皮 }
    art: reptile
    system:
      price: 1.05
      aliases: >-
        Tough hide, thick hide, thick skin, scaly hide, 厚皮
      effects:
        - { when: { during: [missile] }, stat: armor, value: -1 }

  lightShy:
    type: ability
    name: { en: "Hates daylight", cn: 畏光 }
    art: orc
    system:
      price: 0.77
      aliases: >-
        Hates daylight, light sensitivity, light sensitive, sensitive to light, daylight
        penalty, sunlight sensitivity, hates sunlight, light-shy, 畏光
      effects:
        - { when: { light: day }, stat: morale, value: -1 }
        - { when: { light: day }, stat: armor, value: -1, onOpponent: true }

  nightEyes:
    type: ability
    name: { en: "Night eyes", cn: 夜视 }
    art: jaguar
    system:
      price: 1.05
      aliases: >-
        Night eyes, infravision, night vision, darkvision, nocturnal, 红外视觉, 夜视
      effects:
        - { when: { light: night }, stat: armor, onOpponent: true }
