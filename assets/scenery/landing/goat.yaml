# She has her nose in a pocket that is not there.
page: 01-soil
at: [1356, 668]
scale: 0.8
spreads: [130, 54]
parts:
  hoof:
    - {wash: M -3 -5 H 2.6 L 4.6 0.6 H -3.4 Z, brush: dark, colour: sepia}
draw:
  - {wash: M -40 1 L -30 -4 30 -5 Q 110 -2 170 8 L 196 16 150 15 Q 80 20 30 6 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.5, fade: 0.45, wet: 0.2, dry: 0.08, rough: 2.5}
  - stretch: [-1, 1]
    with:
      - {foliage: [-26, 0, 66, 7], dab: 12, loose: 0.3, brush: shadow, load: 0.5}
      - {wash: M -34 -44 L -19 -40 -26 -21 -22 -5 H -27 L -33 -21 Z M 6 -40 H 18 L 13 -20 11 -5 H 6 L 7 -20 Z, colour: shadow with stone 0.5, into: umber with shadow 0.5, load: 0.7, toward: 90}
      - {use: hoof, count: 2, at: [t(-24 8.5), -2]}
      - {wash: M -34 -38 Q -34 -26 -26 -25 L -24 -20 -21 -25 Q -14 -27 -14 -36 Z, colour: rose with ochre 0.3, load: 0.5}
      - {leaf: [-43, -63, -55, -83], width: 9, bend: 0.3, colour: sienna, into: cream, load: 0.7, ink: 0.5, reserve: 1, pencil: 0.8}
      - wash: M -48 -56 Q -47 -70 -30 -70 Q -6 -63 13 -68 Q 28 -73 39 -88 L 52 -74 Q 39 -63 34 -50 Q 33 -41 28 -35 L 28 -21 26.5 -17 27 -3 H 22 L 21 -19 17 -34 Q -6 -23 -29 -38 L -42 -21 -41 -3 H -46 L -49 -22 Q -43 -34 -48 -56 Z
        colour: white
        into: cream with ochre 0.2
        load: 0.5
        toward: 85
        mingle: 0.7
        ink: 0.5
        rough: 1.3
      - {foliage: [-27, -58, 16, 9], dab: 7, loose: 0.3, colour: ochre with amber 0.3, into: sienna with umber 0.4, load: 0.6, fade: 1.4, wet: 0.4, grain: 0.8, reserve: 0, pencil: 0.4}
      - {wash: M 12 -67 R 25 -73 35 -81 41 -70 31 -55 20 -55 Z, colour: ochre with sienna 0.5, into: sienna, load: 0.6, wet: 0.45, reserve: 0}
      - {wash: M -30 -46 Q -4 -42 16 -52 L 17 -34 Q -6 -24 -29 -38 Z, brush: drop, colour: white, into: shadow with ochre 0.25, toward: 90, load: 0.6, wet: 0.4}
      - {foliage: [-2, -50, 6, 4], dab: 4, loose: 0.9, brush: drop, colour: sienna, load: 0.45, wet: 0.3}
      - {use: hoof, count: 2, at: [t(-43.5 24.5), 0]}
      - {line: M 30 -78 Q 33 -68 41 -64, width: 3.6, colour: scarlet, into: madder, load: 1, reserve: 1}
      - {wash: M 39 -62 Q 42 -66 45 -62 L 47 -54 H 37 Z, colour: gamboge, into: sienna, load: 1, ink: 0.5}
      - {count: 2, at: [t(51 46), -92], turn: t(12 -4), with: [{line: M 0 0 Q -5 -19 -22 -14, width: 5, tip: 0.15, colour: ochre with umber 0.5, into: umber, load: 0.9, reserve: 1, pencil: 0.8}]}
      - {wash: M 58 -73 L 68 -72 Q 68 -61 61 -52 L 61 -60 57 -57 Z, colour: ochre with stone 0.5, into: umber, load: 0.7, ink: 0.4, rough: 0.4}
      - {wash: M 38 -87 Q 44 -98 55 -93 Q 64 -86 75 -81 Q 79 -74 71 -71 Q 60 -69 50 -72 Q 39 -76 38 -87 Z, colour: white, into: cream with rose 0.3, load: 0.5, ink: 0.6, rough: 0.3}
      - {oval: [50, -85, 9, 6], brush: drop, colour: sienna, load: 0.55, wet: 0.5}
      - {leaf: [44, -88, 21, -90], width: 9, bend: 0.2, colour: rose with sienna 0.5, into: sienna with umber 0.4, load: 0.8, reserve: 1, ink: 0.5, pencil: 0.8}
      - {oval: [55, -85, 2, 2], brush: dark, load: 1.8}
      - {oval: [54.4, -85.8, 0.6, 0.6], colour: white, ink: 0, pencil: 0}
      - {oval: [71, -77, 3.4, 2.6], brush: drop, colour: rose, load: 0.45, wet: 0.4}
      - {line: M 51 -88 Q 54 -90.5 58 -89.5 M 74 -74 Q 69 -72.6 66 -75 M 72 -80 L 75 -78, brush: pen, width: 1}
      - {use: tuft, count: 3, at: [t(-54 44) + -6..6, 4], scale: 0.8}
  - {wash: M -14 -56 L 34 -58 40 -34 -8 -30 Z, colour: violet, load: 0.3, reserve: 0, wet: 0.55}
