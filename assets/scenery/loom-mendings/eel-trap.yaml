# Shaped like the eel trap that it was to be. It holds nine logs and the bakery cat.
from: 06-loom
at: [1304, 856]
scale: 0.84
shed: {at: [828, 332], scale: 0.56, spot: barrow}
parts:
  log-end:
    - {oval: [0, 0, 8.6, 8], colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
    - {oval: [0, 0, 6.8, 6.2], colour: cream, into: ochre, load: 0.7, ink: 0, pencil: 0}
    - {line: M 3 1 C 4 -5 -5 -4 -3 1 Q -1 4 1 1, turn: 0..360, brush: pen, width: 1.1, colour: sienna}
draw:
  - {oval: [17, 0, 59, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 46, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [0, -52, 50, 10], brush: dark}
  - {stroke: [t(-30 0), -46, t(-48 -4), -84..-74], count: 4, width: 12, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {use: log-end, count: 4, at: [t(-48 -4), odd(-76 -82)], scale: 0.85}
  - {use: log-end, count: 5, at: [t(-42 2), odd(-54 -63)]}
  - {wash: M 2 -48 Q 0 -72 16 -74 L 17 -94 26 -87 H 33 L 42 -94 44 -76 Q 52 -60 46 -48 Z, colour: amber, into: sienna, load: 0.85, shade: 3, ink: 0.5, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {oval: [30, -68, 8, 7], brush: lift}
  - {line: M 21 -79 q 3 3 6 0 M 34 -79 q 3 3 6 0 M 29 -74 h 3 M 22 -72 l -11 -1 M 39 -72 l 11 -1, brush: pen, width: 1.1}
  - {line: M 27 -86 v 4 M 33 -86 v 4 M 5 -64 l 8 2 M 4 -58 l 8 2, width: 2, brush: glaze, colour: brick, load: 0.7}
  - {wash: M -52 -52 Q 0 -38 52 -52 Q 34 -38 42 -22 Q 44 -6 28 2 H -28 Q -44 -6 -42 -22 Q -34 -38 -52 -52 Z, colour: ochre, into: sienna with umber 0.4, toward: 10, load: 0.85, shade: 7, ink: 0.5, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {count: 6, at: [0, t(-39 -3)], stretch: [t(0.95 0.95 1 1 0.9 0.72), 1], with: [{stroke: [-6, 0, 6, 0], count: 6, at: [t(-33 33) + -2..2, t(-2 1 1 -2)], width: 3.6, belly: 0.6, colour: cream with ochre 0.5 or ochre, reserve: 0.9, ink: 0.3, pencil: 0.5}]}
  - {stroke: [t(-28 28), -44, t(-24 24), 1], count: 5, bend: t(0.1 -0.1), brush: pen, width: 1.1, colour: umber}
  - {line: M -52 -52 Q 0 -38 52 -52, width: 6, colour: amber with sienna 0.4 or brick or ochre, into: sienna with madder 0.3, load: 0.85, reserve: 1, pencil: 0.8, ink: 0.4}
  - {line: M 44 -50 C 60 -44 46 -26 58 -16, width: 7, tip: 0.7, colour: amber, into: brick, load: 0.9, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M -53 -82 L -44 -83 M -38 -89 L -29 -88 M -9 -89 L 0 -88, width: 4, belly: 0.6, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-41 36), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
