# Splayed at the foot and narrow at the top. The fourth rung and the ninth are written on.
from: 03-canopy
at: [1490, 836]
scale: 0.86
shed: {at: [356, 698], scale: 0.9, spot: poles}
parts:
  pole:
    - {trace: 6, tip: 0.85, colour: cream with ochre 0.7, into: umber, load: 0.79, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
  leg:
    - {trace: 5, tip: 0.85, colour: umber, into: umber, load: 0.68, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
draw:
  - {oval: [9, -2, 54, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [18, -1], scale: 1.12, outdoors: true}
  - {along: M 66 -12 L 4 -192, with: [{use: leg}]}
  - {line: M 14 -80 Q 30 -66 44 -78, brush: pen, width: 1.3}
  - {stroke: [t(-37 -25 -16 -10 -7), t(-18 -178), t(31 21 13 8 6), t(-16 -177)], count: 9, width: 4.4, colour: ochre, into: sienna, load: 0.76, reserve: 1, ink: 0.35, pencil: 1}
  - {along: M -43 1 Q -12 -90 -5 -200, with: [{use: pole}]}
  - {along: M 37 4 Q 9 -90 5 -200, with: [{use: pole}]}
  - {line: M -9 -192 H 10, width: 4, colour: slate, into: indigo, load: 0.97, reserve: 1}
  - {box: [-18, -83, 33, 11], turn: 1, colour: white, into: cream, load: 0.5, ink: 0.5}
  - {line: M -16 -80 h 4 m -2 0 v 6 M -11 -80 v 6 m 0 -3 h 2.6 m 0 -3 v 6 M -6.6 -80 v 6 M -2 -80 c -5 1 3 5 -3 6 M 1 -74 v -6 h 2.6 M 1 -77 h 2 M 4.4 -74 l 2 -6 2 6 M 10 -74 v -6 q 5 1 0 3 l 3 3, brush: pen, colour: indigo, into: indigo, load: 1.3, belly: 0, dry: 0}
  - {box: [-7, -182, 14, 10], colour: white, into: cream, load: 0.5, ink: 0.5}
  - {line: M -4.6 -180 v 6 m 0 -3 h 3.4 m 0 -3 v 6 M 0.6 -174 l 2 -6 2 6 M 1.4 -176 h 2.6, brush: pen, colour: indigo, into: indigo, load: 1.3, belly: 0, dry: 0}
  - {line: M -13 -138 l -9 -2 q -4 0 -5 5 M -43 -112 C -42 -142 -14 -142 -14 -112, width: 2, colour: umber, load: 0.91, reserve: 1, pencil: 0.9}
  - {oval: [t(-38 -19), t(-113 -117 -113), 6, 6], count: 3, colour: scarlet with amber 0.3, into: madder, load: 0.88, ink: 0.3}
  - {wash: M -46 -112 Q -28 -108 -11 -112 L -16 -90 Q -28 -86 -41 -90 Z, colour: ochre with gamboge 0.3, into: sienna, load: 0.76, shade: 5, ink: 0.5, pencil: 1}
  - {stroke: [t(-44 -41), t(-106 -94), t(-13 -16), t(-106 -94)], count: 3, bend: 0.08, brush: pen, colour: umber}
  - {oval: [t(-14 52), t(3 6), 5.4, 5], count: 2, colour: gamboge, into: scarlet, load: 0.88, outdoors: true}
  - {use: tuft, count: 3, at: [t(-44 36 66), t(4 7 -9)], scale: 0.85, outdoors: true}
