# Her boots, one leaning on the other.
page: 07-return
at: [1190, 860]
depth: 309
parts:
  boot:
    - {wash: M -12 -52 L 13 -54 Q 10 -34 14 -2 L 13 2 H 1 L 0 -1 Q -20 4 -32 0 Q -36 -14 -20 -17 Q -8 -24 -12 -52 Z, ink: 0.35, colour: sienna with umber 0.5, into: sepia, load: 1.05, rough: 0.7, shade: 3}
    - {oval: [0, -53, 12, 3], ink: 0, colour: sepia with indigo 0.5, into: indigo, load: 1.3}
    - {line: M -32 0 Q -16 3 0 -1 L 14 1, width: 3.4, colour: sepia, load: 1.4}
    - {line: M -11 -42 L -4 -38 -11 -34 -4 -29 -14 -24 M -11 -44 Q -24 -40 -22 -26, width: 1.2, colour: cream, load: 0.6, reserve: 1}
    - {oval: [-22, -10, 6, 2.4], ink: 0, colour: honey, load: 0.6, wet: 0.4}
draw:
  - {oval: [22, 0, 52, 6], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {use: boot, at: [34, -6], turn: -12}
  - {use: boot, at: [0, 0]}
