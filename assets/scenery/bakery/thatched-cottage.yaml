# Mrs Tapp's. There are bees in the thatch, and the gutter is still as described.
at: [446, 322]
scale: 0.56
parts:
  bee:
    - {petal: [0, -1, t(-3 2), -6.5], count: 2, width: 3.4, colour: white, into: cerulean, load: 0.3, reserve: 0.9, ink: 0.5}
    - {oval: [0, 0, 3.8, 2.6], colour: gamboge, into: amber, load: 1.2, ink: 0.6, rough: 0.1}
    - {stroke: [t(-1.4 1.6), -2.4, t(-1.4 1.6), 2.4], count: 2, width: 1.4, brush: dark, rough: 0}
  hollyhock:
    - stem: 40..58
      lean: -8..8
      with:
        - {trace: 1.3, colour: olive, load: 0.9, pencil: 0.4}
        - {oval: [odd(-2 2), 0, t(2 4.4), t(2 3.8)], count: 6, on: t(1 0.42), colour: rose or rose with madder 0.5, into: madder, load: 0.6..0.9, fade: 0.7, wet: 0.2, ink: 0, pencil: 0.4}
draw:
  - {wash: M 30 2 L 84 -10 R 112 -6 122 2 84 8 Z, brush: shadow, wet: 0.4, rough: 4}
  - {wash: M 48 1 L 48 -78 82 -84 Q 86 -40 83 -8 Z, colour: shadow, into: shadow with ochre 0.5, load: 0.6, toward: 90, grain: 0.6, ink: 0.4}
  - wash: M -80 0 Q -84 -40 -78 -78 L -26 -112 48 -78 Q 51 -36 49 1 Z
    colour: white with cream 0.5
    into: rose with cream 0.6
    load: 0.4
    mingle: 0.6
    ink: 0.5
    with:
      - {foliage: [-14, -7, 56, 6], dab: 7, brush: drop, colour: olive with stone 0.5}
  - {wash: M -80 -76 L -26 -112 48 -76 V -54 R 20 -56 -6 -60 -26 -82 -46 -60 -81 -55 Z, brush: shadow, toward: 90, load: 0.7}
  - {use: window, at: [-26, -82], scale: 0.72, turn: 2}
  - {use: window, count: 2, at: [t(-58 28), -35], stretch: [0.95, 0.78], turn: t(-2 2)}
  - {wash: M -27 0 V -42 Q -15 -54 -3 -42 V 0 Z, colour: cerulean, into: dusk, load: 0.9, toward: -90, ink: 0.6, dry: 0.1}
  - {line: M -19 -46 V -2 M -11 -46 V -2, brush: pen, colour: indigo, load: 0.5}
  - {oval: [-7, -22, 1.6, 1.6], brush: dark}
  - {use: stone, at: [-14, 2], stretch: [1.1, 0.5]}
  - {wash: M 24 -136 L 25 -170 43 -171 44 -134 Z, brush: clay, shade: 7}
  - {box: [22, -174, 24, 5], brush: stone, shade: 2}
  - {wash: M 30 -174 L 31 -183 H 37 L 38 -174 Z, brush: clay, load: 0.9}
  - {line: M -90 -65 Q -66 -60 -50 -66 C -42 -102 -10 -102 -2 -66 Q 30 -60 56 -64 L 90 -73, width: 5, belly: 0.5, colour: umber, into: sepia, load: 1, reserve: 0.9, dry: 0.15}
  - wash: M -94 -70 Q -84 -112 -60 -148 Q -4 -142 52 -150 Q 80 -120 94 -77 Q 76 -68 56 -66 Q 28 -63 -2 -68 C -8 -106 -44 -106 -50 -68 Q -74 -62 -94 -70 Z
    colour: ochre with gamboge 0.25
    into: ochre with umber 0.6
    load: 0.6
    fade: 1.25
    toward: 40
    mingle: 0.4
    grain: 0.8
    dry: 0.14
    rough: 1.6
    ink: 0.35
    with:
      - {foliage: [-62, -92, 14, 10], dab: 7, brush: drop, colour: sap, load: 0.5}
      - {foliage: [24, -82, 24, 9], dab: 8, brush: drop, colour: sienna, load: 0.4}
  - {wash: M 52 -150 Q 80 -120 94 -77 Q 76 -68 56 -66 Q 58 -110 52 -150 Z, brush: shadow, colour: shadow with umber 0.3, load: 0.65}
  - {stroke: [t(-62 66), -126..-116, t(-74 76), -108..-100], count: 20, width: 0.8..1.8, tip: 0.2, colour: umber or sienna, load: 0.35..0.7, reserve: 0, dry: 0.3, pencil: 0.4}
  - {stroke: [t(4 78), -96..-86, t(7 86), t(-69 -68 -77)], count: 13, width: 0.8..1.8, belly: 0.8, colour: umber or sienna, load: 0.35..0.7, reserve: 0, dry: 0.3, pencil: 0.4}
  - {stroke: [t(-80 -56), -96..-86, t(-88 -60), -70], count: 5, width: 0.8..1.8, belly: 0.8, colour: umber, load: 0.35..0.7, reserve: 0, dry: 0.3, pencil: 0.4}
  - {wash: M -60 -149 Q -4 -143 52 -151 L 66 -133 Q 56 -124 46 -132 Q 35 -121 24 -130 Q 12 -120 1 -129 Q -11 -120 -22 -129 Q -34 -120 -45 -130 Q -58 -122 -70 -131 Z, colour: ochre with sienna 0.4, into: umber, load: 0.6, toward: 0, shade: 2, dry: 0.15, ink: 0.4}
  - {line: M -58 -143 l 9 8 9 -7 9 8 9 -7 9 7 9 -7 9 7 9 -8 9 7 9 -8 9 7 9 -9, brush: pen, load: 0.6, width: 0.9}
  # The way in, and the honey.
  - {wash: M 12 -106 R 24 -108 31 -102 29 -92 26 -98 22 -82 18 -96 13 -94 Z, colour: gamboge, into: amber, load: 1.3, ink: 0.35}
  - {oval: [21, -106, 7, 4.4], brush: dark, colour: sepia, rough: 1}
  - {line: M 0 -63 L 26 -61 54 -45, width: 3.4, brush: metal, load: 1.1, reserve: 1, pencil: 0.7}
  - {petal: [55, t(-41 -29), 55, t(-36 -24)], count: 2, width: 2.8, widest: 0.75, colour: cerulean, load: 1.2, reserve: 1}
  - {use: leaf-mass, count: 2, at: [t(-66 30), -6], scale: 0.3}
  - {use: hollyhock, count: 2, at: [t(-84 -75), 2]}
  - {use: hollyhock, count: 2, at: [t(66 78), 0], scale: 0.85}
  - {use: leaf-mass, at: [72, -6], scale: 0.32}
  - {use: bee, count: 6, at: [t(4 38 -12 -22 4 -42), t(-112 -116 -132 -160 -168 -174)], turn: -30..30}
  - {use: tuft, count: 3, at: [t(-42 52), 4], scale: 0.7}
