# One flat head of florets, then three, then five.
parts:
  head:
    - {stroke: [0, 4, t(-8 8), -3], count: 4, width: 1, colour: pine, load: 1.3}
    - {foliage: [0, -3.5, 11.5, 4.6], dab: 3.4, loose: 0.3, colour: olive with sienna 0.4, into: pine, load: 1.3, reserve: 1, ink: 0.5}
    - {oval: [fan(-9 9), t(-7 -3.5), 2.8, 2.2], count: 10, colour: white with gamboge 0..0.8, into: cream, load: 0.6, edge: 1, ink: 0}

stands:
  painted:
    - draw:
        - {use: ward-light, colour: amber with gamboge 0.5, into: amber}
        - count: growth(4 5)
          at: [0, 19]
          stem: 20..26
          lean: t(-58 58)
          curl: t(-40 40)
          colour: pine
          into: sap with pine 0.4
          load: 1.1
          with:
            - {trace: 1.2}
            - {stroke: [0, 0, 0, t(-6.5 -3.5)], count: 14, on: t(0.25 1), turn: odd(-62 62), width: 1.6, belly: 0.7}
        - count: growth(1 3 5)
          at: [0, 19]
          stem: growth(0:29 0.5:0) + growth(0:0 0.5:1) * t(36 30 24 21 16)
          lean: growth(0:0 0.5:1) * fan(-62 62)
          with:
            - {trace: 1.8, colour: pine with olive 0.3, load: 1.5}
            - {use: head, on: 1, upright: true, scale: growth(1.35 1.05 1)}
        - {use: ward-pebbles}
  plain:
    - {size: [46, 46], round: 3, colours: ["e8d98a"]}
    - {size: [26, 5], at: [0, -8], colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0 -6 -12), 14], colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0.5:6 1:0), 14], opacity: growth(0 1 1), colours: ["1a1a1a"]}
    - {size: [7, 7], at: [12, 14], opacity: growth(0 0 1), colours: ["1a1a1a"]}

shot:
  painted:
    - draw: [{oval: [t(4 -14), -3..3, t(4.4 1.6), t(4 1.6)], count: 5, colour: gamboge, into: cream, load: 0.9, ink: 0}]
  plain:
    - {size: [8, 8], round: 9, colours: ["e8d98a"]}

splash:
  painted:
    - {seconds: 0.6, scale: phase(0.5 0.92 1), opacity: phase(0.7 0.5 0), draw: [{use: burst, colour: gamboge, into: lime}]}
  plain:
    - {size: [120, 120], round: 60, outline: 2, opacity: phase(0:0.8 0.2:0), colours: ["e8d98a"]}
