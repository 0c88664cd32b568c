# He happened to be passing, and is examining the window under a glass.
page: 01-soil
shown: sender
at: [298, 814]
scale: 1.26
spreads: [140, 180]
parts:
  peering:
    - {wash: M -15 -49 R -19 -33 -13 -16 -13 -5 L -3 -5 R -3 -17 0 -34 -1 -47 Q -7 -56 -14 -49 Z, colour: olive with dusk 0.4, into: pine with dusk 0.6, load: 0.9, rough: 0.5, wet: 0.2, ink: 0.1}
    - {wash: M 7 -48 R 6 -33 14 -16 16 -4 L 26 -6 R 24 -18 24 -35 22 -48 Q 13 -56 8 -48 Z, colour: olive with dusk 0.4, into: pine with dusk 0.6, load: 0.8, rough: 0.5, wet: 0.2, ink: 0.1}
    - {use: folk-shoe, at: [-8, 0], stretch: [-1.1, 1.1]}
    - {use: folk-shoe, at: [21, 0], stretch: [1.3, 1.1]}
    - {wash: M -22 -98 H 30 Q 28 -78 32 -58 Q 31 -42 12 -43 Q 3 -48 4 -68 Q 3 -48 -4 -43 Q -24 -40 -26 -54 Q -21 -74 -22 -98 Z, colour: ochre with lime 0.3, into: ochre with umber 0.5, load: 0.55, fade: 1.2, grain: 0.55, shade: 4, toward: 10, mingle: 0.6, wet: 0.2, dry: 0.1, rough: 0.9, ink: 0.12}
    - {line: M 4 -82 L 3 -52 M -14 -70 L -12 -46 M 18 -74 L 20 -48, width: 5, colour: umber, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
    - {line: M -15 -43 L -18 -52 M -9 -43 V -53 M 15 -44 L 13 -53 M 21 -44 L 24 -53 M 4 -68 L 7 -80, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
    - at: [2, -88]
      turn: wave(11 16)
      with:
        - at: [-2, 90]
          with:
            - at: [8, -146]
              turn: wave(0 -7)
              with:
                - {wash: M -4 9 R 19 23 35 19 45 3 L 37 -3 R 27 9 25 9 4 -5 Q -9 -4 -4 9 Z, colour: olive, into: olive with umber 0.5, load: 0.7, toward: 10, mingle: 0.6, wet: 0.2, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.12}
                - {line: M 45 4 L 40 -20, width: 3, colour: sepia, load: 1.2, reserve: 1, pencil: 0.8}
                - {oval: [38, -31, 9, 11], colour: gamboge, into: cerulean, load: 0.25, reserve: 0.3}
                - {stroke: [33, -30, 38, -38], width: 1.6, belly: 1, brush: lift, dry: 0}
                - {line: M 38 -42 C 50 -42 50 -20 38 -20 C 26 -20 26 -42 38 -42, width: 2, colour: sepia, load: 1.2, reserve: 1, rough: 0.2, pencil: 0.8}
                - {use: folk-fist, at: [40, 0], turn: -40, scale: 1.15}
            - {wash: M -14 -164 L 4 -162 Q 14 -148 18 -138 L -4 -130 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55}
            - {line: M 3 -158 L 12 -140, width: 3.5, colour: madder, load: 1.1, reserve: 1, rough: 0.1}
            - {wash: M -8 -156 L 11 -140 12 -148 Q 38 -126 38 -106 Q 37 -94 29 -85 L 24 -91 17 -84 -10 -92 Z, colour: gamboge with ochre 0.4, into: amber with sienna 0.5, load: 0.55, fade: 1.2, shade: 5, mingle: 0.6, wet: 0.2, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.4, toward: 50}
            - {oval: [t(17 25 28 26), t(-133 -96), 0.9, 0.9], count: 5, colour: umber, load: 1.2, ink: 0, rough: 0}
            - {line: M 8 -108 Q 13 -100 18 -107 Q 22 -100 27 -106, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
            - {wash: M -15 -165 Q -32 -158 -32 -140 Q -28 -120 -27 -108 Q -33 -92 -35 -76 Q -16 -70 0 -78 Q 10 -92 7 -114 Q 6 -140 -6 -158 Z, colour: ochre with lime 0.4, into: olive with ochre 0.3, load: 0.55, fade: 1.4, grain: 0.55, shade: 4, toward: 10, mingle: 0.6, wet: 0.2, dry: 0.1, rough: 0.9, ink: 0.12}
            - {line: M -28 -120 Q -12 -106 4 -122 M -2 -112 Q 0 -92 -8 -78 M -20 -106 L -24 -76, width: 8, colour: umber, load: 0.3, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
            - {line: M -20 -94 L -4 -95 -5 -90 -20 -89 M -12 -160 L -9 -148 -4 -149 5 -122, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
            - {use: folk-oakes-head, at: [-6, -164], scale: 0.56, turn: wave(-8 -13), with: [{oval: [11, -29, 5, 3.6], colour: cream, load: 0.3, ink: 0.3, rough: 0}, {oval: [13, -29, 2.4, 2.9], brush: dark, rough: 0}]}
            - {wash: M -27 -153 Q -34 -138 -33 -120 Q -30 -114 -22 -116 L -2 -126 -6 -134 -21 -128 -15 -146 Q -16 -158 -27 -153 Z, colour: ochre with lime 0.4, into: olive with ochre 0.3, load: 0.5, fade: 1.4, grain: 0.55, toward: 10, mingle: 0.6, wet: 0.2, dry: 0.1, rough: 0.9, edge: 0.1, ink: 0}
            - {line: M -33 -124 Q -31 -114 -22 -116 L -2 -126 -6 -134 -21 -128 -17 -140, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
            - {use: folk-fist, at: [-4, -130], turn: -35, scale: 1.15}
            - {foliage: [-3, -147, 3.5, 3.5], dab: 2, colour: scarlet, load: 1, reserve: 1}
            # Shade down his back, and the window on his waistcoat.
            - {wash: M -15 -164 Q -31 -156 -32 -130 L -35 -76 0 -76 Q 8 -120 -12 -164 Z, colour: dusk with violet 0.5, into: violet, toward: 0, fade: 0.5, load: 0.8, reserve: 0, wet: 0.4}
            - {wash: M 13 -146 Q 37 -126 37 -106 Q 36 -95 29 -87 Q 24 -116 13 -146 Z, colour: gamboge, into: amber, load: 0.7, reserve: 0.6, wet: 0.4, ink: 0, pencil: 0}
            - {line: M 15 -143 Q 36 -124 36 -104 M -3 -153 Q 6 -138 7 -116 M 24 -139 Q 38 -136 44 -146, width: 3.4, belly: 1, colour: gamboge with cream 0.5, load: 0.6, reserve: 0.9, wet: 0.25, pencil: 0}
            - {glow: [2, -177, 9, 12], colour: gamboge with amber 0.4, load: 0.5, reserve: 0.1}
            - {line: M -8 -201 Q -1 -199 0 -189, width: 2.2, belly: 1, colour: amber, load: 0.8, reserve: 0.85, wet: 0.2, pencil: 0}
    - {wash: M -23 -80 L 26 -82 28 -46 4 -45 -25 -45 Z, colour: dusk with violet 0.5, into: violet, toward: 0, load: 0.75, fade: 0.6, reserve: 0, wet: 0.4}
    - {line: M 28 -86 Q 27 -70 31 -54, width: 4, belly: 1, colour: gamboge with amber 0.4, load: 0.65, reserve: 0.85, wet: 0.3, pencil: 0}
draw:
  - {wash: M -22 2 L -4 -4 26 -4 Q 70 -2 110 0 Q 170 -6 214 8 Q 250 6 262 16 Q 236 22 212 18 Q 150 32 100 18 Q 40 8 -22 2 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.7, fade: 0.45, wet: 0.2, dry: 0.08, rough: 2.5}
  - {oval: [6, 0, 36, 5], brush: shadow, colour: dusk, load: 0.7, wet: 0.45, rough: 2}
life:
  - {seconds: 6, frames: 12, draw: [{use: peering}]}
