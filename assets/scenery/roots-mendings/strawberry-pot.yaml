from: 02-roots
at: [1300, 668]
scale: 0.56
shed: {at: [982, 587], scale: 0.52, depth: 640, spot: pedestal}
parts:
  trefoil:
    - {leaf: [0, 0, 0, -12], count: 3, turn: t(-75 75), width: 9, widest: 0.6, teeth: 0.4, colour: sap with pine 0.2..0.8, into: sap with lime 0.5, load: 0.95, reserve: 1, ink: 0.2, pencil: 0.6}
  berry:
    - {stroke: [0, -9, 0, 0], width: 0.9, bend: 0.2, colour: olive, load: 1.1}
    - {wash: M -4.4 1 Q 0 -2 4.4 1 Q 4.4 7 0 10.5 Q -4.4 7 -4.4 1 Z, colour: scarlet, into: madder, load: 1.15, rough: 0.3, ink: 0.2}
    - {oval: [-2..2, 2..7, 0.5, 0.6], count: 3, colour: cream, ink: 0, pencil: 0}
    - {stroke: [0, -0.6, t(-4 4), 1.6], count: 3, width: 1.6, tip: 0.2, colour: pine, load: 1}
  planting:
    - {use: trefoil, count: 2, at: [t(-5 5), -4], turn: t(-40 40) + -15..15}
    - {use: berry, count: 1..2.6, at: [fan(-11 11), 5..11], turn: -20..20}
    - {at: [-9..9, -12..-5], when: -1..2, with: [{oval: [0, -2.6, 2.1, 2.1], count: 5, turn: t(0 288), colour: white, ink: 0.15}, {oval: [0, 0, 1.5, 1.5], colour: gamboge, load: 1.3, ink: 0}]}
  pocket:
    - {wash: M -10 0 H 10 Q 8 11 0 12 Q -8 11 -10 0 Z, brush: clay, load: 0.7, shade: 4}
    - {oval: [0, 0, 9.4, 3.4], brush: dark, colour: sepia}
    - {use: planting}
draw:
  - {oval: [8, -2, 33, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [22, -1], outdoors: true}
  - {wash: M -20 -84 H 20 Q 19 -76 27 -68 C 44 -48 34 -18 20 -1 Q 0 5 -20 -1 C -34 -18 -44 -48 -27 -68 Q -19 -76 -20 -84 Z, brush: clay, load: 0.5, shade: 11, dry: 0.2, pencil: 1}
  - {wash: M -25 -90 H 25 L 23 -82 Q 0 -77 -23 -82 Z, brush: clay, shade: 6, pencil: 1}
  - {use: planting, count: 3, at: [t(-16 16), t(-90 -98 -90)]}
  - {use: pocket, count: 3, at: [t(-33 8 35), t(-46 -62 -42)], turn: t(-22 22), scale: 0.9}
  - {use: pocket, count: 2, at: [t(-12 20), t(-34 -18)], turn: t(-10 10), scale: 0.85}
  - {use: tuft, count: 2, at: [t(-24 24), 4], outdoors: true}
