page: 02-roots
at: [430, 88]
scale: 0.5
depth: 88
spreads: [90, 62]
draw:
  - {wash: M -58 3 L 66 -2 76 3 -40 7 Z, brush: shadow, load: 0.55, wet: 0.35}
  - {wash: M -4 -21 L 12 -25 Q 26 -20 22 -4 L 4 3 Z, colour: umber, into: sepia with shadow 0.4, load: 0.8, grain: 0.8, dry: 0.18, ink: 0.25}
  - {oval: [-1, -9, 12, 12], colour: cream, into: ochre, load: 0.8, ink: 0.55, rough: 0.8}
  - {line: M -1 -9 R 2 -11 0 -14 -5 -10 -1 -4 6 -9 1 -17 -8 -13, brush: pen, colour: sienna, width: 0.9}
  - at: [0, -23]
    turn: -20
    with:
      - {wash: M -66 -2 L -59 -8 H 70 L 64 -2 Z, colour: sap with lime 0.4, into: viridian, load: 0.6, toward: 0, dry: 0.2, ink: 0.15}
      - {box: [-66, -2, 130, 4], colour: viridian, into: pine, load: 0.8, toward: 0, dry: 0.12, ink: 0}
      - {line: M 0 -5 V -18 M -5 -17 L 5 -20, count: 2, at: [t(-42 46), 0], width: 2.4, colour: madder, into: umber, load: 1, reserve: 1}
  - {use: tuft, count: 2, at: [t(-68 22), 4], scale: 0.5}
