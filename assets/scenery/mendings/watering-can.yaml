at: [232, 850]
scale: 0.76
shed: {at: [1042, 591], scale: 0.54, depth: 643, spot: path}
draw:
  - {oval: [8, -2, 38, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {oval: [24, -1, 50, 8], brush: shadow, rough: 3, outdoors: true}
  - {line: M 24 -46 C 52 -52 54 -14 27 -13, width: 4, brush: metal, load: 0.9, reserve: 1}
  - {line: M -18 -54 C -20 -84 18 -84 19 -54, width: 3.6, brush: metal, load: 0.8, reserve: 1}
  - {wash: M -25 -6 L -66 -57 -62 -61 -24 -22 Z, brush: metal, shade: 3}
  - {wash: M -61 -56 L -77 -59 Q -76 -71 -64 -74 Z, colour: ochre, into: sienna, shade: 3, ink: 0.55}
  - wash: M -25 -53 H 25 L 29 -4 Q 0 6 -29 -4 Z
    brush: metal
    shade: 15
    with:
      - {foliage: [0, 0, 4..8, 2..4], count: 3, inside: true, dab: 3, brush: drop, colour: sienna, load: 0.45, wet: 0.4}
  - {stroke: [-14, -47, -16, -7], width: 6, belly: 0.6, brush: lift}
  - {line: M -26 -41 Q 0 -34 26 -41 M -28 -14 Q 0 -6 28 -14, brush: pen, colour: indigo, into: indigo, width: 1.1}
  - {oval: [0, -53, 25, 5.5], brush: dark, ink: 0.55}
  - {use: tuft, count: 2, at: [t(-26 20), 4], outdoors: true}
