shown: sketch
after: 4
depth: 70
draw:
  - at: [1326, 118]
    with:
      - {box: [-9, -44, 18, 44], brush: plaster, shade: 6}
      - {wash: M -11 -44 L 0 -76 11 -44 Z, colour: slate, load: 1.2}
      - {box: [-3, -38, 5, 10], round: 2.5, brush: dark, load: 2}
  - {use: far-house, count: 5, at: [t(1262 1440) + -6..6, t(128 136) + -5..5], scale: 0.6..0.78}
  - {use: far-tree, count: 4, at: [t(1225 1480) + -20..20, t(146 166)], scale: 0.55..0.8}
  - {use: far-house, count: 5, at: [t(1246 1456) + -8..8, t(149 168)], scale: 0.66..0.88}
