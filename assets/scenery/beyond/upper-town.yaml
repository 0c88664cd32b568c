# A first note of the upper town, above the bakery. The turn rubs it out to make room for the town itself.
shown: sketch
after: 4
until: 02-roots
depth: 70
draw:
  - at: [592, 112]
    with:
      - {box: [-9, -44, 18, 44], brush: plaster, shade: 6}
      - {wash: M -11 -44 L 0 -74 11 -44 Z, colour: slate, load: 1.2}
      - {box: [-3, -38, 5, 10], round: 2.5, brush: dark, load: 2}
  - {use: far-tree, count: 3, at: [t(400 486 556), t(130 106 104)], scale: 0.5..0.65}
  - {use: far-house, count: 4, at: [t(436 560) + -4..4, t(128 116) + -4..4], scale: 0.6..0.74}
  - {use: far-tree, count: 2, at: [t(340 458), t(168 152)], scale: 0.6..0.75}
  - {use: far-house, count: 3, at: [t(378 424 492), t(162 158 148)], scale: 0.66..0.82}
