# A chair with hardly any legs, and a basket begun beside it.
from: 06-loom
at: [1352, 638]
scale: 0.76
shed: {at: [875, 198], scale: 0.54, spot: seat}
parts:
  work:
    - {stroke: [t(16 42), -16, t(2 58), -82..-66], count: 8, width: 2.2, tip: 0.4, bend: t(0.1 -0.1), colour: amber with sienna 0.4 or brick or ochre, into: sienna with madder 0.3, load: 0.85, reserve: 1, pencil: 0.8}
    - {oval: [29, -36, 21, 5], colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
    - {wash: M 8 -36 Q 29 -28 50 -36 L 44 -8 Q 29 -2 14 -10 Z, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9, shade: 4, ink: 0.5, dry: 0.07, mingle: 0.35, wet: 0.12}
    - {stroke: [t(10 14), t(-30 -13), t(48 44), t(-30 -12)], count: 4, bend: 0.1, brush: pen, colour: sienna, width: 1.6}
    - {stroke: [t(15 43), -32, t(19 39), -8], count: 4, brush: pen, width: 1.1, colour: umber}
    - {line: M 48 -33 C 70 -36 64 -6 54 4, width: 2, tip: 0.4, colour: amber with sienna 0.4 or brick or ochre, into: sienna with madder 0.3, load: 0.85, reserve: 1, pencil: 0.8}
draw:
  - {oval: [17, 0, 59, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 46, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M -40 -18 L -42 -4 M -6 -18 L -3 -5, width: 5, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {stroke: [t(-46 -12), -22, t(-54 -10), t(-58 -66 -66 -60)], count: 5, width: 3.4, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M -58 -55 Q -34 -72 -6 -59, width: 8, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {line: M -50 -16 L -55 3 M -14 -14 L -11 5 M -52 -5 L -12 -3, width: 6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -58 -20 L -48 -29 H -2 L -4 -19 -9 -11 -58 -13 Z, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1, shade: 3, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {wash: M -54 -22 Q -52 -31 -48 -37 Q -28 -40 -6 -36 Q -8 -28 -9 -20 Q -30 -16 -54 -22 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, shade: 3, ink: 0.5, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {line: M -52 -28 Q -30 -25 -8 -28 M -38 -38 L -41 -20 M -20 -38 L -22 -19, width: 1.5, colour: cream, reserve: 0.8}
  - {at: [2, 7], with: [{use: work}]}
  - {line: M -58 -59 Q -36 -76 -8 -64, width: 4, belly: 0.6, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-41 36), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
