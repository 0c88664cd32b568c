# It widens as it comes nearer, and goes behind the apple tree to the lane.
shown: ground
from: 02-roots
depth: 191
parts:
  # Cow parsley, against a dark that shows it.
  verge:
    - {foliage: [4, -6, 24, 9], dab: 6, loose: 0.8, colour: sap with viridian 0.5, into: pine with dusk 0.2, load: 0.55, reserve: 0.3, wet: 0.4, pencil: 0}
    - {use: long-grass, scale: 0.7}
    - {foliage: [-18..18, -24..-10, 6, 2.4], count: 4, dab: 2.6, loose: 0.8, colour: white, into: white, reserve: 1, ink: 0, pencil: 0.2}
  trodden:
    - {every: 14..40, upright: true, with: [{foliage: [-9..9, 3..8, 6..14, 1.6..3], dab: 3, loose: 0.8, colour: sap with pine 0.2..0.7, into: viridian, load: 0.3..0.6, reserve: 0, wet: 0.3}]}
  ruts:
    - {trace: 3, belly: 1, brush: scumble, colour: sienna with stone 0.4, dry: 0.75, load: 0.22, rough: 2.5}
    - {every: 9..34, upright: true, with: [{oval: [-5..5, -2..2, 0.8..2, 0.6..1], colour: umber or shadow, load: 0.5, reserve: 0}]}
draw:
  - {along: M 232 44 R 200 26 140 20 84 30 52 52 66 80 62 108 10 140 -28 180 -14 230 -30 280 -52 330 -20 372 90 380 260 360, with: [{use: trodden}]}
  - colour: cream
    into: ochre with rose 0.15
    load: 0.36
    fade: 1
    mingle: 0.8
    reserve: 1
    rough: 5
    wet: 0.08
    dry: 0.16
    ink: 0
    pencil: 0.5
    with:
      - {wash: M 330 86 R 300 90 262 86 L 256 97 R 296 100 330 98 Z}
      - {wash: M 244 42 R 200 22 140 15 80 25 42 52 54 80 48 104 -4 134 -44 180 -32 230 -50 278 -76 332 -32 382 90 391 270 368 L 270 346 R 90 368 -4 360 -28 328 -10 282 4 230 -12 182 24 146 76 112 78 78 63 53 88 35 140 25 196 31 226 48 Z}
  - {along: M 230 42 R 200 26 140 20 84 30 52 52 66 80 62 108 10 140 -28 180 -14 230 -30 280 -52 330 -20 372 90 380 260 358, with: [{use: ruts}]}
  - {use: verge, count: 8, at: [t(196 92 78 36 94 46 -20 -60), t(16 52 20 84 106 150 132 262)], scale: t(0.45 0.85)}
