# Bareheaded until they fledge, he takes down the particulars of a tree.
page: 03-canopy
shown: sender
at: [972, 566]
scale: 0.38
depth: 200
spreads: [70, 70]
draw:
  - {oval: [30, 0, 52, 9], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M -12 -76 L -15 -6 M 12 -76 L 16 -6, width: 21, colour: indigo, load: 1.1, reserve: 0.95, tip: 0.75}
  - {line: M -12 -3 L -32 0 M 14 -3 L 36 0, width: 10, colour: sepia, load: 1.3, reserve: 0.95}
  - {wash: M -16 -162 R -34 -140 -36 -100 -32 -68 4 -62 36 -72 42 -108 28 -146 12 -162 Z, colour: dusk, into: indigo, load: 1, shade: 8, dry: 0.08}
  - {line: M -35 -96 Q 4 -84 41 -98, width: 6, colour: sepia, load: 1.3, reserve: 0.95}
  - {oval: [t(14 24 22), t(-146 -76), 2.4, 2.4], colour: white, load: 0.8, count: 5, ink: 0}
  - {line: M 22 -144 L 44 -120 56 -132, width: 14, colour: dusk, load: 1.1, reserve: 0.95}
  - {wash: M 46 -156 L 68 -160 70 -132 50 -128 Z, colour: white, load: 0.2, ink: 0.8}
  - {oval: [56, -128, 7, 6], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {oval: [2, -178, 17, 19], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {glow: [6, -172, 10, 8], colour: scarlet, load: 0.45, reserve: 0}
  - {line: M -13 -178 Q -14 -198 6 -197, width: 6, colour: sienna, load: 0.9, reserve: 0.95}
  - {line: M 4 -170 Q 13 -176 21 -169, width: 5, colour: bark, load: 1.1, reserve: 0.95}
  - {oval: [10, -183, 1.9, 1.9], brush: dark, load: 1.8, rough: 0}
life:
  - {seconds: 1.6, at: [-14, -142], turn: swing(-3 3), draw: [{line: M 0 0 L 16 28 48 8, width: 14, colour: dusk with indigo 0.3, load: 1, reserve: 0.95, tip: 0.8, ink: 0.4}, {oval: [52, 5, 7, 6], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}, {line: M 50 10 L 68 -4, brush: pen, width: 2.4, colour: amber, into: amber, rough: 0.2, reserve: 1}]}
