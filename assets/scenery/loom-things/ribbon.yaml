# A ribbon and a hairbrush, waiting their turn.
page: 06-loom
at: [630, 842]
scale: 0.8
draw:
  - {use: lanes-shadow, at: [0, 0], scale: 1, stretch: [0.32, 0.5]}
  - {line: M 0 -8 R -14 -20 -18 -8 0 -8 14 -22 20 -10 0 -8 M 0 -8 R -8 2 -22 4 M 0 -8 R 10 2 24 0 34 6, colour: cerulean with dusk 0.5, into: cerulean with dusk 0.5, load: 1.2, width: 3.6, reserve: 0.9}
  - {line: M 24 -8 L 40 -22, colour: sienna, into: sienna, load: 1.1, width: 3.4, reserve: 0.9}
  - {oval: [0, 0, 9, 5.5], colour: sienna, into: sepia, load: 1, at: [44, -26], turn: -42}
