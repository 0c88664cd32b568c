# It was made as a font, so it has eight sides and a pointed arch on each.
at: [1282, 752]
parts:
  dressed:
    - {brush: stone, colour: cream with stone 0.4, into: stone with shadow 0.5, load: 0.45, toward: 0, ink: 0.5, pencil: 1, use: font}
  font:
    - {wash: M -21 -9 L -11 -13 11 -13 21 -9 21 -2 10 3 -10 3 -21 -2 Z, shade: 5}
    - {wash: M -8 -44 H 8 Q 5 -26 9 -16 L 14 -10 Q 0 -4 -14 -10 L -9 -16 Q -5 -26 -8 -44 Z, shade: 5}
    - {wash: M -11 -41 H 11 V -36 Q 0 -32 -11 -36 Z, shade: 4}
    - {wash: M -31 -58 H 31 L 29 -48 12 -39 -12 -39 -29 -48 Z, shade: 5}
    - {wash: M -32 -59 L -26 -65 -11 -68 11 -68 26 -65 32 -59 14 -52 -14 -52 Z, load: 0.22}
draw:
  - {oval: [18, -1, 34, 6], brush: shadow, rough: 3}
  - {use: dressed}
  - {wash: M 14 -52 L 31 -58 29 -48 12 -39 Z M 10 -4 L 21 -9 21 -2 10 3 Z, brush: shadow, load: 0.5}
  - {line: M -14 -52 L -12 -39 M 14 -52 L 12 -39 M -21 -9 L -10 -4 10 -4 21 -9, brush: pen, load: 0.5, pencil: 0.5}
  - {wash: M -2.4 0 V -4 Q -2 -6.4 0 -8 Q 2 -6.4 2.4 -4 V 0 Z, count: 5, at: [t(-21 -7.4 0 7.4 21), t(-45.6 -41.6 -41.6 -41.6 -45.6)], brush: glaze, colour: dusk, load: 0.5, pencil: 0.55}
  - {line: M -7 -33 Q 1 -30 7 -33, width: 2.2, belly: 1, brush: dark, load: 0.9, pencil: 0}
  - {foliage: [-9, -7, 10, 5], dab: 3, loose: 1, brush: drop, wet: 0.4, colour: sap, load: 0.6}
  - {foliage: [-3, -24, 3, 6], dab: 2, loose: 1, brush: drop, wet: 0.3, colour: ochre, load: 0.6}
  - {oval: [0, -60, 24, 5.4], colour: cerulean with cobalt 0.3, into: cerulean, load: 0.9, fade: 0.4, pencil: 0.6}
  - {line: M -16 -59 Q 0 -54 17 -59, width: 1.1, belly: 1, brush: lift}
  - at: [2, -59]
    with:
      - {wash: M -13 -17 Q -12 -23 -7 -22.6 Q -3 -22 -2 -16 Q 4 -14 9 -12 L 20 -22 23 -18 12 -6 Q 8 1 -2 0 Q -13 -2 -12 -13 Z, colour: sepia with indigo 0.5, into: dusk, load: 1.35, fade: 0.8, toward: 0, rough: 0.3, pencil: 1}
      - {leaf: [-4, -10, 12, -8], width: 7, bend: 0.2, colour: indigo, into: sepia, load: 1.4, pencil: 0.8}
      - {wash: M -12.4 -19.6 L -19 -18.4 -12.4 -16 Z, colour: amber, load: 1.5, rough: 0.1, ink: 0}
      - {oval: [-9, -19, 1.3, 1.3], colour: gamboge, load: 1.2, ink: 0}
      - {oval: [-9, -19, 0.6, 0.6], brush: dark, load: 2}
  - {use: tuft, count: 2, at: [t(-22 20), 4], scale: 0.7}
life:
  - {count: 3, seconds: 1.9, at: [phase(-10 -42), phase(-62 -78 -76 -56)], opacity: phase(0 1 1 0), draw: [{oval: [-3..3, -4..4, 1.1, 1.5], count: 2, colour: cerulean, load: 1.1, ink: 0, pencil: 0}]}
  - {count: 3, seconds: 2.3, at: [phase(14 44), phase(-62 -76 -72 -52)], opacity: phase(0 1 1 0), draw: [{oval: [-3..3, -4..4, 1.1, 1.5], count: 2, colour: cerulean, load: 1.1, ink: 0, pencil: 0}]}
