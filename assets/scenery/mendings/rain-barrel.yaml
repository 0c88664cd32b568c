at: [222, 578]
scale: 0.78
shed: {at: [622, 712], scale: 1.2}
parts:
  hoop:
    - {trace: 2.8, belly: 0.3, colour: stone with sienna 0.2..0.6, into: slate with indigo 0.4, load: 0.6, fade: 1.5, reserve: 0.8, dry: 0.3, ink: 0.4, pencil: 1}
draw:
  - {oval: [7, -2, 31, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 19, 7], at: [18, -1], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 7, at: [t(-1 44), 2 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {box: [-12, -9, 24, 8], brush: dark, load: 1.1, pencil: 0.6}
  - {box: [t(-21 7), -8, 14, 9], count: 2, brush: clay, load: 0.5, shade: 3}
  - {wash: M -21 -64 H 21 Q 32 -37 21 -9 Q 0 -1 -21 -9 Q -32 -37 -21 -64 Z, brush: wood, colour: ochre, into: sienna with umber 0.6, load: 0.26, fade: 2, toward: 10, shade: 10, dry: 0.28, pencil: 1}
  - {stroke: [t(-17 17), -58, t(-17 17), -8], count: 5, width: 7, bend: t(0.14 -0.14), brush: glaze, colour: sienna or ochre or shadow, load: 0.05..0.25, dry: 0.35}
  - {foliage: [2, -14, 13, 5], dab: 4, brush: drop, colour: sap, load: 0.4, wet: 0.5}
  - {line: M 9 -57 v 13 M 12.4 -58 v 8, width: 2, tip: 0.5, colour: sienna with sepia 0.5, load: 0.6, reserve: 0}
  - {stroke: [-16, -54, -17, -16], width: 5, belly: 0.8, bend: 0.1, brush: lift, reserve: 0.5}
  - {line: M -14 -59 Q -21 -34 -14 -7 M -5 -57 Q -8 -32 -5 -5 M 5 -57 Q 8 -32 5 -5 M 14 -59 Q 21 -34 14 -7, brush: pen, load: 0.38, belly: 1, dry: 0.3, pencil: 0.65}
  # The middle hoop has slipped.
  - {along: M -23.6 -55 Q 0 -45 23.6 -55, with: [{use: hoop}]}
  - {along: M -26 -40 Q -3 -28 26 -33, with: [{use: hoop}]}
  - {along: M -23.4 -17 Q 0 -7 23.4 -17, with: [{use: hoop}]}
  - {oval: [0, -64, 22, 7.4], colour: cream, into: ochre, load: 0.6, ink: 0.55, pencil: 1}
  - {oval: [0, -64, 18.6, 5.4], colour: dusk with cerulean 0.4, into: cerulean, load: 1, fade: 0.45, pencil: 0.9}
  - {stroke: [-13, -62.6, -2, -61.6], width: 1.2, belly: 1, brush: lift}
  - {line: M -9 -23 l -4 1.6 v 4 M -12 -22 v -4 m -2.4 0 h 4.8, width: 2, colour: umber, into: sepia, load: 1.1, pencil: 1, reserve: 1}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -21 -62 Q -31 -37 -21 -9 Q 0 -1 21 -9 Q 31 -37 21 -62, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: tuft, count: 2, at: [t(-24 24), 3], scale: 0.85, pencil: 0.8, outdoors: true}
life:
  - seconds: 7
    at: [swing(-1 6), -63]
    turn: phase(-5 4 -3 5 -5)
    draw:
      - {line: M -7 -0.6 Q 0 1.4 7 -1.4 M 0 0 V -16, width: 1.5, colour: umber, into: sepia, load: 1.2, reserve: 1, pencil: 0}
      - {wash: M 0.6 -15.6 Q 7 -11 9 -4 L 0.6 -3.4 Z, colour: white, into: cream, load: 0.4, rough: 0.2, ink: 0.7, pencil: 0}
      - {stroke: [0, -16, -5, -14.6], width: 2.8, tip: 0.1, colour: scarlet, load: 1, pencil: 0}
  # A wasp, calling about the treacle.
  - seconds: 5
    at: [phase(30 36 27 33 22 30), phase(-70 -79 -84 -73 -77 -70)]
    scale: 0.8
    draw:
      - {petal: [0, 0, 1.4, -4.4], width: 2.6, colour: white, into: cerulean, load: 0.4, ink: 0.4}
      - {oval: [0, 0, 2.8, 1.4], colour: gamboge, load: 1.4}
      - {line: M -2.4 -0.4 v 0.8 M 0.6 -1 v 2, brush: dark, width: 1.1}
