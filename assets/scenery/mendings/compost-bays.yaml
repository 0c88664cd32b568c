at: [1480, 752]
parts:
  post:
    - {stroke: [0, 0, -1..1, -44], width: 5.4, brush: wood, reserve: 1, pencil: 0.9}
  panel:
    - {box: [0, 0, 20, 10], brush: glaze, load: 0.25, pencil: 0.55}
    - {line: M 0 10 V 0 H 20, brush: pen, load: 0.55, pencil: 0}
draw:
  - {wash: M -64 0 L 70 -20 R 90 -12 76 4 0 8 Z, brush: shadow, rough: 3}
  # One door was too good to cut, and stands on end at the back.
  - at: [-34, -24]
    turn: -3
    with:
      - {box: [-19, -64, 38, 64], colour: cream, into: stone with cerulean 0.4, load: 0.55, mingle: 0.5, dry: 0.2, shade: 3, ink: 0.5, pencil: 1}
      - {box: [t(-14 2.5), -58, 11, 26], count: 2, brush: glaze, colour: shadow, load: 0.3, ink: 0.35, pencil: 0.6}
      - {oval: [15, -29, 2, 2], brush: dark}
  - {wash: M -14 -54 L 72 -55 60 -34 -14 -30 Z, brush: wood, colour: umber with shadow 0.5, load: 0.6, pencil: 0.6}
  - {wash: M 0 -32 R 12 -48 32 -55 52 -48 62 -34 Z, colour: umber with sienna 0.3, into: sepia, load: 0.7, fade: 1.4, rough: 2, grain: 0.9, dry: 0.14, pencil: 0.6}
  - {line: M 33 -60 L 43 -85 M 38.6 -87 L 48 -83.4, width: 2.8, brush: wood, reserve: 1, pencil: 0.9}
  - {line: M 26 -51 L 28.6 -61 37.6 -58 34.6 -49 M 33 -60 L 30.4 -50, width: 1.4, colour: indigo, load: 1.1, reserve: 0.9}
  - wash: M -66 -32 R -54 -47 -36 -56 -16 -49 -2 -32 Z
    colour: lime with ochre 0.5
    into: umber with olive 0.4
    load: 0.7
    fade: 1.3
    rough: 2.2
    grain: 0.8
    pencil: 0.6
    with:
      - {leaf: [-3, 0, 4, 0], count: 14, inside: true, turn: -70..70, width: 2..4, bend: -0.4..0.4, colour: amber or sap or cream or pine or brick, load: 0.8, pencil: 0.35}
  - {wash: M 61 1 L 61 -36 74 -55 74 -18 Z, colour: shadow with umber 0.4, into: dusk, load: 0.75, grain: 0.7}
  - {wash: M -67 -37 L -4 -35 -4 2 -66 0 Z, colour: brick with rose 0.65, into: ochre with rose 0.4, load: 0.55, mingle: 0.5, grain: 0.7, dry: 0.22, ink: 0.5, pencil: 1}
  - {use: panel, count: 2, at: [t(-60 -31), t(-15 -14)], colour: madder}
  - {box: [-47, -30, 24, 8], round: 1.4, colour: gamboge, into: ochre with sienna 0.4, load: 0.9, ink: 0.6, pencil: 1}
  - {box: [-44, -27.6, 18, 3], brush: dark, pencil: 1}
  - {line: M -31 -26 c 3 4 -4 5 -1 9, width: 1.5, tip: 0.5, colour: sap, load: 1.1, reserve: 1}
  - {wash: M -2 -34 L 61 -38 60 0 -2 2 Z, colour: cerulean with stone 0.2, into: viridian with cobalt 0.4, load: 0.5, fade: 1.2, mingle: 0.5, grain: 0.7, dry: 0.22, ink: 0.5, pencil: 1}
  - {use: panel, count: 4, at: [odd(6 34), t(0:-28 0.4:-29 0.6:-14 1:-15)], turn: -2, colour: dusk}
  - {oval: [30, -32, 2.4, 2.4], colour: white, into: ochre, ink: 0.7}
  - {foliage: [-4, -2, 58, 4], dab: 4, brush: drop, colour: olive, load: 0.45}
  - {use: post, count: 3, at: [t(-68 -3 61), t(2 4 2)]}
  - {use: tuft, count: 2, at: [t(-68 66), 4], scale: 0.8}
  # The hedgehog moves in only once there is paint.
  - at: [12, 8]
    pencil: 0
    with:
      - {wash: M -6 -7 C -8 -19 12 -19 12 -6 Z, brush: dark}
      - {wash: M -3 -8 Q -8 -4 -13 -3.4 Q -9 0.6 0 0 Z, colour: cream, into: ochre, ink: 0.55}
      - {wash: M -4 0 C -10 -13 14 -17 15 0 Z, colour: ochre with umber 0.6, into: sepia, load: 0.8, rough: 1}
      - {stroke: [0, -5..-3, 2, -12..-9], at: [t(0 8), -1], turn: t(-25 70), count: 11, width: 1.1, tip: 0.1, colour: sepia or cream, load: 1.1, reserve: 0.8}
      - {oval: [t(-13 -7), t(-3.4 -4.4), 1, 1], count: 2, brush: dark, load: 2}
life:
  - count: 3
    seconds: 10
    at: [-22 + phase(0 5 1 12), phase(-52 -98)]
    scale: phase(0.4 1.1)
    opacity: phase(0:0 0.2:0.8 1:0)
    draw:
      - {line: M 0 10 R -3 4 2 -3 -1 -11, width: 6, belly: 1, colour: white, into: shadow, load: 0.25, reserve: 0.8, wet: 0.4, pencil: 0}
