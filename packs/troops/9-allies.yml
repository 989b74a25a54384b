folder: { key: allies, name: { en: Dwarves and halflings, cn: 矮人与半身人 } }
entries:
  desertDwarves:
    type: unit
    name: { en: Desert Dwarves, cn: 沙漠矮人 }
    art: dwarf
    notes:
      en: >-
        Slow, stubborn folk from the House of Tezca, with axes of polished stone.
      cn: 来自特兹卡之屋沙漠的族人，步伐缓慢，性情顽强，手持磨光的石斧。
    abilities: [hillcraft, giantDodger]
    system: { figures: 16, training: regular, body: dwarf, maztican: false, people: Dwarves }
    stats:
      {
        armorClass: 6,
        hitDice: 2,
        thac0: 19,
        damage: "1d8",
        movement: 6,
        morale: 14,
        weapon: polearm,
      }

  halflings:
    type: unit
    name: { en: Halfling Dart Throwers, cn: 半身人毒镖手 }
    art: halfling
    notes:
      en: >-
        The Little People of the deep forest. Their darts are tiny, and dipped in venom.
      cn: 密林深处的小人族。飞镖虽小，却浸过毒液。
    abilities: [poisonedMissiles, forestcraft]
    system: { figures: 16, training: irregular, body: halfling, maztican: false, people: Halflings }
    stats:
      {
        armorClass: 8,
        hitDice: 1,
        thac0: 20,
        damage: "1d4",
        movement: 6,
        morale: 11,
        weapon: other,
        missile: other,
        missileDamage: "1d4",
        range: { short: 3, medium: 6, long: 9 },
      }

  dwarfChief:
    type: hero
    name: { en: Dwarf Chieftain, cn: 矮人族长 }
    art: dwarf
    notes:
      en: >-
        His clan would follow him anywhere, and his axe is older than the desert.
      cn: 族人愿随他赴汤蹈火，而他的战斧比这片沙漠还要古老。
    abilities: [magicWeapon, hillcraft, giantDodger]
    system: { calling: warrior, command: 10, body: dwarf, maztican: false, people: Dwarves }
    stats:
      {
        armorClass: 4,
        hitDice: 7,
        thac0: 14,
        damage: "1d8+1",
        movement: 6,
        weapon: polearm,
        charisma: 15,
      }
