# Ivy on both sides of a line of polished toeholds, and the wren that shouts at surveyors.
dressed: true
at: [612, 442]
scale: 0.5
depth: 453
parts:
  runner:
    - {trace: 1.6, tip: 0.4, colour: umber, into: olive, load: 1}
    - {use: ivy-leaf, count: 6, on: t(0.1 1), upright: true, at: [odd(-5 5), 0], turn: odd(1 -1) * 10..50, scale: t(1.1 0.55), colour: pine or sap or viridian, into: sap}
draw:
  - {wash: M -34 -98 L 66 -100 64 -14 -44 -10 Z, brush: plaster, into: stone with shadow 0.4, load: 0.55, reserve: 0.85, wet: 0.6, ink: 0, pencil: 0}
  - {use: stone, count: 5, at: [t(38 -16 48 -4 28), t(-28 -44 -62 -82 -104)], scale: 1.25, turn: -5..5}
  - count: 4
    at: [t(-6 32) + odd(-9 9), t(-26 -90)]
    turn: -8..8
    with:
      - {wash: M -11 3 L -10 -6 -2 -9 10 -7 12 3 Z, brush: dark, into: umber, load: 1, rough: 2}
      - {stroke: [-10, 15, 18, 14], width: 5, belly: 0.7, brush: shadow}
      - {wash: M -18 0 Q 0 3 17 -1 L 18 11 -6 13 -19 11 Z, colour: stone with ochre 0.4, into: stone with shadow 0.4, load: 0.6, rough: 2, grain: 0.8, ink: 0.4}
      - {stroke: [-13, 3.6, 11, 3.6], width: 4.4, belly: 1, brush: lift, reserve: 1, dry: 0}
  - {line: M -52 4 R -44 -24 -52 -56 -30 -96 M -48 -20 R -30 -40 -28 -62 M 84 2 R 72 -34 80 -70, width: 3, tip: 0.3, brush: wood, colour: umber, load: 1, reserve: 1}
  - {use: ivy-shade}
  - {use: ivy-top}
  - colour: pine or pine or viridian with pine 0.5 or sap
    into: pine or sap or viridian
    with:
      - {along: M -172 -4 R -140 -54 -146 -108 -66 -134 -22 -114 -50 -80 -56 -8 Z, with: [{use: ivy-leaf, count: 62, inside: true, turn: -50..50, scale: 0.9..1.55}]}
      - {along: M 72 -112 R 106 -122 126 -90 132 -8 86 -6 88 -64 Z, with: [{use: ivy-leaf, count: 26, inside: true, turn: -50..50, scale: 0.9..1.45}]}
  - {along: M -140 -56 Q -176 -56 -192 -88, with: [{use: runner}]}
  - {along: M -160 -16 Q -192 -18 -214 -48, with: [{use: runner}]}
  - {along: M -36 -122 Q -8 -132 20 -118, with: [{use: runner}]}
  - {along: M 90 -112 Q 68 -130 46 -120, with: [{use: runner}]}
  - {along: M -132 -112 Q -160 -124 -190 -110, with: [{use: runner}]}
  - at: [-52, -131]
    scale: 0.8
    with:
      - {line: M -2 2 L -1 -6 M 4 2 L 2 -6, brush: pen, width: 1}
      - {wash: M -9 -11 L -17 -27 -12 -29 -6 -17 Q -1 -18 2 -22 Q 8 -27 12 -21 Q 14 -5 1 -4 Q -6 -4 -9 -11 Z, colour: sienna with umber 0.4, into: sienna with ochre 0.5, load: 1.1, fade: 0.6, toward: 40, ink: 0.55}
      - {leaf: [4, -14, -9, -9], width: 7, colour: umber, into: sepia, load: 1}
      - {line: M 18 -27 L 11.6 -21 19 -20 M -15 -24 l 4 -2 M -13 -20 l 4 -2, brush: pen, width: 1.1, load: 1.2}
      - {line: M 3 -21 Q 6 -24 10 -23, width: 1, brush: lift}
      - {oval: [7.6, -20.4, 1.1, 1.1], brush: dark}
      - {line: M 22 -30 l 4 -4 M 24 -25 l 6 -1 M 23 -19 l 5 2, brush: pen, load: 0.6}
