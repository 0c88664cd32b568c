# One end is always down.
page: 02-roots
at: [900, 772]
spreads: [210, 110]
draw:
  - {wash: M -122 -4 L 140 4 146 13 30 11 Q 0 18 -24 9 L -128 4 Z, colour: violet with dusk 0.4, into: violet with azure 0.3, load: 0.85, reserve: 0, rough: 2, edge: 0.9}
  - {wash: M -6 -42 L 18 -48 Q 42 -40 36 -10 L 10 5 Z, colour: umber, into: sepia with violet 0.4, load: 1.1, grain: 0.8, dry: 0.1, ink: 0.25}
  - {oval: [-2, -18, 23, 24], colour: honey with violet 0.2, into: sienna, load: 0.75, ink: 0.5, rough: 1.6}
  - {line: M -2 -18 R 4 -22 0 -28 -10 -20 -2 -8 12 -18 2 -34 -16 -26, brush: pen, colour: umber, width: 1}
  - at: [0, -46]
    turn: 18
    with:
      - {wash: M -146 -3 L -136 -13 H 150 L 142 -3 Z, colour: cream, into: viridian with white 0.4, load: 0.5, mingle: 0.7, dry: 0.25, ink: 0.35}
      - {box: [-146, -3, 288, 8], colour: viridian, into: bottle, load: 1, toward: 0, dry: 0.08, ink: 0.2}
      - {line: M 0 -7 V -28 M -7 -26 L 7 -31, count: 2, at: [t(-92 92), 0], width: 3.4, colour: scarlet, into: madder, load: 1, reserve: 1}
  - {use: tuft, count: 2, at: [t(-26 32), 5], scale: 0.7}
