# Late October. It has fruited right down to the bottom branch, and the low ones have been left on.
at: [1432, 494]
scale: 1.08
spreads: [150, 210]
parts:
  pear:
    - {line: M 0 -5 Q 1 -2 0 1, brush: pen, width: 0.8}
    - {wash: M 0 0 C -3 0 -2.4 4 -4.4 7 C -8 12 -4 15.4 0 15 C 5 15.4 7.6 11.6 4.2 7 C 2.4 4 3 0 0 0 Z, colour: gamboge with lime 0.1..0.6, into: ochre with sienna 0.1..0.6, load: 0.7, fade: 1.25, toward: 20, wet: 0.15, ink: 0.16, pencil: 0.6}
  # Fruit hangs in the shade of its own leaves.
  spur:
    - {foliage: [2, 4, 15, 10], dab: 5, loose: 0.8, colour: olive, into: pine, load: 0.5, reserve: 0, wet: 0.4, pencil: 0}
    - {use: pear, at: [6, -1], turn: -22..-8, scale: 0.75, when: -1..2}
    - {use: pear, at: [-2, 1], turn: -4..14, scale: 0.9}
    - {use: loose-leaf, count: 5, at: [-8..9, -7..-2], scale: 0.9, colour: sap or olive or lime, into: sap, load: 0.6..0.9, reserve: 0.9}
  leaves:
    - {foliage: [3, 5, 46, 26], dab: 10, loose: 0.8, colour: lime with ochre 0..0.5, into: sap with viridian 0.2..0.8, load: 0.45, fade: 1.5, wet: 0.38, turn: -24..16, pencil: 0.24}
    - {foliage: [-10, -7, 30, 15], dab: 9, loose: 0.9, colour: gamboge with cream 0.2..0.6, into: ochre with lime 0.2..0.9, load: 0.42, reserve: 0.65, wet: 0.5, pencil: 0}
    - {use: loose-leaf, count: 6, at: [-50..50, -28..28], colour: sap or ochre or olive, load: 0.5..0.9}
draw:
  - {foliage: [34, 0, 76, 10], dab: 12, loose: 0.5, brush: shadow, colour: viridian with shadow 0.5, load: 0.5}
  - {foliage: [t(-72 -18 42), t(-190 -246 -196), t(52 62 52), t(40 46 56)], count: 3, dab: 15, loose: 0.55, colour: gamboge with lime 0.6, into: viridian with lime 0.3, load: 0.3, fade: 1.6, wet: 0.35, dry: 0.22, reserve: 0.9, pencil: 0}
  - {foliage: [t(-66 6 56), t(-166 -204 -152), 38, 19], count: 3, dab: 8, loose: 0.85, colour: viridian with olive 0.5, into: pine with dusk 0.25, load: 0.7, fade: 1.2, reserve: 0.6, wet: 0.35, pencil: 0}
  # One wash. The bottom branch is bowed to where a child could reach.
  - wash: >-
      M -17 2 Q -5 -10 -7 -36 C -8 -62 -10 -80 -15 -98 C -22 -116 -52 -128 -68 -150 Q -84 -170 -94 -198 L -91 -199
      Q -78 -170 -63 -155 C -48 -138 -26 -132 -15 -119 Q -12 -117 -12 -123 C -12 -156 -26 -196 -23 -268 H -20
      C -20 -206 -8 -180 -3 -148 Q -2 -143 2 -147 C 18 -162 40 -176 45 -226 H 48 C 46 -172 18 -156 4 -128 C 0 -112 2 -96 6 -82
      Q 8 -77 12 -81 C 34 -100 76 -100 89 -56 L 87 -55 C 72 -92 34 -92 14 -66 C 7 -54 7 -10 22 2 Q 0 6 -17 2 Z
    colour: sepia with slate 0.25
    into: umber with ochre 0.3
    load: 0.9
    fade: 0.85
    toward: 90
    mingle: 0.45
    wet: 0.08
    grain: 0.8
    dry: 0.1
    rough: 1.2
    ink: 0.3
  - {line: M -8 -4 R -3 -36 -6 -76 -14 -106, width: 3.4, belly: 1, brush: lift, colour: ochre with cream 0.5, into: ochre, load: 0.6, reserve: 0.6, dry: 0.45}
  - {line: M 16 0 R 6 -30 6 -66 0 -110 2 -136, width: 7, belly: 0.9, brush: glaze, colour: dusk with sepia 0.5, load: 0.45, wet: 0.4, pencil: 0}
  - {use: leaves, count: 3, at: [t(46 70 86), t(-96 -88 -68)], scale: 0.3..0.4}
  - {stroke: [0, 0, -2..0, -16..-8], count: 7, at: [t(2 2 -4) + -4..4, t(-2 -70)], width: 1, belly: 1, brush: pen, load: 0.6}
  - {use: leaves, count: 11, at: [t(-28 14 -52 52 -94 -8 70 -112 -62 34 78), t(-280 -262 -244 -226 -208 -228 -186 -166 -186 -176 -144)], scale: t(0.65 0.75 0.65 0.75 0.7 0.7 0.65 0.5 0.6 0.5 0.5)}
  - {use: leaves, count: 5, at: [t(-22 -16 44 -84 30), t(-258 -200 -208 -182 -180)], scale: t(0.6 0.5 0.55 0.5 0.36)}
  - {use: spur, count: 7, at: [t(-34 30 -88 -70 16 62 -116), t(-228 -208 -170 -156 -164 -142 -150)], scale: 0.75..0.9}
  - {use: spur, count: 3, at: [t(38 64 86), t(-84 -76 -54)]}
  - {use: loose-leaf, count: 10, at: [-56..66, -3..9], stretch: [1, 0.6], colour: ochre or gamboge or sienna, load: 0.8}
  - {use: tuft, count: 4, at: [t(-20 22), 5], scale: 0.6..1}
