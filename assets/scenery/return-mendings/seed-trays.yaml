# Pots in rows like a school going somewhere, each with a label that tells the truth.
from: 07-return
at: [264, 778]
scale: 0.8
shed: {at: [1350, 460], scale: 0.62, spot: frame}
parts:
  pot:
    - {stroke: [4, -16, 5..8, -29], width: 4, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
    - {leaf: [-2, -19, t(-9 2), -28..-24], count: 2, width: 5, colour: lime or sap, into: sap, load: 1, reserve: 1}
    - {wash: M -9 -16 H 9 L 6 0 H -6 Z, brush: clay, load: 0.7..1, shade: 2, pencil: 0.9}
    - {box: [-10, -19, 20, 5], colour: amber with rose 0.5, into: brick, toward: 0, load: 0.6..0.9, ink: 0.45}
draw:
  - {oval: [20, 0, 69, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 54, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M -50 0 V -60 M 50 0 V -60, width: 5, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {box: [-56, -62, 112, 6], colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {use: pot, count: 5, at: [t(-42 42), -62], scale: 0.9}
  - {box: [-62, -30, 124, 6], colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {use: pot, count: 6, at: [t(-51 51), -30], scale: 0.9}
  - {use: pot, count: 5, at: [t(-54 34), 3]}
  - {use: pot, at: [58, 6], scale: 0.7, turn: 12}
  - {use: tuft, count: 2, at: [t(-54 51), 5], scale: 0.75, outdoors: true}
