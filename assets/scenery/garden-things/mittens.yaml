# Doubled cuffs, tar across both palms, and two thumbs that do not match.
at: [746, 430]
scale: 0.31
shed: {at: [774, 448], scale: 0.38}
depth: 454
parts:
  cuff:
    - {wash: M -13 0 Q 0 -3 13 0 Q 16 8 13 16 Q 0 19 -13 16 Q -16 8 -13 0 Z, colour: scarlet with rose 0.4, into: madder, load: 0.7, fade: 1.3, toward: 0, shade: 3, ink: 0.45}
    - {stroke: [0, 1, -0.6..0.6, 16], count: 6, at: [t(-10 10), 0], width: 1.5, belly: 0.5, bend: t(0.08 -0.08), colour: madder, load: 0.8, reserve: 0, pencil: 0.6}
    - {stroke: [0, 2, 0, 14], count: 3, at: [t(-8 0), 0], width: 1.4, belly: 1, brush: lift, reserve: 0.6}
    - {stroke: [-3, 0.6, 3, -0.6], count: 5, at: [0, t(-6 2)], turn: -20..20, brush: pen, colour: cream, into: cream, reserve: 0.9, width: 0.9, ink: 0.5}
  palm:
    - {stroke: [-12, 19, 12, 19], width: 4, belly: 0.7, brush: glaze, colour: plum, load: 0.7, wet: 0.3}
    - count: 4
      at: [0, t(26 52)]
      with:
        - {line: M -1.7 -1.3 L 0 1.5 1.7 -1.3, count: 4, at: [t(-9 9), -0.7..0.7], width: 0.9, colour: madder, load: 0.6, reserve: 0, pencil: 0.4, when: -1..3}
    - {stroke: [-12, 40, 13, 35], width: 7, belly: 0.8, bend: 0.2, brush: scumble, colour: sepia with indigo 0.4, load: 0.6, dry: 0.58, pencil: 0.4}
    - {line: M -11 24 Q -14 44 -7 55, width: 9, belly: 1, brush: lift, reserve: 0.4, dry: 0.6, wet: 0.4}
    - {foliage: [6, 53, 8, 6], dab: 5, brush: drop, colour: madder with plum 0.4, load: 0.45, wet: 0.45}
draw:
  - {foliage: [t(-17 32), t(-28 -16), 17, 30], count: 2, dab: 12, loose: 0.2, brush: shadow}
  - {line: M -19 -72 C -16 -86 -6 -96 -2 -104 C 0 -110 5 -108 5 -102 C 8 -88 19 -80 21 -62, width: 2.3, colour: scarlet, into: madder, load: 1.1, reserve: 1, pencil: 0.9}
  - {oval: [1.6, -102, 2.6, 2.4], brush: dark}
  - colour: scarlet with amber 0.15
    into: madder with scarlet 0.4
    with:
      - at: [-19, -72]
        turn: 10
        with:
          - {wash: M -12 14 Q -14 20 -17 24 C -26 28 -33 42 -27 46 Q -22 48 -16 38 C -18 56 -10 65 1 64 C 18 63 19 38 12 14 Z, load: 0.7, fade: 1.4, toward: 30, mingle: 0.6, shade: 3, dry: 0.15, wet: 0.14, grain: 0.7, rough: 1.6, ink: 0.3, pencil: 1}
          - {use: palm}
          - {use: cuff}
          - {oval: [-25, 41.5, 1.8, 2], brush: glaze, colour: plum, load: 0.7, wet: 0.3, pencil: 0.5}
      - at: [21, -62]
        turn: -9
        with:
          - {wash: M -12 14 C -19 36 -18 61 -1 62 C 11 63 17 54 16 37 Q 24 43 28 37 C 31 29 18 25 12 14 Z, load: 0.75, fade: 1.4, toward: 30, mingle: 0.6, shade: 3, dry: 0.15, wet: 0.14, grain: 0.7, rough: 1.6, ink: 0.3, pencil: 1}
          - {use: palm}
          - {use: cuff}
