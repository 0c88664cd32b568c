at: [206, 626]
parts:
  hoop:
    - {trace: 3.2, colour: slate with cerulean 0.3, into: indigo, load: 0.75, fade: 1.4, reserve: 0.9, dry: 0.15, pencil: 0.9}
draw:
  - {oval: [18, -1, 38, 7], brush: shadow, rough: 3}
  - {box: [-12, -9, 24, 8], brush: dark, load: 1.1, pencil: 0.4}
  - {box: [t(-21 7), -8, 14, 9], count: 2, brush: clay, load: 0.5, shade: 3}
  - {wash: M -21 -64 H 21 Q 32 -37 21 -9 Q 0 -1 -21 -9 Q -32 -37 -21 -64 Z, brush: wood, colour: ochre, into: sienna with umber 0.6, load: 0.52, fade: 1.3, toward: 10, shade: 10, pencil: 1}
  - {foliage: [-4, -14, 16, 6], dab: 5, brush: drop, colour: sap, load: 0.5}
  - {stroke: [-16, -54, -17, -16], width: 5, belly: 0.8, bend: 0.1, brush: lift, reserve: 0.5}
  - {line: M -14 -59 Q -21 -34 -14 -7 M -5 -57 Q -8 -32 -5 -5 M 5 -57 Q 8 -32 5 -5 M 14 -59 Q 21 -34 14 -7, brush: pen, load: 0.6, pencil: 0.45}
  # The middle hoop has slipped.
  - {along: M -23.6 -55 Q 0 -45 23.6 -55, with: [{use: hoop}]}
  - {along: M -26 -40 Q -3 -28 26 -33, with: [{use: hoop}]}
  - {along: M -23.4 -17 Q 0 -7 23.4 -17, with: [{use: hoop}]}
  - {oval: [0, -64, 22, 7.4], colour: cream, into: ochre, load: 0.6, ink: 0.55, pencil: 1}
  - {oval: [0, -64, 18.6, 5.4], colour: dusk with cerulean 0.4, into: cerulean, load: 1, fade: 0.45, pencil: 0.7}
  - {stroke: [-13, -62.6, -2, -61.6], width: 1.2, belly: 1, brush: lift}
  - {line: M -9 -23 l -4 1.6 v 4 M -12 -22 v -4 m -2.4 0 h 4.8, width: 2, colour: amber with umber 0.4, load: 1.2, reserve: 1}
  - {use: tuft, count: 2, at: [t(-24 24), 3], scale: 0.85}
life:
  - seconds: 7
    at: [swing(-1 6), -63]
    turn: phase(-5 4 -3 5 -5)
    draw:
      - {line: M -7 -0.6 Q 0 1.4 7 -1.4 M 0 0 V -16, width: 1.5, colour: umber, into: sepia, load: 1.2, reserve: 1, pencil: 0}
      - {leaf: [1, -2, 1.4, -17], width: 8, bend: 0.15, colour: amber, into: scarlet, load: 0.8, reserve: 1, pencil: 0}
  # A wasp, calling about the treacle.
  - seconds: 5
    at: [phase(30 36 27 33 22 30), phase(-70 -79 -84 -73 -77 -70)]
    draw:
      - {petal: [0, 0, 1.4, -4.4], width: 2.6, colour: white, into: cerulean, load: 0.4, ink: 0.4}
      - {oval: [0, 0, 2.8, 1.4], colour: gamboge, load: 1.4}
      - {line: M -2.4 -0.4 v 0.8 M 0.6 -1 v 2, brush: dark, width: 1.1}
