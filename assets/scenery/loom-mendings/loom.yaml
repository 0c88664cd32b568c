# Four sticks, some nails and a child’s mat, narrower where she pulled too hard.
from: 06-loom
at: [1278, 714]
scale: 0.74
shed: {at: [757, 332], scale: 0.72, spot: pedestal}
draw:
  - {oval: [13, 0, 46, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 36, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 14 -96 L 42 -4, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {box: [-30, -94, 60, 78], colour: dusk, into: slate, load: 0.45, reserve: 0.6, wet: 0.3, ink: 0, pencil: 0}
  - {line: M -36 2 L -31 -108 M 34 3 L 33 -106, width: 7, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M -43 -96 L 43 -98 M -44 -14 L 43 -12, width: 7, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {stroke: [t(-24 25), -96, t(-25 24), -14], count: 9, width: 1.5, colour: cream, load: 0.6, reserve: 1, pencil: 0.7}
  - {oval: [t(-24 25), -97, 1.4, 1.4], count: 9, brush: dark}
  - {stroke: [t(-28 -25 -19 -22), 0, t(27 24 19 22), -1..1], count: 4, at: [0, t(-23 -65)], width: 8, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {stroke: [t(-27 -21 -20), 0, t(26 21 20), -1..1], count: 3, at: [0, t(-30 -58)], width: 7, colour: gamboge, load: 0.9, reserve: 1}
  - {stroke: [-22, -44, 22, -44], width: 7, colour: viridian with cerulean 0.4, load: 1, reserve: 1}
  - {stroke: [t(-19 19), -68, t(-23 23), -20], count: 8, width: 1, dry: 0.5, colour: cream, reserve: 0.7}
  - {leaf: [-42, -72, 30, -81], width: 7, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {line: M 22 -66 C 52 -62 36 -30 34 -10, width: 1.5, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {oval: [30, -3, 10, 9], colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, shade: 3, ink: 0.5}
  - {line: M 23 -7 q 8 0 12 9 M 27 -10 q 8 1 11 8, width: 1, brush: lift}
  - {line: M -42 -101 L -36 -102 M -26 -102 Q 0 -105 27 -103, width: 5, belly: 0.6, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-32 28), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
