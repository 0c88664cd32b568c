# A last glaze over the corners, so that what is put away there shares their shade.
page: shed
shown: always
depth: 950
draw:
  - {glow: [t(290 960 1300), t(700 570 690), t(200 230 210), t(170 90 190)], count: 3, colour: dusk with plum 0.2, load: t(0.5 0.55 0.36), grain: 0.1, reserve: 0}
  - {glow: [t(600 900 1230), t(310 190 380), t(130 260 110), t(90 90 130)], count: 3, colour: dusk with umber 0.3, load: 0.4, grain: 0.1, reserve: 0}
  - {glow: [t(850 970), t(440 460), 130, 100], count: 2, colour: dusk with umber 0.5, load: 0.22, grain: 0.1, reserve: 0}
  - {glow: [t(1080 1350), t(650 470), t(150 130), t(100 150)], count: 2, colour: dusk with umber 0.4, load: t(0.42 0.12), grain: 0.1, reserve: 0}
