# She has brought her knitting, and is prepared to wait for the bees.
page: 03-canopy
shown: sender
at: [1204, 722]
scale: 0.52
depth: 200
spreads: [70, 70]
draw:
  - {oval: [20, 0, 48, 9], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M -18 -28 L -25 0 M 4 -28 L 8 2, width: 5, colour: bark, load: 0.9, reserve: 0.95}
  - {line: M 20 -16 L 22 -3 32 -2, width: 7, colour: sepia, load: 1.2, reserve: 0.95}
  - {wash: M -12 -86 R -30 -62 -30 -32 0 -22 32 -14 36 -44 20 -62 12 -84 Z, colour: plum with dusk 0.5, into: indigo, load: 0.9, shade: 6, ink: 0.4}
  - {wash: M -14 -90 Q -32 -76 -30 -54 L -4 -60 14 -84 Z, colour: cream, into: rose, load: 0.6, ink: 0.5}
  - {oval: [4, -99, 14, 14], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {glow: [9, -94, 6, 5], colour: scarlet, load: 0.4, reserve: 0}
  - {wash: M -11 -94 Q -14 -116 6 -115 L 15 -108 Q 0 -108 -3 -94 Z, colour: stone, load: 0.6}
  - {oval: [-12, -114, 8, 7], colour: stone, load: 0.7}
  - {oval: [11, -101, 1.6, 1.6], brush: dark, load: 1.8, rough: 0}
  - {line: M -4 -72 Q 6 -54 24 -66, width: 9, colour: plum, load: 0.9, reserve: 0.95}
  - {wash: M 24 -66 L 40 -68 44 -40 28 -38 Z, colour: scarlet, load: 0.9}
  - {line: M 36 -40 Q 44 -6 58 -4, brush: pen, width: 1.4, colour: scarlet, into: scarlet, rough: 0.2}
  - {oval: [60, -4, 7, 7], colour: scarlet, load: 0.8}
  - {wash: M 0 -196 Q 20 -208 38 -200 Q 38 -166 20 -148 Q 2 -166 0 -196 Z, colour: gamboge, into: sienna, load: 1, rough: 3, ink: 0}
  - {oval: [4..34, -200..-160, 2.2, 1.6], colour: sepia, load: 1.3, count: 36, ink: 0, pencil: 0}
life:
  - {seconds: 0.9, at: [30, -68], turn: swing(-10 10), draw: [{line: M -10 6 L 16 -16 M 12 6 L -6 -18, brush: pen, width: 2, rough: 0.2}, {oval: [0, 0, 5, 4], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}]}
  - {seconds: 7, at: [18, -180], turn: phase(0 360), draw: [{oval: [-36..36, -36..36, 2.2, 1.6], colour: sepia with amber 0.3, load: 1.3, count: 16, ink: 0}]}
