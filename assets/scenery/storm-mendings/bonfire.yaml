# A dustbin on bricks, with three potatoes. It is lit only out of doors.
from: 04-storm
at: [1384, 768]
scale: 0.74
shed: {at: [1400, 792], scale: 0.8, spot: heap}
draw:
  - {oval: [7, -2, 44, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [14, -1], scale: 0.92, outdoors: true}
  - {foliage: [t(6 20 46), t(-104 -126 -142), t(14 20 26), t(14 14 11)], count: 3, dab: 8, loose: 0.5, colour: white, into: shadow, load: 0.45, reserve: t(0.85 0.55), wet: 0.5, ink: 0, pencil: 0.3, outdoors: true}
  - {oval: [0, 0, 38, 6], colour: stone, into: slate, load: 0.7, wet: 0.3, ink: 0, outdoors: true}
  - {box: [t(-26 8), -11, 18, 11], count: 2, brush: clay, colour: brick, load: 0.88, pencil: 1}
  - {oval: [0, -72, 30, 6], brush: dark, pencil: 1}
  - {line: M -8 -70 L -24 -94 M -18 -85 l -11 -2 M 10 -70 L 26 -92 M 2 -70 V -88, width: 3, tip: 0.6, colour: umber, load: 0.91, reserve: 1, pencil: 0.9}
  - {wash: M -22 -68 Q -26 -82 -14 -92 Q -13 -84 -8 -82 Q -10 -100 6 -114 Q 3 -98 13 -88 L 20 -97 Q 28 -80 22 -68 Z, colour: scarlet with amber 0.5, into: gamboge, toward: 90, load: 0.97, ink: 0, pencil: 0.7, outdoors: true}
  - {wash: M -9 -68 Q -8 -82 2 -90 Q 2 -80 11 -68 Z, colour: cream with gamboge 0.4, load: 0.7, ink: 0, pencil: 0, outdoors: true}
  - {line: M -29 -60 c -13 -2 -12 12 1 10 M 29 -60 c 13 -2 12 12 -1 10, width: 2.6, colour: indigo, load: 0.88, reserve: 1, pencil: 1}
  - {wash: M -30 -71 Q 0 -62 30 -71 L 25 -12 Q 0 -5 -25 -12 Z, colour: stone with cerulean 0.3, into: slate with indigo 0.4, toward: 0, load: 0.7, fade: 1.6, grain: 0.8, shade: 6, ink: 0.6, pencil: 1}
  - {foliage: [0, -22, 21, 10], dab: 5, brush: glaze, colour: sienna, load: 0.61, wet: 0.4}
  - {stroke: [t(-23 23), -61, t(-19 19), -14], count: 7, brush: pen, colour: indigo, load: 0.6, width: 1.1}
  - {line: M -31 -71 Q 0 -62 31 -71, width: 3.4, colour: stone, into: slate, load: 0.7, reserve: 1, ink: 0.4}
  - {oval: [t(-18 18), odd(-22 -35), 3.6, 3.6], count: 7, brush: dark, pencil: 0.8}
  - {oval: [t(-18 18), odd(-22 -35), 2.6, 2.6], count: 7, colour: gamboge, into: scarlet, load: 0.97, ink: 0, pencil: 0, outdoors: true}
  - {oval: [t(-16 16), t(3 5 3), 6.6, 4.4], count: 3, colour: ochre, into: umber, load: 0.84, ink: 0.5}
