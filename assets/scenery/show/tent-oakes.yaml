# Mr Oakes leans in with his glass and one fist on his hip. He is plain below, where plants stand before him.
page: show
shown: always
depth: 95
at: [828, 404]
parts:
  tweed:
    - {stroke: [0, 0, 4, 3], count: 14, at: [-16..16, -26..26], width: 1, colour: umber, load: 0.5, reserve: 0}
draw:
  - turn: -11
    with:
      - {line: M -58 -128 Q -74 -96 -92 -88 L -124 -112, width: 29, tip: 0.66, colour: olive with ochre 0.4, into: olive with umber 0.3, load: 0.75, reserve: 1, wet: 0.12, ink: 0.3}
      - {line: M -120 -118 L -130 -106, width: 6, colour: cream, load: 0.4, reserve: 1}
      - {wash: M -66 -146 L -26 -160 10 -60 20 0 -58 -10 Q -84 -36 -80 -76 Q -78 -116 -66 -146 Z, colour: gamboge with amber 0.3, into: ochre with sienna 0.25, load: 0.8, fade: 1, toward: 85, grain: 0.3, wet: 0.12, rough: 1.2, ink: 0.3}
      - {wash: M -68 -150 L -32 -160 Q -44 -126 -66 -104 Z, colour: cream, into: violet, load: 0.3, ink: 0.3}
      - {line: M -60 -142 Q -64 -124 -65 -108, width: 7, tip: 1.2, colour: madder, load: 1.1, reserve: 1}
      - {oval: [t(-68 -71 -69 -63), t(-96 -42), 2, 2], count: 4, colour: umber, load: 1.1, ink: 0}
      - {line: M -69 -66 Q -56 -48 -38 -68, width: 1.6, colour: sienna, load: 0.9, dry: 0.2}
      - {wash: M -28 -168 Q 10 -168 34 -132 Q 60 -84 68 6 L -24 -6 Q -46 -50 -46 -100 Q -44 -136 -28 -168 Z, colour: ochre with lime 0.4, into: olive with dusk 0.4, load: 0.62, fade: 1.5, toward: 35, mingle: 0.3, grain: 0.6, shade: 12, wet: 0.15, dry: 0.06, rough: 1.5, ink: 0.2}
      - {use: tweed, count: 2, at: [t(-16 20), t(-110 -96)]}
      - {line: M -22 -164 L -18 -138 -28 -134 -22 -124 -44 -84, brush: pen, width: 1.3, load: 0.7}
      - {line: M 0 -120 Q 22 -96 34 -80 M -36 -80 Q -30 -40 -18 -6, width: 16, belly: 1, colour: olive with dusk 0.5, load: 0.35, reserve: 0, wet: 0.5}
      - {wash: M -4 -146 Q 10 -160 30 -144 Q 60 -126 80 -98 Q 82 -86 72 -78 L 38 -48 24 -64 48 -92 Q 10 -112 -4 -146 Z, colour: ochre with lime 0.4, into: olive with umber 0.35, load: 0.62, fade: 1.5, toward: 40, grain: 0.6, shade: 7, wet: 0.12, edge: 0.3, rough: 1.2, ink: 0.1}
      - {line: M 8 -122 Q 28 -102 48 -92 L 24 -64 38 -48 72 -78 M 48 -92 l 12 -3, brush: pen, width: 1.2, load: 0.7}
      - {use: folk-fist, at: [31, -56], turn: -42, stretch: [-2, 2]}
      - {line: M -20 -166 Q 8 -164 30 -144, width: 5, belly: 1, colour: cream with gamboge 0.4, load: 0.5, reserve: 0.8, wet: 0.3}
      - {foliage: [-30, -118, 7, 7], dab: 3.5, colour: scarlet, into: madder, load: 1, reserve: 1}
life:
  - seconds: 7
    at: [-77, -141]
    turn: phase(-24 -24 -29 -29 -24)
    draw:
      - use: folk-oakes-head
        stretch: [-1.3, 1.3]
        with:
          - {oval: [11, -28.5, 5.4, 3.4], colour: cream, load: 0.3, ink: 0.3, rough: 0}
          - {oval: [13.4, -27.6, 2.1, 2.3], brush: dark, rough: 0}
          - {line: M 5 -30 L 17 -30, brush: pen, width: 1.6, load: 1.4, rough: 0}
          - {line: M 3 -34 Q 8 -39 17 -33, width: 2.8, belly: 0.7, colour: umber, load: 1.2, rough: 0.3}
  - seconds: 7
    at: [-146, -87]
    turn: phase(-4 -4 -12 -12 -4)
    draw:
      - {line: M -9 4 L -6 -34, width: 5, colour: sepia, load: 1.2, reserve: 1}
      - {oval: [-4, -54, 16, 20], colour: cerulean, into: white, load: 0.4, reserve: 0.6, ink: 0}
      - {line: M -4 -74 C 18 -74 18 -34 -4 -34 C -26 -34 -26 -74 -4 -74, width: 3.4, colour: sepia, into: sienna, load: 1.2, reserve: 1, rough: 0.2}
      - {stroke: [-13, -52, -4, -67], width: 3, belly: 1, bend: -0.2, brush: lift, dry: 0}
      - {use: folk-fist, turn: 35, stretch: [-2, 2]}
