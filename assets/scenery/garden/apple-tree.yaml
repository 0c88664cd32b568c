# The long bough on the right, at y 352 on the sheet, is the swing's.
shown: ground
until: 04-storm
at: [265, 492]
draw:
  - {foliage: [4, -256, 178, 116], dab: 20, loose: 0.35, colour: lime with cerulean 0.3, into: viridian with cerulean 0.4, load: 0.3, fade: 1.6, wet: 0.35, dry: 0.25, mingle: 0.4, reserve: 0.9}
  # The underside of the crown, where no sun gets.
  - {foliage: [t(-116 -36 50 120), t(-200 -212 -220 -216), 54, 25], count: 4, dab: 11, loose: 0.75, colour: viridian with pine 0.6, into: pine with indigo 0.5, load: 0.95, fade: 1.3, mingle: 1, reserve: 0.7, wet: 0.3, pencil: 0}
  # Trunk and boughs are one wash, and no two boughs leave at the same height.
  - {line: M -6 -140 R -26 -176 -30 -214 -44 -250 M 40 -200 R 74 -204 100 -226 126 -236 M -84 -178 R -110 -186 -134 -206, width: 5, tip: 0.3, colour: slate with pine 0.4, into: pine, load: 0.9, reserve: 0.7}
  - wash: >-
      M -31 3 Q -15 -8 -16 -36 C -17 -60 -20 -80 -24 -100 C -28 -120 -44 -134 -58 -150 C -72 -164 -92 -172 -104 -196
      L -112 -226 -108 -227 -98 -198 C -88 -180 -74 -176 -62 -168 Q -62 -196 -52 -226 L -48 -225 Q -56 -196 -51 -162
      C -40 -150 -26 -142 -16 -129 Q -12 -126 -11 -132 C -7 -148 -6 -164 -12 -190 C -16 -214 -6 -250 -2 -290 H 2
      C 0 -250 -5 -220 -1 -196 Q 1 -186 4 -180 C 18 -196 44 -204 58 -222 L 84 -262 87 -260 63 -217 C 50 -196 22 -186 11 -160
      C 9 -140 7 -124 9 -112 Q 10 -106 15 -110 C 28 -118 40 -134 62 -140 C 90 -147 120 -143 142 -150 L 166 -168 168 -165 144 -145
      C 120 -136 92 -138 66 -130 C 44 -122 32 -100 18 -84 C 11 -66 12 -14 34 4 Q 0 9 -31 3 Z
    colour: umber with slate 0.35
    into: umber with ochre 0.4
    load: 1
    fade: 0.75
    toward: 90
    mingle: 0.45
    wet: 0.08
    grain: 0.8
    dry: 0.16
    rough: 2.2
    ink: 0.3
  - {line: M 24 2 R 10 -30 8 -70 16 -90 42 -118 66 -133, width: 12, belly: 0.9, brush: glaze, colour: dusk with sepia 0.5, load: 0.36, wet: 0.7, edge: 0, pencil: 0}
  - {foliage: [t(-10 -8 -14 -34), t(-14 -50 -92 -130), 5, 15], count: 4, dab: 3, loose: 0.7, colour: ochre with cream 0.4, into: stone with lime 0.4, load: 0.6, reserve: 0.55, wet: 0.3, dry: 0.3, pencil: 0}
  - {stroke: [0, 0, -2..2, -18..-8], count: 16, at: [t(2 -2 -6) + -10..10, t(-2 -104)], width: 1..2, belly: 1, bend: -0.15..0.15, colour: sepia, load: 0.3..0.7, reserve: 0, dry: 0.3, rough: 1}
  - {foliage: [t(-44 2 36), t(-146 -156 -126), 10, 7], count: 3, dab: 4, loose: 0.8, colour: pine, into: indigo, load: 0.2, reserve: 0, wet: 0.5, pencil: 0}
  - along: M -156 -214 R -140 -294 -60 -352 44 -356 126 -300 166 -222 96 -226 20 -246 -70 -224 Z
    with:
      - {use: leaf-mass, count: 15, on: t(0 0.93), upright: true, at: [-8..8, 0..14], scale: 0.6..0.95}
      - {use: leaf-mass, count: 10, inside: true, scale: 0.6..0.95}
      - {foliage: [t(-96 -10 64 118 70), t(-206 -224 -214 -232 -272), 34, 10], count: 5, dab: 7, loose: 0.9, colour: pine, into: indigo, load: 0.5, reserve: 0, wet: 0.3}
      - {use: loose-leaf, count: 70, on: 0..1, upright: true, at: [-34..34, -22..30], colour: sap or pine or lime or viridian, load: 0.6..1.1}
      # Thickest where the sun is.
      - {count: 46, inside: true, at: [-14, -8], with: [{use: apple-spur}]}
  - {use: leaf-mass, count: 2, at: [t(140 166), t(-178 -166)], scale: t(0.42 0.3)}
  - {use: leaf-mass, count: 3, at: [t(-112 -58 62), t(-196 -212 -214)], scale: t(0.5 0.42 0.5)}
  - {use: tuft, count: 5, at: [t(-30 32), 5], scale: 0.8..1.3}
