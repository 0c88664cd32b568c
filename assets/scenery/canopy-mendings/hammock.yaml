# An eel net with its corks still on, and the postbag in the dent.
from: 03-canopy
at: [1334, 590]
scale: 0.72
shed: {at: [152, 792], scale: 0.82, spot: seat}
parts:
  pole:
    - {trace: 8, tip: 0.85, colour: ochre with sienna 0.2..0.5, into: umber, load: 0.68, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
draw:
  - {oval: [16, -2, 96, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [32, -1], scale: 1.4, outdoors: true}
  - {line: M -100 -84 L -116 2 M 100 -84 L 114 0, width: 1.2, colour: umber, load: 0.76, pencil: 0.8}
  - {along: M -88 2 L -101 -96, with: [{use: pole}]}
  - {along: M 88 0 L 101 -95, with: [{use: pole}]}
  - {line: M -99 -82 L -70 -66 M -99 -82 L -72 -56 M 99 -82 L 70 -67 M 99 -82 L 73 -56, width: 1.8, colour: cream with ochre 0.5, load: 0.79, reserve: 1, pencil: 1}
  - {wash: M -72 -67 Q 0 -44 72 -68 Q 10 -2 -72 -67 Z, colour: sienna with madder 0.3, into: umber, load: 0.76, ink: 0.4}
  - {wash: M -66 -68 Q -54 -76 -34 -68 Q -32 -56 -38 -44 L -64 -54 Z, colour: white, into: cerulean, load: 0.4, shade: 4, ink: 0.5}
  - {line: M -6 -58 C -4 -86 30 -82 26 -56, width: 2.6, colour: sepia, load: 0.76, reserve: 1}
  - {box: [2, -71, 17, 12], turn: -8, colour: white, ink: 0.6}
  - {wash: M -12 -62 L 30 -60 Q 36 -40 28 -30 H -12 Q -18 -44 -12 -62 Z, colour: dusk with cerulean 0.3, into: indigo, load: 0.88, shade: 4, ink: 0.5}
  - {line: M -12 -60 Q 8 -42 30 -58, brush: pen, width: 1.2}
  - {oval: [9, -51, 2.8, 2.8], colour: gamboge, load: 0.97}
  - {wash: M -76 -61 Q 4 -22 76 -62 C 46 -22 20 -16 4 -17 C -20 -16 -50 -28 -76 -61 Z, colour: cream with amber 0.4, into: sienna with rose 0.4, toward: 90, load: 0.7, fade: 1.3, ink: 0.5, pencil: 1}
  - {stroke: [t(-64 52), t(-55 -45 -41 -43 -51), t(-52 64), t(-37 -22 -18 -25 -48)], count: 12, brush: pen, colour: umber, width: 1}
  - {stroke: [t(-52 64), t(-51 -43 -41 -45 -56), t(-64 52), t(-48 -25 -18 -22 -37)], count: 12, brush: pen, colour: umber, width: 1}
  - {along: M -74 -60 Q 4 -22 74 -61, with: [{trace: 2.4, colour: cream, load: 0.7, reserve: 1}, {oval: [0, 0, 3, 4.4], every: 27, on: 0.06, colour: scarlet with amber 0.5, load: 0.88, ink: 0.4}]}
  - {line: M -104 -84 l 9 -1 M -104 -80 l 9 -1 M 95 -84 l 9 1 M 95 -80 l 9 1, width: 2, colour: cream, load: 0.7, reserve: 1}
  - {use: tuft, count: 2, at: [t(-90 88), 4], outdoors: true}
