# It was a walking stick, and its lowest bough is still the handle.
page: 01-soil
at: [1500, 560]
scale: 1.74
depth: 65
spreads: [130, 200]
parts:
  # A fall of leaves about 70 long, which leaves the origin to the right and hangs.
  fall:
    - {foliage: [0, 0, 24, 9], at: [10, 22], turn: 74, dab: 5, loose: 0.7, wet: 0.25, reserve: 0.7, pencil: 0}
    - count: 5
      at: [t(-8 6), t(8 -4)]
      stretch: [t(0.3 1.2), 0.65..1.2]
      with:
        - along: M 0 0 C 14 -4 19 24 18 72
          with:
            - {trace: 3.4..6.5, tip: 0.2, belly: 0.7, reserve: 0.3, dry: 0.1..0.3, wet: 0.25, rough: 1.4, pencil: 0}
            - {trace: 0.4, colour: olive, into: sap, load: 0.5, dry: 0.3, reserve: 0, pencil: 0.7, when: odd(1 -1)}
            - {leaf: [0, 0, 0, -9..-5], count: 5, on: t(0.3 1) + -0.06..0, turn: odd(-1 1) * 12..36, width: 2.4, colour: olive or viridian or lime, into: viridian, load: 0.3..0.6, reserve: 0.3, pencil: 0.45}
draw:
  - turn: -15
    stretch: [1, 1.14]
    with:
      - {foliage: [0, 1, 36, 6], turn: 15, dab: 9, brush: shadow, colour: viridian with shadow 0.3, load: 0.45, wet: 0.5}
      - {foliage: [0, -112, 54, 48], dab: 9, loose: 0.6, colour: lime with cerulean 0.3, into: viridian with cerulean 0.4, load: 0.35, fade: 1.7, wet: 0.2, mingle: 0.4, reserve: 0.95, pencil: 0}
      - {use: fall, count: 5, at: [t(-36 46), t(-112 -124 -108)], turn: 13, stretch: [t(-1 -0.8 0.8 1 1), 1..1.25], colour: viridian with pine 0.3, into: cerulean with viridian 0.5, load: 0.5, fade: 0.7}
      - {foliage: [8, -100, 32, 24], dab: 6, loose: 0.9, colour: pine, into: dusk, load: 0.6, reserve: 0, wet: 0.5}
      - {line: M -3 -52 R -12 -80 -30 -102 -40 -130 M 0 -56 R 3 -92 -8 -122 -6 -150 M 3 -48 R 18 -80 28 -108 46 -130, width: 7.5, tip: 0.1, colour: ochre with umber 0.6, into: umber with pine 0.3, load: 0.7, reserve: 0.9, rough: 1, dry: 0.12, pencil: 0.8}
      - {line: M 8 -24 L 25 -38 Q 33 -44 37 -37 Q 39 -32 34 -28, width: 4.4, tip: 0.75, colour: ochre with umber 0.6, into: ochre with sienna 0.5, load: 0.75, reserve: 1, ink: 0.5, pencil: 0.8}
      - {wash: M -16 2 Q -2 -8 -4 -28 Q -6 -48 -10 -66 L -1 -59 10 -63 Q 6 -48 13 -30 Q 15 -8 28 2 Q 14 2 8 5 Q 0 1 -16 2 Z, colour: ochre with umber 0.5, into: umber with shadow 0.4, load: 0.6, fade: 1.3, toward: 0, shade: 4, grain: 0.8, dry: 0.16, rough: 1.4, ink: 0.15}
      - {foliage: [1, -64, 8, 9], dab: 4, brush: drop, colour: pine with umber 0.5, load: 0.5}
      - {line: M -3 -56 R 0 -40 4 -24 0 -4 M 5 -46 R 9 -28 12 -8 18 0, brush: pen, width: 1, dry: 0.35}
      - {foliage: [2, -8, 9, 6], dab: 4, brush: drop, colour: sap, load: 0.6}
      - {oval: [5, -34, 1.4, 3], brush: dark, into: sepia, load: 1.1}
      - {use: fall, count: 3, at: [t(16 40 50), t(-168 -146 -104)], turn: 13, stretch: [0.9, t(1 1.25 1.1)], colour: viridian with lime 0.4, into: viridian with cobalt 0.5, load: 0.38, fade: 1.2}
      - {use: fall, count: 4, at: [t(2 -20 -44 -58), t(-180 -166 -140 -100)], turn: 13, stretch: [-1.2, t(0.8 1 1.1 0.8)], colour: lime with ochre 0.2..0.5, into: viridian with cobalt 0.1..0.4, load: 0.36, fade: 1.1}
      - {use: fall, count: 3, at: [t(-22 -2 20), t(-128 -164 -122)], turn: 13, stretch: [t(-0.9 1 0.9), t(0.75 0.8 1.05)], colour: lime with ochre 0.4, into: viridian, load: 0.36, fade: 1.2}
      - {use: fall, count: 2, at: [t(6 2), t(-146 -122)], stretch: [t(-0.9 0.7), 0.55], colour: lime, into: sap, load: 0.5}
      - {use: fall, count: 3, at: [t(-30 -52 -8), t(-170 -140 -146)], turn: 13, stretch: [-1.3, 0.7], colour: gamboge with lime 0.5, into: lime, load: 0.36}
      # The notice for visitors.
      - {line: M 14 17 L 15 2, width: 1.6, brush: wood, load: 1.1, reserve: 1, pencil: 0.8}
      - {wash: M 8 -6 L 23 -3 22 6 7 3 Z, colour: white, into: cream, ink: 0.6}
      - {line: M 10 -2.5 L 20 -0.5 M 10 0.5 L 17 2, brush: pen, dry: 0.4}
      - {use: tuft, count: 6, at: [t(-30 32), 5..8], scale: 0.4..0.7}
