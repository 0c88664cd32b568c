# A robin has come anyway, and a sparrow waits its turn.
from: 05-depth
at: [1276, 716]
scale: 0.74
shed: {at: [250, 460], scale: 0.62, spot: pedestal}
parts:
  bird:
    - {line: M -1 -4 V 0 M 3 -4 V 0 M 11 -19 l 5 1, brush: pen, width: 1.1}
    - {wash: M -20 -18 L -6 -15 Q -2 -26 7 -24 Q 13 -21 12 -14 Q 11 -3 0 -3 Q -8 -4 -11 -10 L -21 -14 Z, colour: sienna with umber 0.5, into: cream, toward: 70, load: 0.95, ink: 0.5, pencil: 1}
    - {leaf: [2, -14, -12, -10], width: 6, colour: umber, load: 1}
    - {oval: [7.6, -19, 1.1, 1.1], brush: dark}
draw:
  - {oval: [9, 0, 32, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 25, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 0 -22 L -22 1 M 0 -22 L 22 2 M 0 -56 L -18 -76 M 0 -56 L 18 -76, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M 0 0 V -76, width: 8, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M -24 -80 V -120 M 26 -80 V -120, width: 3.6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -28 -116 L 0 -140 30 -116 Z, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {wash: M -42 -112 L 0 -148 44 -112 36 -108 0 -136 -34 -108 Z, colour: viridian, into: pine, load: 0.95, ink: 0.5, pencil: 1}
  - {line: M -41 -115 L 0 -149 24 -130, width: 4, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {oval: [0, -125, 3.4, 3.4], brush: dark}
  - {box: [-46, -83, 92, 9], colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1, shade: 2}
  - {oval: [12..42, -85, 2.4, 1.8], count: 7, colour: cream or amber, load: 0.9, ink: 0.5}
  - {use: bird, at: [-3, -83]}
  - {wash: M 0 -101 Q 5 -106 9 -101 Q 12 -91 3 -88 Q -2 -93 0 -101 Z, colour: scarlet with amber 0.4, load: 1, ink: 0}
  - {oval: [4.6, -102, 1.1, 1.1], brush: dark}
  - {use: bird, at: [34, -119], scale: 0.8, stretch: [-1, 1], outdoors: true}
  - {line: M -38 -74 V -36, brush: pen, width: 1.1}
  - {oval: [-38, t(-66 -38), 3.4, 4.4], count: 4, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9, ink: 0.5}
  - {use: tuft, count: 2, at: [t(-25 23), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-28 28) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
