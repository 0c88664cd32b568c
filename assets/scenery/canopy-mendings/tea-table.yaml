# Too many cups, a wasp, and the Saints under the short leg.
from: 03-canopy
at: [1274, 712]
scale: 0.68
shed: {at: [246, 724], scale: 0.84, spot: pedestal}
parts:
  cup:
    - {wash: M -5.6 -9 H 5.6 Q 5.6 0 0 0 Q -5.6 0 -5.6 -9 Z, colour: gamboge, into: amber, load: 0.7, ink: 0.6}
    - {line: M 5 -7 q 5 1 -1 5, brush: pen, width: 1}
draw:
  - {oval: [7, -2, 46, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [15, -1], scale: 0.96, outdoors: true}
  - {line: M 2 -56 L -6 -150, width: 3.6, colour: ochre, into: sienna, load: 0.84, reserve: 1, pencil: 1}
  - at: [-5, -122]
    turn: -7
    with:
      - {wash: M -62 0 Q 0 -8 62 0 Q 0 16 -62 0 Z, colour: madder with umber 0.3, load: 0.79, ink: 0.2}
      - {wash: M 0 -34 Q -44 -28 -66 0 Q -56 9 -42 2 Q -28 12 -14 3 Q 0 13 14 3 Q 28 12 42 2 Q 56 9 66 0 Q 44 -28 0 -34 Z, colour: white, into: cream, load: 0.5, shade: 7, ink: 0.55, pencil: 1}
      - {wash: M 0 -34 Q -44 -28 -66 0 Q -56 9 -42 2 Q -28 -24 0 -34 Z, brush: glaze, colour: rose with scarlet 0.4, load: 0.7}
      - {wash: M 0 -34 Q -10 -18 -14 3 Q 0 13 14 3 Q 10 -18 0 -34 Z, brush: glaze, colour: rose with scarlet 0.5, load: 0.75, pencil: 0.6}
      - {wash: M 0 -34 Q 44 -28 66 0 Q 56 9 42 2 Q 28 -24 0 -34 Z, brush: glaze, colour: madder, load: 0.7}
      - {oval: [0, -37, 2.6, 4], colour: sienna, load: 0.76}
  - {box: [16, -7, 26, 8], colour: dusk, into: indigo, load: 0.97, ink: 0.5}
  - {stroke: [19, -3, 42, -3], width: 3.4, colour: cream, load: 0.7, reserve: 1}
  - {line: M -24 -52 C 4 -36 -10 -14 -28 0 q -8 2 -6 -5 M 26 -52 C -2 -36 12 -18 26 -9 q 8 2 6 -5 M 2 -52 V -8 M -10 -26 H 12, width: 3.2, colour: pine, into: pine with indigo 0.5, load: 1.06, reserve: 1, pencil: 1}
  - {wash: M -44 -58 C -40 -70 42 -70 46 -58 L 47 -45 Q 36 -38 26 -43 Q 14 -35 2 -41 Q -12 -35 -24 -43 Q -36 -38 -46 -45 Z, colour: white, into: cobalt, toward: 50, load: 0.3, shade: 5, ink: 0.5, pencil: 1}
  - {line: M -44 -57 Q 0 -45 46 -57, width: 1.4, colour: cobalt, load: 0.7}
  - {line: M -26 -68 Q -34 -68 -37 -78 M -8 -76 C 3 -80 2 -64 -8 -65, width: 3, colour: dusk, load: 0.88, reserve: 1, pencil: 0.8}
  - {oval: [-18, -70, 12, 10.6], colour: cobalt with cerulean 0.4, into: dusk, load: 0.88, shade: 3, ink: 0.5}
  - {oval: [-18, -82, 3, 2.4], colour: dusk}
  - {oval: [-22, -73, 2.6, 2], brush: lift}
  - {use: cup, count: 4, at: [t(8 22 36 36), t(-54 -58 -56 -64)], turn: t(0 0 0 10)}
  - {use: tuft, at: [-36, 4], outdoors: true}
life:
  - {seconds: 5, at: [swing(20 44), wave(-84 -96)], draw: [{oval: [0, 0, 3.4, 2], colour: gamboge, load: 1.06, ink: 0.8}, {oval: [0, -3, 1.6, 2.4], colour: white}]}
