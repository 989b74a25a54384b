folder: { key: fieldcraft, name: { en: Terrain, cn: 地形 } }
entries:
  forestcraft:
    type: ability
    name: { en: "Favored terrain: forest", cn: 偏好地形：森林 }
    art: tree
    system:
      price: 1.05
      aliases: >-
        Favored terrain: forest, favored terrain: woods, favored terrain: woodland, favored
        terrain: jungle, forestcraft, woodcraft, woodsmen, jungle fighters, 偏好地形：丛林, 偏好地形：森林
      effects:
        - { when: { terrain: [lightForest, denseForest] }, stat: terrainCost }

  hillcraft:
    type: ability
    name: { en: "Favored terrain: rough", cn: 偏好地形：崎岖 }
    art: ability
    system:
      price: 1.05
      aliases: >-
        Favored terrain: rough, favored terrain: hills, favored terrain: mountains, favored
        terrain: desert, favored terrain: rough ground, mountaineers, sure-footed, 偏好地形：崎岖
      effects:
        - { when: { terrain: [rough] }, stat: terrainCost }

  swampcraft:
    type: ability
    name: { en: "Favored terrain: swamp", cn: 偏好地形：沼泽 }
    art: water-summoning
    system:
      price: 1.05
      aliases: >-
        Favored terrain: swamp, favored terrain: marsh, favored terrain: marshes, favored
        terrain: bog, swamp dwellers, 偏好地形：沼泽
      effects:
        - { when: { terrain: [swamp, ford] }, stat: terrainCost }

  swimmer:
    type: ability
    name: { en: "Crosses deep water", cn: 渡过深水 }
    art: boat
    system:
      price: 1.1
      aliases: >-
        Crosses deep water, swims, swimmer, swimming, amphibious, aquatic,
        favored terrain: water, 游泳, 两栖, 渡过深水
      effects:
        - { when: { terrain: [deepWater, ford] }, stat: terrainCost }

  boats:
    type: ability
    name: { en: "Boats", cn: 舟船 }
    art: boat
    system:
      price: 1
      aliases: >-
        Boats, boat, canoes, canoe, rafts, 舟船, 独木舟
      effects:
        - { when: { terrain: [deepWater, ford] }, stat: terrainCost }
        - { stat: landCost, value: 3 }

  ladders:
    type: ability
    name: { en: "Ladders", cn: 云梯 }
    art: adobe-wall
    system:
      price: 1
      aliases: >-
        Ladders, scaling ladders, siege ladders, 梯子, 云梯
      effects:
        - { when: { terrain: [rampart] }, stat: terrainCost }
        - { stat: moveTimes, value: 0.6667 }
