# On the trunk of the apple tree. No two sides are parallel.
from: 02-roots
at: [261, 446]
scale: 0.42
shed: {at: [1020, 460], scale: 0.58, spot: apple-tree}
depth: 494
spreads: [70, 70]
draw:
  - {wash: M 10 -56 L 32 -52 30 10 -10 10 Z, brush: shadow, wet: 0.6, rough: 3}
  - {wash: M -4 -70 H 10 V 12 H -4 Z, brush: wood, load: 0.9}
  - {wash: M 10 3 L 13 -46 27 -58 23 -6 Z, brush: wood, colour: ochre with umber 0.5, into: umber with shadow 0.5, load: 0.85, pencil: 1}
  - {wash: M -18 -3 L -23 -47 H 13 L 10 3 Z, colour: cream, into: ochre, load: 0.6, fade: 1.2, dry: 0.2, grain: 0.7, ink: 0.55, pencil: 1}
  - {box: [-21, -46, 33, 7], brush: shadow}
  - {wash: M -28 -47 L -9 -64 32 -60 31 -55 17 -39 -27 -43 Z, colour: viridian with lime 0.3, into: pine, load: 0.42, fade: 1.4, shade: 3, dry: 0.3, rough: 1.4, ink: 0.55, pencil: 1}
  - {oval: [-4.5, -27, 6.4, 6.6], brush: dark, load: 1.7, pencil: 1}
  - {line: M -14 -16 V -3 M 4 -14 V -2, brush: pen, colour: sienna, load: 0.5}
  - {oval: [odd(-17.5 8) + -2..2, t(-36 -3), 0.8, 0.8], count: 17, colour: sepia, load: 1, reserve: 0, pencil: 0.7}
life:
  - seconds: 5.5
    at: [0, -54]
    turn: phase(0:0 0.4:0 0.44:-16 0.56:-16 0.6:0 0.8:0 0.83:7 0.86:0 1:0)
    draw:
      - {line: M -2 -7 L -3 0 M 3 -7 L 3 0, brush: pen, width: 1.1}
      - {stroke: [8, -13, 27, -8], width: 4.4, colour: cobalt with dusk 0.4, load: 1.1, reserve: 1, pencil: 0.9}
      - {oval: [0, -15, 12, 9.6], turn: 6, colour: gamboge, into: gamboge with lime 0.5, load: 1.1, ink: 0.35}
      - {leaf: [-3, -22, 17, -11], width: 10, bend: -0.1, colour: sap with cerulean 0.4, into: cobalt with dusk 0.4, load: 1.1, reserve: 1}
      - {oval: [-7, -26, 7.4, 6.8], colour: white, ink: 0.5}
      - {wash: M -13 -30 Q -8 -36 -1 -30 Q -7 -30 -13 -30 Z, colour: 'cobalt with #5aa6ea 0.6', load: 1.4, rough: 0.2, ink: 0}
      - {line: M -17 -26 L -10 -27 0 -26 Q -2 -19 -11 -20, width: 1, belly: 0.5, brush: dark, colour: indigo}
      - {line: M -17 -26 q -6 2 -3 7 q 3 5 -3 8, width: 1.3, colour: scarlet, into: scarlet, load: 1.2}
      - {oval: [-9.6, -27, 1.2, 1.2], brush: dark, load: 2}
