# Forty pounds of crabs have gone in, and one drop is coming out.
from: 03-canopy
at: [118, 782]
scale: 0.92
shed: {at: [326, 798], scale: 0.68, spot: yard}
draw:
  - {oval: [9, -2, 58, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [19, -1], scale: 1.21, outdoors: true}
  - {wash: M -42 0 L -40 -108 H -29 L -30 0 Z M 30 0 L 29 -108 H 40 L 42 0 Z, brush: wood, colour: ochre with sienna 0.5, load: 0.76, dry: 0.03, shade: 4, pencil: 1}
  - {line: M 0 -76 V -132, width: 7, colour: slate, into: indigo, load: 0.97, reserve: 1, pencil: 1}
  - {stroke: [-5, t(-80 -124), 5, t(-83 -127)], count: 10, width: 1.3, colour: cream, load: 0.5, reserve: 0.8, pencil: 0.7}
  - {wash: M -50 -112 Q 0 -120 50 -112 V -98 H -50 Z, brush: wood, colour: ochre with sienna 0.4, load: 0.72, dry: 0.03, shade: 4, pencil: 1}
  - {oval: [t(-35 35), -106, 2, 2], count: 2, brush: dark}
  - {line: M -32 -128 L 34 -136, width: 4, colour: madder, load: 0.97, reserve: 1, pencil: 1}
  - {oval: [t(-33 0 35), t(-128 -136), 4.6, 4.6], count: 3, colour: scarlet, into: madder, load: 0.88}
  - {box: [-20, -80, 40, 9], round: 2, colour: umber, load: 0.84}
  - {box: [-26, -72, 52, 42], brush: dark}
  - {stroke: [t(-23 23), -74 + -1..1, t(-23 23), -30], count: 7, width: 5.8, colour: cream with ochre 0.7, into: sienna, load: t(0.7 1.3), reserve: 1, pencil: 0.8}
  - {line: M -27 -65 Q 0 -60 27 -65 M -27 -42 Q 0 -37 27 -42, width: 3.4, colour: slate with indigo 0.4, load: 0.97, reserve: 1, pencil: 1}
  - {wash: M -48 -32 H 48 L 62 -29 61 -25 47 -23 V -19 H -48 Z, colour: scarlet with sienna 0.4, into: madder with umber 0.4, load: 0.79, shade: 3, ink: 0.5, pencil: 1}
  - {wash: M 62 -25 Q 68 -16 62 -15 Q 57 -16 62 -25 Z, colour: gamboge, into: amber, load: 1.06}
  - {wash: M 55 -10 H 69 L 68 4 H 56 Z, colour: white, into: cerulean, load: 0.5, ink: 0.6, pencil: 1}
  - {line: M 69 -7 q 7 3 0 8, brush: pen, width: 1.3}
  - {oval: [t(-66 -22), -2..3, 4.6, 4.4], count: 6, colour: gamboge or amber, into: scarlet, load: 0.88, ink: 0.4}
  - {oval: [t(-58 -40), t(-7 -12 -7), 4.6, 4.4], count: 3, colour: lime or amber, into: scarlet, load: 0.88, ink: 0.4}
  - {use: tuft, at: [34, 4], scale: 0.8, outdoors: true}
