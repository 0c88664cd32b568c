# Late October. It has fruited right down to the bottom branch, and the low ones have been left on.
dressed: true
at: [1432, 494]
scale: 1.08
spreads: [150, 210]
draw:
  - {foliage: [34, 0, 76, 10], dab: 12, loose: 0.5, brush: shadow, colour: viridian with shadow 0.5, load: 0.5}
  - {use: pear-crown}
  - {use: pear-shade}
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
  - {use: pear-leaves, count: 3, at: [t(46 70 86), t(-96 -88 -68)], scale: 0.3..0.4}
  - {stroke: [0, 0, -2..0, -16..-8], count: 7, at: [t(2 2 -4) + -4..4, t(-2 -70)], width: 1, belly: 1, brush: pen, load: 0.6}
  - {use: pear-leaves, count: 11, at: [t(-28 14 -52 52 -94 -8 70 -112 -62 34 78), t(-280 -262 -244 -226 -208 -228 -186 -166 -186 -176 -144)], scale: t(0.65 0.75 0.65 0.75 0.7 0.7 0.65 0.5 0.6 0.5 0.5)}
  - {use: pear-leaves, count: 5, at: [t(-22 -16 44 -84 30), t(-258 -200 -208 -182 -180)], scale: t(0.6 0.5 0.55 0.5 0.36)}
  - {use: pear-spur, count: 7, at: [t(-34 30 -88 -70 16 62 -116), t(-228 -208 -170 -156 -164 -142 -150)], scale: 0.75..0.9}
  - {use: pear-spur, count: 3, at: [t(38 64 86), t(-84 -76 -54)]}
  - {use: pear-fallen}
  - {use: tuft, count: 4, at: [t(-20 22), 5], scale: 0.6..1}
