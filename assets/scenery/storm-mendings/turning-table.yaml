# The bed is chalked on its top, and the tin sail takes the plan round.
from: 04-storm
at: [1284, 690]
scale: 0.74
shed: {at: [1398, 566], scale: 0.6, spot: pedestal}
draw:
  - {oval: [7, -2, 42, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [14, -1], scale: 0.88, outdoors: true}
  - {line: M 0 -24 L -26 0 M 0 -24 L 26 1 M 0 -24 L 4 -7, width: 5, colour: umber, into: sepia, load: 0.84, reserve: 1, pencil: 1}
  - {line: M 0 -20 V -52, width: 7, colour: slate, into: indigo, load: 0.88, reserve: 1, pencil: 1}
  - {stroke: [0, -36, t(-38 38), -56], count: 8, width: 1, colour: indigo, load: 0.88, pencil: 0.7}
  - {oval: [0, t(-26 -36), 8, 2.6], count: 2, brush: metal}
  - {wash: M -48 -66 V -59 C -44 -38 44 -38 48 -59 V -66 Z, colour: ochre, into: sienna, toward: 0, load: 0.84, shade: 3, pencil: 1}
  - {oval: [0, -66, 48, 17], colour: cream with ochre 0.6, load: 0.79, ink: 0.5, pencil: 1}
  - {oval: [0, -66, 42, 14], colour: slate with pine 0.4, into: indigo, load: 0.97, ink: 0}
  - {stroke: [t(-18 28), t(-76 -73), t(-30 18), t(-59 -56)], count: 5, width: 1.1, colour: white, reserve: 0.9, pencil: 0.6}
  - {stroke: [t(-18 -30), t(-76 -59), t(28 18), t(-73 -56)], count: 5, width: 1.1, colour: white, reserve: 0.9, pencil: 0.6}
  - {line: M 36 -68 V -138, width: 2.8, colour: sepia, load: 0.84, reserve: 1, pencil: 1}
  - {wash: M 34 -134 Q 2 -118 -14 -88 Q 12 -94 34 -84 Z, colour: white with cerulean 0.4, into: slate, toward: 10, load: 0.5, fade: 1.4, shade: 4, ink: 0.6, pencil: 1}
  - {wash: M 34 -114 L 9 -116 -1 -105 34 -102 Z, brush: glaze, colour: scarlet, load: 0.79}
  - {oval: [31, t(-126 -90), 1, 1], count: 4, brush: dark}
  - {wash: M 37 -139 Q 48 -141 60 -134 Q 48 -133 37 -130 Z, colour: scarlet, load: 0.88}
  - {use: tuft, count: 2, at: [t(-28 28), 4], outdoors: true}
