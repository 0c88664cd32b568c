page: 02-roots
at: [1318, 492]
scale: 0.34
depth: 30
spreads: [150, 46]
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: grass-shadow, at: [14, 0], scale: 1.3}
      - {use: wire-wheel, at: [-14, -29], scale: 1.1}
      - {line: M -28 -24 Q -6 -16 20 -22 Q 40 -24 48 -34 L 54 -12, width: 2.2, colour: sepia with slate 0.5, load: 0.84, pencil: 0.9}
      - {line: M -44 -72 Q -58 -74 -62 -86 l -7 -1, width: 2.4, colour: sepia with slate 0.5, load: 0.84, pencil: 1}
      # The inside of the back, a cushion, and then the near side.
      - {wash: M -46 -92 Q -34 -104 -20 -96 Q -14 -72 6 -64 L 10 -48 -34 -46 Z, colour: sienna with ochre 0.4, into: umber, load: 0.75, grain: 0.7}
      - {wash: M -32 -86 Q -22 -90 -20 -80 L -15 -62 -28 -58 Z, colour: rose with cream 0.4, into: madder, load: 0.53}
      - wash: M -47 -93 Q -36 -96 -33 -80 Q -30 -60 -10 -60 Q 8 -60 11 -48 Q 16 -38 30 -40 Q 40 -42 42 -52 L 46 -50 Q 44 -28 28 -26 L -24 -28 Q -44 -32 -47 -93 Z
        colour: cream with gamboge 0.4
        into: ochre with sienna 0.4
        load: 0.44
        fade: 1.3
        shade: 4
        dry: 0.24
        ink: 0
        with:
          - {stroke: [-2.4, -0.6, 2.4, 0.6], count: 70, inside: true, width: 1.1, belly: 0.8, colour: sienna, load: 0.4..0.8, reserve: 0, pencil: 0.4}
      - {line: M -47 -93 Q -36 -96 -33 -80 Q -30 -60 -10 -60 Q 8 -60 11 -48 Q 16 -38 30 -40 Q 40 -42 44 -52, width: 3.2, colour: ochre, into: sienna, load: 0.79, reserve: 1, dry: 0.25, pencil: 0.9}
      - {wash: M -14 -64 Q -2 -66 8 -59 Q 12 -44 10 -30 Q 0 -33 -9 -29 Q -9 -48 -14 -64 Z, colour: scarlet with madder 0.5, into: madder, load: 0.7, shade: 3}
      - {line: M -7 -63 Q -3 -48 -4 -31 M 2 -62 Q 6 -46 4 -32 M -11 -53 L 9 -51 M -9 -41 L 10 -40, width: 2.6, brush: glaze, colour: pine, load: 0.62, pencil: 0.5}
      - {use: wire-wheel, at: [-27, -23], scale: 1.18}
      - {use: wire-wheel, at: [54, -11], scale: 0.6}
      - {line: M 54 -11 L 50 -44 Q 46 -66 20 -74 M 21 -79 L 17 -69, width: 2.4, colour: sepia with slate 0.5, load: 0.88, reserve: 0.9, pencil: 1}
      - {use: stone, at: [-49, -3], scale: 0.72, load: 0.62, shade: 3}
      - {use: tuft, count: 2, at: [t(-60 30), 4]}
