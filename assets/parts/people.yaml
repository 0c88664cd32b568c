# The people of Withy Ferry. Each faces right, with the origin between the feet and no ground
# shadow. An adult is about 200 tall and a child 125. Each stands still at phase 0, and moves as
# below when it is drawn in a motion with `frames`.
#
# odile-tray      The baker, leaning back from a tray of buns. She lifts it and nods.
# odile-hips      The same, with her hands on her hips. She taps a foot and tilts her head.
# abel-hauling    The ferryman, with his hands at (4, -124) and (32, -128). He rocks at the hips.
# abel-log        The same, writing his log. The pencil moves.
# mrs-arden       Bent over her stick, whose foot is at (46, 0). She nods.
# mr-oakes        Behind his waistcoat, with a leek. He raises it, and his nose.
# miss-crake      With the register. She looks up from it and marks it.
# mr-gedge        Looking up to talk to his bell, with an oil can. His hand explains.
# wilfred         With his medal and his bit of green glass. He scuffs a toe.
# child-running   A girl with plaits. A round is two strides: about 0.8 seconds and 8 frames.
# child-skipping  A girl with a rope. A round is one turn of it: about 0.9 seconds and 8 frames.
# townswoman      In a cloche hat, with a basket. She tilts her head.

# Hands point right from the wrist.
folk-hand:
  - scale: 0.5
    with:
      - {wash: M -3 -5 Q 5 -6 9 -11 Q 15 -16 16 -12 L 13 -6 Q 23 -7 28 -4 Q 30 1 23 4 Q 10 10 -3 5 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.4}
      - {line: M 17 -2 L 26 -1 M 16 2 L 22 3, brush: pen, rough: 0.1, colour: sienna, width: 1}
folk-fist:
  - scale: 0.5
    with:
      - {wash: M -3 -5 Q 5 -7 9 -10 Q 16 -11 17 -7 Q 23 -4 21 2 Q 20 9 12 9 Q 5 8 -3 5 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.4}
      - {line: M 9 -5 L 17 -6 M 13 -1 L 20 -1 M 13 4 L 19 4, brush: pen, rough: 0.1, colour: sienna, width: 1.1}
# Shoes have the ankle at (0, -8).
folk-shoe:
  - {wash: M -4 -9 Q 0 -6 4 -9 Q 7 -5 13 -4 Q 17 -1 14 0 H 4 L 1 -2 0 0 H -5 Q -6 -5 -4 -9 Z, colour: sepia, into: sepia with indigo 0.5, load: 1.15, rough: 0.2, ink: 0.45}
  - {line: M 5 -5 L 11 -3, width: 1.6, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
folk-boot:
  - {wash: M -6 -13 H 5 Q 7 -7 14 -7 Q 21 -7 20 -1 Q 12 1 3 -1 L 1 0 H -7 Q -8 -7 -6 -13 Z, colour: umber with sepia 0.6, into: sepia with indigo 0.5, load: 1.2, rough: 0.2, ink: 0.45}
  - {line: M 8 -5 L 17 -5, width: 2, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}

# Heads turn about the top of the neck, and are used at about half size.
folk-odile-head:
  - {wash: M -13 -14 L 12 -6 13 10 Q 0 17 -16 6 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.7}
  - {wash: M -18 -38 R -30 -34 -35 -23 -28 -14 -16 -18 Z, colour: umber with stone 0.4, into: sepia, load: 0.9, rough: 0.2, ink: 0.45}
  - {wash: M -14 -44 Q 4 -54 18 -44 Q 22 -37 21 -31 Q 29 -24 28 -21 Q 27 -18 24 -18 Q 26 -9 20 -4 Q 16 5 2 4 Q -16 0 -19 -20 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {oval: [6, -17, 9, 7], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.6}
  - {wash: M 20 -44 Q 10 -36 0 -40 Q -1 -30 -9 -28 Q -14 -26 -12 -15 Q -25 -20 -22 -40 Q -4 -58 20 -44 Z, colour: stone with sienna 0.4, into: umber, toward: 150, load: 0.95, rough: 0.2, ink: 0.45}
  - {wash: M 19 -46 Q -2 -50 -23 -33 Q -36 -40 -29 -53 Q -22 -65 -6 -65 Q 8 -70 18 -60 Q 24 -53 19 -46 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 5}
  - {line: M 16 -51 Q -4 -55 -24 -39 M -8 -53 L -12 -60 M 4 -54 L 4 -62, brush: pen, rough: 0.1, colour: slate, width: 1.2}
  - {oval: [11, -29, 1.9, 2.3], brush: dark, load: 1.7, rough: 0}
  - {line: M 6 -34 Q 10 -38 15 -35, brush: pen, rough: 0.1, width: 1.4}
  - {line: M 12 -13 Q 16 -9 22 -11, brush: pen, rough: 0.1, colour: madder, into: madder, width: 1.9, load: 1.2}
  - {line: M 6 -3 Q 12 0 18 -3, brush: pen, rough: 0.1, colour: sienna, width: 1.1}
folk-odile-leg:
  - {wash: M -8 -45 R -9 -29 -4 -14 -4 -5 L 4 -5 R 4 -14 7 -29 8 -43 Q 1 -56 -8 -45 Z, colour: stone with sienna 0.5, into: umber with shadow 0.5, toward: -70, load: 0.65, fade: 1.5, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, scale: 1.1}
folk-bun:
  - {wash: M -6 0 Q -7 -8 0 -8 Q 7 -8 6 0 Z, colour: amber with ochre 0.4, into: sienna with brick 0.3, toward: -50, load: 0.75, fade: 1.5, rough: 0.2, ink: 0.45}
  - {line: M -4 -4 Q -3 -7 1 -6, width: 1.6, belly: 1, brush: lift, wet: 0.3, reserve: 0.8}
odile-tray:
  - {use: folk-odile-leg, at: [-24, -4], turn: 18}
  - {use: folk-odile-leg, at: [17, 0], turn: -9}
  - {wash: M 2 -141 R 19 -123 45 -118 L 47 -126 R 25 -133 14 -151 Q 1 -155 2 -141 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.7}
  - {wash: M -16 -163 Q -32 -158 -33 -140 Q -32 -126 -25 -114 Q -44 -102 -44 -78 Q -43 -56 -50 -38 Q -40 -30 -28 -33 Q -18 -27 -6 -31 Q 14 -28 35 -37 Q 36 -80 24 -112 Q 32 -126 24 -140 Q 16 -152 4 -162 Z, colour: rose with brick 0.3, into: madder with plum 0.4, load: 0.65, fade: 1.5, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -27 -106 Q -36 -76 -36 -34 M -19 -98 Q -21 -60 -22 -31, width: 6, colour: plum, load: 0.45, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -33 -104 Q -42 -90 -41 -62, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 1 -146 L 18 -147 Q 33 -128 25 -113 Q 41 -86 41 -46 Q 30 -38 20 -41 Q 10 -36 2 -41 Q -6 -39 -14 -44 Q -16 -84 -7 -112 Q 3 -126 1 -146 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 4}
  - {wash: M -7 -112 L 25 -113 Q 35 -96 37 -80 L 29 -92 26 -58 18 -92 Q 6 -98 -9 -102 Z, colour: shadow, into: cobalt, load: 0.45, reserve: 0, wet: 0.2, rough: 0.6}
  - {line: M 0 -94 Q -2 -66 2 -42 M 13 -80 Q 17 -60 19 -42, width: 4, colour: shadow, load: 0.4, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {wash: M -5 -115 L -26 -118 Q -40 -130 -42 -120 Q -41 -114 -30 -114 Q -46 -108 -53 -92 L -46 -92 Q -40 -106 -26 -111 L -7 -109 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.3}
  - {line: M 3 -145 L -8 -162, width: 3.5, colour: white, reserve: 1, ink: 0.4}
  - {use: folk-odile-head, at: [-4, -163], scale: 0.56, turn: wave(-8 2)}
  - at: [0, wave(0 -2)]
    with:
      - {use: folk-bun, count: 4, at: [t(33 68), t(-126 -129)], turn: -10..4}
      - {use: folk-bun, count: 5, at: [t(26 74), t(-120 -124)], turn: -10..4}
      - {wash: M 14 -120 L 84 -126 81 -120 17 -114 Z, colour: umber, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
      - {wash: M -26 -131 R -19 -113 1 -109 22 -109 L 22 -117 R 3 -121 -7 -125 -10 -137 Q -22 -145 -26 -131 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, grain: 0.15, rough: 0.15, ink: 0.5, toward: 90}
      - {use: folk-hand, at: [21, -113], turn: -8, scale: 1.15}
  - {wash: M -24 -156 Q -10 -160 -6 -146 L -5 -132 Q -16 -125 -28 -129 Q -33 -144 -24 -156 Z, colour: rose with brick 0.2, into: madder, load: 0.55, fade: 1.5, shade: 3, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -27 -130 Q -16 -127 -6 -133, width: 4.5, colour: rose, load: 0.45, reserve: 1, ink: 0.5}
odile-hips:
  - {use: folk-odile-leg, at: [-12, 0], turn: 3, stretch: [-1, 1]}
  - {use: folk-odile-leg, at: [22, 0], turn: wave(-12 -17)}
  - {wash: M 25 -137 R 40 -123 38 -121 27 -112 L 31 -106 R 46 -113 52 -129 35 -147 Q 23 -149 25 -137 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.65}
  - {wash: M 12 -160 Q 30 -158 41 -140 Q 37 -131 27 -129 Z, colour: madder with rose 0.4, into: plum, load: 0.8, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M -10 -163 Q -26 -158 -27 -142 Q -28 -126 -24 -115 Q -42 -104 -43 -80 Q -41 -56 -42 -36 Q -30 -29 -18 -32 Q -4 -27 10 -31 Q 28 -29 43 -39 Q 38 -60 37 -80 Q 35 -102 26 -113 Q 35 -128 29 -141 Q 24 -156 11 -162 Z, colour: rose with brick 0.3, into: madder with plum 0.4, load: 0.65, fade: 1.5, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -28 -100 Q -33 -70 -31 -33, width: 6, colour: plum, load: 0.45, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -34 -102 Q -41 -88 -39 -62, width: 4, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M -9 -162 L -5 -147 Q 8 -144 17 -147 L 14 -160 18 -158 23 -145 Q 31 -128 22 -114 Q 34 -96 34 -72 L 37 -48 Q 28 -41 18 -44 Q 6 -37 -4 -42 Q -14 -40 -23 -44 Q -27 -88 -13 -114 Q -8 -130 -10 -146 L -13 -161 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 5}
  - {wash: M -10 -128 Q 8 -120 26 -128 L 22 -114 Q 30 -102 32 -88 L 16 -108 -13 -113 Z, colour: shadow, into: cobalt, load: 0.4, reserve: 0, wet: 0.2, rough: 0.6}
  - {line: M -7 -106 Q -12 -72 -5 -43 M 14 -102 Q 20 -72 18 -45 M 26 -90 L 30 -46, width: 4.5, colour: shadow, load: 0.45, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -24 -116 Q 0 -109 25 -114 M -3 -92 L -2 -78 Q 5 -74 12 -79 L 12 -92, brush: pen, rough: 0.1, colour: slate, width: 0.9}
  - {wash: M 14 -113 L 24 -114 Q 32 -96 31 -76 L 25 -80 20 -73 Q 20 -96 14 -113 Z, colour: cerulean, into: cobalt, load: 0.8, rough: 0.2, ink: 0.45}
  - {use: folk-odile-head, at: [1, -163], scale: 0.56, turn: wave(-5 5)}
  - {wash: M -40 -148 R -56 -130 -50 -113 -34 -107 L -30 -113 R -40 -123 -42 -124 -28 -138 Q -26 -151 -40 -148 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {use: folk-fist, at: [-33, -111], turn: 25, scale: 1.15}
  - {wash: M -15 -160 Q -34 -159 -46 -141 Q -41 -131 -29 -129 Q -18 -138 -15 -160 Z, colour: rose with brick 0.2, into: madder, load: 0.55, fade: 1.4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.4}
  - {line: M -45 -141 Q -40 -132 -31 -130, width: 4.5, colour: rose, load: 0.45, reserve: 1, ink: 0.5}

folk-abel-head:
  - {wash: M -14 -18 L 8 -8 8 10 -16 6 Z, colour: rose with ochre 0.55, into: rose with brick 0.4, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5, load: 0.8}
  - {wash: M -16 -44 H 17 L 19 -33 Q 31 -23 29 -19 Q 26 -16 20 -17 L 16 -2 Q -14 0 -18 -22 Z, colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {oval: [10, -22, 8, 5], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.6}
  - {wash: M -19 -40 L -2 -38 Q -2 -22 6 -18 Q 16 -20 24 -15 Q 30 -4 25 6 L 22 14 16 11 11 14 Q -6 6 -7 -16 L -12 -18 -19 -13 Q -23 -26 -19 -40 Z, colour: cream with stone 0.4, into: slate, load: 0.25, fade: 1.8, rough: 0.4, ink: 0.55}
  - {oval: [-8, -26, 4, 6], colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {line: M 11 -10 Q 18 -13 25 -10 M 3 -8 Q 4 0 9 6 M 16 -3 L 17 7, brush: pen, rough: 0.1, colour: slate, width: 1.3}
  - {wash: M -16 -38 H 18 L 19 -31 -2 -33 Z, colour: plum, load: 0.3, reserve: 0, wet: 0.2, rough: 0.6}
  - {oval: [11, -29, 1.9, 2], brush: dark, load: 1.7, rough: 0}
  - {wash: M -21 -35 L -22 -43 Q -30 -52 -16 -56 Q 4 -63 23 -56 Q 25 -50 18 -46 L 18 -40 Z, colour: dusk with slate 0.4, into: indigo, load: 1, fade: 1.3, rough: 0.2, ink: 0.45}
  - {wash: M -21 -41 L 18 -46 Q 28 -43 34 -36 Q 20 -36 10 -39 L -21 -35 Z, brush: dark, rough: 0.1}
  - {oval: [13, -50, 2.6, 2.4], colour: gamboge, load: 1, ink: 0, rough: 0}
folk-kerchief:
  - {wash: M -10 -5 Q 0 1 8 -1 L 13 9 7 7 5 12 3 4 Q -6 4 -12 -1 Z, colour: scarlet with amber 0.3, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
abel-hauling:
  - {wash: M -33 -80 R -16 -61 -13 -56 -26 -35 L -14 -25 R 5 -48 4 -71 -11 -96 Q -33 -103 -33 -80 Z, colour: umber with ochre 0.3, into: sepia with shadow 0.5, load: 0.85, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M -22 -44 L -4 -34 Q -14 -24 -23 -10 Q -18 -7 -11 -6 Q -7 -2 -10 0 H -37 Q -38 -8 -34 -14 Q -30 -32 -22 -44 Z, colour: sepia with slate 0.4, into: indigo, load: 1.2, rough: 0.2, ink: 0.45}
  - {wash: M -42 -98 L -10 -102 Q 4 -80 18 -60 L 30 -38 14 -29 Q 6 -44 -2 -52 Q -16 -66 -34 -73 Q -46 -82 -42 -98 Z, colour: ochre with stone 0.3, into: umber, load: 0.75, fade: 1.2, shade: 4, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 100}
  - {line: M -34 -78 Q -12 -72 4 -50 M -16 -88 L -2 -80 M 4 -58 L 16 -54, width: 4, colour: umber, load: 0.55, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {wash: M 11 -33 L 29 -43 Q 34 -28 42 -17 Q 48 -18 54 -21 Q 60 -19 57 -14 L 33 1 Q 28 -3 27 -10 Q 17 -22 11 -33 Z, colour: sepia with slate 0.4, into: indigo, load: 1.15, rough: 0.2, ink: 0.45}
  - {line: M 11 -33 L 28 -43, width: 6, colour: cream, into: stone, load: 0.6, reserve: 1, ink: 0.5}
  - {line: M 23 -31 L 34 -14, width: 3, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - at: [-24, -92]
    turn: wave(0 8)
    with:
      - {wash: M -8 -46 R 18 -36 45 -32 L 47 -42 R 22 -50 0 -62 Q -15 -59 -8 -46 Z, colour: indigo, into: dusk, load: 1.1, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
      - {use: folk-fist, at: [48, -37], turn: 6, scale: 1.35}
      - {wash: M -22 -68 Q -38 -60 -37 -42 Q -33 -20 -21 -5 L -20 3 Q 0 3 17 -9 L 15 -15 Q 14 -40 2 -60 Q -8 -70 -22 -68 Z, colour: cerulean with dusk 0.55, into: indigo, load: 0.8, fade: 1.5, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
      - {line: M -20 -3 Q 0 -3 15 -14 M -24 -26 Q -8 -18 10 -24, width: 4, colour: indigo, load: 0.6, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
      - {line: M -26 -62 Q -36 -50 -29 -26, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
      - {use: folk-kerchief, at: [-12, -66], turn: -10}
      - {use: folk-abel-head, at: [-11, -69], scale: 0.58, turn: wave(-4 2)}
      - {wash: M -28 -47 R -16 -29 -1 -23 19 -26 L 19 -36 R 1 -37 -4 -41 -12 -57 Q -27 -63 -28 -47 Z, colour: cerulean with dusk 0.5, into: dusk, load: 0.7, fade: 1.5, shade: 3, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 80}
      - {line: M -5 -40 L -9 -31 M 0 -37 L -2 -29 M 15 -36 V -26, brush: pen, rough: 0.1, colour: indigo, width: 1}
      - {use: folk-fist, at: [20, -31], turn: -6, scale: 1.35}
abel-log:
  - {wash: M -19 -96 R -16 -66 -16 -49 -15 -34 L 2 -34 R 2 -47 6 -66 7 -96 Q -7 -115 -19 -96 Z, colour: umber with ochre 0.3, into: sepia with shadow 0.5, load: 0.85, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M -17 -40 H 2 Q 1 -22 0 -11 Q 5 -7 13 -6 Q 17 -2 14 0 H -15 Q -16 -8 -14 -14 Q -18 -28 -17 -40 Z, colour: sepia with slate 0.4, into: indigo, load: 1.2, rough: 0.2, ink: 0.45}
  - {line: M -16 -39 H 1, width: 6, colour: cream, into: stone, load: 0.7, reserve: 1, ink: 0.5}
  - {wash: M -22 -102 L 15 -102 Q 20 -80 26 -60 Q 27 -48 25 -36 L 8 -36 Q 8 -48 5 -57 Q -4 -72 -17 -80 Q -25 -88 -22 -102 Z, colour: ochre with stone 0.3, into: umber, load: 0.75, fade: 1.2, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -12 -84 Q 4 -78 12 -60 M 8 -53 L 22 -49 M -18 -94 H 15, width: 4, colour: umber, load: 0.55, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {wash: M 8 -39 H 26 Q 24 -22 24 -12 Q 30 -7 38 -5 Q 42 -1 38 2 L 10 0 Q 9 -8 11 -14 Q 7 -28 8 -39 Z, colour: sepia with slate 0.4, into: indigo, load: 1.1, rough: 0.2, ink: 0.45}
  - {line: M 9 -38 L 25 -39, width: 6, colour: cream, into: stone, load: 0.6, reserve: 1, ink: 0.5}
  - {line: M 13 -32 L 15 -12, width: 3, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 3 -147 R 15 -121 39 -117 L 41 -127 R 25 -131 17 -153 Q 6 -160 3 -147 Z, colour: indigo, into: dusk, load: 1.1, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M -2 -172 Q -22 -170 -27 -148 Q -28 -124 -23 -106 L -24 -96 Q -2 -90 18 -98 L 18 -105 Q 24 -124 20 -146 Q 16 -166 -2 -172 Z, colour: cerulean with dusk 0.55, into: indigo, load: 0.8, fade: 1.5, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -23 -103 Q -2 -97 17 -104 M -18 -124 Q -6 -110 16 -116, width: 4.5, colour: indigo, load: 0.6, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -8 -168 Q -24 -162 -24 -136, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {use: folk-kerchief, at: [7, -167], turn: 20}
  - {use: folk-abel-head, at: [10, -169], scale: 0.58, turn: wave(20 24)}
  - {use: folk-hand, at: [42, -123], turn: -40, scale: 1.3}
  - {wash: M 22 -124 L 41 -126 58 -141 56 -144 23 -128 Z, colour: madder, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
  - {wash: M 17 -134 Q 26 -139 34 -136 Q 38 -146 47 -149 L 56 -142 Q 46 -138 40 -128 Q 32 -130 23 -126 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.2}
  - {line: M 34 -136 L 40 -129 M 41 -141 L 46 -137 M 44 -144 L 49 -140, brush: pen, rough: 0.1, colour: slate}
  - {wash: M -19 -154 R -18 -130 -3 -116 17 -124 L 15 -134 R -1 -132 -2 -134 0 -154 Q -10 -167 -19 -154 Z, colour: cerulean with dusk 0.5, into: dusk, load: 0.7, fade: 1.5, shade: 3, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 80}
  - {line: M -2 -135 L -9 -128 M 1 -132 L -2 -124 M 11 -133 L 13 -123, brush: pen, rough: 0.1, colour: indigo, width: 1}
  - at: [phase(16 18 16 19 16), -129]
    with:
      - {line: M 5 -15 L 15 -2, width: 1.6, colour: amber, into: sepia, load: 1.3, reserve: 1, rough: 0}
      - {use: folk-fist, turn: -25, scale: 1.25}

folk-arden-head:
  - {wash: M -12 -46 R -22 -54 -32 -46 -30 -34 -18 -32 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, ink: 0.55, load: 0.4, rough: 0.2}
  - {wash: M -12 -44 Q 4 -52 16 -42 L 18 -31 Q 27 -23 26 -18 L 19 -17 18 -11 Q 23 -4 17 -1 Q 2 2 -12 -8 Q -20 -22 -12 -44 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.42}
  - {oval: [7, -18, 7, 5], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.5}
  - {wash: M 18 -41 Q 6 -40 1 -32 Q -4 -22 -12 -14 Q -24 -22 -20 -40 Q -12 -56 6 -53 Q 17 -50 18 -41 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, ink: 0.55, load: 0.35, toward: 130, rough: 0.2}
  - {line: M 9 -46 Q -4 -46 -16 -36 M 0 -38 L -14 -26, brush: pen, rough: 0.1, colour: slate, width: 1}
  - {oval: [11, -28, 1.8, 2], brush: dark, load: 1.7, rough: 0}
  - {line: M 5 -28 L 2 -26 M 11 -11 Q 14 -9 18 -11, brush: pen, rough: 0.1, colour: madder, width: 1.5}
mrs-arden:
  - {use: folk-shoe, at: [-10, 0]}
  - {use: folk-shoe, at: [10, 0]}
  - {wash: M -24 -108 L 12 -104 Q 20 -70 20 -44 L 23 -9 Q 12 -4 2 -7 Q -12 -3 -22 -8 L -33 -11 Q -31 -44 -33 -72 Q -34 -96 -24 -108 Z, colour: slate with cobalt 0.3, into: indigo with sepia 0.4, load: 0.8, fade: 1.5, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -18 -80 Q -20 -40 -20 -8 M -4 -76 Q 2 -40 1 -7, width: 5, colour: indigo, load: 0.6, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -28 -80 L -27 -20, width: 4, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 4 -100 L 15 -102 Q 23 -70 24 -32 Q 16 -27 8 -30 Q 9 -70 4 -100 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, load: 0.4}
  - {line: M 46 0 L 43 -40 42 -84 Q 41 -93 33 -89, width: 3, colour: umber, into: sepia, load: 1.2, reserve: 1, rough: 0.3}
  - {wash: M 2 -115 R 11 -95 33 -89 L 35 -97 R 21 -105 14 -121 Q 4 -127 2 -115 Z, colour: slate, into: indigo, load: 1.1, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {use: folk-fist, at: [34, -94], turn: 18}
  - {line: M 0 0 L -1 7, count: 11, at: [t(-34 -20 16), t(-92 -70 -98)], width: 1.3, colour: plum, load: 1, rough: 0.1}
  - {wash: M 12 -144 Q -6 -152 -22 -136 Q -36 -120 -35 -92 L -20 -68 Q 0 -82 18 -99 Q 27 -112 24 -128 Z, colour: rose with cobalt 0.4, into: plum, load: 0.6, fade: 1.5, shade: 4, toward: 10, mingle: 0.3, rough: 0.6, ink: 0.55, dry: 0.14}
  - {line: M 18 -122 Q -4 -122 -20 -134 M 18 -118 Q -4 -104 -28 -108 M 16 -112 Q -2 -92 -20 -84, width: 4, colour: plum, load: 0.5, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -32 -95 L -19 -75 Q 0 -88 17 -104, width: 1.6, brush: lift, rough: 0.3}
  - {use: folk-arden-head, at: [19, -133], scale: 0.56, turn: wave(0 7)}
  - {use: folk-fist, at: [17, -114], turn: -55, scale: 0.9}

folk-oakes-head:
  - {wash: M -16 -44 H 16 L 19 -33 Q 31 -28 30 -22 L 22 -18 Q 24 -8 18 -3 Q 16 8 0 8 L -19 4 Q -24 -8 -19 -20 Z, colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {oval: [7, -18, 10, 8], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.7}
  - {wash: M -19 -40 L 0 -40 -2 -24 -8 -30 -19 -18 Z, colour: stone, into: slate, load: 0.8, rough: 0.2, ink: 0.45}
  - {oval: [-8, -24, 4, 6], colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {wash: M 22 -21 Q 32 -16 30 -7 Q 20 -12 12 -7 Q 4 -6 1 -14 Q 10 -12 14 -18 Z, colour: sienna, into: sepia, load: 1, rough: 0.2, ink: 0.45}
  - {line: M 7 -30 Q 11 -27 15 -30, brush: pen, rough: 0.1, width: 2, load: 1.5}
  - {line: M 2 -1 Q 10 2 17 -2, brush: pen, rough: 0.1, colour: sienna, width: 1.2}
  - {wash: M -20 -41 Q -22 -68 -1 -68 Q 18 -68 18 -43 L 29 -44 Q 27 -37 14 -38 Q -10 -40 -22 -35 Q -30 -35 -30 -41 Z, colour: umber, into: sepia with indigo 0.4, load: 1.1, fade: 1.3, toward: 10, rough: 0.2, ink: 0.45}
  - {line: M -14 -48 Q -14 -61 -4 -63, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
mr-oakes:
  - {wash: M -14 -49 R -16 -34 -11 -17 -11 -6 L -4 -6 R -5 -17 -3 -34 -2 -47 Q -7 -56 -14 -49 Z, colour: olive, into: pine, load: 0.9, rough: 0.2, ink: 0.45}
  - {wash: M 8 -48 R 9 -33 16 -16 18 -5 L 24 -7 R 22 -18 21 -35 20 -48 Q 13 -56 8 -48 Z, colour: olive, into: pine, load: 0.8, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [-8, 0], stretch: [-1.1, 1.1]}
  - {use: folk-shoe, at: [21, 0], stretch: [1.3, 1.1]}
  - {wash: M -22 -98 H 30 Q 31 -72 30 -54 Q 27 -42 10 -44 Q 4 -50 4 -68 Q 5 -48 -2 -43 Q -20 -40 -23 -52 Z, colour: ochre with olive 0.4, into: umber, load: 0.8, fade: 1.2, grain: 0.9, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M 4 -82 L 3 -52 M -14 -70 L -12 -46 M 18 -74 L 20 -48, width: 4, colour: umber, load: 0.55, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - at: [8, -146]
    turn: wave(0 -7)
    with:
      - {wash: M -4 9 R 19 23 35 19 45 3 L 37 -3 R 27 9 25 9 4 -5 Q -9 -4 -4 9 Z, colour: olive with umber 0.5, into: sepia, load: 0.85, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
      - {leaf: [47, -26, t(32 48 68), t(-50 -60 -44)], count: 4, width: 6, bend: t(-6 6), colour: sap, into: pine, load: 0.9, rough: 0.2}
      - {wash: M 42 8 L 44 -28 H 51 L 48 8 Q 45 13 42 8 Z, colour: white, into: lime, toward: -90, load: 0.7, rough: 0.2, ink: 0.45}
      - {line: M 44 11 L 41 17 M 45 11 V 18 M 46 11 L 49 16, brush: pen, rough: 0.1}
      - {use: folk-fist, at: [40, 0], turn: -40, scale: 1.15}
  - {wash: M -14 -164 L 4 -162 Q 14 -148 18 -138 L -4 -130 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55}
  - {line: M 3 -158 L 12 -140, width: 3.5, colour: madder, load: 1.1, reserve: 1, rough: 0.1}
  - {wash: M -8 -156 L 11 -140 12 -148 Q 38 -126 38 -106 Q 37 -94 29 -85 L 24 -91 17 -84 -10 -92 Z, colour: gamboge with ochre 0.4, into: amber with sienna 0.5, load: 0.75, fade: 1.2, shade: 5, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 50}
  - {oval: [t(17 25 28 26), t(-133 -96), 1.1, 1.1], count: 5, brush: dark, load: 1.7, rough: 0}
  - {line: M 8 -112 Q 16 -100 28 -111, brush: pen, rough: 0.1, width: 1}
  - {wash: M -15 -165 Q -32 -158 -32 -140 Q -28 -120 -27 -108 Q -33 -92 -35 -76 Q -16 -70 0 -78 Q 10 -92 7 -114 Q 6 -140 -6 -158 Z, colour: ochre with olive 0.5, into: olive with umber 0.6, load: 0.75, fade: 1.4, grain: 0.9, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -22 -150 L -26 -76 M -12 -120 L -14 -75 M -2 -118 V -80 M -28 -108 L 6 -106 M -31 -96 L 5 -94 M -33 -85 L 1 -83, width: 0.9, colour: brick, load: 0.5, reserve: 0, pencil: 0}
  - {use: folk-oakes-head, at: [-6, -164], scale: 0.56, turn: wave(-14 -20)}
  - {wash: M -28 -153 R -41 -130 -26 -113 -2 -125 L -6 -135 R -28 -127 -25 -126 -14 -145 Q -15 -159 -28 -153 Z, colour: ochre with olive 0.4, into: olive with umber 0.5, load: 0.7, fade: 1.4, grain: 0.9, shade: 3, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 80}
  - {use: folk-fist, at: [-4, -130], turn: -35, scale: 1.15}
  - {foliage: [-3, -147, 3.5, 3.5], dab: 2, colour: scarlet, load: 1, reserve: 1}

folk-crake-head:
  - {wash: M -7 -12 L 7 -6 5 14 H -8 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.6}
  - {line: M -34 -50 L 2 -72, width: 2.4, colour: scarlet, load: 1, reserve: 1, rough: 0}
  - {oval: [-15, -57, 11, 10], colour: slate, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
  - {wash: M -12 -44 Q 2 -52 14 -44 L 17 -32 30 -19 18 -17 18 -9 Q 19 0 13 1 Q 0 -2 -10 -12 Q -18 -24 -12 -44 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.42}
  - {oval: [5, -17, 6, 5], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.3}
  - {wash: M 16 -42 Q 4 -42 -2 -30 L -8 -28 -11 -15 Q -23 -26 -19 -42 Q -10 -57 6 -53 Q 15 -50 16 -42 Z, colour: slate, into: sepia, toward: 140, load: 1, rough: 0.2, ink: 0.45}
  - {line: M 9 -47 Q -4 -48 -14 -38, width: 3, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {oval: [9, -30, 1.7, 2], brush: dark, load: 1.7, rough: 0}
  - {line: M 10 -25 R 15 -30 20 -25 15 -20 Z M 10 -26 L -4 -29 M 4 -36 Q 9 -40 14 -36, brush: pen, rough: 0.1, width: 1.2, load: 1.2}
  - {line: M 10 -9 L 17 -10, brush: pen, rough: 0.1, colour: madder, into: madder, width: 1.7, load: 1.2}
miss-crake:
  - {wash: M -7 -30 R -6 -18 -5 -6 L 0 -6 R 1 -18 2 -30 Q -3 -36 -7 -30 Z, colour: slate, load: 1.1, rough: 0.2, ink: 0.45}
  - {wash: M 3 -29 R 6 -17 9 -6 L 13 -6 R 12 -19 11 -31 Q 6 -36 3 -29 Z, colour: slate, load: 1, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [-3, 0], stretch: [-0.8, 1]}
  - {use: folk-shoe, at: [11, 0]}
  - {wash: M -9 -126 H 10 Q 16 -104 15 -80 Q 16 -48 23 -23 Q 14 -18 6 -21 Q -4 -16 -12 -20 L -23 -22 Q -16 -56 -18 -90 Q -19 -112 -9 -126 Z, colour: viridian with pine 0.5, into: pine with indigo 0.5, load: 0.85, fade: 1.5, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -6 -100 Q -7 -56 -11 -21 M 5 -96 Q 5 -56 8 -21, width: 4, colour: indigo, load: 0.6, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M -12 -114 Q -15 -84 -15 -44, width: 4, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 1 -158 R 11 -134 34 -133 L 34 -139 R 17 -142 11 -162 Q 3 -167 1 -158 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, load: 0.55}
  - {wash: M -5 -179 H 4 L 5 -170 Q 17 -156 16 -144 Q 14 -132 10 -125 H -9 Q -11 -140 -15 -156 Q -15 -166 -6 -170 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 4}
  - {line: M 5 -166 Q 12 -150 8 -128, brush: pen, rough: 0.1, colour: slate}
  - {wash: M -10 -128 H 11 V -122 H -11 Z, brush: dark, rough: 0.2}
  - {wash: M 3 -172 L 8 -171 15 -153 11 -151 Z, colour: plum, into: indigo, load: 1.2, rough: 0.2, ink: 0.45}
  - {use: folk-crake-head, at: [0, -180], scale: 0.52, turn: phase(-4 -4 14 14 -4)}
  - {wash: M 17 -132 L 26 -138 43 -168 54 -162 37 -130 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.1}
  - {wash: M 23 -130 L 42 -163 58 -161 40 -127 Z, colour: madder with brick 0.4, into: plum with sepia 0.4, load: 1, rough: 0.2, ink: 0.45}
  - {wash: M 42 -155 L 50 -154 47 -148 39 -149 Z, colour: cream, load: 0.6, ink: 0, rough: 0}
  - {use: folk-hand, at: [36, -127], turn: -50, scale: 0.9}
  - {wash: M -15 -162 R -17 -146 -14 -134 L -4 -136 R -5 -146 -1 -160 Q -6 -171 -15 -162 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 3}
  - at: [-9, -135]
    turn: phase(0 0 8 14 0)
    with:
      - {wash: M 2 5 R 14 -1 26 -9 L 22 -15 R 10 -9 -2 -5 Q -7 3 2 5 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, rough: 0.5, ink: 0.55, toward: 80, shade: 2}
      - {line: M 25 -27 L 37 -14, width: 1.3, brush: dark, rough: 0}
      - {use: folk-fist, at: [24, -12], turn: -35, scale: 0.85}

folk-gedge-head:
  - {wash: M -12 -14 L 8 -6 8 12 -14 8 Z, colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {wash: M -19 -36 Q -16 -56 2 -55 Q 18 -52 19 -33 Q 31 -28 30 -21 Q 28 -16 21 -17 Q 22 -2 12 1 Q -12 2 -19 -18 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {oval: [7, -18, 8, 6], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.55}
  - {oval: [25, -22, 5, 4], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.7}
  - {line: M -10 -45 Q -4 -52 6 -50, width: 5, belly: 1, brush: lift, wet: 0.3, reserve: 0.8}
  - {wash: M -4 -36 L -12 -40 -18 -39 -26 -42 -23 -34 -28 -30 -23 -24 -24 -16 -14 -12 -2 -22 Z, colour: stone, into: slate, load: 0.5, rough: 0.2, ink: 0.45}
  - {oval: [-6, -23, 5, 7], colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
  - {oval: [12, -31, 1.9, 2.2], brush: dark, load: 1.7, rough: 0}
  - {line: M 6 -37 Q 10 -42 16 -39, brush: pen, rough: 0.1, colour: slate, width: 2.2}
  - {wash: M 11 -12 Q 16 -10 21 -12 Q 18 -3 11 -12 Z, colour: madder, into: sepia, load: 1.1, ink: 0, rough: 0}
mr-gedge:
  - {use: folk-boot, at: [-14, 0], scale: 0.95}
  - {use: folk-boot, at: [13, 0], scale: 0.95}
  - {wash: M -21 -98 H 19 Q 22 -72 26 -52 Q 23 -30 21 -11 Q 12 -8 5 -11 Q 8 -32 7 -48 L 0 -68 Q -1 -56 -2 -46 Q -6 -28 -6 -11 Q -14 -8 -23 -11 Q -21 -32 -19 -50 Q -26 -78 -21 -98 Z, colour: stone with slate 0.5, into: slate with sepia 0.5, load: 0.75, fade: 1.4, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M 0 -84 L -4 -48 M -19 -48 L -6 -42 M 8 -47 L 22 -41 M -21 -19 L -8 -15 M 7 -19 L 20 -16, width: 3.5, colour: indigo, load: 0.4, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {wash: M -21 -94 Q -30 -94 -34 -78 L -28 -79 -25 -72 Q -20 -82 -18 -90 Z, colour: scarlet, into: madder, load: 0.8, rough: 0.2, ink: 0.45}
  - at: [8, -144]
    turn: wave(0 -10)
    with:
      - {wash: M 31 7 R 38 -6 42 -21 L 36 -23 R 30 -10 21 1 Q 22 10 31 7 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
      - {use: folk-hand, at: [39, -21], turn: -58, scale: 1.3}
      - {wash: M -6 7 R 11 15 29 11 L 27 -3 R 13 -1 2 -7 Q -12 -5 -6 7 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, load: 0.45, shade: 3}
  - {wash: M -8 -160 L 8 -156 Q 18 -140 18 -120 L -10 -120 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55}
  - {wash: M -9 -160 Q -26 -154 -27 -134 Q -22 -112 -22 -94 Q -6 -90 9 -88 L 14 -94 20 -89 Q 27 -114 15 -142 L 12 -128 Q 2 -144 -9 -160 Z, colour: sienna with umber 0.5, into: sepia, load: 0.9, fade: 1.3, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {oval: [t(14 17 15), t(-123 -99), 1.1, 1.1], count: 4, colour: gamboge, load: 0.9, ink: 0, rough: 0}
  - {use: folk-gedge-head, at: [0, -159], scale: 0.58, turn: wave(-26 -20)}
  - {wash: M -23 -116 R -18 -102 -10 -88 L -4 -90 R -8 -106 -11 -120 Q -19 -126 -23 -116 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {wash: M -21 -147 R -27 -131 -24 -115 L -10 -117 R -9 -129 -5 -141 Q -9 -155 -21 -147 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 4}
  - {line: M -24 -119 Q -17 -116 -10 -120 M -14 -136 L -17 -124, brush: pen, rough: 0.1, colour: slate, width: 0.9}
  - {wash: M -7 -78 H 1 L 4 -72 22 -84 6 -67 7 -61 H -13 Z, colour: gamboge with ochre 0.4, into: sienna, toward: 0, load: 0.95, rough: 0.2, ink: 0.45}
  - {use: folk-fist, at: [-7, -90], turn: 68, scale: 1.2}

folk-child-face:
  - {wash: M -7 -8 H 6 L 5 9 H -7 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.65}
  - {wash: M -18 -36 Q -4 -52 14 -42 Q 21 -34 20 -25 Q 26 -20 24 -17 L 21 -15 Q 21 -2 9 0 Q -12 1 -19 -16 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {oval: [6, -13, 8, 6], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.55}
  - {oval: [11, -23, 2, 2.4], brush: dark, load: 1.7, rough: 0}
folk-child-shoe:
  - {use: folk-shoe, scale: 0.75}
wilfred:
  - {wash: M -8 -48 R -7 -33 -8 -23 -5 -6 L -1 -6 R 1 -23 1 -33 2 -48 Q -3 -55 -8 -48 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {wash: M -7 -28 R -9 -20 -6 -5 L 0 -5 R 1 -20 1 -26 Q -2 -33 -7 -28 Z, colour: stone, into: slate, load: 0.9, rough: 0.2, ink: 0.45}
  - {line: M -7 -26 H 1, width: 2, colour: madder, load: 0.9, rough: 0.1}
  - {use: folk-child-shoe, at: [-3, 0], scale: 1.1}
  - at: [6, -48]
    turn: wave(0 -7)
    with:
      - {wash: M -5 2 R 2 16 1 25 3 40 L 8 40 R 9 25 10 14 5 -2 Q -3 -6 -5 2 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
      - {oval: [7, 15, 3, 3], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.5}
      - {wash: M 1 32 H 9 L 10 35 8 37 9 41 H 1 L 2 37 0 35 Z, colour: stone, into: slate, load: 0.9, rough: 0.2, ink: 0.45}
      - {use: folk-child-shoe, at: [3, 44], turn: 20, scale: 1.1}
  - {wash: M -12 -66 H 12 Q 15 -52 18 -41 L 5 -37 2 -46 3 -38 H -11 Q -14 -54 -12 -66 Z, colour: slate, into: indigo with sepia 0.3, load: 0.8, fade: 1.3, shade: 3, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M 2 -87 R 12 -74 23 -75 30 -85 L 26 -89 R 19 -81 18 -82 10 -93 Q 2 -95 2 -87 Z, colour: olive, into: pine, load: 0.95, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M 31 -94 L 33 -102 39 -100 39 -94 35 -92 Z, colour: lime with viridian 0.6, into: viridian, load: 1.3, rough: 0, ink: 0.5}
  - {use: folk-fist, at: [28, -87], turn: -50, scale: 0.75}
  - {wash: M -3 -99 Q -13 -96 -14 -84 Q -12 -72 -14 -62 Q 0 -58 14 -63 Q 14 -80 10 -92 Q 6 -98 -3 -99 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.75, fade: 1.4, shade: 3, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -13 -66 Q 0 -62 13 -67, width: 3, colour: pine, load: 0.5, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M 7 -87 V -82, width: 3, colour: scarlet, load: 1, reserve: 1, rough: 0}
  - {oval: [7, -79, 2.6, 2.6], colour: gamboge, load: 1.1, rough: 0, ink: 0.5}
  - {wash: M -11 -92 R -18 -78 -17 -69 -7 -57 L -3 -61 R -9 -73 -10 -76 -3 -88 Q -4 -96 -11 -92 Z, colour: sap with ochre 0.3, into: olive, load: 0.7, fade: 1.4, shade: 2, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - at: [2, -100]
    scale: 0.52
    turn: 10
    with:
      - {use: folk-child-face}
      - {wash: M 20 -36 L 16 -29 11 -34 4 -30 -2 -32 -4 -22 -14 -10 -22 -14 -21 -36 Z, colour: amber with sienna 0.6, into: brick, load: 1, rough: 0.2, ink: 0.45}
      - {oval: [-8, -19, 5, 6], colour: rose with ochre 0.55, into: rose with brick 0.4, load: 0.62, fade: 1.15, toward: 10, grain: 0.2, rough: 0.15, ink: 0.5}
      - {line: M 13 -8 H 18, brush: pen, rough: 0.1, colour: madder, width: 1.6}
      - {wash: M -22 -28 Q -24 -52 -2 -52 Q 14 -52 18 -42 L 31 -37 Q 22 -33 12 -36 Z, colour: dusk, into: indigo, load: 1.1, rough: 0.2, ink: 0.45}
      - {line: M -20 -38 Q -2 -46 14 -45, width: 2.4, colour: gamboge, load: 0.8, reserve: 0.9, rough: 0}
  - {wash: M -5 -99 L 3 -96 9 -98 8 -92 4 -95 0 -91 Z, colour: white, rough: 0.2, ink: 0.45}

# A girl's limbs hang from their joints.
folk-thigh:
  - {wash: M -5 0 R -5 12 -3 25 L 4 25 R 5 12 6 0 Q 0 -8 -5 0 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
folk-shin:
  - {wash: M -3 0 R -5 9 -2 22 L 2 22 R 3 9 3 0 Q 1 -5 -3 0 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.4}
  - {wash: M -4 15 H 3 V 24 H -3 Z, colour: white, rough: 0.2, ink: 0.45}
  - {use: folk-child-shoe, at: [-1, 28], turn: 16}
folk-bent-arm:
  - {wash: M -3 0 R -3 14 3 21 16 21 L 16 16 R 5 15 3 12 4 0 Q 0 -5 -3 0 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {use: folk-fist, at: [15, 18], scale: 0.7}
child-running:
  - at: [0, phase(-4 3 -4 3 -4)]
    with:
      - {use: folk-bent-arm, at: [12, -86], turn: phase(-45 5 70 5 -45)}
      - at: [-2, -50]
        turn: phase(32 -20 -58 -12 32)
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 24], turn: phase(48 110 42 22 48)}
      - at: [0, -50]
        turn: phase(-58 -12 32 -20 -58)
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 24], turn: phase(42 22 48 110 42)}
      - {wash: M 9 -96 Q 0 -92 -3 -74 Q -14 -62 -29 -56 Q -26 -47 -17 -46 Q -12 -39 -2 -41 Q 10 -38 21 -48 Q 17 -62 15 -72 Q 22 -84 18 -93 Z, colour: gamboge, into: amber with sienna 0.4, load: 0.75, fade: 1.2, shade: 3, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
      - {line: M 0 -68 Q -6 -56 -17 -47 M 7 -68 Q 5 -54 -1 -42, width: 3.5, colour: sienna, load: 0.55, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
      - {line: M 15 -71 L -3 -74 Q -12 -78 -22 -73, width: 2.6, colour: white, reserve: 1, ink: 0.4}
      - at: [16, -96]
        scale: 0.52
        turn: -4
        with:
          - at: [-16, -22]
            turn: phase(6 -12 6 -12 6)
            with:
              - {line: M 0 -6 R -14 -12 -28 -10 -40 -16 M 0 4 R -14 4 -26 8 -40 3, width: 7, tip: 0.6, colour: umber, into: sepia, load: 1.1, reserve: 1, rough: 0.5}
              - {line: M -35 -20 L -38 -9 M -35 -1 L -38 10, width: 5, colour: cobalt, load: 1.2, reserve: 1, rough: 0.1}
          - {use: folk-child-face}
          - {wash: M 20 -34 Q 8 -36 3 -33 Q -2 -20 -14 -11 Q -27 -22 -21 -38 Q -10 -54 8 -49 Q 19 -45 20 -34 Z, colour: umber, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
          - {wash: M 11 -11 L 21 -11 Q 17 -1 11 -11 Z, colour: madder, load: 1.1, ink: 0, rough: 0}
      - at: [8, -87]
        turn: phase(70 5 -45 5 70)
        with:
          - {use: folk-bent-arm}
          - {wash: M -5 -2 Q 0 -8 5 -2 L 6 7 H -6 Z, colour: gamboge, into: amber, load: 0.8, rough: 0.2, ink: 0.45}
child-skipping:
  - at: [0, wave(0 -10)]
    with:
      - {line: M -32 0 C -52 -92 56 -92 36 0, at: [0, -70], stretch: [1, wave(1 -1.1)], width: 1.3, colour: umber, load: 1.1, rough: 0.2}
      - at: [-2, -51]
        turn: wave(2 -12)
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 22], turn: wave(2 36)}
      - at: [4, -51]
        turn: -34
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 24], turn: wave(88 104)}
      - {wash: M 5 -87 R 16 -74 30 -69 L 32 -73 R 20 -78 11 -91 Q 5 -93 5 -87 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
      - {use: folk-fist, at: [30, -71], scale: 0.7}
      - {wash: M -4 -97 Q -12 -95 -10 -84 L -8 -76 Q -20 -64 -25 -50 Q -18 -43 -10 -44 Q 0 -39 10 -44 Q 20 -44 27 -53 Q 20 -66 10 -76 L 11 -83 16 -86 Q 12 -96 5 -97 Z, colour: cerulean, into: cobalt with dusk 0.4, load: 0.8, fade: 1.3, shade: 3, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
      - {wash: M -3 -96 L 0 -88 H 6 L 7 -95 10 -88 9 -76 Q 19 -66 22 -55 Q 10 -46 -8 -50 Q -8 -64 -3 -76 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 2}
      - {line: M -9 -70 L -15 -46 M 2 -72 L 1 -50 M 8 -70 L 13 -52, width: 2.6, colour: dusk, load: 0.35, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
      - {wash: M -11 -91 R -18 -79 -28 -73 L -26 -69 R -14 -75 -5 -87 Q -5 -93 -11 -91 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
      - {use: folk-fist, at: [-26, -71], scale: 0.7, stretch: [-1, 1]}
      - {wash: M -5 -96 Q -14 -96 -16 -85 L -8 -81 Q -3 -88 -5 -96 Z, colour: cerulean, into: cobalt, load: 0.8, rough: 0.2, ink: 0.45}
      - at: [1, -99]
        scale: 0.52
        turn: -8
        with:
          - {use: folk-child-face}
          - {wash: M 21 -32 Q 10 -35 2 -31 Q 0 -18 -5 -9 Q -20 -4 -32 -14 Q -24 -20 -23 -34 Q -16 -54 6 -50 Q 20 -46 21 -32 Z, colour: gamboge with ochre 0.6, into: sienna, toward: 110, load: 0.9, rough: 0.2, ink: 0.45}
          - {wash: M -8 -50 L -24 -62 -25 -46 Z M -8 -50 L 0 -66 8 -54 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
          - {line: M 11 -10 Q 15 -6 20 -9, brush: pen, rough: 0.1, colour: madder, into: madder, width: 1.8, load: 1.2}

folk-cloche-head:
  - {wash: M -8 -12 L 7 -6 6 12 H -10 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.65}
  - {wash: M -14 -42 H 16 L 18 -30 25 -20 19 -17 Q 20 -2 11 0 Q -8 -2 -15 -18 Z, colour: rose with ochre 0.6, into: rose with sienna 0.4, load: 0.5, fade: 1.25, toward: 30, grain: 0.15, rough: 0.15, ink: 0.5}
  - {oval: [6, -16, 7, 5], brush: drop, colour: rose with scarlet 0.3, wet: 0.6, rough: 0.2, load: 0.5}
  - {wash: M 0 -32 Q -4 -22 2 -16 Q -6 -6 -19 -10 Q -25 -18 -19 -30 Z, colour: sienna with umber 0.5, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
  - {oval: [10, -27, 1.8, 2.1], brush: dark, load: 1.7, rough: 0}
  - {line: M 11 -11 Q 14 -8 18 -10, brush: pen, rough: 0.1, colour: scarlet, into: madder, width: 2.2, load: 1.2}
  - {wash: M -27 -19 L -22 -30 Q -26 -58 -2 -58 Q 18 -58 19 -40 L 27 -33 Q 4 -36 -27 -19 Z, colour: brick with rose 0.3, into: madder with plum 0.4, load: 0.85, fade: 1.3, toward: 10, rough: 0.2, ink: 0.45}
  - {line: M -21 -32 Q -2 -42 18 -42, width: 4, colour: sepia, load: 1, rough: 0.1}
  - {oval: [-8, -38, 5, 5], colour: cream, load: 0.7, rough: 0.2, ink: 0.45}
townswoman:
  - {wash: M -10 -55 R -13 -37 -15 -18 -18 -9 L -12 -7 R -9 -16 -1 -35 2 -53 Q -3 -62 -10 -55 Z, colour: stone with sienna 0.5, into: umber, load: 0.7, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [-17, -3], turn: 18}
  - {wash: M 1 -54 R 0 -36 5 -16 5 -6 L 11 -6 R 11 -16 12 -36 13 -54 Q 7 -62 1 -54 Z, colour: ochre with rose 0.4, into: umber, load: 0.6, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [8, 0]}
  - {wash: M 1 -147 R 14 -126 29 -129 25 -149 L 17 -147 R 19 -131 22 -134 11 -153 Q 2 -157 1 -147 Z, colour: viridian with pine 0.5, into: pine, load: 0.9, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {wash: M -8 -164 Q -21 -159 -20 -144 Q -15 -128 -14 -116 Q -21 -96 -21 -76 L -27 -47 Q -14 -40 -2 -43 Q 10 -39 23 -45 Q 20 -72 20 -94 Q 18 -110 13 -120 Q 19 -138 14 -148 Q 10 -160 3 -163 Z, colour: viridian with lime 0.3, into: viridian with pine 0.6, load: 0.7, fade: 1.6, shade: 5, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -9 -104 Q -12 -70 -15 -44 M 2 -84 L 0 -44, width: 5, colour: pine, load: 0.5, belly: 1, reserve: 0, wet: 0.15, rough: 0.4, pencil: 0}
  - {line: M 6 -148 Q 12 -100 12 -43, brush: pen, rough: 0.1}
  - {use: folk-cloche-head, at: [0, -167], scale: 0.54, turn: wave(-4 7)}
  - {wash: M -8 -168 Q -2 -160 6 -163 Q 14 -158 8 -142 Q -4 -150 -17 -157 Q -16 -166 -8 -168 Z, colour: ochre, into: umber, load: 0.8, dry: 0.15, rough: 1}
  - {use: folk-fist, at: [21, -147], turn: -125, scale: 0.9}
  - {wash: M -18 -150 R -19 -127 -9 -112 14 -113 L 14 -121 R -5 -124 -7 -129 -4 -148 Q -10 -159 -18 -150 Z, colour: viridian with lime 0.35, into: viridian, load: 0.65, fade: 1.6, shade: 3, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55, toward: 70}
  - {use: folk-hand, at: [14, -117], turn: 12, scale: 0.95}
  - {foliage: [-8, -97, 9, 6], dab: 4, colour: sap, into: pine, load: 1, reserve: 1}
  - {line: M 10 -92 L 27 -105, width: 9, colour: ochre, into: sienna, load: 0.9, reserve: 1, ink: 0.5, rough: 0.2}
  - {line: M -14 -93 Q -6 -124 3 -124 Q 12 -124 20 -93, width: 2.2, colour: umber, load: 1.1, reserve: 1, rough: 0.2}
  - {wash: M -19 -95 Q 2 -91 25 -95 Q 24 -78 17 -72 Q 2 -69 -12 -72 Q -18 -80 -19 -95 Z, colour: ochre, into: sienna with umber 0.5, load: 0.8, fade: 1.3, shade: 4, toward: 10, mingle: 0.3, dry: 0.06, rough: 0.6, ink: 0.55}
  - {line: M -17 -89 Q 2 -85 23 -89 M -15 -83 Q 2 -79 22 -83 M -13 -77 Q 2 -73 19 -77, brush: pen, rough: 0.1, colour: umber, width: 1.1, dry: 0.4}
