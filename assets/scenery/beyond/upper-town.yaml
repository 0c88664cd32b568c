# A first note of the upper town. The turn rubs it out to make room for the town itself.
shown: sketch
after: 6
until: 02-roots
depth: 70
draw:
  - at: [618, 124]
    with:
      - {box: [-11, -56, 22, 56], brush: plaster, shade: 6}
      - {wash: M -13 -56 L 1 -92 14 -56 Z, colour: slate, load: 1.2}
      - {box: [-4, -48, 7, 13], round: 3, brush: dark, load: 2}
  - {use: far-tree, count: 3, at: [t(506 586 706), t(148 126 146)], scale: 0.55..0.7}
  - {use: far-house, count: 3, at: [t(552 652 688), t(146 130 156)], scale: 0.7..0.8}
  - {use: far-house, count: 3, at: [t(580 622 662), t(180 174 172)], scale: 0.66..0.82}
