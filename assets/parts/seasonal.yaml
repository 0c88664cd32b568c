# Parts that a season may draw in its own way, under `parts` in its file.

# What a spur of the apple tree bears.
apple-spur:
  - {oval: [-13..13, -8..8, 1.8..3.8, 1.6..3], count: 6, colour: white, into: rose, load: 0.4..0.9, edge: 0.8, ink: 0, pencil: 0}

# One pear, hanging from the origin.
pear-fruit:
  - {line: M 0 -5 Q 1 -2 0 1, brush: pen, width: 0.8}
  - {wash: M 0 0 C -3 0 -2.4 4 -4.4 7 C -8 12 -4 15.4 0 15 C 5 15.4 7.6 11.6 4.2 7 C 2.4 4 3 0 0 0 Z, colour: gamboge with lime 0.1..0.6, into: ochre with sienna 0.1..0.6, load: 0.7, fade: 1.25, toward: 20, wet: 0.15, ink: 0.16, pencil: 0.6}

# Fruit hangs in the shade of its own leaves.
pear-spur:
  - {foliage: [2, 4, 15, 10], dab: 5, loose: 0.8, colour: olive, into: pine, load: 0.5, reserve: 0, wet: 0.4, pencil: 0}
  - {use: pear-fruit, at: [6, -1], turn: -22..-8, scale: 0.75, when: -1..2}
  - {use: pear-fruit, at: [-2, 1], turn: -4..14, scale: 0.9}
  - {use: loose-leaf, count: 5, at: [-8..9, -7..-2], scale: 0.9, colour: sap or olive or lime, into: sap, load: 0.6..0.9, reserve: 0.9}

# A mass of the pear's leaves, 90 across.
pear-leaves:
  - {foliage: [3, 5, 46, 26], dab: 10, loose: 0.8, colour: lime with ochre 0..0.5, into: sap with viridian 0.2..0.8, load: 0.45, fade: 1.5, wet: 0.38, turn: -24..16, pencil: 0.24}
  - {foliage: [-10, -7, 30, 15], dab: 9, loose: 0.9, colour: gamboge with cream 0.2..0.6, into: ochre with lime 0.2..0.9, load: 0.42, reserve: 0.65, wet: 0.5, pencil: 0}
  - {use: loose-leaf, count: 6, at: [-50..50, -28..28], colour: sap or ochre or olive, load: 0.5..0.9}

# The wash behind the whole pear tree.
pear-crown:
  - {foliage: [t(-72 -18 42), t(-190 -246 -196), t(52 62 52), t(40 46 56)], count: 3, dab: 15, loose: 0.55, colour: gamboge with lime 0.6, into: viridian with lime 0.3, load: 0.3, fade: 1.6, wet: 0.35, dry: 0.22, reserve: 0.9, pencil: 0}

# The darks under its crown.
pear-shade:
  - {foliage: [t(-66 6 56), t(-166 -204 -152), 38, 19], count: 3, dab: 8, loose: 0.85, colour: viridian with olive 0.5, into: pine with dusk 0.25, load: 0.7, fade: 1.2, reserve: 0.6, wet: 0.35, pencil: 0}

# What lies at its foot.
pear-fallen:
  - {use: loose-leaf, count: 10, at: [-56..66, -3..9], stretch: [1, 0.6], colour: ochre or gamboge or sienna, load: 0.8}

# One bloom on the rose arch.
arch-rose:
  - {foliage: [0, 0, 4.6, 4], dab: 3, loose: 0.25, colour: white with rose 0.6, into: rose, load: 0.45..1.05, reserve: 1, edge: 0.9, pencil: 0.8}
  - {line: M -1.4 0.6 q 0 -2.4 2.2 -1.6 q 1.2 1.8 -0.8 2.2, turn: 0..360, when: -1..2, width: 0.7, colour: madder, load: 0.4, reserve: 0, pencil: 0.65}

# Three together.
arch-truss:
  - {use: arch-rose, count: 3, at: [t(-5 5) + -2..2, odd(-3 4) + -2..2], scale: 0.65..1.1}

# A mass of its leaves, 30 across.
arch-leaves:
  - {foliage: [0, 0, 11..16, 9..12], dab: 5, loose: 0.85, colour: sap with lime 0..0.7, into: viridian with pine 0..0.5, load: 0.6, fade: 1.6, wet: 0.3, reserve: 0.95, pencil: 0}

# A dark among them.
arch-shade:
  - {foliage: [0, 0, 7, 3.6], dab: 3, loose: 1, colour: pine, into: indigo, load: 0.6, reserve: 0}

# One that stands clear.
arch-leaf:
  - {leaf: [0, 0, 0, 7..11], turn: -120..120, width: 5, colour: sap or pine or viridian or lime, load: 0.6..1, pencil: 1}

# The leaves behind the hat.
arch-nook:
  - {foliage: [35, -84, 13, 15], dab: 4, loose: 0.7, colour: pine, into: indigo, load: 0.8, reserve: 0.6, pencil: 0}

# What lies under the arch.
arch-fallen:
  - {oval: [-34..52, -5..7, 1.8, 1], count: 9, colour: rose, load: 0.8, ink: 0, pencil: 0}

# One leaf of the ivy, in the caller's colour.
ivy-leaf:
  - {wash: M 0 -4 Q -4 -8 -9 -3 L -6 0 -8 5 -3 4 0 11 3 4 8 5 6 0 9 -3 Q 4 -8 0 -4 Z, load: 0.65..1.15, fade: 0.85, reserve: 0.9, ink: 0.2, pencil: 0.75}
  - {line: M 0 -3 V 7 M -5 3 L 0 -3 5 3, width: 0.6, brush: lift, reserve: 0.5, dry: 0}

# The dark behind its leaves.
ivy-shade:
  - {foliage: [t(-104 -88 106), t(-22 -66 -42), t(64 52 28), t(24 32 44)], count: 3, dab: 12, loose: 0.7, colour: viridian with pine 0.6, into: indigo with viridian 0.4, load: 0.62, wet: 0.35, reserve: 0.7, pencil: 0}

# Its growth along the top of the wall.
ivy-top:
  - {foliage: [t(-116 -58 98), t(-100 -116 -104), t(42 48 30), 22], count: 3, dab: 11, loose: 0.7, colour: lime with sap 0.4, into: viridian with pine 0.5, load: 0.45, fade: 1.7, wet: 0.3, reserve: 0.9, pencil: 0}

# One treetop of the wood in the valley, 70 across and centred on the origin.
wood-crown:
  - {foliage: [2, 6, 36, 22], dab: 6, loose: 0.45, colour: viridian with sap 0..0.6, into: pine with dusk 0.4..0.7, load: 0.68, fade: 1.1, toward: 50, reserve: 0.95, wet: 0.4, edge: 0.4, pencil: 0.6}
  - {foliage: [t(-20 -2 16) + -3..3, t(-2 -12 -1) + -3..3, 11..15, 8..11], count: 3, dab: 4, loose: 0.55, colour: lime with gamboge 0..0.5, into: viridian with sap 0..0.6, load: 0.62, fade: 1.2, toward: 45, reserve: 0.85, wet: 0.35, edge: 0.4, pencil: 0}
  - {stroke: [0, 16, -1..1, 28], count: 2, at: [-20..20, 0], width: 1.4, colour: dusk with pine 0.5, load: 0.6, reserve: 0, pencil: 0}

# The wood's six stands, on the garden's sheet and from back to front.
wood-ridge:
  - {use: wood-crown, count: 4, at: [t(566 606 650 686), t(248 236 240 252)], scale: t(0.7 0.8 0.72 0.62)}
wood-west:
  - {use: wood-crown, count: 3, at: [t(528 496 540), t(260 282 284)], scale: t(0.66 0.68 0.8)}
wood-east:
  - {use: wood-crown, count: 3, at: [t(716 678 726), t(272 278 298)], scale: t(0.62 0.82 0.62)}
wood-heart:
  - {use: wood-crown, count: 3, at: [t(584 630 604), t(270 272 298)], scale: t(0.9 1.05 0.8)}
wood-skirt:
  - {use: wood-crown, count: 3, at: [t(656 700 620), t(308 318 324)], scale: t(0.86 0.7 0.6)}
wood-edge:
  - {use: wood-crown, count: 3, at: [t(494 532 574), t(312 314 322)], scale: t(0.6 0.8 0.66)}

# An autumn leaf in the air, and one lying on the ground.
blown-leaf:
  - {leaf: [0, 8, 0, -8], width: 9, widest: 0.4, bend: -0.25..0.25, colour: gamboge or amber or amber or brick, into: amber with scarlet 0..0.6, load: 1.05, edge: 0.9, reserve: 1, pencil: 0}
fallen-leaf:
  - {stretch: [0.85, 0.5], with: [{use: blown-leaf, turn: 0..360}]}
