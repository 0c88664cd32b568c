# Thirty-one planks, of which four want replacing.
at: [1016, 274]
depth: 252
scale: 0.5
parts:
  pile:
    - {stroke: [-7..-3, 0, 3..7, 0], count: 5, at: [-2..2, t(25 44)], width: 3.2, belly: 1, colour: pine with dusk 0.5, load: t(0.8 0.3), reserve: 0, pencil: 0.3}
    - {line: M -10 21 Q 0 27 11 21, width: 1.6, belly: 1, brush: lift, dry: 0}
    - {wash: M -3.5 22 L -3 -14 H 3.5 L 4 22 Z, brush: wood, into: pine with sepia 0.5, fade: 1.7, toward: 90, shade: 2.5}
    - {oval: [0, -14, 3.8, 1.8], colour: white, ink: 0.5}
draw:
  - {wash: M 14 2 L 150 -56 156 -34 110 -16 118 -12 50 14 Z, colour: pine with dusk 0.5, into: cerulean, load: 0.6, reserve: 0, wet: 0.35, rough: 3}
  - {use: pile, count: 3, at: [t(14 106), t(-32 -73)], scale: t(0.95 0.8), turn: -4..4}
  - {wash: M -20 -9 L 110 -71 147 -63 147 -57 26 8 Z, colour: umber with shadow 0.4, into: sepia, load: 0.7, ink: 0.2, pencil: 0.3}
  - count: 27
    at: [t(0 127) + -1.5..1.5, t(-5 -67.5)]
    scale: t(1 0.8)
    turn: -1.5..1.5
    with:
      - {stroke: [-25, -5, 25, 5], width: 3, colour: cream or cream with ochre 0.6 or stone with cream 0.5, into: ochre with stone 0.5 or white, load: 0.4..0.8, reserve: 1, dry: 0.08, rough: 0.3, ink: 0, pencil: 0.35}
  - {stroke: [-23, -4.6, t(6 26 0 24), t(1.2 5 0 7)], count: 4, at: [t(19 53 73 107), t(-14.5 -31 -41 -58)], width: 3.2, colour: sepia, into: umber, load: 1.1, reserve: 1}
  - {use: pile, count: 4, at: [t(38 146), t(-3 -61)], scale: t(1.1 0.85), turn: -5..5}
  # Frost, where the sun has not yet been.
  - {foliage: [t(10 110), t(-12 -62), 14, 2.4], count: 4, dab: 3, brush: lift, dry: 0.5}
