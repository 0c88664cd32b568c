from: 02-roots
at: [498, 468]
scale: 0.76
shed: {at: [1104, 700], scale: 1, spot: wall}
parts:
  dove:
    - {wash: M -12 -15 Q -10 -21 -5 -19 Q -2 -17 -1 -12 Q 6 -11 12 -8 L 21 -10 20 -3 8 -2 Q -10 4 -10 -12 Z, colour: white, into: shadow with cerulean 0.3, toward: 80, load: 0.3, rough: 0.3, ink: 0.6, pencil: 1}
    - {line: M -3 -9 Q 2 -3 12 -6, brush: pen, colour: slate, load: 0.6}
    - {line: M -12 -16 l -3 1.4 M -2 -1 v 3 M 2 -1 v 3, width: 1.2, colour: rose with madder 0.4, load: 1.2}
    - {oval: [-8.4, -16.4, 0.8, 0.8], brush: dark}
  hole:
    - {wash: M -5 0 V -8 C -5 -16 5 -16 5 -8 V 0 Z, brush: dark, load: 1.2, pencil: 1}
draw:
  - {oval: [7, -2, 17, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {wash: M -5 0 L -4 -92 H 4 L 5 0 Z, brush: wood, colour: stone, load: 0.55, shade: 3, pencil: 1}
  - {line: M -3 -66 L -20 -90 M 3 -66 L 20 -90, width: 3.2, brush: wood, colour: stone, reserve: 1, pencil: 1}
  - {wash: M -29 -94 V -146 H 29 V -94 L 13 -90 H -13 Z, colour: white, into: cream, load: 0.5, dry: 0.2, ink: 0.55, pencil: 1}
  - {wash: M 13 -90 V -146 H 29 V -94 Z M -29 -146 H 13 V -136 L -29 -139 Z, brush: shadow, load: 0.65}
  - {line: M -13 -91 V -142, brush: pen, load: 0.4}
  - {count: 2, at: [0, t(-92 -118)], with: [{use: hole}, {use: hole, count: 2, at: [t(-21 21), -2], stretch: [0.55, 1]}, {line: M -36 -2 L -15 2 H 15 L 36 -2, width: 3, colour: cream, into: shadow, load: 0.7, reserve: 1, ink: 0.5, pencil: 1}]}
  - {wash: M -39 -143 Q -14 -158 0 -186 Q 14 -158 39 -143 L 16 -138 H -16 Z, colour: sienna with rose 0.4, into: brick with shadow 0.4, toward: 0, load: 0.55, fade: 1.6, shade: 7, grain: 0.8, dry: 0.2, ink: 0.5, pencil: 1}
  - {line: M -24 -152 Q 0 -146 24 -152 M -14 -162 Q 0 -158 14 -162 M 0 -184 L -15 -139 M 0 -184 L 15 -139, brush: pen, load: 0.45, dry: 0.3}
  - {oval: [0, -189, 3.2, 3.6], colour: white, into: shadow, load: 0.5, ink: 0.6}
  - {use: dove, at: [-40, -97], scale: 0.95, outdoors: true}
  - {use: long-grass, count: 2, at: [t(-8 8), 3], scale: 0.8, outdoors: true}
life:
  - {seconds: 6.5, at: [27, -153], turn: phase(0:8 0.5:8 0.56:30 0.62:8 0.68:30 0.74:8 1:8), draw: [{use: dove, stretch: [-0.95, 0.95]}]}
