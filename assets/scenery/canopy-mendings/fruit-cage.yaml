# The blackbird is on top, beside the one hole.
from: 03-canopy
at: [272, 778]
scale: 0.7
shed: {at: [300, 566], scale: 0.66, spot: frame}
parts:
  pole:
    - {trace: 4.4, tip: 0.85, colour: ochre with sienna 0.2..0.5, into: umber, load: 0.68, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
draw:
  - {oval: [11, -2, 66, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [22, -1], scale: 1.38, outdoors: true}
  - {wash: M -62 0 V -76 L -38 -92 H 66 V -14 L 44 2 Z, colour: cream with cerulean 0.3, into: viridian, load: 0.3, reserve: 0.75, ink: 0, pencil: 0.3}
  - {along: M -38 -14 V -93, with: [{use: pole}]}
  - {along: M 66 -13 V -93, with: [{use: pole}]}
  - {line: M -28 -3 L -34 -26 M -28 -3 L -20 -26 M 22 -3 L 14 -26 M 22 -3 L 30 -26, width: 2.6, colour: sepia, load: 0.84}
  - {foliage: [t(-28 24), t(-38 -36), 27, t(25 23)], count: 2, dab: 6, loose: 0.5, colour: sap, into: pine, load: 0.97, reserve: 1, pencil: 0.6}
  - {count: 11, at: [t(-46 42), fan(-54 -26)], with: [{oval: [odd(-1.6 1.6), t(0 9), 2.6, 2.6], count: 4, colour: scarlet, load: 0.97, ink: 0, pencil: 0.3}]}
  - {stroke: [t(-54 36), -75, t(-54 36) + -1..1, 0], count: 11, width: 0.8, colour: cream, load: 0.7, reserve: 0.6, pencil: 0.5}
  - {stroke: [-62, t(-66 -8), 44, t(-65 -7)], count: 7, bend: 0.03, width: 0.8, colour: cream, load: 0.7, reserve: 0.6, pencil: 0.5}
  - {stroke: [44, t(-66 -8), 66, t(-82 -22)], count: 7, brush: pen, load: 0.5}
  - {stroke: [t(-52 34), -76, t(-28 56), -92], count: 10, brush: pen, load: 0.5}
  - {oval: [-8, -64, 8, 7], brush: dark, colour: pine with sepia 0.5, load: 0.79, rough: 3, ink: 0.5}
  - {along: M -62 -76 L -38 -92 H 66 L 44 -75, with: [{use: pole}]}
  - {along: M -65 -76 Q -10 -73 47 -75, with: [{use: pole}]}
  - {along: M -62 2 L -63 -80, with: [{use: pole}]}
  - {along: M 44 4 L 44 -79, with: [{use: pole}]}
  - {line: M 9 -76 v -7 M 13 -76 v -7, brush: pen, width: 1.2}
  - {wash: M -3 -95 C -2 -104 8 -103 9 -97 L 20 -94 33 -104 35 -98 22 -86 C 14 -78 0 -82 -3 -95 Z, brush: dark, load: 1.41, pencil: 1}
  - {wash: M -2 -98 L -10 -92 -1 -93 Z, colour: amber, load: 1.06, ink: 0}
  - {oval: [2, -97, 1.1, 1.1], colour: gamboge, ink: 0}
  - {use: tuft, count: 2, at: [t(-62 44), 5], outdoors: true}
