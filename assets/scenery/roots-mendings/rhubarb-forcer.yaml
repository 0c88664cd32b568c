# The rhubarb has had enough, and is lifting the lid.
from: 02-roots
at: [1380, 768]
scale: 0.7
shed: {at: [990, 694], scale: 0.6, spot: heap}
parts:
  stalk:
    - {trace: 4.4, tip: 0.7, colour: scarlet with rose 0.5, into: rose with madder 0.3, load: 1, reserve: 1, ink: 0.25, pencil: 0.9}
    - {on: 1, with: [{foliage: [0, -9, 14, 12], dab: 6, loose: 0.25, colour: lime with gamboge 0.5, into: sap with lime 0.3, load: 0.8, fade: 1.2, reserve: 1, ink: 0.3, pencil: 0.7}, {stroke: [0, 0, t(-9 9), t(-11 -18 -11)], count: 3, width: 1.1, tip: 0.3, colour: madder with rose 0.5, load: 0.8, reserve: 0.3, pencil: 0.5}]}
draw:
  - {oval: [8, -2, 43, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [24, -1], scale: 1.05, outdoors: true}
  - wash: M -15 -80 H 15 C 16 -66 31 -58 32 -26 L 34 -1 Q 0 9 -34 -1 L -32 -26 C -31 -58 -16 -66 -15 -80 Z
    brush: clay
    load: 0.5
    mingle: 0.4
    rough: 1.6
    wet: 0.1
    shade: 11
    dry: 0.3
    pencil: 1
    with:
      - {foliage: [-10, -10, 18, 7], dab: 5, brush: drop, wet: 0.5, colour: sap, load: 0.6}
      - {foliage: [-14, -44, 7, 13], dab: 4, brush: lift, reserve: 0.5}
      - {line: M -27 -52 Q 0 -44 27 -52 M -29 -47 Q 0 -39 29 -47, brush: pen, colour: brick, load: 0.7}
  - {wash: M -19 -85 H 19 L 18 -78 Q 0 -73 -18 -78 Z, brush: clay, shade: 5, pencil: 1}
  - {oval: [0, -85, 18, 4], brush: dark, colour: sepia}
  - {count: 4, at: [t(5 -9), -84], stem: t(22 36 30 30), lean: t(8 -44), curl: t(10 -56), with: [{use: stalk}]}
  - at: [16, -103]
    turn: 48
    with:
      - {oval: [0, -12, 4, 4], brush: clay}
      - {wash: M -20 0 Q 0 -18 20 0 Q 0 6 -20 0 Z, brush: clay, load: 0.7, shade: 3, pencil: 1}
  - {use: tuft, count: 2, at: [t(-32 30), 5], scale: 1.1, outdoors: true}
