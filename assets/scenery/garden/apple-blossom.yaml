# The blossom is out before the leaves have closed, and some of it is down already.
shown: ground
until: 02-roots
at: [265, 492]
depth: 493
parts:
  bough:
    - {foliage: [3, 5, 24..34, 12..16], dab: 6, loose: 0.75, colour: rose with white 0.3, into: rose with shadow 0.5, load: 0.55, reserve: 0.85, wet: 0.25, edge: 0.6, pencil: 0}
    - {foliage: [-4, -3, 20..28, 9..13], dab: 5, loose: 0.85, colour: white, into: rose, load: 0.25, reserve: 1, edge: 0.4, pencil: 0}
    - {oval: [-26..26, -12..14, 1.2..2.2, 1.2..2], count: 6, colour: rose with madder 0..0.5, load: 0.9, ink: 0, pencil: 0}
draw:
  - {use: bough, count: 17, at: [t(-150 -128 -140 -96 -84 -56 -30 -44 8 30 14 62 92 84 128 150 -84), t(-216 -250 -284 -312 -262 -350 -312 -236 -366 -322 -270 -346 -304 -250 -278 -228 -208)], turn: -20..16, scale: 0.8..1.2}
  - {oval: [-20..200, 4..80, 2, 1.2], count: 44, colour: white, into: rose, load: 0.4, ink: 0, pencil: 0}
