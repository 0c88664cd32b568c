# Two boots on two sticks, and two short sticks with nothing on them.
from: 04-storm
at: [206, 852]
scale: 0.66
shed: {at: [1316, 566], scale: 0.72, spot: path}
parts:
  pole:
    - {trace: 6, tip: 0.85, colour: cream with ochre 0.5, into: ochre, load: 0.7, reserve: 1, grain: 0.6, ink: 0.4, pencil: 1}
  boot:
    - {wash: M -12 0 Q 0 4 13 0 L 10 -34 Q 12 -41 24 -43 Q 37 -45 35 -55 H -11 Q -14 -46 -10 -36 Z, colour: gamboge, into: amber with ochre 0.4, toward: 10, load: 0.92, shade: 4, ink: 0.55, pencil: 1}
    - {wash: M -12 -54 V -63 H 1 L 2 -58 Q 20 -63 36 -58 V -54 Z, brush: dark, pencil: 1}
    - {line: M -12 -3 Q 0 1 12 -3, width: 4, colour: pine, load: 0.88, reserve: 1}
    - {stroke: [-5, -10, -4, -38], width: 3, belly: 1, brush: lift}
    - {foliage: [14, -51, 14, 3], dab: 3, brush: glaze, colour: umber, load: 0.7}
draw:
  - {oval: [8, -2, 48, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [16, -1], scale: 1.0, outdoors: true}
  - {along: M -30 0 L -34 -50, with: [{use: pole}]}
  - {along: M -2 2 L 1 -48, with: [{use: pole}]}
  - {along: M 30 2 L 31 -27, with: [{use: pole}]}
  - {along: M 46 0 L 49 -26, with: [{use: pole}]}
  - {use: boot, at: [-33, -36], turn: -6, stretch: [-1, 1]}
  - {use: boot, at: [0, -33], turn: 5}
  - {oval: [-16, 2, 6, 5], colour: brick, into: sepia, load: 1.06, ink: 0.4}
  - {oval: [-18, 0.4, 2.2, 1.5], colour: cream, ink: 0}
  - {use: tuft, count: 2, at: [t(-36 10), 4], outdoors: true}
