page: 02-roots
at: [1106, 678]
scale: 0.56
depth: 678
spreads: [110, 90]
draw:
  - {foliage: [20, 1, 38, 4], dab: 6, brush: shadow}
  - {wash: M 24 2 V -17 L 33 -21 V -3 Z, colour: shadow, load: 0.8, ink: 0.2}
  - {wash: M -29 -17 L -22 -22 33 -21 24 -17 Z, colour: white, ink: 0.25}
  - {box: [-29, -17, 53, 19], colour: cream with stone 0.4, into: stone, load: 0.45, grain: 0.9, ink: 0.35}
  - {wash: M -20 -21 Q -25 -30 -19 -40 L -9 -42 Q -5 -38 0 -40 Q 4 -44 9 -41 Q 15 -44 19 -39 Q 26 -38 25 -32 Q 30 -26 25 -21 Z, colour: white, into: cream with shadow 0.4, load: 0.3, toward: 60, shade: 3, ink: 0.4, rough: 0.6}
  - {line: M 0 0 q 2 3 4 0, count: 5, at: [t(-10 16), odd(-35 -30)], brush: pen, colour: slate, load: 0.6}
  - {line: M -10 -23 H -26 L -19 -27 M 18 -22 H 6, width: 3.6, colour: white, reserve: 1, ink: 0.4}
  # Where the chisel slipped.
  - {oval: [-24, -23.4, 1.8, 1.3], colour: stone with sienna 0.4, load: 0.9, ink: 0}
  - {leaf: [-12, -50, 1, -47], width: 5.6, colour: white, into: shadow, load: 0.4, reserve: 1, ink: 0.45}
  - {wash: M -31 -42 Q -27 -48 -23 -53 Q -15 -58 -11 -50 Q -9 -41 -18 -39 Q -30 -35 -31 -42 Z, colour: white, into: cream, load: 0.3, ink: 0.45, rough: 0.2}
  - {line: M -23 -47 q 2 2 4 0 M -30 -42 l 2 1, brush: pen, colour: slate, width: 1.1, load: 1.2}
  - {use: tuft, count: 3, at: [t(-32 32), 4], scale: 0.5}
  - {use: daisy, count: 4, at: [t(-44 -36 36 45), 4..7], scale: 0.62}
