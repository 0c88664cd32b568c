# Wooden blocks are tied to the pedals, for shorter legs.
page: 01-soil
at: [908, 754]
scale: 0.94
spreads: [190, 130]
parts:
  wheel:
    - {oval: [0, 0, 33, 33], brush: lift, reserve: 0.2, dry: 0, wet: 0.3}
    - {stroke: [-32, 0, 32, 0], count: 7, turn: t(0 154) + -4..4, brush: pen, colour: slate, width: 0.8, load: 0.7, pencil: 0.35}
    - {line: M 0 -34 C 46 -34 45 34 0 34 C -45 34 -46 -34 0 -34, width: 5, tip: 0.8, colour: sepia with slate 0.4, into: sepia, load: 1, belly: 0.2, reserve: 0.95, dry: 0.1, pencil: 0.9}
    - {oval: [0, 0, 4, 4], brush: dark}
  pedal:
    - {box: [-10, 0, 20, 4], brush: dark}
    - {wash: M -11 0 L -11 -14 11 -15 11 0 Z, colour: ochre, into: sienna, load: 0.75, shade: 3, grain: 0.9, ink: 0.3}
    - {line: M -10 -10 q 8 -3 20 0 M -10 -5 q 12 2 20 -1, brush: pen, colour: umber, load: 0.6}
    - {line: M -4 -15 L -2 4 M -1 -15 L 1 4 q 5 4 3 9, width: 1.4, colour: cream, into: umber, load: 0.6, reserve: 1, pencil: 0.9}
  loaf:
    - {petal: [0, 0, 0, -44], width: 15, widest: 0.6, colour: amber with ochre 0.4, into: sienna, load: 0.85, reserve: 1, ink: 0.25, pencil: 0.9}
    - {stroke: [-4, t(-34 -18), 4, t(-38 -22)], count: 3, width: 2.6, belly: 0.8, brush: lift, dry: 0, pencil: 0.4}
draw:
  - turn: 6
    stretch: [0.92, 1]
    with:
      - {foliage: [40, 0, 110, 6], dab: 9, loose: 0.3, brush: shadow, colour: dusk with cobalt 0.5}
      - {oval: [t(-52 64), 1, 18, 3], count: 2, brush: shadow, colour: indigo, load: 0.6}
      - {line: M -14 -30 L -22 4, width: 2.6, brush: dark, reserve: 0.8}
      - {use: wheel, at: [-56, -35]}
      - {use: wheel, at: [60, -27], scale: 0.78}
      - {line: M -56 -39 L -6 -40 M -56 -31 L -6 -22, brush: pen, width: 1.3}
      - colour: dusk with viridian 0.3
        into: indigo
        load: 1.1
        dry: 0.05
        rough: 0.7
        reserve: 1
        pencil: 0.9
        with:
          - {line: M -96 -38 C -94 -76 -44 -88 -22 -58, width: 4}
          - {line: M -56 -35 L -27 -86 -6 -31 -56 -35 M -27 -86 L 36 -88 M -6 -31 L 40 -72, width: 4.6}
          - {line: M 31 -108 L 46 -52 Q 50 -34 60 -27, width: 5, tip: 0.7}
      - {wash: M -20 -82 L 32 -84 33 -76 14 -61 -13 -61 Z, colour: cream with ochre 0.4, into: violet with cream 0.4, load: 0.6, ink: 0.3}
      - {line: M -15 -5 C -19 -5 -19 5 -15 5 C -11 5 -11 -5 -15 -5 M -9 4.5 L -9 -5.5 Q -3 -5.5 -3 -0.5 Q -3 4.5 -9 4.5 M 1 -5.5 L 1 4.5 M 5 -5 L 5 5 10 5 M 18 -4.5 L 13 -4.5 13 5.5 18 5.5 M 13 0.5 L 17 0.5, at: [4, -73], turn: -2, scale: 0.92, width: 1.7, colour: madder, load: 0.8, reserve: 0, rough: 0, pencil: 0.5}
      - {line: M 32 -106 Q 32 -120 18 -116 L 8 -112, width: 3.6, colour: slate, into: sepia, load: 1.2, reserve: 1, pencil: 0.9}
      - {wash: M -44 -99 Q -34 -103 -26 -98 L -12 -97 Q -12 -91 -28 -88 Q -44 -87 -44 -99 Z, colour: sienna, into: sepia, load: 1.2}
      - {oval: [-6, -31, 9, 9], brush: metal, load: 0.9}
      - {line: M -18 -38 L 8 -20, width: 3.4, brush: dark, reserve: 1}
      - {use: pedal, at: [-19, -40], scale: 0.7, turn: -6}
      - {use: pedal, at: [9, -19], scale: 0.7, turn: 7}
      - {use: loaf, count: 3, at: [t(55 80), t(-86 -92 -84)], turn: t(-14 30)}
      - wash: M 42 -100 L 98 -98 92 -61 49 -61 Z
        colour: ochre
        into: sienna with violet 0.5
        load: 0.55
        toward: 10
        shade: 5
        dry: 0.2
        rough: 1.5
        ink: 0.25
        with:
          - {stroke: [t(45 49), t(-92 -67), t(95 91), t(-91 -67)], count: 4, width: 1.6, bend: 0.05, colour: umber, load: 0.7, reserve: 0, dry: 0.3, pencil: 0.4}
          - {stroke: [t(53 88), -98, t(57 85), -62], count: 5, width: 1.2, colour: umber, load: 0.5, reserve: 0, dry: 0.3, pencil: 0.3}
      - {line: M 41 -100 L 99 -98, width: 5, brush: wood, reserve: 1}
      - {wash: M 58 -103 L 86 -102 Q 80 -90 74 -82 Q 66 -92 58 -103 Z, colour: white, into: cerulean, load: 0.3, ink: 0.5}
      - {line: M 46 -59 H 94 L 60 -27, brush: pen, width: 2, load: 1.2}
