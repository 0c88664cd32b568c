# A firkin on a post, rather large, with room for the habit to grow.
from: 07-return
at: [482, 486]
scale: 0.7
shed: {at: [1112, 332], scale: 0.68, spot: wall}
draw:
  - {oval: [8, 0, 27, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 21, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 0 -26 L -18 -52 M 0 -26 L 18 -52, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M 0 1 V -52, width: 9, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -23 -52 Q -38 -82 -23 -110 H 23 Q 38 -82 23 -52 Q 0 -46 -23 -52 Z, colour: cream with amber 0.5, into: sienna, toward: 0, load: 0.8, fade: 1.2, shade: 6, ink: 0.6, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {stroke: [t(-16 16), -109, t(-16 16), -51], count: 5, bend: t(0.09 -0.09), brush: pen, width: 1.1, colour: umber}
  - {line: M -27 -101 Q 0 -96 27 -101 M -27 -61 Q 0 -55 27 -61, width: 4, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {box: [-19, -91, 38, 13], round: 2, colour: gamboge, into: amber, load: 1, ink: 0.5}
  - {box: [-15, -87, 30, 5], brush: dark, pencil: 1}
  - {oval: [0, -69, 2.6, 2.6], brush: dark}
  - {wash: M -35 -107 L 0 -125 35 -107 Q 0 -101 -35 -107 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, shade: 3, ink: 0.55, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {oval: [0, -126, 3.4, 3.4], colour: gamboge, load: 1, ink: 0.5}
  - {line: M -16 3 q -2 -22 -8 -16 M 16 4 q 2 -24 9 -17, width: 1.6, colour: sap, load: 1, outdoors: true}
  - {petal: [0, 0, 0, 9], count: 2, at: [t(-24 25), -14], width: 6, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1, outdoors: true}
  - {use: tuft, count: 2, at: [t(-21 20), 5], scale: 0.75, outdoors: true}
