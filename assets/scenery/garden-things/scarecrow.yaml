# A child's navy Sunday coat, buttoned to the top. The robin is not frightened.
at: [1300, 640]
scale: 0.56
parts:
  straw:
    - {stroke: [-4..4, 0, -10..10, 9..19], count: 10, width: 1.4..2.6, tip: 0.2, bend: -0.2..0.2, colour: gamboge with ochre 0.5 or ochre with sienna 0.5, into: ochre, load: 0.8..1.2, reserve: 0.8, pencil: 0.5}
draw:
  - {foliage: [32, 0, 52, 7], dab: 10, loose: 0.3, brush: shadow}
  # The two feet that came off the pole.
  - {wash: M 14 9 L 62 1 64 7 15 16 Z, brush: wood, shade: 2}
  - {oval: [14, 12.5, 2.6, 3.8], colour: cream, ink: 0.6}
  - turn: 3
    with:
      - {wash: M -4 1 L -3.4 -60 H 3.6 L 4.4 2 Z, brush: wood, colour: sepia, into: ochre with umber 0.4, toward: 90, load: 0.9, fade: 0.8, shade: 2.4}
      - {line: M -80 -133 L 80 -137, width: 4, brush: wood, reserve: 1}
      - {use: straw, count: 3, at: [t(-20 20), -50]}
      - {use: straw, at: [-62, -127], turn: 58}
      - {use: straw, at: [62, -130], turn: -55}
      - colour: dusk with cobalt 0.35
        into: indigo
        load: 0.8
        fade: 1.45
        grain: 0.7
        ink: 0.4
        with:
          - {wash: M -14 -146 Q -38 -139 -63 -139 L -66 -117 Q -42 -111 -16 -120 Z, toward: 70, dry: 0.08}
          - {wash: M 14 -146 Q 40 -141 63 -142 L 66 -120 Q 42 -112 16 -120 Z, load: 1, toward: 100, shade: 4}
          - {wash: M -18 -146 Q 0 -151 18 -146 Q 23 -130 21 -116 Q 30 -84 42 -52 Q 26 -44 10 -46 L 7 -51 4 -45 Q -18 -42 -35 -50 Q -27 -86 -21 -116 Q -23 -132 -18 -146 Z, toward: 15, mingle: 0.25, shade: 9, wet: 0.1, dry: 0.06}
      - {foliage: [-12, -92, 9, 22], dab: 10, brush: lift, reserve: 0.3, wet: 0.6, dry: 0}
      - {wash: M -31 -67 Q 2 -58 36 -69 L 42 -52 Q 26 -44 10 -46 L 4 -45 Q -18 -42 -35 -50 Z, brush: glaze, colour: dusk, load: 0.4}
      - {stroke: [-1.4, 0, 1.4, 0], count: 11, at: [t(-28 33), t(-67 -63.5 -63 -64 -69)], width: 1, brush: lift, dry: 0, pencil: 0.7}
      - {line: M 2 -140 Q 9 -128 8 -112 L 7 -51 M -55 -138 l -2 22 M 55 -140 l 2 21 M -23 -88 l 11 2 M 16 -87 l 11 -3, brush: pen, colour: indigo, into: indigo, width: 1.5, load: 1.2}
      - {line: M -18 -104 Q -22 -80 -23 -50 M 18 -108 Q 23 -80 26 -50, width: 4, belly: 1, brush: drop, colour: indigo, wet: 0.35}
      - {oval: [0, 0, 2.7, 2.7], count: 4, at: [t(1 2 2 1), t(-134 -84)], scale: t(1.25 1 1 1), colour: gamboge, into: amber, load: 1, ink: 0.3}
      - {wash: M 0 -145 Q -8 -130 -17 -137 Q -21 -143 -15 -150 Z M 1 -145 Q 9 -131 18 -138 Q 21 -144 15 -150 Z, colour: white, into: shadow, load: 0.35, ink: 0.5}
      - at: [0, -147]
        turn: 10
        with:
          - {wash: M -6 0 R -18 -8 -20 -24 -10 -37 8 -38 19 -26 18 -9 6 0 Z, colour: cream, into: ochre with sienna 0.25, load: 0.6, toward: 20, grain: 0.8, shade: 5, ink: 0.5}
          - {oval: [t(-11 10), -12, 4.6, 3.4], count: 2, brush: drop, colour: rose, load: 0.8, wet: 0.6}
          - {oval: [t(-7 6), -19, 1.8, 2], count: 2, brush: dark}
          - {line: M -4 -9 Q 0 -7 4 -9.4 M -2.4 -10 v 3.4 M 2 -10 v 3.4, brush: pen, width: 0.9}
          - {use: straw, count: 4, at: [t(-12 -3 4 12), t(-33 -38 -38 -33)], turn: t(50 25 -25 -50), scale: 0.85}
          - {use: straw, at: [1, -36], turn: 190, scale: 0.65}
          - {line: M -7 0 Q 0 3 7 0, brush: pen, width: 1.8}
      - at: [-52, -139]
        with:
          - {line: M -1 0 v -6 M 3 0 l -1 -6, brush: pen, width: 1}
          - {wash: M -17 -18 L -7 -15 Q -3 -17 -1 -21 Q 5 -27 9 -20 L 13 -19 9 -17 Q 11 -5 0 -5 Q -6 -6 -9 -11 L -18 -15 Z, colour: umber, into: ochre with cream 0.5, load: 0.9, fade: 0.6, ink: 0.5}
          - {oval: [5.4, -14, 4, 5.4], colour: scarlet with amber 0.5, load: 1, wet: 0.2, ink: 0, pencil: 0}
          - {oval: [5.4, -20.4, 1, 1], brush: dark}
  - {use: tuft, count: 3, at: [t(-14 8), 4], scale: 0.9..1.3}
