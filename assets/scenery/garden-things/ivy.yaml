# Ivy on both sides of a line of polished toeholds, and the wren that shouts at surveyors.
at: [686, 442]
depth: 453
scale: 0.5
parts:
  ivy-leaf:
    - {wash: M 0 -4 Q -4 -8 -9 -3 L -6 0 -8 5 -3 4 0 11 3 4 8 5 6 0 9 -3 Q 4 -8 0 -4 Z, load: 0.6..1.1, fade: 0.8, reserve: 0.9, ink: 0.15, pencil: 0.55}
    - {line: M 0 -3 V 7 M -5 3 L 0 -3 5 3, width: 0.6, brush: lift, reserve: 0.5, dry: 0}
  runner:
    - {trace: 1.6, tip: 0.4, colour: umber, into: olive, load: 1}
    - {use: ivy-leaf, count: 6, on: t(0.1 1), upright: true, at: [odd(-5 5), 0], turn: odd(1 -1) * 10..50, scale: t(1.1 0.55), colour: pine or sap or viridian, into: sap}
draw:
  - {wash: M -44 -100 L 66 -102 64 -14 -48 -10 Z, brush: plaster, into: stone with shadow 0.3, load: 0.5, reserve: 0.85, wet: 0.6, ink: 0, pencil: 0}
  - {use: stone, count: 6, at: [t(-14 32 -16 38 -6 36), t(-20 -26 -52 -56 -84 -100)], scale: 1.2, turn: -5..5}
  - count: 4
    at: [t(-2 28) + odd(-9 9), t(-22 -88)]
    with:
      - {wash: M -8 3 Q -8 -7 1 -6 Q 9 -6 8 3 Z, brush: dark, load: 1.15}
      - {box: [-11, 3, 22, 5], round: 2.5, colour: white, into: ochre, load: 0.45, ink: 0.45}
  - {line: M -92 0 R -84 -34 -96 -66 -80 -104 M -86 -26 R -62 -52 -56 -96 M 104 -4 R 96 -44 108 -96, width: 5, tip: 0.5, brush: wood, colour: umber, load: 1, reserve: 1}
  - {foliage: [t(-84 108), t(-62 -74), t(52 36), t(34 28)], count: 2, dab: 12, loose: 0.7, colour: pine, into: indigo with viridian 0.4, load: 0.65, wet: 0.35, reserve: 0.6, pencil: 0}
  - {foliage: [t(-112 -58 104), t(-102 -116 -112), t(42 48 44), 24], count: 3, dab: 11, loose: 0.7, colour: lime with sap 0.4, into: viridian with pine 0.5, load: 0.5, fade: 1.7, wet: 0.3, reserve: 0.9, pencil: 0}
  - {along: M -156 -100 R -116 -128 -60 -138 -14 -114 -44 -84 -58 -40 -100 -36 -128 -70 Z, with: [{use: ivy-leaf, count: 46, inside: true, turn: -50..50, scale: 0.8..1.3, colour: pine or sap or viridian or lime, into: pine or sap}]}
  - {along: M 58 -110 R 96 -134 146 -116 140 -76 112 -44 82 -70 Z, with: [{use: ivy-leaf, count: 24, inside: true, turn: -50..50, scale: 0.8..1.3, colour: pine or sap or viridian or lime, into: pine or sap}]}
  - {along: M -144 -92 Q -156 -66 -148 -32, with: [{use: runner}]}
  - {along: M -40 -84 Q -32 -60 -44 -20, with: [{use: runner}]}
  - {along: M 76 -92 Q 64 -66 74 -30, with: [{use: runner}]}
  - {along: M 136 -82 Q 148 -56 140 -24, with: [{use: runner}]}
  - {along: M -132 -112 Q -160 -122 -190 -104, with: [{use: runner}]}
  - at: [-48, -136]
    scale: 1.25
    with:
      - {line: M -2 2 L -1 -6 M 4 2 L 2 -6, brush: pen, width: 1}
      - {wash: M -9 -11 L -17 -27 -12 -29 -6 -17 Q -1 -18 2 -22 Q 8 -27 12 -21 Q 14 -5 1 -4 Q -6 -4 -9 -11 Z, colour: sienna with umber 0.4, into: ochre with cream 0.4, load: 1.1, fade: 0.6, toward: 40, ink: 0.55}
      - {leaf: [4, -14, -9, -9], width: 7, colour: umber, into: sepia, load: 1}
      - {line: M 18 -27 L 11.6 -21 19 -20 M -15 -24 l 4 -2 M -13 -20 l 4 -2, brush: pen, width: 1.1, load: 1.2}
      - {line: M 3 -21 Q 6 -24 10 -23, width: 1, brush: lift}
      - {oval: [7.6, -20.4, 1.1, 1.1], brush: dark}
      - {line: M 22 -30 l 4 -4 M 24 -25 l 6 -1 M 23 -19 l 5 2, brush: pen, load: 0.6}
