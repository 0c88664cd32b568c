# The tower's arch is empty and its face is bare, for Maud and the clock.
shown: ground
from: 02-roots
at: [736, 26]
depth: 70
draw:
  - {wash: M -44 6 R 20 -6 150 -8 152 20 90 38 10 40 -40 28 Z, colour: lime, into: sap with viridian 0.4, load: 0.24, fade: 1.5, toward: 0, reserve: 0.6, wet: 0.6, dry: 0.25, rough: 5, ink: 0, pencil: 0}
  - {foliage: [-36..8, t(8 28), 8..14, 2], count: 5, dab: 3, loose: 0.9, colour: sap or viridian, load: 0.25, reserve: 0, wet: 0.3}
  - {wash: M 20 0 L 104 -8 R 124 -2 100 6 50 6 Z, brush: shadow, colour: viridian with shadow 0.5, load: 0.45, wet: 0.4, rough: 2}
  - {wash: M 92 -3 V -36 L 99 -61 107 -38 V -8 Z, colour: shadow with cerulean 0.2, into: shadow with ochre 0.3, load: 0.65, toward: 90, wet: 0.12, ink: 0.1}
  - {wash: M 24 -2 V -37 H 92 V -3 Z, colour: cream with ochre 0.3, into: white, load: 0.55, fade: 0.5, toward: 40, grain: 0.6, dry: 0.18, wet: 0.25, rough: 1.6, ink: 0}
  - {wash: M 24 -60 Q 60 -59 99 -62 L 94 -35 Q 60 -33.5 24 -35 Z, colour: brick with rose 0.6, into: amber with rose 0.5, load: 0.68, fade: 0.85, toward: -20, grain: 0.7, dry: 0.12, wet: 0.12, rough: 1.8, ink: 0.1}
  - {foliage: [t(58 80), t(-41 -50), 11, 4], count: 2, dab: 4, brush: drop, colour: madder or olive, load: 0.22, wet: 0.4}
  - {stroke: [30, t(-54 -41), t(96 94), t(-55 -41)], count: 3, width: 0.6, belly: 1, colour: madder, load: 0.25, reserve: 0, dry: 0.6, rough: 0.6, pencil: 0.3}
  - {wash: M 26 -60 H 42 L 48 -35 H 92 V -31 L 42 -30 40 -2 H 26 Z, brush: shadow, colour: cobalt, load: 0.5, wet: 0.35, rough: 1.6}
  - {use: town-lancet, count: 3, at: [t(48 82), -10], scale: 0.78}
  - {wash: M 19 1 L 18 -93 29 -94 31 -4 Z, colour: shadow with cobalt 0.4, into: rose with ochre 0.6, load: 0.66, fade: 0.75, toward: 90, grain: 0.6, wet: 0.25, rough: 1.4, ink: 0}
  - wash: M -26 2 L -25 -22 -22 -28 -20 -93 H 19 L 20 2 Z
    colour: ochre with cream 0.4
    into: cream with rose 0.15
    load: 0.52
    fade: 0.55
    toward: 100
    grain: 0.6
    dry: 0.2
    wet: 0.2
    rough: 1.6
    ink: 0.16
    with:
      - {box: [-2.5, -1.2, 4..6, 2.4], count: 26, inside: true, colour: stone or ochre or shadow, load: 0.12..0.36, reserve: 0, wet: 0..0.4}
  - {foliage: [t(-25 -21 -19), t(-8 -26 -42), t(7 5 3), t(11 9 7)], count: 3, dab: 2.6, loose: 1, colour: lime with sap 0.6, into: viridian, load: 0.55, reserve: 0.5, wet: 0.25, pencil: 0.15}
  - {line: M -22 -55 H 19 L 30 -57, width: 1.4, colour: shadow, load: 0.8, reserve: 0, dry: 0.2}
  - {wash: M -16 -57 V -75 C -15 -95 14 -95 15 -75 V -57 Z, colour: indigo with sepia 0.25, into: dusk, load: 1.15, fade: 0.65, toward: 80, wet: 0.1, ink: 0}
  - {stroke: [24.5, -60, 24, -84], width: 3.4, belly: 0.4, colour: dusk, load: 0.8}
  - {wash: M 3 -141 Q 16 -108 31 -95 L 10 -93 Z, colour: dusk with plum 0.3, into: dusk, load: 0.9, fade: 0.7, grain: 0.7, wet: 0.1, ink: 0}
  - {wash: M -23 -93 Q -12 -103 3 -142 Q 9 -108 19 -93 Z, colour: slate with plum 0.3, into: stone with rose 0.4, load: 0.85, fade: 0.6, toward: 110, grain: 0.7, dry: 0.2, wet: 0.1, ink: 0.2}
  - {line: M -23 -92.5 H 19 L 31 -94.5, width: 1.8, colour: cream, into: shadow, load: 0.6, reserve: 1, ink: 0.25}
  - {wash: M -11 2 V -16 Q -10 -25 -2 -27 Q 6 -25 7 -16 V 2 Z, colour: umber with ochre 0.4, into: shadow, load: 0.6, dry: 0.12, ink: 0.2}
  - {wash: M -9 3 H 7 Q 14 22 46 34 L 22 40 Q -2 26 -9 3 Z, colour: cream, load: 0.3, reserve: 0.85, wet: 0.2, dry: 0.2, ink: 0, pencil: 0.25}
  # The yard's wall, with a gap for the gate.
  - {wash: M -42 26 Q -20 36 14 36 V 45 Q -22 45 -42 34 Z M 54 36 Q 110 34 152 18 V 26 Q 110 43 54 45 Z, colour: stone with ochre 0.4, into: stone with shadow 0.4, load: 0.5, toward: 0, grain: 0.7, dry: 0.2, wet: 0.2, rough: 1.4, ink: 0.1}
  - {line: M -42 26 Q -20 36 14 36 M 54 36 Q 110 34 152 18, width: 2, colour: cream, load: 0.3, reserve: 0.9, dry: 0.2, rough: 0.8, pencil: 0}
  - {along: M -38 32 Q -20 41 12 41, with: [{every: 6..9, upright: true, with: [{use: stone, at: [0, -2..2], scale: 0.2, ink: 0.15}]}]}
  - {along: M 58 41 Q 110 39 150 23, with: [{every: 6..11, upright: true, with: [{use: stone, at: [0, -2..2], scale: 0.2, ink: 0.15}]}]}
  - {foliage: [t(-44 -14 84 146), t(32 45 44 25), 8..13, 3..5], count: 4, dab: 3, loose: 0.9, colour: sap with lime 0.4, into: viridian, load: 0.5, reserve: 0.5, wet: 0.3, pencil: 0.15}
