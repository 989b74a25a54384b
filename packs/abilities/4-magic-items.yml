folder: { key: magicItems, name: { en: Magic items, cn: 魔法物品 } }
entries:
  magicWeapon:
    type: ability
    name: { en: "Magic weapon", cn: 魔法武器 }
    art: sword
    system:
      price: 1.15
      aliases: >-
        Magic weapon, magical weapon, magic sword, enchanted weapon, sword +1, 魔法武器
      effects:
        - { stat: magical }
        - { when: { during: [melee] }, stat: dieSize }

  magicArmor:
    type: ability
    name: { en: "Magic armor", cn: 魔法护甲 }
    art: cleric
    system:
      price: 1.1
      aliases: >-
        Magic armor, magical armor, magic armour, magical armour, enchanted armor, magic shield,
        armor +1, 魔法护甲
      effects:
        - { stat: armor, value: -1 }
