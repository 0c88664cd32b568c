# The small one, sawn down and sanded pale, leans on the large one.
at: [484, 478]
scale: 0.54
parts:
  blade:
    - {wash: M -18 -50 Q 0 -47 18 -51 L 17 -9 Q 16 0 8 0 L -9 1 Q -17 0 -17 -9 Z, brush: metal, colour: cerulean with stone 0.5, into: slate with dusk 0.4, load: 0.35, fade: 2, toward: -40, shade: 6, dry: 0.08}
    - {wash: M -4.6 -70 H 4.6 L 5.4 -48 Q 4 -36 0 -27 Q -4 -36 -5.4 -48 Z, colour: slate, into: indigo, load: 0.75, fade: 1.5, toward: 0, ink: 0.4}
    - {line: M -19 -50 L -6 -49 M 6 -49 L 19 -51, width: 2.6, colour: indigo with sepia 0.4, load: 1.1}
    - {stroke: [-11, -43, -9, -6], width: 5, belly: 0.9, brush: lift}
    - {oval: [0, -62, 1.2, 1.2], brush: lift, dry: 0}
draw:
  - {foliage: [22, 0, 58, 7], dab: 9, loose: 0.3, brush: shadow}
  - {line: M 2 -2 L 30 -58 22 -150 M 44 -2 L 58 -54 36 -92, width: 8, brush: shadow, load: 0.45, pencil: 0}
  - at: [-22, 0]
    turn: 6
    with:
      - {wash: M -4 -66 Q -5 -104 -4 -140 Q -15 -152 -15 -174 L -9 -175 Q -9 -156 0 -147 Q 9 -156 9 -175 L 15 -174 Q 15 -152 4 -140 Q 3 -104 4 -66 Z, brush: wood, colour: sienna with umber 0.5, into: sepia, load: 0.8, fade: 1.1, mingle: 0.5, shade: 3, ink: 0.55}
      - {box: [-17, -178, 34, 8], round: 3.5, brush: wood, colour: ochre with sienna 0.5, shade: 3, ink: 0.55}
      - {stroke: [-1.6, -136, -1.8, -78], width: 2, belly: 1, brush: lift, reserve: 0.5}
      - {use: blade}
      - {foliage: [4, -6, 12, 6], dab: 5, loose: 0.7, brush: drop, colour: sienna, into: umber, load: 0.65, wet: 0.4}
  - at: [28, 5]
    turn: -15
    scale: 0.8
    with:
      - {wash: M -4.6 -66 L -4.4 -114 H 4.4 L 4.6 -66 Z, colour: cream with gamboge 0.3, into: ochre with amber 0.4, load: 0.8, toward: 0, shade: 2, ink: 0.65}
      - {box: [-16, -123, 32, 10.5], round: 5, colour: cream with gamboge 0.3, into: ochre with amber 0.5, load: 0.8, shade: 2.4, ink: 0.65}
      - {line: M -11 -120 H 5 M -1.8 -108 V -78, width: 2.2, belly: 0.8, brush: lift, dry: 0}
      - {use: blade}
  - {use: tuft, count: 3, at: [t(-46 0 54), 5], scale: t(1.3 0.7 1)}
  - {use: daisy, at: [62, 7], scale: 1.2}
