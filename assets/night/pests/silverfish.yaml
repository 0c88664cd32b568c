# A long taper in plates, with two feelers and three bristles. It swims.
goes:
  painted:
    - seconds: 0.3
      turn: swing(-9 9)
      draw:
        - {use: gloom, stretch: [3.4, 1.7]}
        - {use: drips, at: [-33, 0], scale: 0.9}
        - colour: white
          reserve: 1
          with:
            - {line: M 18 -2 Q 25 -4 29 -13 M 18 2 Q 25 4 29 13, width: 1.7, tip: 0.4}
            - {line: M -17 0 L -31 0 M -17 0 L -27 -9 M -17 0 L -27 9, width: 1.7, tip: 0.4}
            - {stroke: [0, -11, 0, 11], count: 3, at: [t(11 1), 0], turn: t(-14 18), width: 1.5}
        - {petal: [20, 0, -23, 0], width: 14.5, widest: 0.26, colour: white, into: slate, load: 0.25, reserve: 1, ink: 0.8}
        - {oval: [-10, 0, 8, 3.4], when: growth(0 1), colour: cobalt, into: cerulean, load: 1.1, ink: 0}
        - {oval: [-2, 0, 5, 5.4], when: growth(0.2:0 1:1), colour: viridian, into: lime, load: 0.95, ink: 0}
        - {oval: [6, 0, 5, 6.4], when: growth(0.4:0 1:1), colour: gamboge, into: amber, load: 0.9, ink: 0}
        - {oval: [14, 0, 5.4, 5.6], when: growth(0.6:0 1:1), colour: rose, into: madder, load: 0.9, ink: 0}
        - {stroke: [0, t(-6 -6.4 -3), 0, t(6 6.4 3)], count: 5, at: [t(12 -10), 0], width: 1.1, bend: 0.25, colour: sepia, load: 0.9, reserve: 0}
  plain:
    - {size: [22, 4], at: [-20, 0], colours: ["e8e0d0"]}
    - {size: [28, 28], round: 99, colours: ["f2eee4", "a8ccf5", "8fd0a8", "e8c86a", "e88a6a", "d06ab0"]}
    - {size: [growth(0 18), growth(0 18)], round: 99, colours: ["1a1a1a"]}
