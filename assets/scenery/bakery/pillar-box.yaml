# The red is the post's own, and wet until Friday.
page: 01-soil
at: [832, 680]
scale: 1.06
spreads: [140, 160]
draw:
  - {oval: [26, -1, 42, 7], brush: shadow, rough: 3}
  - turn: -2
    with:
      - {wash: M -25 -20 H 25 L 27 -1 Q 0 7 -27 -1 Z, colour: slate with sepia 0.4, into: indigo, load: 0.7, fade: 1.6, toward: 0, dry: 0.2, rough: 1.4}
      - wash: M -22 -108 H 22 L 23 -19 Q 0 -12 -23 -19 Z
        colour: scarlet with amber 0.25
        into: madder with scarlet 0.4
        load: 0.95
        fade: 1.3
        toward: 0
        mingle: 0.3
        shade: 6
        dry: 0.17
        wet: 0.12
        rough: 1.5
        ink: 0.3
        with:
          - {foliage: [4, -38, 12, 16], dab: 8, brush: drop, colour: scarlet, load: 0.5, wet: 0.45}
      - {stroke: [-16, -100, -17, -24], width: 5, belly: 0.8, brush: lift}
      - {wash: M -25 -112 C -20 -132 20 -132 25 -112 Z, colour: scarlet with amber 0.3, into: madder, load: 0.65, fade: 1.4, toward: 0, shade: 7, ink: 0.45}
      - {wash: M -29 -114 Q 0 -110 29 -114 L 28 -107 Q 0 -101 -28 -107 Z, colour: scarlet, into: madder with plum 0.3, load: 0.85, toward: 0, ink: 0.5}
      - {stroke: [-16, -118, -3, -124], width: 3.6, belly: 1, bend: -0.15, brush: lift}
      - {stroke: [-21, -102, 22, -102], width: 5, bend: 0.06, brush: shadow, colour: plum, load: 0.7}
      - {box: [-14, -95, 26, 7], round: 2, brush: dark, load: 1.7, pencil: 0.9}
      - {wash: M -12 -79 L 11 -80 12 -51 -11 -50 Z, colour: cream, into: violet, load: 0.45, ink: 0.2}
      # Nine and four.
      - {line: M -3 -75 C -9 -70 -9 -80 -3 -77 L -4 -68 M -4 -54 V -64 L -9 -57 H -1 M 1 -72 q 2 -3 3 0 q 2 -3 4 0 M 1 -58 q 2 -3 3 0 q 2 -3 4 0, at: [0, 1], brush: pen, width: 1.1, belly: 0, rough: 0, load: 0.6, pencil: 1}
      - {line: M -6 -32 L -8 -41 -3 -37 0 -43 3 -37 8 -41 6 -32 -6 -32, width: 2, colour: gamboge, into: gamboge, load: 0.9, reserve: 0.95, pencil: 0.5}
      - {stroke: [t(-14 -3 13), -19, t(-14 -3 13), t(-9 -3 -11)], count: 3, width: 2.6, colour: scarlet, load: 0.9, reserve: 1}
      - {wash: M -22 -112 Q 4 -134 24 -112 L 24 -18 -22 -17 Z, colour: violet, load: 0.42, reserve: 0, wet: 0.25}
      - {stroke: [-19, -100, -20, -26], width: 3.4, belly: 0.8, colour: amber, load: 0.6, reserve: 0.8, dry: 0.15, pencil: 0}
  - at: [-36, 8]
    with:
      - {oval: [8, 0, 15, 3], brush: shadow}
      - {wash: M -9 -18 H 9 L 8 0 Q 0 3 -8 0 Z, brush: metal, shade: 4}
      - {wash: M -9 -18 Q 0 -23 9 -18 L 4 -15 3 -7 0 -7 -1 -15 Z, colour: scarlet, load: 1, ink: 0.2}
      - {line: M -1 -19 L -10 -38, width: 3.4, tip: 0.7, brush: wood, load: 1.1, reserve: 1, pencil: 0.9}
