folder: { key: buildings, name: { en: Buildings, cn: 建筑物 } }
entries:
  door:
    type: building
    name: { en: House Door, cn: 屋门 }
    art: door
    notes:
      en: >-
        One hit breaks it. Its Hits are from the Maztica rules; its size, and that it burns, are
        house defaults.
      cn: 一次命中即可击破。生命值出自马兹特克规则；尺寸与可燃性为房规默认值。
    system: { structure: door, base: { width: 1, depth: 0.5 } }

  thatchWall:
    type: building
    name: { en: Thatch Wall, cn: 茅草墙 }
    art: thatch-wall
    notes:
      en: >-
        Canes and straw. Its Hits are from the Maztica rules; its size, and that it burns, are
        house defaults.
      cn: 由藤条与茅草扎成。生命值出自马兹特克规则；尺寸与可燃性为房规默认值。
    system: { structure: thatchWall, base: { width: 4, depth: 0.5 } }

  adobeWall:
    type: building
    name: { en: Adobe Wall, cn: 土坯墙 }
    art: adobe-wall
    notes:
      en: >-
        Sun-dried brick, which cannot burn. Its Hits are from the Maztica rules; its size is a
        house default.
      cn: 由晒干的土坯砌成，不会燃烧。生命值出自马兹特克规则；尺寸为房规默认值。
    system: { structure: adobeWall, base: { width: 4, depth: 0.5 } }

  hut:
    type: building
    name: { en: Hut, cn: 茅屋 }
    art: hut
    notes:
      en: >-
        A farmer's thatched home. Its Hits are from the Maztica rules; its size, and that it
        burns, are house defaults.
      cn: 农夫的茅草住所。生命值出自马兹特克规则；尺寸与可燃性为房规默认值。
    system: { structure: hut, base: { width: 2.5, depth: 2.5 } }

  adobeHouse:
    type: building
    name: { en: Adobe House, cn: 土坯房 }
    art: adobe-house
    notes:
      en: >-
        A flat-roofed house, which cannot burn. Its Hits are from the Maztica rules; its size is a
        house default.
      cn: 不会燃烧的平顶房屋。生命值出自马兹特克规则；尺寸为房规默认值。
    system: { structure: adobeHouse, base: { width: 3, depth: 3 } }

  temple:
    type: building
    name: { en: Small Temple, cn: 小神庙 }
    art: temple
    notes:
      en: >-
        A shrine on a stepped stone platform, which cannot burn. Its Hits are from the Maztica
        rules; its size is a house default.
      cn: 建在阶梯石台上的神殿，不会燃烧。生命值出自马兹特克规则；尺寸为房规默认值。
    system: { structure: temple, base: { width: 4, depth: 4 } }
