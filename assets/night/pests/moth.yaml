# Narrow dusty wings swept back from a stout furry body, and feathers for feelers.
parts:
  wing:
    - {petal: [1, 1, -15, 13], width: 13, colour: cream with rose growth(0.4:0 0.6:1), into: stone with plum growth(0.4:0 0.6:0.6), load: growth(0.4:0.6 0.6:0.85), reserve: 1, ink: 0.3}
    - {wash: M 10 2 Q 8 15 -6 27 Q -12 24 -11 16 Q -9 8 -2 2 Z, colour: white with gamboge growth(0.6:0 0.8:1), into: stone with amber growth(0.6:0 0.8:1), load: growth(0.6:0.35 0.8:0.7), ink: 0.4, grain: 0.6}
    - {line: M -7 20 L -3 21, when: growth(0 1), width: 8, colour: cobalt, into: cerulean, load: 1.1, reserve: 1}
    - {line: M -5 11 L 3 12, when: growth(0.2:0 1:1), width: 6, colour: viridian, into: cerulean, load: 0.95, reserve: 1}
    - {line: M 2 17 L -1 19 -3 16 -6 18 -10 15, brush: pen, width: 1}
    - {oval: [2, 10, 1.6, 1.6], colour: umber, load: 0.9, ink: 0}

goes:
  painted:
    - seconds: 0.3
      frames: 2
      at: [0, -6..6 + swing(-1 1)]
      scale: 1.1
      draw:
        - {use: gloom, at: [-2, 0], stretch: [2.4, 3.2]}
        - {use: drips, at: [-29, 0], scale: 0.85}
        - {use: wing, count: 2, stretch: [1, odd(-1 1) * wave(1 0.78)]}
        - {count: 2, stretch: [1, odd(-1 1)], colour: cream, load: 0.4, reserve: 1, with: [{line: M 12 1.5 Q 21 3 21 12, width: 1.2, with: [{stroke: [-2.2, 0, 2.2, 0], count: 4, on: t(0.4 1), width: 0.9}]}]}
        - {petal: [8, 0, -19, 0], width: 9.5, widest: 0.45, colour: cream, into: stone, load: 0.9, reserve: 1, ink: 0.4}
        - {stroke: [t(-2 -11), -3, t(-2 -11), 3], count: 3, brush: pen, width: 1}
        - {foliage: [8, 0, 6.6, 6], dab: 2.4, loose: 0.5, colour: white, into: cream, load: 0.8, reserve: 1, ink: 0.3}
        - {oval: [12.5, t(-3 3), 1.4, 1.4], count: 2, brush: dark}
  plain:
    - {size: [10, 54], round: 5, colours: ["a0a0a8"]}
    - {size: [30, 30], round: 99, colours: ["f2eee4", "a8ccf5", "8fd0a8", "e8c86a", "e88a6a", "d06ab0"]}
    - {size: [growth(0 20), growth(0 20)], round: 99, colours: ["1a1a1a"]}
