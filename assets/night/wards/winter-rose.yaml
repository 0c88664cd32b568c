# One open flower over dark leaves, then two, then three.
parts:
  flower:
    - {petal: [0, 0, 0, -12], count: 5, turn: t(-144 144) + -6..6, width: 10, veins: 0.4, colour: plum, into: plum with rose 0.6, load: 1.1, fade: 0.7, reserve: 1, ink: 0.45, edge: 0.9}
    - {oval: [0, 0, 3.2, 3.2], colour: gamboge, into: lime, load: 0.8, ink: 0}

stands:
  painted:
    - draw:
        - {use: ward-light, colour: cream with gamboge 0.55, into: rose}
        - {leaf: [0, 0, 0, -26..-21], count: growth(5 9), at: [0, 16], turn: t(-92 92), width: 9.5, teeth: 0.35, widest: 0.58, colour: pine, into: viridian with sap 0..0.6, load: 1..1.4, ink: 0.3}
        - count: growth(1 2 3)
          at: [growth(0:0 0.5:1) * t(-13 13), growth(0.5:0 1:1) * t(6 -8 6) + -9]
          with:
            - {stroke: [0, 0, growth(0:0 0.5:1) * t(11 -11), 22], width: 1.8, colour: madder with sepia 0.5, load: 1.3}
            - {use: flower, turn: -30..30, scale: growth(1.15 1)}
        - {use: ward-pebbles}
  plain:
    - {size: [46, 46], round: 3, colours: ["d08ab0"]}
    - {size: [18, 18], at: [0, -7], round: 9, colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0 -6 -12), 14], colours: ["1a1a1a"]}
    - {size: [7, 7], at: [growth(0.5:6 1:0), 14], opacity: growth(0 1 1), colours: ["1a1a1a"]}
    - {size: [7, 7], at: [12, 14], opacity: growth(0 0 1), colours: ["1a1a1a"]}

shot:
  painted:
    - draw:
        - {petal: [-16, 0, 8, 0], width: 13, widest: 0.76, colour: plum with rose 0.5, into: rose, load: 0.8, reserve: 1, edge: 1}
        - {oval: [2, -2, 2.2, 1.6], colour: white, ink: 0}
  plain:
    - {size: [12, 12], round: 9, colours: ["eba2c6"]}

splash:
  painted:
    - {seconds: 0.7, scale: phase(0.45 0.92 1), opacity: phase(1 0.7 0), draw: [{use: burst, colour: rose, into: plum with rose 0.5}]}
  plain:
    - {size: [120, 120], round: 60, outline: 3, opacity: phase(0:0.9 0.25:0), colours: ["eba2c6"]}

hit:
  painted:
    - {seconds: 0.22, scale: phase(0.8 1.5), opacity: phase(1 1 0), draw: [{use: spatter, colour: rose}]}
