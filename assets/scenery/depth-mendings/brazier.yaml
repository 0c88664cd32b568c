# A holed bucket on three bricks, and the ring that it has thawed.
from: 05-depth
at: [1384, 768]
scale: 0.8
shed: {at: [655, 198], scale: 0.72, spot: heap}
draw:
  - {oval: [13, 0, 46, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 36, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [0, 0, 48, 10], colour: sienna, into: umber, load: 0.7, wet: 0.4, ink: 0, pencil: 0.3, outdoors: true}
  - {glow: [0, -66, 54, 50], colour: amber, load: 0.45, reserve: 0.4, outdoors: true}
  - {box: [-9, -17, 18, 13], colour: brick with sepia 0.5, load: 0.9}
  - {box: [t(-31 9), -13, 22, 14], count: 2, turn: t(2 -2), brush: clay, colour: brick, load: 0.85, shade: 3, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {oval: [0, -68, 33, 8], brush: dark, pencil: 1}
  - {wash: M -20 -68 Q -22 -82 -13 -90 L -8 -80 Q -6 -96 4 -104 Q 2 -88 11 -82 L 18 -90 Q 23 -78 20 -68 Z, colour: amber with scarlet 0.3, into: gamboge, toward: 90, load: 0.9, wet: 0.2, ink: 0, outdoors: true}
  - {oval: [t(-23 23), odd(-70 -75), 7, 6], count: 6, rough: 3, colour: sepia or brick, into: indigo, load: 1}
  - {foliage: [0, -71, 22, 4], dab: 3, colour: gamboge, into: scarlet, load: 1, reserve: 1, outdoors: true}
  - {wash: M -33 -68 Q 0 -57 33 -68 L 22 -15 Q 0 -9 -22 -15 Z, colour: stone with sienna 0.5, into: indigo, toward: 10, load: 0.85, grain: 0.9, shade: 5, ink: 0.6, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {oval: [-2, -36, 20, 16], brush: drop, colour: scarlet, load: 0.6}
  - {line: M -34 -68 Q 0 -57 34 -68, width: 3.4, colour: white with cerulean 0.6, into: slate with dusk 0.3, toward: 0, load: 0.65, fade: 1.5, grain: 0.8, ink: 0.6, pencil: 1, reserve: 1}
  - {oval: [t(-19 19), odd(-51 -39), 4, 4], count: 7, brush: dark, pencil: 0.8}
  - {oval: [t(-19 19), odd(-51 -39), 3.2, 3.2], count: 7, colour: gamboge, into: amber, load: 1, ink: 0, outdoors: true}
  - {oval: [t(-12 12), -24, 3, 3], count: 3, colour: amber, into: scarlet, load: 1, ink: 0.6}
  - {oval: [t(-33 33), -63, 3, 3.6], count: 2, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {oval: [-14..22, t(-100 -124), 1.4, 1.8], count: 5, colour: amber or scarlet, load: 1, ink: 0, pencil: 0, outdoors: true}
  - {use: tuft, count: 2, at: [t(-36 34), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-40 40) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
