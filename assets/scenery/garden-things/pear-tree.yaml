# Late October. It has fruited right down to the bottom branch, and the low ones have been left on.
at: [1446, 506]
scale: 1.1
spreads: [110, 190]
parts:
  pear:
    - {line: M 0 -4 Q 1 -2 0 1, brush: pen, width: 0.9}
    - {wash: M 0 0 C -3 0 -2.4 4 -4.4 7 C -8 12 -4 15.4 0 15 C 5 15.4 7.6 11.6 4.2 7 C 2.4 4 3 0 0 0 Z, colour: gamboge with lime 0..0.4, into: amber with brick 0.1..0.6, load: 0.8, fade: 1.15, toward: 20, shade: 1.6, ink: 0.5}
    - {stroke: [-1.6, 6, -3, 11.4], width: 1.5, belly: 1, brush: lift, dry: 0}
  limb:
    - {trace: 6, tip: 0.2, colour: umber with shadow 0.3, into: sepia, load: 0.9, reserve: 1, dry: 0.1, rough: 1, pencil: 0.8}
  sprays:
    - {use: loose-leaf, count: 16, on: t(0.35 1), at: [-3..3, -3..3], colour: sap or olive or lime or amber, into: sap or ochre, load: 0.7..1}
  leaves:
    - {foliage: [3, 5, 46, 32], dab: 11, loose: 0.7, colour: sap with lime 0.2..0.8, into: viridian with pine 0.1..0.6, load: 0.45, fade: 1.55, wet: 0.38, turn: -30..10}
    - {foliage: [-10, -8, 30, 19], dab: 10, loose: 0.85, colour: lime with gamboge 0..0.7, into: ochre with sap 0.2..0.9, load: 0.38, reserve: 0.6, wet: 0.5, pencil: 0}
draw:
  - {foliage: [34, 0, 76, 10], dab: 12, loose: 0.5, brush: shadow, colour: viridian with shadow 0.5, load: 0.5}
  - {foliage: [2, -186, 72, 92], dab: 18, loose: 0.4, colour: gamboge with lime 0.5, into: viridian, load: 0.3, fade: 1.7, wet: 0.35, dry: 0.2, reserve: 0.9, pencil: 0}
  - {foliage: [t(-34 38), t(-112 -122), 42, 30], count: 2, dab: 8, loose: 0.7, colour: pine with olive 0.3, into: pine with indigo 0.5, load: 0.7, fade: 1.3, reserve: 0.6, wet: 0.35, pencil: 0}
  - {along: M 0 -84 R -30 -104 -52 -140 -58 -186, with: [{use: limb}]}
  - {along: M 2 -94 R 32 -116 52 -150 54 -200, with: [{use: limb}]}
  - {use: leaves, count: 4, at: [t(-58 -34 62 38), t(-66 -78 -84 -98)], scale: 0.4..0.5}
  - {along: M -2 -46 R -22 -64 -50 -64 -78 -42, with: [{use: limb}, {use: sprays}]}
  - {along: M 4 -62 R 26 -82 54 -86 82 -70, with: [{use: limb}, {use: sprays}]}
  - {wash: M -17 2 Q -7 -8 -8 -40 Q -4 -80 -7 -120 Q -5 -180 -1 -250 Q 1 -180 3 -120 Q 8 -76 7 -40 Q 8 -8 19 2 Q 0 6 -17 2 Z, colour: umber with ochre 0.25, into: sepia with dusk 0.25, load: 0.8, fade: 1.3, toward: 0, shade: 5, grain: 0.8, dry: 0.1, ink: 0.45}
  - {stroke: [0, 0, -1..1, -16..-8], count: 9, at: [-4..5, t(-2 -80)], width: 1, belly: 1, brush: pen, load: 0.6}
  - {use: leaves, count: 10, at: [t(-2 22 -28 44 -46 4 58 -60 36 -30), t(-262 -234 -224 -196 -184 -192 -150 -140 -132 -150)], scale: t(0.6 0.8 0.85 0.75 0.6)}
  - {foliage: [t(26 -20 50 -44), t(-206 -166 -124 -120), 18, 7], count: 4, dab: 6, loose: 1, colour: pine, into: indigo, load: 0.6, reserve: 0, pencil: 0}
  - along: M -4 -288 R 42 -244 72 -186 84 -126 34 -108 -40 -110 -86 -126 -70 -190 -42 -246 Z
    with:
      - {use: loose-leaf, count: 56, on: 0..1, upright: true, at: [-8..8, -8..8], scale: 0.85, colour: sap or amber or olive or gamboge, load: 0.6..1}
      - {use: loose-leaf, count: 26, inside: true, scale: 0.85, colour: pine or sienna or olive, load: 0.5..0.9}
  - {use: pear, count: 11, at: [t(8 -28 -19 30 -52 50 41 -14 -62 64 22), t(-254 -220 -212 -216 -172 -174 -165 -162 -126 -126 -122)], turn: -12..12, scale: 0.85..1}
  - {use: pear, count: 7, at: [t(-76 -55 -46 -24 30 62 72), t(-40 -59 -50 -60 -80 -78 -68)], turn: t(4 14 -6 0 6 12 -12), scale: 1.05..1.25}
  - {use: loose-leaf, count: 12, at: [-56..66, -3..9], stretch: [1, 0.6], colour: amber or gamboge or sienna, load: 0.9}
  - {use: tuft, count: 4, at: [t(-20 22), 5], scale: 0.6..1}
