# Post Office red, with the brake that nobody will discuss.
from: 07-return
at: [1308, 856]
scale: 0.84
shed: {at: [1370, 868], scale: 0.64, spot: barrow}
draw:
  - {oval: [20, 0, 71, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 55, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 20 -42 L 76 -62 M 34 -34 L 42 0, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {wash: M -52 -68 Q -56 -88 -40 -90 L -42 -98 -30 -97 -32 -90 Q -14 -88 -16 -68 Z, colour: cream, into: stone, load: 0.8, shade: 4, ink: 0.5, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {box: [-12, -88, 34, 22], turn: 3, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1, shade: 3, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {line: M 9 -88 L 8 -66 M -8 -78 L 26 -76, brush: pen, width: 1.1}
  - {wash: M -68 -72 H 40 L 34 -30 H -62 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, toward: 20, dry: 0.05, shade: 6, ink: 0.55, mingle: 0.35, wet: 0.12}
  - {line: M -61 -65 H 32 L 28 -37 H -57 Z, width: 1.4, colour: gamboge, reserve: 0.9}
  - {wash: M 9 -59 h 17 v 11 h -17 Z, colour: cream, load: 0.7, ink: 0.4}
  - {line: M 9 -59 l 8.5 6 8.5 -6, brush: pen, width: 1.1}
  - {line: M -70 -73 H 42, width: 4, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {line: M 32 -35 L 78 -52, width: 4.6, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {stroke: [0, 0, 0, -26], count: 10, at: [-22, -26], turn: t(0 324), width: 2.4, colour: cream with gamboge 0.5, load: 0.9, reserve: 1, ink: 0.3, pencil: 0.8}
  - {line: M -50 -26 C -50 -63 6 -63 6 -26 C 6 11 -50 11 -50 -26, width: 5, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {oval: [-22, -26, 5.4, 5.4], colour: gamboge, into: sienna, load: 1, ink: 0.6}
  - {line: M 10 -18 L 30 -36 50 -84, width: 3, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {stroke: [11, -28, 7, -12], width: 6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {oval: [51, -86, 5, 5], colour: gamboge, into: amber, load: 1, ink: 0.6}
  - {use: tuft, count: 2, at: [t(-55 52), 5], scale: 0.75, outdoors: true}
