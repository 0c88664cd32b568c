# A riddle, propped on a stake over what went through it.
from: 02-roots
at: [204, 848]
scale: 0.62
shed: {at: [828, 455], scale: 0.64, spot: path}
draw:
  - {use: grass-shadow, at: [22, -1], scale: 1.2, outdoors: true}
  - {line: M 34 -2 L 18 -84, width: 4.4, brush: wood, load: 0.9, reserve: 1, pencil: 1, outdoors: true}
  - at: [-4, -38]
    turn: 14
    with:
      - {oval: [7, 0, 32, 38], brush: wood, colour: ochre with sienna 0.4, load: 0.8, shade: 5, pencil: 1}
      - {oval: [-2, 0, 31, 38], colour: cream with ochre 0.6, load: 0.6, ink: 0.55, pencil: 1}
      - {oval: [-2, 0, 27.5, 34.5], colour: sienna with umber 0.5, into: ochre, toward: 90, load: 0.85, ink: 0.3}
      - {oval: [2, 0, 23, 32], colour: stone with lime 0.3, into: viridian with shadow 0.5, load: 0.3, fade: 1.6, ink: 0.3}
      - {stroke: [t(-17 21), t(-18 -27 -31 -32 -31 -27 -18), t(-17 21), t(18 27 31 32 31 27 18)], count: 8, brush: pen, colour: slate, into: indigo, width: 0.9, belly: 0, load: 0.8}
      - {stroke: [t(-11 -18 -21 -21 -21 -18 -11), t(-26 26), t(15 22 25 25 25 22 15), t(-26 26)], count: 10, brush: pen, colour: slate, into: indigo, width: 0.9, belly: 0, load: 0.8}
  - {wash: M 12 6 Q 28 -4 38 -24 Q 42 -28 46 -23 Q 56 -4 72 4 Q 44 12 12 6 Z, colour: sienna with ochre 0.5, into: umber with sepia 0.4, toward: 10, load: 0.5, fade: 1.4, shade: 8, grain: 1, dry: 0.28, wet: 0.25, rough: 2.4, ink: 0, outdoors: true}
  - {oval: [14..78, 4..13, 0.9, 0.7], count: 14, colour: sepia, load: 0.8, reserve: 0, pencil: 0.5, outdoors: true}
  - {use: stone, count: 4, at: [t(-44 -6), 2..10], stretch: [0.26..0.4, 0.5], load: 0.6, ink: 0.6, outdoors: true}
  - {use: tuft, at: [-40, 0], outdoors: true}
