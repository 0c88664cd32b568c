# The canvas is the lamp: palest where the sun stands behind it, and violet where it is doubled or shaded.
page: show
shown: always
depth: 10
parts:
  spray:
    - along: M 0 0 Q 60 -4 130 26
      with:
        - {trace: 2, tip: 0.3, load: 0.2}
        - {every: 15, on: 0.15, leaf: [0, 0, 0, -40..-26], width: 13..18, turn: odd(-52 52) + -18..18, bend: -0.2..0.2}
  seam:
    - {trace: 4, belly: 0.6, colour: sienna with ochre 0.4, into: umber with violet 0.5, load: 0.3, reserve: 0, dry: 0.3, wet: 0.15}
    - {trace: 30, belly: 0.7, colour: honey with sienna 0.3, into: violet, load: 0.2, reserve: 0, wet: 0.7, edge: 0, at: [14, 0]}
draw:
  - ink: 0
    pencil: 0
    grain: 0.3
    with:
      - {wash: M 52 150 R 200 120 800 110 1400 130 1530 190 1546 330 1526 440 1200 450 600 460 130 510 56 470 40 300 Z, colour: honey with cream 0.5, into: honey with rose 0.3, load: 0.62, fade: 0.6, toward: 8, mingle: 0.2, wet: 0.55, edge: 0.3, dry: 0.1, rough: 22}
      - {glow: [330, 190, 300, 110], colour: cream with gamboge 0.3, load: 0.3, reserve: 0.9}
      - {glow: [t(720 1330), t(230 250), 190, 120], count: 2, colour: amber with rose 0.4, load: 0.24, reserve: 0}
      # The hedge outside shades the foot of the wall, which gives the back row a plain ground.
      - {wash: M 56 320 R 200 300 420 316 640 290 900 310 1200 320 1400 300 1520 330 1516 440 1000 446 500 470 120 510 56 460 Z, colour: violet with rose 0.35, into: violet with cobalt 0.4, load: 0.3, fade: 2, toward: 90, reserve: 0.65, wet: 0.75, edge: 0.1, rough: 18}
      - {wash: M 0 150 L 8 150 Q 20 300 44 420 L -6 424 Q 4 300 0 150 Z, count: 13, at: [t(110 1470) + -30..30, 0], stretch: [0.5..1.5, 1], colour: honey with sienna 0.3, into: honey, toward: 0, fade: 0.1, load: 0.14..0.3, reserve: 0, wet: 0.6, edge: 0.1, rough: 5}
      - {stroke: [0, 150, -3..3, 430], count: 4, at: [t(760 1220 1370 1480), 0], width: 2.5, belly: 0.6, colour: sienna, into: violet, load: 0.2, reserve: 0, dry: 0.3}
      # The roof, hanging in bays from the head of the pole.
      - {wash: M 48 150 Q 70 80 200 56 Q 420 36 660 22 Q 900 40 1140 40 Q 1380 56 1460 104 Q 1520 140 1534 184 Q 1380 146 1200 148 Q 900 126 660 130 Q 300 122 48 150 Z, colour: honey with gamboge 0.4, into: honey with rose 0.3, load: 0.6, fade: 0.9, toward: 0, mingle: 0.3, wet: 0.6, edge: 0.25, dry: 0.12, rough: 24}
      - {glow: [330, 80, 240, 80], colour: cream with gamboge 0.3, load: 0.35, reserve: 0.9}
      - {wash: M 690 20 Q 780 96 960 134 L 770 130 Q 700 80 676 20 Z M 790 26 Q 1000 110 1400 156 L 1190 146 Q 900 110 740 24 Z M 1130 40 Q 1340 70 1540 176 L 1470 160 Q 1280 96 1020 40 Z M 640 20 Q 620 90 560 126 L 420 124 Q 560 80 620 20 Z, colour: amber with sienna 0.4, into: violet with sienna 0.25, load: 0.26, fade: 1.3, toward: 0, reserve: 0, wet: 0.4, rough: 5}
      - {along: M 520 26 Q 330 100 70 142, with: [{use: seam}]}
      - {along: M 590 20 Q 460 96 250 130, with: [{use: seam}]}
      - {along: M 630 18 Q 560 90 430 124, with: [{use: seam}]}
      - {along: M 680 18 Q 706 84 766 130, with: [{use: seam}]}
      - {along: M 700 18 Q 790 96 970 136, with: [{use: seam}]}
      - {along: M 750 22 Q 920 110 1200 146, with: [{use: seam}]}
      - {along: M 880 30 Q 1100 112 1400 156, with: [{use: seam}]}
      - {along: M 1120 40 Q 1340 76 1536 174, with: [{use: seam}]}
      # An ash tree's shadow. Leaves that touch the canvas are sharp, and the rest blur.
      - {foliage: [t(150 270 130 420 1420), t(124 84 210 66 230), t(60 100 50 80 70), t(40 26 44 20 36)], count: 5, dab: 15, loose: 0.9, colour: sap with honey 0.4, into: violet with honey 0.4, load: 0.3, reserve: 0, wet: 0.45, edge: 0.1}
      - colour: olive with violet 0.6
        into: violet with honey 0.3
        load: 0.3..0.55
        reserve: 0
        wet: 0.2..0.6
        edge: 0.05
        with:
          - {use: spray, count: 8, at: [t(80 150 230 66 340 180 420 300), t(116 80 66 186 56 160 70 150)], turn: t(14 -4 24 6 8 12 20 14), scale: 0.8..1.1}
          - {use: spray, count: 2, at: [1510, t(210 236)], turn: t(4 -16), stretch: [-0.8, 0.8]}
      - {oval: [t(120 480) + -30..30, 70..230, 7..15, 5..9], count: 20, turn: 0, colour: cream, load: 0.25, reserve: 0.7, wet: 0.55, edge: 0}
      # The valance.
      - along: M 66 146 Q 300 120 660 128 Q 900 124 1200 146 Q 1380 146 1506 174
        with:
          - {every: 39, upright: true, wash: M -20 0 H 20 Q 21 21 0 22 Q -21 21 -20 0 Z, colour: amber with sienna 0.35, into: sienna with violet 0.5, load: 0.24..0.36, reserve: 0, wet: 0.15, rough: 1.5}
          - {trace: 3.5, belly: 0.3, colour: sienna, into: umber with violet 0.4, load: 0.6, reserve: 0, dry: 0.25}
