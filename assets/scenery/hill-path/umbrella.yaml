# Left open, over a bit of fresh digging.
page: 02-roots
at: [1420, 296]
scale: 0.22
depth: 30
spreads: [150, 46]
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: grass-shadow, at: [18, -2], scale: 1.3}
      - {wash: M -30 2 Q -18 -13 -6 -14 Q 6 -12 18 2 Q -6 8 -30 2 Z, colour: sienna with ochre 0.4, into: umber with sepia 0.4, load: 0.43, fade: 1.3, grain: 0.9, dry: 0.22, wet: 0.2, rough: 2.4, ink: 0}
      - at: [-6, -44]
        turn: -36
        with:
          - {wash: M -56 6 Q 0 -20 52 2 Q 40 6 32 14 Q 18 10 2 17 Q -14 10 -32 15 Q -42 8 -56 6 Z, colour: slate with dusk 0.4, into: shadow, toward: 90, load: 0.65, fade: 0.7}
          - {line: M -20 2 L 0 16 20 2, brush: pen, width: 1}
          - {line: M 0 0 L 0 42, width: 2.6, colour: sienna with umber 0.5, load: 0.72, reserve: 1, pencil: 1}
          - {line: M 0 40 L 0 52 C 0 66 19 66 18 51, width: 5, colour: ochre with amber 0.4, into: sienna, load: 0.72, reserve: 1, ink: 0, pencil: 1}
          - {line: M -2.4 46 h 5 M -1 56 l 4 -2 M 9 59 v 5, brush: pen, width: 1}
          - {line: M 0 -36 V -50, width: 2.8, tip: 0.5, colour: umber, load: 0.79, pencil: 1}
          - {wash: M -58 7 C -52 -26 -24 -38 0 -38 C 22 -38 40 -30 50 -12 L 63 -6 Q 50 -3 40 6 Q 28 -3 13 5 Q -4 -4 -20 5 Q -38 -3 -58 7 Z, colour: slate with indigo 0.6, into: sepia with indigo 0.55, toward: 170, load: 0.43, fade: 1.3, grain: 0.7, dry: 0.24, ink: 0}
          - {wash: M 2 -36 Q 30 -26 38 2 Q 28 -5 15 1 Q 14 -22 2 -36 Z, brush: lift, colour: cerulean, load: 0.36, reserve: 0.45, wet: 0.3}
          - {line: M 0 -38 Q -18 -24 -20 5 M 0 -38 Q 12 -22 13 5 M 0 -38 Q 34 -28 40 6, brush: pen, colour: indigo, width: 1.2, load: 0.94}
          - {line: M 50 -12 L 63 -6 72 -12, brush: pen, width: 1.4, load: 0.94, belly: 0}
      - {use: long-grass, count: 2, at: [t(-50 34), 3], scale: 0.6}
      - {use: daisy, count: 3, at: [t(-62 -30 74), 5], scale: 0.8}
