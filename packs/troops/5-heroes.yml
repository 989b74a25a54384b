folder: { key: heroes, name: { en: Maztican heroes, cn: 马兹特克英雄 } }
entries:
  warChief:
    type: hero
    name: { en: War Chief, cn: 战争酋长 }
    art: warrior
    notes:
      en: >-
        The feather banner on his back can be seen across the field, and steadies the units near
        it.
      cn: 他背上的羽毛战旗全场可见，能稳定附近单位的军心。
    system: { calling: warrior, command: 16, people: Mazticans }
    stats:
      armorClass: 5
      hitDice: 9
      thac0: 12
      damage: "1d8+2"
      movement: 12
      weapon: maca

  bandLeader:
    type: hero
    name: { en: Band Leader, cn: 战队首领 }
    art: warrior
    notes:
      en: >-
        A seasoned warrior who leads one wing of an army.
      cn: 统领一翼兵马的老练战士。
    system: { calling: warrior, command: 10, people: Mazticans }
    stats:
      armorClass: 6
      hitDice: 5
      thac0: 16
      damage: "1d8+1"
      movement: 12
      weapon: maca

  priest:
    type: hero
    name: { en: Priest, cn: 祭司 }
    art: priest
    notes:
      en: >-
        Warriors stand firmer under the eye of their god's servant.
      cn: 在神仆的注视下，战士们更加坚定。
    system: { calling: priest, command: 12, people: Mazticans }
    stats:
      armorClass: 8
      hitDice: 7
      thac0: 16
      damage: "1d6"
      movement: 12
      weapon: club
    spells: [morale, courage, cureWounds, sanctify, rally]

  plumaApprentice:
    type: hero
    name: { en: Apprentice Plumaweaver, cn: 羽翼师学徒 }
    art: plumaweaver
    notes:
      en: >-
        Knows the feather charms that lend wings to arrows, spears and stones.
      cn: 通晓为箭、矛、石弹添翼的羽毛咒法。
    system: { calling: plumaweaver, command: 0, people: Mazticans }
    stats:
      armorClass: 9
      hitDice: 4
      thac0: 19
      damage: "1d4"
      movement: 12
      weapon: other
    spells: [arrowflight, spearflight, stoneflight]

  plumaweaver:
    type: hero
    name: { en: Plumaweaver, cn: 羽翼师 }
    art: plumaweaver
    notes:
      en: >-
        A master of feather magic, who speeds missiles and calls water out of dry ground.
      cn: 羽翼魔法的大师，能加速飞弹，也能从旱地唤出水来。
    system: { calling: plumaweaver, command: 0, people: Mazticans }
    stats:
      armorClass: 8
      hitDice: 7
      thac0: 17
      damage: "1d4"
      movement: 12
      weapon: other
    spells: [arrowflight, spearflight, stoneflight, waterSummoning]

  hishnaApprentice:
    type: hero
    name: { en: Apprentice Hishnashaper, cn: 利爪师学徒 }
    art: hishnashaper
    notes:
      en: >-
        Has learned from the jaguar how to lie unseen.
      cn: 从美洲豹那里学会了潜伏之道。
    system: { calling: hishnashaper, command: 0, people: Mazticans }
    stats:
      armorClass: 9
      hitDice: 4
      thac0: 19
      damage: "1d4+1"
      movement: 12
      weapon: other
    spells: [ambush]

  hishnashaper:
    type: hero
    name: { en: Hishnashaper, cn: 利爪师 }
    art: hishnashaper
    notes:
      en: >-
        A master of the magic of claw, fang and venom, who hides warriors and sickens the land.
      cn: 精通利爪、尖牙与毒液的魔法，能隐匿战士，也能让大地染疫。
    system: { calling: hishnashaper, command: 0, people: Mazticans }
    stats:
      armorClass: 8
      hitDice: 7
      thac0: 17
      damage: "1d4+1"
      movement: 12
      weapon: other
    spells: [ambush, pestilence]
