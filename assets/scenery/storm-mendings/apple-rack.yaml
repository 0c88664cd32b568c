# Ten drawers, one of them out, and one apple unwrapped.
from: 04-storm
at: [1358, 628]
scale: 0.68
shed: {at: [1362, 702], scale: 0.76, spot: seat}
draw:
  - {oval: [8, -2, 48, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [16, -1], scale: 1.0, outdoors: true}
  - {wash: M 30 -6 V -122 L 50 -130 V -16 Z, colour: umber, into: sepia with plum 0.3, load: 0.84, pencil: 1}
  - {box: [-36, -122, 66, 114], brush: dark, colour: sepia, into: umber}
  - count: 10
    at: [0, t(-112 -12)]
    with:
      - {oval: [t(-27 21), -3.6, 4.6, 4], count: 5, colour: cream or stone or scarlet with amber 0.3 or cream, load: 0.7, ink: 0, pencil: 0.3}
      - {stroke: [-35, 0, 30, 0], width: 4.4, colour: ochre, into: sienna, load: 0.8..1.1, reserve: 1, pencil: 0.9}
      - {stroke: [31, 0, 49, -8], width: 2, colour: ochre with umber 0.4, load: 0.76, reserve: 0.8}
  - {line: M -37 1 V -122 M 30 3 V -122 M 50 -8 V -130, width: 5, colour: ochre with sienna 0.4, into: umber, load: 0.76, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -43 -120 V -125 L -20 -135 H 55 V -130 L 33 -120 Z, colour: cream with ochre 0.6, into: sienna, load: 0.7, ink: 0.5, pencil: 1}
  - {wash: M -35 -62 H 28 L 12 -46 H -54 Z, colour: umber, load: 0.84, pencil: 1}
  - {oval: [t(-42 10), odd(-53 -57), 6, 5.6], count: 5, colour: white, into: stone, load: 0.6, rough: 2, ink: 0.6, with: [{stroke: [-3, 0, 3, 0], at: [t(-42 10), odd(-54 -58)], brush: pen}]}
  - {box: [-55, -49, 68, 8], colour: cream with ochre 0.7, into: sienna, load: 0.79, ink: 0.5, pencil: 1}
  - {oval: [-21, -45, 4, 1.4], brush: dark}
  - {wash: M -16 -128 L -20 -140 -6 -136 6 -143 20 -138 22 -127 4 -125 Z, colour: white, into: stone, load: 0.5, ink: 0.6}
  - {oval: [2, -137, 8.4, 8], colour: amber, into: scarlet, load: 0.97, shade: 2, ink: 0.4}
  - {leaf: [2, -144, 11, -151], width: 4.4, colour: sap, load: 0.97}
  - {use: tuft, count: 2, at: [t(-38 32), 5], outdoors: true}
