# Shrubs and flowers at the foot of the wall: the darks that the bed is seen against.
shown: ground
until: 04-storm
depth: 452
draw:
  - {use: shrub, count: 5, at: [t(530 715) + -10..10, 462 + -2..4], scale: t(1.15 0.6 0.8 0.5 0.5)}
  - {use: shrub, count: 6, at: [t(975 1020 1070 1110 1150 1250), 460 + -2..3], scale: t(0.6 0.8 1.1 0.7 0.6 0.9)}
  - {use: shrub, count: 4, at: [t(50 130 300 385), 466], scale: t(1.3 1 0.9 0.7)}
  - {use: shrub, count: 3, at: [t(1390 1550), 468], scale: t(1 1.4)}
  - count: 14
    at: [t(0:570 0.4:730 0.41:990 1:1250), 440]
    colour: white or rose or white or cobalt
    with:
      - {oval: [-16..16, -12..10, 1.4..2.6, 1.3..2.2], count: 5, load: 0.6, edge: 1, ink: 0, pencil: 0}
