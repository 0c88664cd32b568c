# Three poles over a hole. The rope goes down to somebody.
from: 05-depth
at: [1486, 838]
scale: 0.86
shed: {at: [155, 460], scale: 0.6, spot: poles}
draw:
  - {oval: [18, 0, 64, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 50, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [0, -3, 38, 11], colour: sienna, into: umber, load: 0.8, rough: 4, outdoors: true}
  - {oval: [0, -3, 29, 7], brush: dark, pencil: 1, outdoors: true}
  - {line: M 20 -10 L -3 -158, width: 5.4, tip: 0.7, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M 0 -134 V -118, width: 2.4, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {line: M -10 -110 V -74 M 10 -110 L 12 -3, width: 2, colour: sienna, load: 1, reserve: 1, pencil: 1}
  - {oval: [0, -110, 11, 11], colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, ink: 0.6}
  - {oval: [0, -110, 6, 6], colour: cream, load: 0.7}
  - {oval: [0, -110, 2.4, 2.4], brush: dark}
  - {line: M -26 -52 Q -10 -96 6 -52, width: 1.8, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {foliage: [-10, -54, 14, 6], dab: 4, colour: umber, into: sepia, load: 1, reserve: 1}
  - {wash: M -27 -53 Q -10 -48 7 -53 L 2 -23 Q -10 -19 -22 -23 Z, colour: white with cerulean 0.6, into: slate with dusk 0.3, toward: 0, load: 0.65, fade: 1.5, grain: 0.8, ink: 0.6, pencil: 1, shade: 4}
  - {line: M -25 -44 Q -10 -39 5 -44, brush: pen, width: 1.1}
  - {line: M -58 3 Q -28 -76 10 -160, width: 6.6, tip: 0.65, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {line: M 58 5 Q 28 -78 -13 -158, width: 6.6, tip: 0.65, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {stroke: [-9, 0, 8, -2], count: 3, at: [-1, t(-139 -131)], width: 2.8, colour: cream, load: 0.9, reserve: 1, ink: 0.7}
  - {oval: [0, 0, 15, 4], count: 3, at: [34, t(7 1)], colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {use: tuft, count: 2, at: [t(-50 47), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-56 56) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
