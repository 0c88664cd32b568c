# A dusty triangle: wings swept back over a stout furry body, and feathers for feelers.
parts:
  wing:
    - {petal: [2, 1, -17, 11], width: 13, colour: cream with rose growth(0.4:0 0.6:1), into: stone with plum growth(0.4:0 0.6:0.6), load: growth(0.4:0.5 0.6:1.2), reserve: 1, ink: 0.5}
    - {wash: M 10 2 Q 5 14 -12 25 L -14 19 -13 15 -14 11 -9 3 Z, colour: white with gamboge growth(0.6:0 0.8:1), into: stone with amber growth(0.6:0 0.8:1), load: growth(0.6:0.3 0.8:1), ink: 0.75, grain: 0.9}
    - {line: M -11 21 L -10 8, when: growth(0 1), width: 5, colour: cobalt, into: cerulean, load: 1.5, reserve: 1}
    - {line: M -3 16 L -4 5, when: growth(0.2:0 1:1), width: 5, colour: viridian, into: cerulean, load: 1.4, reserve: 1}
    - {line: M -6 19 L -8 15 -6 12 -8 9 -6 5 M 2 12 L 0 8 2 4, brush: pen, width: 1.1}

goes:
  painted:
    # Its shadow lies behind it on the ground, so it is seen to be in the air.
    - seconds: 0.3
      frames: 2
      at: [0, swing(-1 1)]
      draw:
        - {use: gloom, at: [-8, 0], stretch: [3, 3.2]}
        - {use: drips, at: [-25, 0]}
        - {use: wing, count: 2, stretch: [1, odd(-1 1) * wave(1 0.78)]}
        - {leaf: [13, 0, 24, odd(-9 9)], count: 2, width: 5, teeth: 1, bend: odd(-0.2 0.2), colour: cream, load: 0.5, reserve: 1, ink: 0.3}
        - {petal: [8, 0, -17, 0], width: 9, widest: 0.4, colour: cream, into: stone, load: 0.7, reserve: 1, ink: 0.6}
        - {stroke: [t(-2 -11), -3, t(-2 -11), 3], count: 3, brush: pen, width: 1}
        - {foliage: [8, 0, 6.6, 6], dab: 2.4, loose: 0.5, colour: white, into: cream, load: 0.8, reserve: 1, ink: 0.5}
        - {oval: [12.5, t(-3 3), 1.4, 1.4], count: 2, brush: dark}
  plain:
    - {size: [10, 54], round: 5, colours: ["a0a0a8"]}
    - {size: [30, 30], round: 99, colours: ["f2eee4", "a8ccf5", "8fd0a8", "e8c86a", "e88a6a", "d06ab0"]}
    - {size: [growth(0 20), growth(0 20)], round: 99, colours: ["1a1a1a"]}
