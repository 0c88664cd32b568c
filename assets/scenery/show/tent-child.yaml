# Somebody has withdrawn an exhibit from the jam class, and is under the table with it.
page: show
shown: always
depth: 70
at: [1340, 782]
scale: 1.05
draw:
  - {oval: [0, 0, 66, 8], brush: shadow, colour: indigo, load: 0.6, wet: 0.5}
  - {line: M 0 -14 L -28 -36 -46 -8 M 4 -9 L -36 -8 -68 -7, width: 11, tip: 0.7, colour: rose with ochre 0.6, into: rose with violet 0.4, load: 0.65, reserve: 1}
  - {use: folk-shoe, at: [-45, 0], stretch: [-1.1, 1.2]}
  - {use: folk-shoe, at: [-77, -6], turn: 75, stretch: [-1.1, 1.2]}
  - {wash: M 2 -64 Q 20 -70 28 -54 Q 38 -30 40 -4 Q 14 5 -16 -1 L -20 -26 -2 -34 Z, colour: gamboge with ochre 0.4, into: sienna with violet 0.5, load: 0.75, toward: 10, shade: 7, wet: 0.15, ink: 0.15}
  - {box: [-26, -52, 17, 21], round: 3, colour: scarlet, into: plum, load: 1, ink: 0.2}
  - {line: M -22 -48 V -37, width: 2.4, brush: lift}
  - {line: M 16 -52 L 8 -34 -12 -39, width: 8, tip: 0.8, colour: rose with ochre 0.6, load: 0.6, reserve: 1}
  - {line: M 18 -57 L 14 -47, width: 13, colour: gamboge with ochre 0.6, load: 0.75, reserve: 1}
  - {line: M 22 -84 Q 38 -82 38 -62, width: 7, tip: 0.4, colour: sienna, into: umber, load: 1, reserve: 1}
  - {oval: [6, -79, 15, 16], colour: rose with ochre 0.6, into: rose with sienna 0.3, load: 0.55, grain: 0.15, ink: 0.2}
  - {wash: M -10 -84 Q -8 -99 8 -98 Q 26 -95 22 -72 Q 12 -76 11 -87 Q 0 -84 -10 -84 Z, colour: sienna, into: umber, load: 1, ink: 0.1}
  - {oval: [t(-4 5), -79, 1.3, 1.7], count: 2, brush: dark, rough: 0}
  - {glow: [6, -72, 7, 5], colour: scarlet, load: 0.4, reserve: 0}
  - {line: M -5 -71 Q 0 -67 5 -72, brush: pen, colour: madder, into: madder, width: 1.6, rough: 0}
  - {glow: [14, -66, 46, 50], colour: violet with dusk 0.4, load: 0.45, reserve: 0}
  - {oval: [27, -85, 4, 5], colour: cobalt, load: 0.9, ink: 0}
