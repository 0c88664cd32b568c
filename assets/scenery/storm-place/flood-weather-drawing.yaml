# Waves and rain in pencil, which the washes cover.
page: 04-storm
at: [0, 0]
shown: sketch
depth: 0.5
after: 0
draw:
  - load: 0
    reserve: 0
    width: 0.6
    pencil: 1
    with:
      - {line: M 780 640 q 50 -18 90 -6 t 90 -8 M 700 700 q 60 -26 110 -10 M 960 720 q 50 -22 110 -6 M 760 770 q 80 -26 150 -8 t 130 -6}
      - {line: M 900 120 l -30 70 M 960 150 l -40 94 M 1040 110 l -34 80 M 1060 230 l -40 94 M 860 300 l -30 70 M 980 330 l -28 66 M 1240 130 l -36 84 M 1300 110 l -24 56}
