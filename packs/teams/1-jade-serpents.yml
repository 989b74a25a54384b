folder: { key: jadeTeam, name: { en: Jade Serpents, cn: 玉蛇队 } }
entries:
  jadeKeeper:
    type: athlete
    name: { en: Stone Wall, cn: 石墙 }
    art: keeper-jade
    notes:
      en: The goal defender of the Jade Serpents, broad enough to make the goal look small.
      cn: 玉蛇队的守门员，身形宽得让球门都显得小了。
    system:
      athletics: { strength: 14, dexterity: 11, wisdom: 12, rating: 11 }
    flags: { team: a, post: goal }
  jadeCaptain:
    type: athlete
    name: { en: Quetzal Plume, cn: 绿咬鹃羽 }
    art: athlete-jade
    notes:
      en: The captain, who goes up for every contest and seldom comes down without the ball.
      cn: 队长，每次争球都由他上场，很少空手而归。
    system:
      athletics: { strength: 12, dexterity: 14, wisdom: 12, rating: 12 }
    flags: { team: a, post: field }
  jadeVeteran:
    type: athlete
    name: { en: Old Heron, cn: 老苍鹭 }
    art: athlete-jade
    notes:
      en: A veteran of twenty seasons, who has always kept one eye on the ring.
      cn: 征战二十季的老将，总有一只眼睛盯着石环。
    system:
      athletics: { strength: 12, dexterity: 14, wisdom: 16, rating: 11 }
    flags: { team: a, post: field }
  jadeNovice:
    type: athlete
    name: { en: Young Maize, cn: 青苗 }
    art: athlete-jade
    notes:
      en: The youngest of the Jade Serpents, all bruises and hope.
      cn: 玉蛇队最年轻的球员，满身淤青，也满怀希望。
    system:
      athletics: { strength: 10, dexterity: 12, wisdom: 9, rating: 10 }
    flags: { team: a, post: field }
