# Three sprigs, then four in flower, then a full blue bush.
parts:
  sprig:
    - {trace: 6, belly: 0.8, colour: viridian, into: sap, load: 1.1, wet: 0.3, reserve: 0.8}
    - {trace: 1.6, tip: 0.4, colour: sepia, into: pine, load: 1.3}
    - every: 4.4
      on: 0.2
      with:
        - {stroke: [0, 0, 0, t(-9 -6.5)], count: 2, turn: odd(-1 1) * 32..56, width: 2.3, belly: 0.7, colour: pine, into: viridian, load: 0.9..1.4, reserve: 0.7}
    - {oval: [-3.5..3.5, 0, 3, 2.7], count: growth(0 2 4), on: t(1 0.55), colour: cobalt, into: cerulean, load: 1.1..1.6, ink: 0, spared: 1}

stands:
  painted:
    - draw:
        - {use: ward-light, colour: cream with gamboge 0.55, into: cerulean with cream 0.4}
        - {count: growth(3 4 6), at: [t(-5 5), 19], stem: t(31 43 31) * growth(0.9 1.06), lean: t(-1 1) * growth(28 52), curl: t(1 -1) * growth(14 42), with: [{use: sprig}]}
        - {use: ward-pebbles}
  plain:
    - {size: [46, 46], round: 3, colours: ["7fa8d8"]}
    - {size: [5, 22], at: [0, -7], colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0 -6 -12), 14], colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0.5:6 1:0), 14], opacity: growth(0 1 1), colours: ["1a1a1a"]}
    - {size: [7, 7], at: [12, 14], opacity: growth(0 0 1), colours: ["1a1a1a"]}

shot:
  painted:
    - draw: [{petal: [-15, 0, 5, 0], width: 7, widest: 0.8, colour: cobalt, into: cerulean with white 0.4, load: 1.1, fade: 0.8, reserve: 1, edge: 1}]
  plain:
    - {size: [7, 7], round: 9, colours: ["a8ccf5"]}

hit:
  painted:
    - {seconds: 0.18, scale: phase(0.7 1.3), opacity: phase(1 1 0), draw: [{use: spatter, colour: cerulean}]}
