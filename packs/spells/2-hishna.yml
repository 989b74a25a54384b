folder: { key: hishna, name: { en: Hishna, cn: 利爪魔法 } }
entries:
  ambush:
    type: spell
    name: { en: Ambush, cn: 伏击术 }
    art: ambush
    notes:
      en: >-
        Figures equal in number to the caster's Hits vanish, and reappear in the same place
        whenever its player chooses, with any facing. House defaults: its reach, its uses per
        battle, casting it in secret during deployment, and that an enemy who walks onto the place
        reveals it.
      cn: 施法者每有 1 点生命值，便有一名个体离开战场，并在其玩家选定的时机以任意朝向在原地现身。房规默认值：施法距离、每场战斗的使用次数、可在部署时秘密施放，以及敌人踏入该处时伏兵暴露。
    system:
      effect: ambush
      tradition: hishna
      level: 2
      size: 0
      perHit: 1
      range: 3
      uses: 2

  pestilence:
    type: spell
    name: { en: Pestilence, cn: 鼠疫术 }
    art: pestilence
    notes:
      en: >-
        Squares 5" across, as many as the caster's Hits, are blighted until the battle ends. Troops
        check morale when it appears around them and before they enter it, and take 1 hit per five
        figures in each turn that they spend any time inside. House defaults: its range, its one
        use per battle, that the squares join edge to edge, and that armor gives no save.
      cn: 施法者每有 1 点生命值，便有一块 5" 见方的区域染疫，直到战斗结束。部队在疫区于身边出现时以及进入之前须进行士气检定；每回合只要在其中停留过，每五名个体便受到 1 次命中。房规默认值：施法距离、每场战斗可用一次、方格须边对边相连，以及护甲不能豁免。
    system:
      effect: pestilence
      tradition: hishna
      level: 3
      shape: square
      size: 5
      perHit: 1
      range: 12
      uses: 1
