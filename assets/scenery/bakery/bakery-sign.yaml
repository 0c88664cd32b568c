# A gilt loaf, slapped until its bottom edge is tin.
page: 01-soil
at: [760, 338]
scale: 0.66
depth: 130
spreads: [150, 130]
draw:
  - colour: sepia with indigo 0.5
    into: indigo with sienna 0.3
    load: 0.95
    dry: 0.2
    rough: 0.9
    reserve: 0.8
    pencil: 0.9
    with:
      - {line: M 1 -22 L 0 36, width: 5.5}
      - {line: M 0 -8 Q 60 -10 116 -7 C 132 -7 130 -25 119 -22 Q 113 -19 120 -15, width: 4, tip: 0.55}
      - {line: M 1 30 C 8 6 22 -6 34 -4 C 46 0 38 15 30 11 Q 26 7 32 5, width: 3, tip: 0.6}
      - {line: M 52 -10 L 53 22 M 96 -10 L 95 22, width: 2.2}
  - wash: M 30 66 C 16 46 34 16 72 14 C 112 12 132 44 118 66 Q 74 74 30 66 Z
    colour: gamboge
    into: amber with sienna 0.35
    load: 0.75
    fade: 1.2
    toward: 25
    dry: 0.14
    rough: 1.4
    shade: 5
    ink: 0.49
    with:
      - {foliage: [80, 34, 22, 8], dab: 8, brush: drop, colour: sienna, load: 0.5}
      - {leaf: [0, 0, -15, 27], count: 3, at: [t(56 101), t(22 18 25)], width: 10, bend: 0.15, colour: cream, into: gamboge, load: 0.45, ink: 0.39, pencil: 0.9}
      - {stroke: [3, 2, -11, 27], count: 3, at: [t(56 101), t(22 18 25)], width: 3, belly: 1, bend: -0.15, colour: sienna, load: 1.1, reserve: 0}
      - {stroke: [30, 48, 42, 28], width: 5, belly: 1, bend: -0.15, brush: lift}
  - {foliage: [76, 63, 36, 8], dab: 6, loose: 0.5, brush: metal, colour: white with cerulean 0.4, into: slate, load: 0.5, fade: 1.1, reserve: 1, ink: 0, pencil: 0.5}
  - {stroke: [54, 64, 88, 63], width: 3, belly: 1, bend: 0.08, brush: lift, reserve: 1}
  - {line: M 32 67 Q 74 76 116 67, brush: pen, colour: indigo, into: slate, width: 2}
