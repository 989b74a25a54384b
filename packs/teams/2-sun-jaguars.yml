folder: { key: sunTeam, name: { en: Sun Jaguars, cn: 日豹队 } }
entries:
  sunKeeper:
    type: athlete
    name: { en: Turtle Shell, cn: 龟甲 }
    art: keeper-sun
    notes:
      en: The goal defender of the Sun Jaguars, slow to speak and quick to dive.
      cn: 日豹队的守门员，寡言少语，扑救却快。
    system:
      athletics: { strength: 13, dexterity: 12, wisdom: 13, rating: 11 }
    flags: { team: b, post: goal }
  sunCaptain:
    type: athlete
    name: { en: Thunder Hip, cn: 雷胯 }
    art: athlete-sun
    notes:
      en: The captain, whose shots can be heard in the market outside the court.
      cn: 队长，射门的响声连球场外的集市都听得见。
    system:
      athletics: { strength: 16, dexterity: 14, wisdom: 12, rating: 12 }
    flags: { team: b, post: field }
  sunVeteran:
    type: athlete
    name: { en: Hummingbird, cn: 蜂鸟 }
    art: athlete-sun
    notes:
      en: Small, tireless, and never where the other team left her.
      cn: 个子小，不知疲倦，对手永远摸不准她的位置。
    system:
      athletics: { strength: 9, dexterity: 16, wisdom: 11, rating: 11 }
    flags: { team: b, post: field }
  sunNovice:
    type: athlete
    name: { en: Dawn Runner, cn: 晨奔者 }
    art: athlete-sun
    notes:
      en: A village player, still learning not to use his feet.
      cn: 来自乡村的球员，还在学着不用脚踢球。
    system:
      athletics: { strength: 12, dexterity: 11, wisdom: 10, rating: 10 }
    flags: { team: b, post: field }
