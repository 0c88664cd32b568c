from: 02-roots
at: [137, 800]
scale: 1.3
shed: {at: [512, 330], scale: 0.88, spot: yard}
draw:
  - {oval: [17, -2, 51, 7], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [24, -3], scale: 1.3, outdoors: true}
  - {line: M -26 -30 V -2 M 18 -28 V 2 M 54 -34 V -8, width: 5, colour: umber, into: sepia, load: 0.95, reserve: 1, pencil: 1}
  - {wash: M 20 -24 V -66 L 58 -70 V -32 Z, colour: brick with shadow 0.5, into: plum with slate 0.5, load: 0.7, grain: 0.8, dry: 0.14, ink: 0.5, pencil: 1}
  - {wash: M -30 -27 V -68 L -5 -98 20 -66 V -24 Z, colour: rose with ochre 0.5, into: brick with sienna 0.4, load: 0.5, fade: 1.3, mingle: 0.5, grain: 0.8, dry: 0.26, ink: 0.5, pencil: 1}
  - {stroke: [t(-29 -29 -29 -29 -17), t(-36 -80), t(19 19 19 19 7), t(-33 -79)], count: 5, brush: pen, colour: brick, load: 0.6, dry: 0.3}
  - {stroke: [21, t(-33 -56), 57, t(-40 -61)], count: 3, brush: pen, load: 0.5, dry: 0.3}
  - {wash: M -5 -101 L 38 -102 66 -66 24 -60 Z, colour: slate with cerulean 0.3, into: slate with indigo 0.4, load: 0.55, fade: 1.5, mingle: 0.5, grain: 0.9, dry: 0.22, ink: 0.5, pencil: 1}
  - {foliage: [30, -74, 13, 5], dab: 4, loose: 0.9, colour: lime, into: olive, load: 0.7, pencil: 0}
  - {line: M -36 -63 L -5 -101 25 -61, width: 4, colour: white, into: cream, load: 0.5, reserve: 1, ink: 0.5, pencil: 1}
  - {wash: M -16 -27 V -46 C -16 -60 4 -60 4 -45 V -26 Z, brush: dark, colour: sepia, into: umber, load: 1.2, pencil: 1}
  - {line: M -25 -62 l 1 -4 2 4 1 -4 q 4 0 2 4 l 3 -4 1 4 q 3 -6 4 0 l 2 -4 2 4 q 2 -6 4 0 l 2 -4 2 4 4 -2, width: 1, colour: white, into: white, reserve: 0.9, dry: 0.15, pencil: 0.6}
  - {oval: [-5, -77, 3, 3], brush: dark}
  - {stroke: [-14..2, -27, -18..6, -35..-30], count: 7, width: 1, colour: gamboge with ochre 0.5, load: 1, reserve: 0.9}
  - {wash: M -17 -27 L 4 -26 -34 10 -58 6 Z, brush: wood, colour: cream with ochre 0.6, load: 0.6, shade: 2.5, pencil: 1}
  - {stroke: [t(-22 -51), t(-22 1), t(-3 -29), t(-21 4)], count: 5, width: 2, colour: umber, load: 0.9, pencil: 0.9}
  - {oval: [-60, 16, 8, 2], brush: shadow, outdoors: true}
  - {oval: [-64, 11, 6.4, 4.8], colour: cream, into: ochre with rose 0.4, load: 0.6, shade: 2, rough: 0.2, ink: 0.6, pencil: 1}
  - {use: tuft, count: 3, at: [t(-76 18 56), t(14 5 -4)], scale: 0.85, outdoors: true}
