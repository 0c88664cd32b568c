# The small one, sawn down and sanded pale, leans on the large one.
at: [434, 480]
scale: 0.4
shed: {at: [728, 700], scale: 0.62}
parts:
  blade:
    - {wash: M -18 -50 Q 0 -47 18 -51 L 17 -9 Q 16 0 8 0 L -9 1 Q -17 0 -17 -9 Z, brush: metal, colour: slate with cerulean 0.45, into: slate with dusk 0.4, load: 0.5, fade: 1.7, toward: -30, shade: 4, dry: 0.16, rough: 1, ink: 0.65}
    - {wash: M -4.6 -70 H 4.6 L 5.4 -48 Q 4 -36 0 -27 Q -4 -36 -5.4 -48 Z, colour: slate, into: indigo with sepia 0.4, load: 0.65, fade: 1.6, toward: 0, ink: 0.4}
    - {line: M -19 -50 L -6 -49 M 6 -49 L 19 -51, width: 2.6, colour: indigo with sepia 0.4, load: 1.1}
    - {stroke: [-11, -43, -9, -6], width: 6, belly: 0.9, brush: lift, dry: 0.5}
    - {foliage: [8, -40, 6, 5], dab: 4, brush: drop, colour: sienna, load: 0.45, wet: 0.5}
    - {stroke: [-13, -3, 13, -4], width: 4, belly: 0.7, brush: lift, reserve: 0.55}
    - {oval: [0, -62, 1.2, 1.2], brush: lift, dry: 0}
draw:
  - {oval: [3, -2, 49, 7], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [18, -2, 58, 7], dab: 9, loose: 0.3, brush: shadow, outdoors: true}
  - {line: M 26 -6 Q 44 -34 40 -70 L 28 -160, width: 12, tip: 0.5, brush: shadow, load: 0.4, wet: 0.5, rough: 3, pencil: 0}
  - at: [20, -3]
    turn: -3
    with:
      - {wash: M -4 -66 Q -5 -104 -4 -140 Q -15 -152 -15 -174 L -9 -175 Q -9 -156 0 -147 Q 9 -156 9 -175 L 15 -174 Q 15 -152 4 -140 Q 3 -104 4 -66 Z, brush: wood, colour: sienna with umber 0.5, into: sepia, load: 0.8, fade: 1.1, mingle: 0.5, shade: 3, ink: 0.55}
      - {box: [-17, -178, 34, 8], round: 3.5, brush: wood, colour: ochre with sienna 0.5, shade: 3, ink: 0.55}
      - {stroke: [-1.6, -136, -1.8, -78], width: 2, belly: 1, brush: lift, reserve: 0.5}
      - {use: blade}
      - {foliage: [4, -6, 12, 6], dab: 5, loose: 0.7, brush: drop, colour: sienna, into: umber, load: 0.65, wet: 0.4}
  - at: [-28, 5]
    turn: 17
    scale: 0.78
    with:
      - {wash: M -4.6 -66 L -4.4 -114 H 4.4 L 4.6 -66 Z, colour: ochre with gamboge 0.4, into: amber with sienna 0.5, load: 0.8, toward: 0, shade: 2, ink: 0.65}
      - {box: [-16, -123, 32, 10.5], round: 5, colour: ochre with gamboge 0.4, into: amber with sienna 0.5, load: 0.8, shade: 2.4, ink: 0.65}
      - {line: M -11 -120 H 5 M -1.8 -108 V -78, width: 2.2, belly: 0.8, brush: lift, dry: 0}
      - {use: blade}
  - {use: tuft, count: 3, at: [t(-50 -4 40), 6], scale: t(0.9 0.6 1.2), outdoors: true}
  - {use: daisy, at: [-56, 9], scale: 1.2, outdoors: true}
