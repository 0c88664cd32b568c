page: 02-roots
at: [1176, 666]
scale: 1.35
spreads: [150, 140]
draw:
  - {use: noon-shadow, at: [10, -2], scale: 0.85}
  - {line: M -18 -8 V -58 M 36 -7 V -58, width: 4, colour: umber with shadow 0.5, load: 0.8, reserve: 1}
  - {wash: M -32 -56 L 0 -88 32 -56 Z, colour: sepia with indigo 0.5, into: dusk, load: 1.4, toward: 90, ink: 0}
  - {line: M -28 1 V -58 M 28 1 V -58 M -34 -57 H 34 M 0 -57 V -86, width: 5, colour: umber with violet 0.3, into: sepia with dusk 0.4, load: 1.05, dry: 0.15, rough: 1.2, reserve: 0.8, ink: 0.15, pencil: 0.9}
  - {line: M -27 -40 Q -24 -53 -12 -56 M 27 -40 Q 24 -53 12 -56, width: 3.2, colour: umber, load: 0.9, reserve: 1}
  - {wash: M 0 -93 L 20 -95 58 -58 40 -51 Z, colour: honey with terracotta 0.4, into: brick with violet 0.4, load: 0.45, fade: 1.7, grain: 0.7, dry: 0.2, wet: 0.15, rough: 1.6, ink: 0.12}
  - {stroke: [0, 0, 18, -4], count: 4, at: [t(9 33), t(-84 -59)], width: 1.1, colour: madder, load: 0.5, reserve: 0, dry: 0.3, pencil: 0.4}
  - {foliage: [34, -66, 7, 4], dab: 4, brush: drop, colour: olive, load: 0.6, wet: 0.4}
  - {line: M -41 -52 L 0 -92 40 -52, width: 4, colour: honey, into: sienna, load: 0.55, dry: 0.25, rough: 1.4, reserve: 1, ink: 0.15}
  # Ajar.
  - colour: umber with ochre 0.3
    into: umber with dusk 0.3
    load: 0.85
    reserve: 1
    dry: 0.1
    with:
      - {stroke: [0, -1, 0, -31], count: 5, at: [t(-22 6), t(0 9)], width: 2.8}
      - {line: M -25 -26 L 8 -16 M -25 -7 L 8 3 -24 -25, width: 2.6}
  - {use: tuft, count: 2, at: [t(-33 34), 4], scale: 0.65}
