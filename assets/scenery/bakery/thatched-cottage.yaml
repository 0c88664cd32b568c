# Mrs Tapp's. There are bees in the thatch, and the gutter is still as described.
page: 01-soil
at: [918, 466]
scale: 0.42
depth: 45
spreads: [120, 50]
parts:
  bee:
    - {petal: [0, -1, t(-3 2), -6.5], count: 2, width: 3.4, colour: white, into: cerulean, load: 0.3, reserve: 0.9, ink: 0}
    - {oval: [0, 0, 3.8, 2.6], colour: gamboge, into: amber, load: 1.2, ink: 0, rough: 0.1}
  straws:
    - {stroke: [0, -4..2, -1..1, 9..17], at: [t(-4 4) + -1..1, 0], count: 3, width: 0.7..1.6, belly: 0.9, colour: umber or sienna or ochre, load: 0.25..0.6, reserve: 0, dry: 0.3, pencil: 0.6}
  hollyhock:
    - stem: 40..58
      lean: -8..8
      with:
        - {trace: 1.3, colour: olive, load: 0.9, pencil: 0.4}
        - {oval: [odd(-2 2), 0, t(2 4.4), t(2 3.8)], count: 6, on: t(1 0.42), colour: rose or rose with madder 0.5, into: madder, load: 0.6..0.9, fade: 0.7, wet: 0.2, ink: 0, pencil: 0.4}
draw:
  - {wash: M 30 2 L 84 -10 R 112 -6 122 2 84 8 Z, brush: shadow, wet: 0.4, rough: 4}
  - {wash: M 48 1 L 48 -78 82 -84 Q 86 -40 83 -8 Z, colour: shadow, into: shadow with ochre 0.5, load: 0.6, toward: 90, grain: 0.6, ink: 0.08}
  - wash: M -80 0 Q -84 -40 -78 -78 L -26 -112 48 -78 Q 51 -36 49 1 Z
    colour: white with cream 0.5
    into: rose with cream 0.6
    load: 0.4
    mingle: 0.6
    ink: 0.08
    with:
      - {foliage: [-14, -7, 56, 6], dab: 7, brush: drop, colour: olive with stone 0.5}
  - {wash: M -80 -76 L -26 -112 48 -76 V -54 R 20 -56 -6 -60 -26 -82 -46 -60 -81 -55 Z, brush: shadow, toward: 90, load: 0.7}
  - {use: window, at: [-26, -82], scale: 0.72, turn: 2}
  - {use: window, count: 2, at: [t(-58 28), -35], stretch: [0.95, 0.78], turn: t(-2 2)}
  - {wash: M -27 0 V -42 Q -15 -54 -3 -42 V 0 Z, colour: cerulean, into: dusk with viridian 0.5, load: 0.7, toward: -90, ink: 0.08, dry: 0.2, rough: 1}
  - {line: M -19 -46 V -2 M -11 -46 V -2, brush: pen, colour: indigo, load: 0.5}
  - {oval: [-7, -22, 1.6, 1.6], brush: dark}
  - {use: stone, at: [-14, 2], stretch: [1.1, 0.5]}
  - {wash: M 24 -136 L 25 -170 43 -171 44 -134 Z, brush: clay, shade: 7}
  - {box: [22, -174, 24, 5], brush: stone, shade: 2}
  - {wash: M 30 -174 L 31 -183 H 37 L 38 -174 Z, brush: clay, load: 0.9}
  - {line: M -86 -66 Q -66 -61 -50 -66 C -42 -102 -10 -102 -2 -66 Q 30 -61 56 -65 L 86 -73, width: 5, belly: 0.9, colour: umber, into: sienna with plum 0.4, load: 0.8, reserve: 0.4, wet: 0.3, dry: 0.2, rough: 1.5}
  - wash: M -94 -74 C -90 -100 -78 -134 -58 -146 Q -4 -138 50 -149 C 72 -138 88 -104 94 -80 Q 84 -68 56 -66 Q 28 -63 -2 -68 C -8 -106 -44 -106 -50 -68 Q -84 -60 -94 -74 Z
    colour: cream with gamboge 0.4
    into: ochre with sienna 0.35
    load: 0.55
    fade: 1.2
    toward: 40
    mingle: 0.6
    grain: 0.8
    dry: 0.2
    wet: 0.12
    rough: 2.2
    ink: 0.08
    with:
      - {foliage: [-66, -86, 16, 12], dab: 7, brush: drop, colour: sap, load: 0.4, wet: 0.55}
      - {foliage: [22, -78, 26, 9], dab: 8, brush: drop, colour: sienna, load: 0.35, wet: 0.55}
      - {foliage: [-14, -122, 44, 7], dab: 8, brush: drop, colour: amber with umber 0.4, load: 0.35, wet: 0.6}
  - {wash: M 50 -148 C 72 -138 88 -104 93 -80 Q 82 -68 58 -66 Q 62 -110 50 -148 Z, brush: shadow, load: 0.6, wet: 0.45, rough: 3}
  - {use: straws, count: 11, at: [t(-66 66), -122..-108], turn: t(22 -22)}
  - {use: straws, count: 7, at: [t(6 80), t(-80 -80 -88) + -4..2], turn: t(-2 -18)}
  - {use: straws, count: 3, at: [t(-84 -58), -86..-78], turn: 16}
  - {wash: M -58 -147 Q -4 -139 50 -150 L 66 -133 Q 56 -124 46 -132 Q 35 -121 24 -129 Q 12 -119 1 -128 Q -11 -119 -22 -128 Q -34 -119 -45 -129 Q -58 -122 -72 -130 Z, colour: ochre, into: sienna with shadow 0.4, load: 0.55, toward: 0, shade: 1.5, dry: 0.25, wet: 0.15, rough: 1.4, ink: 0.08}
  - {line: M -56 -141 l 8 7 9 -6 9 8 10 -7 8 7 9 -7 10 6 8 -7 9 7 9 -9 10 7 7 -9, brush: pen, colour: umber, into: sienna, load: 0.6, width: 0.9, dry: 0.3}
  # The way in, and the honey.
  - {line: M 17 -103 q -2 6 -1 11 M 23 -103 q 2 10 1 20, width: 2, tip: 1.7, colour: gamboge, into: amber, load: 0.9, reserve: 0.8, pencil: 0.5}
  - {foliage: [21, -105, 7, 3.6], dab: 3, loose: 0.5, colour: umber, into: sienna, load: 0.6, wet: 0.2, pencil: 0.9}
  - {line: M 0 -63 L 26 -61 54 -45, width: 3, brush: metal, load: 0.75, reserve: 1, pencil: 0.9}
  - {petal: [55, t(-41 -29), 55, t(-36 -24)], count: 2, width: 2.8, widest: 0.75, colour: cerulean, load: 1.2, reserve: 1}
  - {use: leaf-mass, count: 2, at: [t(-66 30), -6], scale: 0.3}
  - {use: hollyhock, count: 2, at: [t(-84 -75), 2]}
  - {use: hollyhock, count: 2, at: [t(66 78), 0], scale: 0.85}
  - {use: leaf-mass, at: [72, -6], scale: 0.32}
  - {use: bee, count: 6, at: [t(4 38 -12 -22 4 -42), t(-108 -114 -134 -152 -160 -162)], turn: -30..30, scale: 0.7..0.95}
  - {use: tuft, count: 3, at: [t(-42 52), 4], scale: 0.7}
