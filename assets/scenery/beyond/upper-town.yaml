# A first note of the upper town. The turn rubs it out to make room for the town itself.
shown: sketch
after: 6
until: 02-roots
depth: 70
draw:
  - {use: far-tree, count: 3, at: [t(512 590 716), t(150 132 158)], scale: 0.5..0.65}
  - at: [618, 126]
    with:
      - {use: far-house, at: [26, 2], stretch: [0.9, 0.66]}
      - {wash: M -7 -52 L 2 -76 11 -52 Z, colour: brick}
      - {wash: M -12 0 L -11 -50 H -13 V -60 h 5 v 4 h 4 v -4 h 5 v 4 h 4 v -4 h 4 v 4 h 3 v -4 h 4 V -50 H 14 L 15 0 Z, brush: plaster, shade: 6, rough: 0.3}
      - {box: [-6, -46, 8, 13], round: 3, brush: dark, load: 2}
  - {use: far-house, count: 7, at: [t(560 538 682 600 660 628 576), t(140 149 146 151 155 163 167)], stretch: [t(0.9 0.5 0.55 0.7 0.6 0.8 0.55), t(0.55 0.66 0.5 0.72 0.6 0.56 0.5)]}
  - {use: far-tree, count: 3, at: [t(552 604 690), t(170 176 172)], scale: 0.36..0.46}
