# A last glaze over the corners, so that what is put away there shares their shade.
page: shed
shown: always
depth: 950
draw:
  - {glow: [t(500 940 1110), t(730 660 730), t(90 170 90), t(130 60 130)], count: 3, colour: dusk with plum 0.2, load: t(0.36 0.42 0.3), grain: 0.1, reserve: 0}
  - {glow: [t(510 1090), 270, 110, 80], count: 2, colour: dusk with umber 0.3, load: 0.3, grain: 0.1, reserve: 0}
  - {glow: [t(370 1240), 600, 90, 200], count: 2, colour: dusk with umber 0.4, load: 0.2, grain: 0.1, reserve: 0}
