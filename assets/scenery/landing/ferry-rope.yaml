at: [976, 272]
depth: 274
scale: 0.5
spreads: [110, 90]
draw:
  - {line: M 30 -28 Q 150 -120 228 -250, width: 2.4, tip: 0.4, colour: dusk with viridian 0.4, load: 0.3, reserve: 0, dry: 0.5, rough: 2.5, pencil: 0}
  - {stroke: [-6, 0, 6, 0], count: 4, at: [228 + -2..2, t(-254 -236)], width: 2.2, belly: 1, colour: dusk, load: t(0.5 0.2), reserve: 0}
  - {wash: M 224 -259 L 225 -288 H 231 L 232 -259 Z, brush: wood, shade: 2}
  - {oval: [22, 1, 36, 6], brush: shadow}
  - {line: M -26 0 L -4 -44, width: 6, brush: wood, reserve: 1, pencil: 0.8}
  - {wash: M -9 2 L -11 -76 Q -3 -82 5 -77 L 9 2 Q 0 6 -9 2 Z, brush: wood, shade: 6, ink: 0.6}
  - {oval: [-3, -77, 7.5, 2.6], colour: cream, load: 0.6, ink: 0.5}
  - along: M 5 -62 R 58 -112 104 -160 170 -219 228 -280
    with:
      - {trace: 4.6, tip: 0.35, colour: umber with sepia 0.6, into: sepia with slate 0.4, load: 1.1, fade: 0.7, reserve: 0.9, pencil: 0.8, rough: 0.4}
      - {stroke: [-1.6, 1.4, 1.6, -1.4], count: 38, on: t(0.01 0.8), scale: t(1.2 0.6), width: 1.2, colour: ochre, load: 0.6, reserve: 0.8, pencil: 0.5}
  - {count: 4, at: [0, t(-66 -53)], with: [{line: M -11 0 Q -2 5 8 -1, width: 3.8, colour: sepia, into: umber, load: 0.9..1.3, reserve: 1}]}
  - {line: M -10 -52 R -17 -34 -12 -14 -20 2, width: 3.2, colour: umber, into: ochre with umber 0.5, load: 1, reserve: 1}
  - {count: 3, at: [t(-30 -32), t(10 3)], scale: t(1 0.8), with: [{line: M 14 -4 R 0 -6 -17 0 0 6 17 1 8 -4, width: 3.2, colour: ochre with umber 0.6, into: sepia, load: 0.9, reserve: 1}]}
  # The tar pot, with its brush in it.
  - {line: M 25 -10 L 35 -30, width: 3, brush: wood, colour: amber, reserve: 1}
  - {wash: M 14 -10 H 34 L 32 9 Q 24 12 16 9 Z, brush: metal, shade: 4}
  - {wash: M 14 -10 Q 24 -15 34 -10 L 30 -7 29 1 26 -6 21 -6 19 -2 18 -7 Z, brush: dark, rough: 0.3}
