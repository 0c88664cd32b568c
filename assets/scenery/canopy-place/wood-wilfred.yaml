# The Secretary lies on his front along the bough, looking over, with the minutes.
page: 03-canopy
shown: later
after: 12
at: [608, 460]
scale: 1.08
depth: 210
spreads: [190, 130]
draw:
  - {oval: [0, 4, 66, 8], colour: teal with dusk 0.4, load: 0.7, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M -34 -8 L -62 -4 -82 -30, width: 11, colour: rose with ochre 0.6, load: 0.65, reserve: 0.95, tip: 0.7, ink: 0.4}
  - {line: M -72 -17 L -82 -30, width: 9.5, colour: slate, load: 1, reserve: 0.95}
  - {line: M -82 -32 L -95 -28, width: 9, colour: sepia, load: 1.2, reserve: 0.95, tip: 0.7}
  - {wash: M -48 -17 Q -32 -28 -14 -22 L -14 3 -46 3 Z, colour: slate, into: indigo, load: 0.9, ink: 0.5}
  - {wash: M -18 -23 Q 6 -24 26 -30 Q 42 -22 36 -2 Q 8 7 -18 4 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.75, shade: 4, ink: 0.6, dry: 0.08}
  - {wash: M -16 -22 Q 6 -23 25 -29 L 22 -16 Q 4 -10 -15 -12 Z, colour: lemon, into: cream, load: 0.5, reserve: 0.8, wet: 0.35, ink: 0, pencil: 0}
  - {wash: M 30 12 L 52 6 58 24 36 30 Z, colour: white, load: 0.2, ink: 0.6}
  - {line: M 38 16 L 50 13 M 40 22 L 52 19, brush: pen, width: 0.7, rough: 0.2}
  - {line: M 22 -16 L 16 6 32 14, width: 10, colour: olive with sap 0.5, load: 0.9, reserve: 0.95, tip: 0.8, ink: 0.5}
  - {oval: [35, 15, 5, 4.4], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {use: folk-wilfred-head, at: [34, -16], scale: 0.68, turn: 32}
life:
  - {seconds: 4.6, at: [-56, -6], turn: swing(-12 10), draw: [{line: M 0 0 L -6 -32, width: 10.5, colour: rose with ochre 0.6, load: 0.6, reserve: 0.95, tip: 0.7, ink: 0.4}, {line: M -3 -17 L -6 -32, width: 9.5, colour: slate, load: 0.9, reserve: 0.95}, {line: M -5 -35 L -19 -36, width: 9, colour: sepia, load: 1.2, reserve: 0.95, tip: 0.7}]}
