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

# What winter leaves on the things that stay out.
swing-snow: []
compost-snow: []
shed-snow: []
well-snow: []
glasshouse-snow: []

# A fan of bare twigs about 60 high, in the caller's colour.
bare-spray:
  - stem: 44..62
    curl: -36..36
    with:
      - {trace: 1.9, tip: 0.3, pencil: 0.3}
      - count: 5
        on: t(0.2 0.88)
        stem: t(30 15) * 0.7..1.2
        lean: odd(-1 1) * 28..52
        curl: odd(1 -1) * 0..40
        with:
          - {trace: 1.1, tip: 0.4, pencil: 0}
          - {stroke: [0, 0, odd(-7 7), -12..-7], count: 3, on: t(0.3 0.8), width: 0.8, tip: 0.4, pencil: 0}

# The twigs of the garden's trees, which a season may rime.
winter-spray:
  - {use: bare-spray, colour: umber with sepia 0.4, into: sienna with plum 0.3, load: 0.9, reserve: 0.5}

# A bare tree 90 high, in the caller's colour.
bare-tree:
  - {stroke: [0, 0, -2..2, -42], width: 4, tip: 0.55}
  - {use: bare-spray, count: 6, at: [0, t(-26 -42 -26)], turn: t(-62 62) + -8..8, scale: t(0.7 0.95 0.7)}

# The pear's winter crown.
pear-twigs:
  - {line: M -60 -146 R -88 -152 -112 -170 M -16 -180 R -40 -206 -54 -238 M -16 -196 R 4 -222 10 -254 M 30 -172 R 56 -176 78 -194, width: 4, tip: 0.4, colour: sepia with slate 0.25, into: umber, load: 0.9, reserve: 1}
  - {use: winter-spray, count: 19, at: [t(-104 -92 -84 -70 -52 -42 -22 -22 -20 8 2 46 44 40 72 58 30 62 84), t(-164 -196 -176 -156 -234 -208 -262 -244 -226 -248 -218 -222 -204 -186 -188 -176 -168 -88 -66)], turn: t(-62 -24 -66 8 -24 -56 0 -32 24 14 42 10 48 -20 42 90 104 30 100), scale: 0.7..0.95}

# A stalk gone to seed, about 90 high.
seed-stalk:
  - stem: 56..104
    lean: -12..12
    curl: -18..18
    with:
      - {trace: 1.6, tip: 0.6, colour: sepia, into: umber with sienna 0.4, load: 0.95, reserve: 0.9}
      - {stroke: [0, 0, odd(-11 11), -18], count: 2, on: t(0.35 0.6), width: 0.9, colour: umber, bend: odd(0.2 -0.2)}
      - on: 1
        with:
          - {stroke: [0, 2, t(-12 12), t(-7 -13 -7)], count: 7, width: 0.9, colour: umber, load: 1}
          - {oval: [t(-12 12), t(-8 -14 -8), 2.3, 1.7], count: 7, colour: umber, load: 0.9, ink: 0}
          - {oval: [t(-12 12), t(-10 -16 -10), 2.6, 1.8], count: 7, colour: white, ink: 0.12}

# What lies on a holly.
holly-top: []

# Lamplight in the windows of `town-house` and `town-gable`.
lit-house:
  - {glow: [-4, 2, 36, 18], colour: amber with gamboge 0.5, load: 0.4, reserve: 0.2}
  - {box: [t(-17 4), -18, 6, 8.5], count: 3, colour: gamboge, into: gamboge with amber 0.3, load: 0.95, edge: 0.2, ink: 0, pencil: 0}
lit-gable:
  - {glow: [-8, 1, 30, 18], colour: amber with gamboge 0.5, load: 0.4, reserve: 0.2}
  - {box: [t(-12 -17 -6), t(-33 -19 -19), 6, 8.5], count: 3, colour: gamboge, into: gamboge with amber 0.3, load: 0.95, edge: 0.2, ink: 0, pencil: 0}

# A pollard willow 60 high, orange with sap.
pollard:
  - {foliage: [0, -40, 25, 22], dab: 5, loose: 0.6, colour: gamboge with amber 0.5, into: amber with rose 0.4, load: 0.6, reserve: 0.8, wet: 0.6, edge: 0, pencil: 0}
  - {stroke: [0, 0, 0, -46..-30], at: [0, -17], count: 20, turn: t(-62 62) + -5..5, width: 1.3, tip: 0.3, bend: t(0.14 -0.14), colour: brick with amber 0.4, into: amber, load: 0.95, reserve: 0.4, pencil: 0}
  - {wash: M -5 1 Q -2 -10 -6 -19 Q 0 -23 6 -19 Q 3 -9 5 1 Z, colour: umber with olive 0.3, into: sepia, load: 0.9, ink: 0}
