# A child's navy Sunday coat, buttoned to the top. The robin is not frightened.
at: [1470, 752]
scale: 0.76
shed: {at: [520, 716], scale: 0.92, spot: poles}
parts:
  straw:
    - {stroke: [-4..4, 0, -10..10, 9..19], count: 10, width: 1.4..2.6, tip: 0.2, bend: -0.2..0.2, colour: gamboge with ochre 0.5 or ochre with sienna 0.5, into: ochre, load: 0.8..1.2, reserve: 0.8, pencil: 0.5}
draw:
  - {oval: [9, -2, 25, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [32, 0, 52, 7], dab: 10, loose: 0.3, brush: shadow, outdoors: true}
  # The two feet that came off the pole.
  - {wash: M 14 9 L 34 8 52 4 61 6 54 10 34 13 15 15 Z, brush: wood, colour: umber, load: 0.6, rough: 1.6, shade: 2, ink: 0.2, outdoors: true}
  - {oval: [14, 12.5, 2.6, 3.8], colour: ochre, ink: 0.6, outdoors: true}
  - {use: tuft, at: [46, 14], scale: 0.9, outdoors: true}
  - turn: 3
    with:
      - {wash: M -4 1 L -3.4 -60 H 3.6 L 4.4 2 Z, brush: wood, colour: sepia, into: ochre with umber 0.4, toward: 90, load: 0.9, fade: 0.8, shade: 2.4}
      - {line: M -58 -131 L 76 -141, width: 4, brush: wood, reserve: 1}
      - {use: straw, count: 3, at: [t(-16 26), t(-48 -47 -52)], turn: -14}
      - {use: straw, at: [-66, -104], turn: 8, scale: 0.9}
      - {use: straw, at: [62, -129], turn: -45}
      - colour: dusk with slate 0.5
        into: indigo with pine 0.25
        load: 0.6
        fade: 1.6
        grain: 0.8
        rough: 1.8
        dry: 0.13
        edge: 0.6
        ink: 0.12
        with:
          - {wash: M -14 -146 Q -34 -138 -58 -137 Q -72 -128 -77 -106 L -59 -100 Q -56 -110 -52 -116 Q -36 -111 -16 -119 Z, toward: 70, mingle: 0.5}
          - {wash: M 14 -146 Q 40 -141 62 -144 L 67 -122 Q 54 -120 46 -115 Q 32 -113 16 -119 Z, load: 0.75, toward: 100, mingle: 0.4}
          - {wash: M -18 -146 Q 0 -151 18 -146 Q 23 -130 21 -116 Q 28 -84 50 -59 Q 40 -48 28 -50 Q 20 -44 13 -46 L 9 -54 5 -44 Q -8 -46 -16 -42 Q -24 -44 -33 -49 Q -29 -86 -21 -116 Q -23 -132 -18 -146 Z, toward: 15, mingle: 0.5, shade: 5, wet: 0.18}
      - {foliage: [-11, -100, 9, 26], dab: 10, brush: lift, reserve: 0.38, wet: 0.5, dry: 0.2}
      - {foliage: [t(20 24), t(-118 -74), 6, 11], count: 2, dab: 7, brush: drop, colour: indigo with plum 0.3, load: 0.5, wet: 0.5}
      - {wash: M -31 -67 Q 6 -58 38 -74 L 48 -59 28 -51 -16 -43 -33 -50 Z, brush: glaze, colour: dusk, load: 0.3, wet: 0.3}
      - {stroke: [-1.4, 0, 1.4, 0], count: 11, at: [t(-28 34), t(-67 -63.5 -63 -66 -73)], turn: -20..10, width: 1, brush: lift, dry: 0, pencil: 0.7}
      - {line: M 2 -140 Q 9 -128 8 -112 L 9 -54 M -73 -114 l 16 6 M 54 -142 l 3 21 M -23 -88 l 11 2 M 16 -87 l 11 -4 M -52 -117 l -4 -11, brush: pen, colour: indigo, into: indigo, width: 1.3, load: 1.1}
      - {line: M -16 -100 Q -18 -70 -16 -44 M 15 -108 Q 19 -80 28 -51 M -22 -120 l -18 -7, width: 4.5, belly: 1, brush: glaze, colour: indigo, wet: 0.25, pencil: 0.4}
      - {oval: [0, 0, 2.7, 2.7], count: 4, at: [t(1 2 2 1), t(-134 -84)], scale: t(1.25 1 1 1), colour: gamboge, into: amber, load: 1, ink: 0.3}
      - {wash: M 0 -145 Q -8 -130 -17 -137 Q -21 -143 -15 -150 Z M 1 -145 Q 9 -131 18 -138 Q 21 -144 15 -150 Z, colour: white, into: cream, load: 0.35, ink: 0.5}
      - at: [0, -147]
        turn: 14
        with:
          - {wash: M -6 0 R -18 -8 -20 -24 -10 -37 8 -38 19 -26 18 -9 6 0 Z, colour: ochre with stone 0.5, into: ochre with umber 0.5, load: 0.6, toward: 20, grain: 0.9, shade: 4, rough: 2.4, dry: 0.2, ink: 0.2}
          - {line: M -15 -26 h 7 M -12 -29 v 6, brush: pen, colour: umber, load: 0.5}
          - {oval: [t(-11 10), -12, 4.6, 3.4], count: 2, brush: drop, colour: rose, load: 0.4, wet: 0.6}
          - {oval: [t(-8 6), -17, 1.5, 1.7], count: 2, brush: dark}
          - {line: M -3.6 -9.4 Q 0 -7.6 3.6 -9.6, brush: pen, width: 0.9}
          - {use: straw, count: 4, at: [t(-12 -3 4 12), t(-33 -38 -38 -33)], turn: t(50 25 -25 -50), scale: 0.85}
          - {use: straw, at: [1, -36], turn: 190, scale: 0.65}
          - {line: M -7 0 Q 0 3 7 0, brush: pen, width: 1.8}
      - at: [-48, -137]
        outdoors: true
        with:
          - {line: M -1 0 v -6 M 3 0 l -1 -6, brush: pen, width: 1}
          - {wash: M -17 -18 L -7 -15 Q -3 -17 -1 -21 Q 5 -27 9 -20 L 13 -19 9 -17 Q 11 -5 0 -5 Q -6 -6 -9 -11 L -18 -15 Z, colour: umber, into: ochre with cream 0.5, load: 0.9, fade: 0.6, ink: 0.5}
          - {oval: [5.4, -14, 4, 5.4], colour: scarlet with amber 0.5, load: 1, wet: 0.2, ink: 0, pencil: 0}
          - {oval: [5.4, -20.4, 1, 1], brush: dark}
  # Bindweed has found the pole.
  - {along: M -8 2 R 4 -6 -3 -14 5 -22, outdoors: true, with: [{trace: 1.2, colour: olive, load: 1}, {every: 6, use: loose-leaf, colour: sap or viridian, into: pine, load: 0.9}]}
  - {use: tuft, count: 3, at: [t(-14 8), 4], scale: 0.9..1.3, outdoors: true}
