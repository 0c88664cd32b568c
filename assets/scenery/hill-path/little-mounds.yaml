# A dozen stand for them all. Nothing is written on the labels.
page: 02-roots
at: [1470, 296]
scale: 0.27
depth: 29
spreads: [150, 46]
parts:
  mound:
    - {oval: [9, 0, 17, 3], brush: shadow, colour: viridian with shadow 0.6}
    - {wash: M -1 -4 V -15 H -6 V -23 H 6 V -15 H 1 V -4 Z, at: [-7, 0], turn: -18..4, colour: white, into: white, rough: 0.3, ink: 0}
    - {wash: M -15 1 Q -9 -11 0 -12 Q 9 -11 15 1 Q 0 5 -15 1 Z, colour: sienna with ochre 0.4..0.7, into: umber with sepia 0.4, toward: 10, load: 0.45..0.6, fade: 1.2, shade: 2.5, grain: 0.9, dry: 0.22, wet: 0.2, rough: 2.4, ink: 0}
    - {oval: [-13..13, -6..4, 0.9, 0.7], count: 4, colour: sepia, load: 0.58, reserve: 0}
draw:
  - {foliage: [0, -30, 100, 32], dab: 10, loose: 0.5, colour: sap with viridian 0.4, into: viridian with pine 0.3, toward: -90, load: 0.29, reserve: 0, wet: 0.5}
  - {use: mound, count: 5, at: [t(-68 72) + -3..3, -38 + -2..2], scale: 0.8..0.9}
  - {use: mound, count: 4, at: [t(-58 66) + -3..3, -18 + -2..2], scale: 0.9..1}
  - {use: mound, count: 3, at: [t(-42 48) + -3..3, 5 + -2..2], scale: 1..1.1}
  - at: [57, 0]
    turn: 32
    with:
      - {wash: M -4 0 L -6 -14 Q 0 -19 6 -14 L 4 0 Z, brush: metal, load: 0.58}
      - {line: M 0 -15 V -23, width: 1.8, colour: sepia, load: 0.86, pencil: 0.9}
      - {line: M 0 -24 V -37, width: 4.6, tip: 1.2, colour: sienna, into: madder, load: 0.65, reserve: 1, ink: 0, pencil: 1}
  - {use: tuft, count: 3, at: [t(-84 -18 90), t(-16 14 -14)], scale: 0.8}
