# From the side, because a snail is its shell. The colour follows the spiral inwards.
side_on: true
goes:
  painted:
    - seconds: 1.8
      scale: wave(0.98 1.03)
      turn: swing(-2.5 2.5)
      draw:
        - {use: gloom, stretch: [3.5, 2.7]}
        - {use: drips, at: [-28, 6]}
        - {line: M 19 -2 L 18 -14 M 22 -1 L 27 -11, width: 2.2, colour: cream, load: 0.3, reserve: 1}
        - {oval: [t(18 27), t(-14.5 -11.5), 2.3, 2.3], count: 2, colour: white, ink: 0.8}
        - {wash: M -25 15 R -10 8 8 6 15 -2 22 -3 25 4 20 13 4 16 Z, colour: white with gamboge growth(0.6:0 0.8:1), into: cream with lime growth(0.6:0 0.8:1), load: growth(0.6:0.5 0.8:1), ink: 0.8}
        - {oval: [-4, -3, 16, 15.5], colour: white with rose growth(0.4:0 0.6:1), into: cream with amber growth(0.4:0 0.6:1), load: growth(0.4:0.4 0.6:0.85), ink: 0.9}
        - {line: M -15 4 R -15 -8 -6 -14, when: growth(0 1), width: 8, colour: cobalt, into: cerulean, load: 1.1, reserve: 1}
        - {line: M -5 -14 R 4 -11 8 -2, when: growth(0.2:0 1:1), width: 7.5, colour: cerulean, into: viridian, load: 1.1, reserve: 1}
        - {oval: [-4, -2, 5.5, 5.5], when: growth(0.6:0 1:1), colour: plum, into: madder, load: 1, ink: 0}
        - {line: M 9 7 R 6 -6 -4 -11 -12 -4 -8 5 0 4 1 -3 -5 -3, width: 1.7, tip: 0.7, colour: sepia, load: 1.1, reserve: 0.3}
  plain:
    - {size: [50, 50], round: 99, outline: 2, colours: ["e8e0d0"]}
    - {size: [40, 40], round: 99, colours: ["f2eee4", "a8ccf5", "8fd0a8", "e8c86a", "e88a6a", "d06ab0"]}
    - {size: [growth(0 26), growth(0 26)], round: 99, colours: ["1a1a1a"]}
