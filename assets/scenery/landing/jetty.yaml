# Thirty-one planks, of which four want replacing.
page: 01-soil
at: [1200, 616]
depth: 80
spreads: [170, 100]
parts:
  pile:
    - {wash: M -3.5 22 L -3 -14 H 3.5 L 4 22 Z, brush: wood, colour: ochre with stone 0.4, into: pine with umber 0.5, load: 0.6, fade: 1.7, toward: 90, shade: 2.5, rough: 0.8}
    - {oval: [0, -14, 3.8, 1.8], colour: white, ink: 0.5}
  wading-pile:
    - {foliage: [-2..2, t(26 39), t(6 3.5), 2], count: 4, dab: 3, loose: 0.3, colour: pine with dusk 0.5, load: t(0.8 0.35), reserve: 0, wet: 0.2, pencil: 0.3}
    - {line: M -12 21 Q 0 28 13 21, width: 1.8, belly: 1, brush: lift, dry: 0}
    - {use: pile}
draw:
  - {wash: M 24 2 L 150 -56 160 -40 132 -32 146 -27 108 -18 120 -12 84 -7 92 0 56 8 Z, colour: pine with dusk 0.5, into: cerulean, load: 0.55, reserve: 0, wet: 0.4, rough: 3}
  - {use: pile, count: 3, at: [t(8 106), t(-31 -73)], scale: t(0.95 0.8), turn: -6..6}
  - {wash: M 24 2 Q 90 -26 147 -63 V -57 Q 90 -19 25 9 Z, colour: umber with shadow 0.4, into: sepia with indigo 0.3, load: 1, dry: 0.1}
  - wash: M -24 -9 Q 48 -38 108 -72 L 148 -63 Q 90 -25 25 3 Z
    colour: cream with ochre 0.5
    into: cream with cerulean 0.3
    load: 0.55
    fade: 0.7
    toward: -30
    mingle: 0.4
    dry: 0.14
    rough: 1.5
    ink: 0.3
    with:
      - {foliage: [0, 0, 12, 3], count: 4, inside: true, dab: 5, brush: drop, colour: sienna or ochre, load: 0.35}
  - count: 30
    at: [t(3 68 126) + -1..1, t(-4.5 -34.5 -66.5)]
    scale: t(1 0.8)
    turn: -1.5..1.5
    with:
      - {stroke: [26, 5.5, -25..-10, -5..-3], width: 0.7..1.3, tip: 0.4, colour: umber, into: shadow, load: 0.6..1.1, reserve: 0, dry: 0.15, pencil: 0.7}
  - {wash: M 0 0 L 26 6 22 8.6 12 6 13 5 -3 2.4 Z, count: 4, at: [t(16 50 62 108), t(-14 -29 -37 -59)], scale: t(1.1 0.6 1 0.7), brush: dark, load: 1.1, rough: 0.3}
  - {use: wading-pile, count: 3, at: [t(58 106 146), t(-15 -39 -61)], scale: t(0.95 0.85), turn: -6..6}
  # Frost, where the sun has not yet been.
  - {foliage: [t(-2 110), t(-12 -66), 12, 2.4], count: 4, dab: 3, brush: lift, dry: 0.5}
  - {stroke: [0, 0, 0, 5..10], count: 7, at: [t(76 138) + -3..3, t(-15 -51)], width: 2, tip: 0.1, colour: white, reserve: 1, pencil: 0.5}
