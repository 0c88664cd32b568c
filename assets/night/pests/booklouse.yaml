# A fat pear on six legs, with a big head. Each keeps a little to one side, so a file is a swarm.
goes:
  painted:
    - seconds: 0.26
      at: [-4..4, -15..15]
      turn: swing(-7 7)
      draw:
        - {use: gloom, stretch: [2.1, 1.8]}
        - {use: drips, at: [-17, 0], scale: 0.75}
        - {line: M 3 -3 L 7 -10 M 3 3 L 7 10 M 0 -4 L 0 -12 M 0 4 L 0 12 M -3 -5 L -8 -11.5 M -3 5 L -8 11.5, width: 1.6, colour: white, reserve: 1}
        - {line: M 10 -1 Q 15 -2 17 -7 M 10 1 Q 15 2 17 7, width: 1.2, colour: white, reserve: 1}
        - {oval: [-3.5, 0, 9, 7.4], colour: white with rose growth(0.4:0 0.6:1), into: cream with amber growth(0.4:0 0.6:1), load: growth(0.4:0.4 0.6:0.85), ink: 0.8}
        - {oval: [-7, -2, 4.4, 4], when: growth(0 1), colour: cobalt, load: 1.1, ink: 0}
        - {oval: [-3, 3, 4.4, 3.6], when: growth(0.2:0 1:1), colour: viridian, into: cerulean, load: 1.1, ink: 0}
        - {oval: [7.5, 0, 4.6, 5], colour: white with gamboge growth(0.6:0 0.8:1), load: 1.1, ink: 0.8}
        - {oval: [9, t(-2.8 2.8), 1.2, 1.2], count: 2, brush: dark}
  plain:
    - {size: [20, 20], round: 99, colours: ["f2eee4", "a8ccf5", "8fd0a8", "e8c86a", "e88a6a", "d06ab0"]}
    - {size: [growth(0 13), growth(0 13)], round: 99, colours: ["1a1a1a"]}
