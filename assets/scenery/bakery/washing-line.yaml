# The Miss Pells in conversation: a tablecloth, stockings by the toe, and a vest just over the halfway mark.
page: 01-soil
at: [142, 540]
scale: 0.84
depth: 105
spreads: [130, 120]
parts:
  peg:
    - {stroke: [0, -5, -1..1, 4], width: 2.6, colour: sienna, into: umber, load: 1.2, reserve: 1, pencil: 0.9}
  stocking:
    - {wash: M -2 0 Q 3 -2 4 4 L 12 14 Q 14 19 8 22 Q 7 30 11 42 L 12 62 -2 63 Q -2 40 0 22 Q 1 16 -2 10 Z, colour: plum with slate 0.5, into: rose with dusk 0.5, load: 0.75, fade: 0.7, toward: 90, dry: 0.1, ink: 0.3}
    - {stroke: [-2, 59, 12, 58], width: 5, brush: glaze, colour: indigo, load: 0.7}
    - {use: peg}
draw:
  - {line: M -100 196 R -108 60 -114 -60 -119 -124, width: 5, tip: 0.7, brush: wood, load: 0.75, dry: 0.25, reserve: 1, pencil: 0.9}
  - {line: M 110 -119 h 8 v -7, width: 3, brush: dark}
  # Their shadows, thrown along the wall.
  - {wash: M -40 -92 L 4 -86 14 26 -34 16 Z M 34 -86 L 72 -84 80 4 36 -2 Z, brush: shadow, colour: violet, load: 0.42, wet: 0.35, rough: 4}
  - {line: M -116 -117 Q 0 -87 115 -119, brush: pen, width: 1.4, belly: 0, load: 1.1}
  - {line: M 0 -103 c -14 -12 -12 6 0 0 c 12 -14 14 4 0 0 l -5 14 M 0 -103 l 3 12, width: 2.2, colour: scarlet, into: scarlet, load: 1.1, pencil: 0.9}
life:
  - seconds: 5.3
    at: [-60, -108]
    bend: swing(-2 4)
    draw:
      - stretch: [1.05, 1.55]
        with:
          - wash: M -42 -6 Q -4 8 38 5 C 36 34 40 54 54 68 Q 34 82 14 73 Q -8 66 -30 78 Q -44 40 -42 -6 Z
            colour: white
            into: cerulean
            load: 0.25
            toward: 20
            shade: 6
            ink: 0.3
            with:
              - {stroke: [t(-32 28), t(-2 5), t(-21 42), t(72 68 73)], count: 5, width: 6, bend: 0.08, brush: glaze, colour: cobalt with cerulean 0.5, load: 0.2..0.45, dry: 0.3, wet: 0.15, pencil: 0.5}
              - {stroke: [t(-41 -36), t(8 61), t(38 43), t(16 66)], count: 4, width: 6, bend: 0.04, brush: glaze, colour: cobalt with cerulean 0.5, load: 0.2..0.45, dry: 0.3, wet: 0.15, pencil: 0.5}
              - {line: M -38 -2 Q -24 30 -14 66 M 34 8 Q 20 40 16 72, width: 8, belly: 1, brush: drop, colour: shadow, wet: 0.4}
          - {use: peg, count: 2, at: [t(-39 35), t(-5 5)]}
  - seconds: 4.1
    at: [28, -103]
    bend: swing(-2 3.5)
    draw:
      - stretch: [1.25, 1.45]
        with:
          - {wash: M -16 0 H -9 C -8 17 8 17 9 -1 L 16 -2 Q 15 18 22 22 Q 20 40 24 55 Q 2 61 -19 56 Q -19 38 -22 23 Q -15 18 -16 0 Z, colour: rose with cream 0.4, into: rose with scarlet 0.3, load: 0.6, fade: 1.3, shade: 3, grain: 0.8, dry: 0.14, rough: 1.3, ink: 0.4}
          - {oval: [0, t(19 33), 1.4, 1.4], count: 3, brush: dark, load: 1}
          - {use: peg, count: 2, at: [t(-12 12), t(0 -1)]}
  - seconds: 3.4
    at: [78, -110]
    bend: swing(-3 5)
    draw:
      - stretch: [1.05, 1.6]
        with:
          - {use: stocking, count: 2, at: [t(-10 12), t(2 -3)], turn: t(2 -5)}
