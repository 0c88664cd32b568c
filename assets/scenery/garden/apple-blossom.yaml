# The blossom is out before the leaves have closed, and some of it is down already.
shown: ground
until: 02-roots
at: [265, 492]
depth: 493
parts:
  bough:
    - {foliage: [3, 5, 24..34, 12..16], dab: 6, loose: 0.75, colour: rose with white 0.4, into: rose with shadow 0.5, load: 0.42, reserve: 0.85, wet: 0.25, edge: 0.6, pencil: 0}
    - {foliage: [-4, -3, 20..28, 9..13], dab: 5, loose: 0.85, colour: white, into: rose, load: 0.25, reserve: 1, edge: 0.4, pencil: 0}
    - {oval: [-26..26, -12..14, 1.2..2.2, 1.2..2], count: 4, colour: rose with madder 0..0.5, load: 0.9, ink: 0, pencil: 0}
draw:
  - along: M -160 -220 R -148 -300 -60 -366 44 -368 126 -306 166 -226 96 -236 20 -256 -70 -228 Z
    with:
      - {use: bough, count: 16, on: t(0 0.62), upright: true, at: [-12..12, -6..14], turn: -30..30, scale: 0.5..0.9}
      - {use: bough, count: 30, inside: true, turn: -30..30, scale: 0.4..0.85}
  - {use: bough, count: 6, at: [t(-110 -84 -52 40 128 166), t(-272 -296 -286 -312 -176 -166)], turn: -25..10, scale: t(1.1 1.2 1 1 0.5 0.45)}
  - {oval: [-20..200, 4..80, 2, 1.2], count: 44, colour: white, into: rose, load: 0.4, ink: 0, pencil: 0}
