# It was made as a font, so it has eight sides and a pointed arch on each.
at: [424, 574]
scale: 0.72
shed: {at: [1118, 868], scale: 1.3}
parts:
  dressed:
    - {brush: stone, colour: cream with stone 0.4, into: stone with shadow 0.5, load: 0.32, fade: 1.7, dry: 0.28, rough: 0.9, toward: 0, ink: 0.5, pencil: 1, use: font}
  font:
    - {wash: M -21 -9 L -11 -13 11 -13 21 -9 21 -2 10 3 -10 3 -21 -2 Z, shade: 5}
    - {wash: M -8 -44 H 8 Q 5 -26 9 -16 L 14 -10 Q 0 -4 -14 -10 L -9 -16 Q -5 -26 -8 -44 Z, shade: 5}
    - {wash: M -11 -41 H 11 V -36 Q 0 -32 -11 -36 Z, shade: 4}
    - {wash: M -31 -58 H 31 L 29 -48 12 -39 -12 -39 -29 -48 Z, shade: 5}
    - {wash: M -32 -59 L -26 -65 -11 -68 11 -68 26 -65 32 -59 14 -52 -14 -52 Z, load: 0.22}
draw:
  - {oval: [7, -2, 30, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 17, 6], at: [18, -1], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 6, at: [t(1 40), 2 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {use: dressed}
  - {wash: M 14 -52 L 31 -58 29 -48 12 -39 Z M 10 -4 L 21 -9 21 -2 10 3 Z, brush: shadow, load: 0.5}
  - {line: M -14 -52 L -12 -39 M 14 -52 L 12 -39 M -21 -9 L -10 -4 10 -4 21 -9, brush: pen, load: 0.5, pencil: 0.7}
  - {wash: M -2.4 0 V -4 Q -2 -6.4 0 -8 Q 2 -6.4 2.4 -4 V 0 Z, count: 5, at: [t(-21 -7.4 0 7.4 21), t(-45.6 -41.6 -41.6 -41.6 -45.6)], brush: glaze, colour: dusk with stone 0.4, load: 0.25..0.5, dry: 0.2, pencil: 0.75}
  - {line: M -7 -33 Q 1 -30 7 -33, width: 2.2, belly: 1, brush: shadow, colour: dusk}
  - {foliage: [-7, -3, 8, 3.4], dab: 3, loose: 1, brush: drop, wet: 0.4, colour: sap, load: 0.6}
  - {foliage: [-3, -24, 3, 6], dab: 2, loose: 1, brush: drop, wet: 0.3, colour: ochre, load: 0.6}
  - {foliage: [-9, -47, 9, 3.4], dab: 4, brush: drop, colour: ochre, load: 0.4, wet: 0.6}
  - {line: M 8 -51 v 8 M 20 -53 v 6, width: 2.6, tip: 0.4, brush: drop, wet: 0.3, colour: viridian}
  - {outdoors: true, oval: [0, -60, 24, 5.4], colour: cerulean with cobalt 0.3, into: cerulean, load: 0.9, fade: 0.4, pencil: 0.8}
  - {line: M -16 -59 Q 0 -54 17 -59, width: 1.1, belly: 1, brush: lift}
  - at: [2, -59]
    outdoors: true
    with:
      - {line: M -2 -3 l -1 4 M 2 -3 l 0.6 4, brush: pen, pencil: 0.9}
      - {wash: M -12.6 -20 Q -11 -25 -6.6 -24 Q -3.4 -23 -2 -19 Q 4 -16.6 9 -12 L 22 -17.6 24 -14 10 -6.6 Q 4 -1 -3 -2.4 Q -12 -5 -11.4 -15 Z, colour: sepia with indigo 0.4, into: indigo with umber 0.4, load: 1.3, fade: 0.75, toward: 0, rough: 0.4, dry: 0.1, grain: 0.8, pencil: 1}
      - {leaf: [-3, -12, t(7 14), t(-27 -18)], count: 4, width: 4.4, bend: 0.12, colour: sepia with indigo 0.5, into: slate, load: 1.2, fade: 0.7, pencil: 0}
      - {wash: M -12 -22 L -18 -21.4 -12 -19 Z, colour: amber, load: 1.5, rough: 0.1, ink: 0}
      - {oval: [-8.8, -21, 1.1, 1.1], colour: gamboge, load: 1.2, ink: 0}
      - {oval: [-8.8, -21, 0.65, 0.65], brush: dark, load: 2}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -1 -61 Q -10 -64 -9.4 -74 L -10 -78 -16 -80.4 -10 -81 Q -4 -86 0 -78 M 0 -61 Q 7 -61 12 -65.6 L 26 -73 24 -76.6 11 -71 Q 6 -75.6 0 -78 M -1 -71 Q 4 -65 10 -68 M -31 -58 L -29 -48 -12 -39 M 31 -58 L 29 -48 12 -39 M -7 -34 Q -6 -22 -9 -16 L -14 -10 M 7 -34 Q 6 -22 9 -16 L 14 -10, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: tuft, count: 2, at: [t(-22 20), 4], scale: 0.7, pencil: 0.8, outdoors: true}
life:
  - {count: 3, seconds: 1.9, at: [phase(-10 -42), phase(-62 -78 -76 -56)], opacity: phase(0 1 1 0), draw: [{oval: [-3..3, -4..4, 0.6..1, 0.8..1.3], count: 3, colour: cerulean, load: 0.9, ink: 0, pencil: 0}]}
  - {count: 3, seconds: 2.3, at: [phase(14 44), phase(-62 -76 -72 -52)], opacity: phase(0 1 1 0), draw: [{oval: [-3..3, -4..4, 0.6..1, 0.8..1.3], count: 3, colour: cerulean, load: 0.9, ink: 0, pencil: 0}]}
