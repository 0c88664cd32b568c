# Two bales and a half, with a rug where somebody sits out of the wind.
from: 05-depth
at: [1352, 636]
scale: 0.7
shed: {at: [110, 868], scale: 0.7, spot: seat}
parts:
  bale:
    - {wash: M 32 0 V -34 L 46 -44 Q 49 -26 46 -10 Z, colour: ochre with sienna 0.5, into: umber, load: 0.9, rough: 3, pencil: 1}
    - {wash: M -38 -33 L -24 -44 H 46 L 33 -32 Z, colour: cream, into: gamboge, load: 0.7, rough: 3, pencil: 1}
    - {box: [-39, -34, 73, 35], round: 6, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9, rough: 3, shade: 3, ink: 0.4, dry: 0.07, mingle: 0.35, wet: 0.12}
    - {stroke: [0, 0, 10..20, -3..3], count: 22, at: [-42..22, -38..-3], width: 1.2, colour: sienna or cream or ochre, load: 0.8, pencil: 0.4}
    - {line: M -7 -44 L -19 -33 Q -21 -16 -19 0 M 27 -44 L 15 -33 Q 13 -16 15 0, width: 1.6, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
draw:
  - {oval: [21, 0, 73, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 57, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {use: bale, at: [14, -36], scale: 0.95}
  - {use: bale, at: [20, -3]}
  - {use: bale, at: [-24, 3]}
  - {wash: M -50 -32 L -39 -43 H -8 L -18 -32 -17 -7 -49 -10 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, shade: 3, ink: 0.4, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {line: M -33 -42 L -42 -32 V -10 M -18 -42 L -27 -32 V -9, width: 3, brush: glaze, colour: pine, load: 0.7}
  - {line: M -49 -24 L -18 -22 M -49 -16 L -18 -14, width: 1.4, colour: cream, reserve: 0.9}
  - {stroke: [0, 0, -1..1, 5], count: 9, at: [t(-48 -18), t(-10 -7)], width: 1.4, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {stroke: [0, 0, -14..14, -4..3], count: 14, at: [-56..56, 2..8], width: 1.4, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9}
  - {wash: M -22 -68 L -10 -79 Q 20 -82 56 -78 L 46 -70 Q 10 -73 -22 -68 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true, dry: 0.4}
  - {use: tuft, count: 2, at: [t(-57 54), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-64 64) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
