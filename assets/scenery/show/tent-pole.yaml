# The king pole, and the bunting that is made fast to it.
page: show
shown: always
depth: 40
parts:
  flag:
    - {wash: M -13 0 L 13 0 Q 7 18 1 33 Q -7 16 -13 0 Z, turn: -9..9, stretch: [0.8..1.05, 0.9..1.1], load: 0.5..0.85, fade: 0.6, toward: 90, reserve: 0.85, wet: 0..0.25, dry: 0.08, rough: 1, ink: 0.1}
draw:
  - {wash: M 651 22 L 667 20 674 400 H 646 Z, colour: ochre with sienna 0.5, into: umber with violet 0.5, load: 0.8, fade: 0.9, toward: 90, shade: 9, dry: 0.08, wet: 0.12, rough: 1.5, ink: 0.15}
  - {line: M 653 30 L 651 290, width: 4, belly: 1, brush: lift, colour: cream with gamboge 0.4, load: 0.5}
  - {line: M 662 90 L 663 170 M 658 190 L 660 280, brush: pen, width: 1.1, load: 0.5}
  - {stroke: [647, 3, 672, -1], count: 4, at: [0, t(44 60)], width: 4, bend: 0.1, colour: cream, into: umber, load: 0.7, reserve: 1}
  - along: M 1170 168 Q 1260 226 1360 176 Q 1450 240 1510 196
    with:
      - {trace: 1, brush: pen, load: 0.5}
      - {use: flag, every: 24, on: 0.03, upright: true, scale: 0.55, colour: rose or cobalt or white or viridian}
  - along: M 76 92 Q 360 168 650 50
    with:
      - {trace: 1.4, brush: pen}
      - {use: flag, every: 114, on: 0.04, upright: true, turn: t(12 -18), colour: madder with scarlet 0.4}
      - {use: flag, every: 114, on: 0.102, upright: true, turn: t(12 -18), colour: white, into: cream}
      - {use: flag, every: 114, on: 0.164, upright: true, turn: t(10 -18), colour: cobalt with dusk 0.3}
  - along: M 670 50 Q 860 100 1090 56 Q 1300 170 1476 120
    with:
      - {trace: 1.4, brush: pen}
      - {use: flag, every: 108, on: 0.03, upright: true, scale: 0.9, colour: madder with rose 0.3}
      - {use: flag, every: 108, on: 0.072, upright: true, scale: 0.9, colour: white, into: cream}
      - {use: flag, every: 108, on: 0.114, upright: true, scale: 0.9, colour: cobalt or viridian}
