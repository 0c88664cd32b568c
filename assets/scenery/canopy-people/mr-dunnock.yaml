# He stalks up the ride, bolt upright, with one foot lifted over nothing.
page: 03-canopy
shown: sender
at: [880, 800]
scale: 0.48
depth: 200
spreads: [70, 70]
draw:
  - {oval: [30, 0, 46, 8], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M -2 -90 L -3 -46 -6 -6, width: 13, colour: olive with umber 0.5, load: 0.9, reserve: 0.95, tip: 0.6}
  - {line: M -3 -46 L -6 -6, width: 11, colour: ochre, load: 1, reserve: 0.95, tip: 0.7, ink: 0.5}
  - {line: M -8 -2 L 12 -1, width: 8, colour: sepia, load: 1.2, reserve: 0.95, tip: 0.6}
  - {line: M -8 -150 L -28 -124 -44 -132, width: 9, colour: olive with umber 0.5, load: 1.1, reserve: 0.95, tip: 0.7}
  - {oval: [-48, -134, 5, 4], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {wash: M -11 -162 L 9 -160 Q 15 -130 12 -112 L 18 -80 -22 -76 Q -10 -112 -15 -140 Z, colour: olive with umber 0.5, into: deep, load: 0.95, shade: 5, ink: 0.5, dry: 0.1}
  - {line: M 4 -150 L 26 -128 42 -144, width: 9, colour: olive with umber 0.5, load: 1.1, reserve: 0.95, tip: 0.7}
  - {oval: [45, -148, 4, 6], colour: rose with ochre 0.6, load: 0.6, ink: 0.45, rough: 0.3}
  - {line: M 0 -160 L 2 -172, width: 7, colour: rose with ochre 0.6, load: 0.7, reserve: 0.95}
  - {wash: M -8 -188 Q 0 -202 10 -190 L 19 -180 11 -178 9 -167 Q -6 -168 -8 -188 Z, colour: rose with ochre 0.6, load: 0.6, ink: 0.6}
  - {line: M -7 -190 Q -12 -182 -7 -174 M 7 -176 L 15 -172, width: 4.6, colour: stone, load: 0.8, reserve: 0.95}
  - {oval: [6, -186, 1.6, 1.6], brush: dark, load: 1.8, rough: 0}
life:
  - {seconds: 6, at: [4, -86], turn: wave(-8 22), draw: [{line: M 0 0 L 34 2, width: 13, colour: olive with umber 0.5, load: 0.9, reserve: 0.95, tip: 0.8}, {line: M 34 2 L 32 38, width: 11, colour: ochre, load: 1, reserve: 0.95, tip: 0.7, ink: 0.5}, {line: M 30 40 L 47 50, width: 8, colour: sepia, load: 1.2, reserve: 0.95, tip: 0.6}]}
