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
# miss-crake      With the register open and a hand at her collar. She looks up from it, and back.
# mr-gedge        With an oil can, lifting his hat to his bell. He nods.
# wilfred         With his medal and his bit of green glass. He scuffs a toe.
# wilfred-sitting The same, on a seat 28 high. He lifts the glass to his eye and looks up through it.
# child-fallen    An infant who has sat down hard, on purpose. She kicks and cheers.
# child-running   A girl with plaits. A round is two strides: about 0.8 seconds and 8 frames.
# child-skipping  A girl with a rope. A round is one turn of it: about 0.9 seconds and 8 frames.
# townswoman      In a cloche hat, with a basket. She tilts her head.

# Hands point right from the wrist.
folk-hand:
  - scale: 0.5
    with:
      - {wash: M -4 -6 Q 5 -6 9 -10 Q 15 -16 17 -12 L 13 -6 Q 23 -8 29 -5 Q 30 1 23 4 Q 10 10 -4 6 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
      - {line: M 0 -6 Q 5 -6 9 -10 Q 15 -16 17 -12 L 13 -6 Q 23 -8 29 -5 Q 30 1 23 4 Q 10 10 0 6 M 19 -1 L 27 -2, brush: pen, colour: sienna, into: umber, load: 0.8, rough: 0.1, width: 1.2}
folk-fist:
  - scale: 0.5
    with:
      - {wash: M -4 -6 Q 5 -7 9 -10 Q 16 -11 17 -7 Q 23 -4 21 2 Q 20 9 12 9 Q 5 8 -4 6 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
      - {glow: [15, 2, 8, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.25}
      - {line: M 0 -6 Q 5 -7 9 -10 Q 16 -11 17 -7 Q 23 -4 21 2 Q 20 9 12 9 Q 5 8 0 6 M 10 -4 L 17 -6 M 14 2 L 21 1, brush: pen, colour: sienna, into: umber, load: 0.8, rough: 0.1, width: 1.2}
# Shoes have the ankle at (0, -8).
folk-shoe:
  - {wash: M -4 -8 Q 1 -5 4 -8 Q 7 -5 12 -4 Q 16 -1 12 0 H 4 L 1 -1 0 0 H -4 Q -6 -4 -4 -8 Z, colour: umber with sepia 0.6, into: sepia with indigo 0.3, load: 1.1, rough: 0.2, ink: 0.45}
  - {line: M 5 -5 L 10 -3, width: 1.4, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
folk-boot:
  - {wash: M -6 -13 H 5 Q 7 -7 14 -7 Q 21 -7 20 -1 Q 12 1 3 -1 L 1 0 H -7 Q -8 -7 -6 -13 Z, colour: umber with sepia 0.6, into: sepia with indigo 0.5, load: 1.2, rough: 0.2, ink: 0.45}
  - {line: M 8 -5 L 17 -5, width: 2, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}

# Heads turn about the top of the neck, and are used at about half size.
folk-odile-head:
  - {wash: M -15 -14 L 14 -8 13 6 Q 4 18 -17 4 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.7, ink: 0}
  - {wash: M -18 -36 R -29 -32 -33 -21 -26 -12 -14 -16 Z, colour: umber with stone 0.4, into: sepia, load: 0.8, rough: 0.2, ink: 0.45}
  - {wash: M -14 -44 Q 4 -54 19 -44 Q 23 -37 22 -29 Q 28 -16 21 -6 Q 17 5 3 5 Q -16 1 -19 -20 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5}
  - {glow: [-1, -16, 12, 10], colour: rose with scarlet 0.3, reserve: 0, load: 0.6}
  - {glow: [19, -18, 7, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.45}
  - {wash: M 23 -34 Q 16 -38 12 -43 Q 4 -35 -6 -35 Q -7 -28 -13 -25 L -14 -13 Q -26 -20 -23 -40 Q -4 -58 21 -47 Q 26 -41 23 -34 Z, colour: stone with sienna 0.4, into: umber, toward: 150, load: 0.8, rough: 0.2, ink: 0.45}
  - {wash: M 20 -47 Q -2 -50 -23 -33 Q -36 -38 -31 -51 Q -24 -64 -8 -63 Q 6 -69 17 -60 Q 25 -55 20 -47 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, load: 0.3, shade: 4, ink: 0.8}
  - {line: M 16 -52 Q -4 -54 -24 -39 M -10 -52 L -15 -58 M 2 -55 L 1 -61 M -13 -25 Q -17 -16 -11 -9, brush: pen, belly: 0.7, rough: 0, colour: slate, width: 1.2, load: 0.7}
  - {oval: [t(2 17), t(-27 -28), 1.5, 1.9], count: 2, brush: dark, load: 1.7, rough: 0}
  - {line: M -3 -31 Q 1 -35 6 -32 M 14 -33 Q 17 -36 20 -33, brush: pen, width: 1.5, belly: 0.7, rough: 0, load: 0.7}
  - {line: M 11 -27 Q 19 -18 11 -17 M 3 -2 Q 10 1 16 -3, brush: pen, width: 1.5, load: 1, belly: 0.7, rough: 0, colour: sienna, into: brick}
  - {line: M 3 -12 Q 10 -7 17 -12, brush: pen, load: 1, belly: 0.7, rough: 0, colour: madder, into: madder, width: 2}
folk-odile-leg:
  - {wash: M -8 -45 R -9 -29 -4 -14 -4 -5 L 4 -5 R 4 -14 7 -29 8 -43 Q 1 -56 -8 -45 Z, colour: stone with sienna 0.5, into: umber with shadow 0.5, toward: -70, load: 0.65, fade: 1.5, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, scale: 1.1}
folk-bun:
  - {wash: M -6 0 Q -7 -8 0 -8 Q 7 -8 6 0 Z, colour: amber with ochre 0.4, into: sienna with brick 0.3, toward: -50, load: 0.75, fade: 1.5, rough: 0.2, ink: 0.45}
  - {line: M -4 -4 Q -3 -7 1 -6, width: 1.6, belly: 1, brush: lift, wet: 0.3, reserve: 0.8}
odile-tray:
  - {use: folk-odile-leg, at: [-24, -4], turn: 18}
  - {use: folk-odile-leg, at: [17, 0], turn: -9}
  - {wash: M 2 -141 R 19 -123 45 -118 L 47 -126 R 25 -133 14 -151 Q 1 -155 2 -141 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.7}
  - {wash: M -16 -163 Q -32 -160 -34 -142 Q -33 -126 -25 -114 Q -44 -102 -43 -78 Q -42 -56 -52 -40 Q -42 -30 -30 -34 Q -18 -26 -6 -31 Q 14 -28 35 -37 Q 36 -80 24 -112 Q 32 -126 24 -140 Q 16 -152 4 -162 Z, colour: rose with brick 0.25, into: madder with plum 0.3, load: 0.5, fade: 1.25, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -27 -128 L -2 -150 0 -112 Q -14 -80 -9 -31 L -21 -30 Q -24 -60 -20 -94 Q -28 -70 -31 -34 L -37 -34 Q -33 -80 -25 -112 Z, colour: plum, into: shadow, load: 0.3, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M -33 -104 Q -42 -90 -40 -62 M -22 -159 Q -32 -154 -31 -138, width: 6, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 1 -146 L 17 -148 Q 33 -128 25 -113 Q 41 -86 42 -48 Q 32 -38 22 -42 Q 10 -35 2 -41 Q -6 -39 -15 -45 Q -14 -84 -7 -112 Q 3 -126 1 -146 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 4}
  - {wash: M -7 -112 L 25 -113 Q 38 -90 40 -62 Q 34 -84 27 -92 Q 30 -70 27 -44 Q 22 -78 15 -96 Q 4 -98 -9 -103 Z, colour: shadow, into: cobalt, load: 0.4, fade: 0.6, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M 0 -94 Q -2 -66 2 -42, width: 5, colour: shadow, load: 0.3, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -28 -102 Q -32 -88 -32 -76 M -29 -56 L -30 -35 M 1 -60 L 2 -42 M 21 -66 L 22 -43 M -43 -74 Q -43 -54 -52 -40, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M -5 -115 L -26 -118 Q -38 -129 -41 -120 Q -40 -114 -30 -114 Q -44 -110 -52 -94 L -45 -95 Q -40 -106 -26 -111 L -7 -109 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.3}
  - {line: M 3 -145 Q -3 -158 -14 -162, width: 3.5, colour: white, reserve: 1, ink: 0.4}
  - {use: folk-odile-head, at: [-4, -162], scale: 0.56, turn: wave(-8 2)}
  - at: [0, wave(0 -2)]
    with:
      - {use: folk-bun, count: 4, at: [t(33 68), t(-126 -129)], turn: -10..4}
      - {use: folk-bun, count: 5, at: [t(26 74), t(-120 -124)], turn: -10..4}
      - {wash: M 14 -120 L 84 -126 81 -121 17 -115 Z, colour: umber, into: sepia, load: 1, rough: 0.2, ink: 0.45}
      - {wash: M -28 -131 R -21 -114 -1 -108 22 -110 L 22 -116 R 1 -120 -11 -124 -12 -135 Q -23 -144 -28 -131 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
      - {line: M -28 -131 R -21 -114 -1 -108 22 -110 M 22 -116 R 1 -120 -11 -124 -12 -135, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
      - {line: M -20 -114 Q -4 -106 20 -111, width: 4, colour: sienna with rose 0.5, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
      - {use: folk-hand, at: [21, -113], turn: -8, scale: 1.15}
  - {wash: M -30 -137 Q -18 -134 -9 -140 L -8 -132 Q -18 -125 -30 -130 Z, colour: rose, load: 0.45, rough: 0.2, ink: 0.7}
  - {line: M -9 -140 Q -8 -148 -12 -154 M -22 -138 L -19 -146, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
odile-hips:
  - {use: folk-odile-leg, at: [-8, 0], turn: -7, stretch: [-1, 1]}
  - {use: folk-odile-leg, at: [27, 0], turn: wave(-17 -22)}
  - {wash: M 28 -138 R 41 -124 38 -120 26 -110 L 30 -104 R 46 -112 53 -128 40 -148 Q 28 -151 28 -138 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, grain: 0.15, rough: 0.15, load: 0.62, edge: 0.1, ink: 0}
  - {line: M 28 -138 R 41 -124 38 -120 26 -110 M 30 -104 R 46 -112 53 -128 40 -148, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
  - {wash: M -8 -161 Q -30 -158 -44 -139 L -30 -128 -25 -135 -22 -118 Q -43 -108 -45 -84 Q -42 -60 -40 -39 Q -30 -31 -18 -34 Q -4 -26 10 -30 Q 30 -27 46 -38 Q 38 -58 35 -80 Q 33 -100 26 -111 Q 33 -122 31 -132 L 43 -141 Q 34 -160 13 -164 Z, colour: rose with brick 0.25, into: madder with plum 0.3, load: 0.5, fade: 1.25, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M -28 -100 Q -33 -70 -29 -35 M -22 -146 L -21 -118 M 26 -152 L 30 -130, width: 7, colour: plum, load: 0.3, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -35 -104 Q -43 -90 -39 -62 M -16 -157 Q -30 -153 -37 -143, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M -7 -161 L -3 -146 Q 9 -143 18 -148 L 15 -162 19 -160 24 -146 Q 32 -128 22 -112 Q 32 -96 33 -72 L 40 -48 Q 30 -39 20 -43 Q 8 -36 -3 -42 Q -14 -41 -22 -47 Q -28 -90 -13 -116 Q -7 -130 -8 -145 L -11 -160 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 5}
  - {wash: M -8 -129 Q 8 -119 27 -129 L 22 -112 Q 32 -96 33 -72 L 39 -48 28 -42 Q 24 -84 12 -111 L -13 -116 Z, colour: shadow, into: cobalt, load: 0.33, reserve: 0, rough: 0.6, wet: 0.45}
  - {line: M -7 -108 Q -12 -72 -4 -43 M 8 -100 Q 10 -72 18 -45, width: 6, colour: shadow, load: 0.28, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -22 -118 Q 0 -109 25 -112 M -7 -112 L -10 -98 M 2 -110 V -100 M -6 -62 L -3 -43 M 16 -64 L 20 -44 M -25 -135 L -23 -145 M -31 -58 L -29 -36, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M 14 -113 L 23 -113 Q 31 -96 33 -78 L 26 -80 20 -73 Q 20 -96 14 -113 Z, colour: cerulean, into: cobalt, load: 0.55, rough: 0.2, ink: 0.45}
  - {line: M 17 -104 L 26 -106 M 19 -95 L 29 -97 M 20 -86 L 31 -88 M 19 -112 Q 25 -96 26 -81, width: 2, colour: dusk, load: 0.35, reserve: 0, rough: 0.2}
  - {use: folk-odile-head, at: [3, -162], scale: 0.56, turn: wave(-9 0)}
  - {wash: M -42 -140 R -55 -126 -48 -111 -35 -110 L -33 -116 R -42 -121 -43 -120 -32 -130 Q -30 -142 -42 -140 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
  - {line: M -42 -140 R -55 -126 -48 -111 -35 -110 M -33 -116 R -42 -121 -43 -120 -32 -130, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
  - {use: folk-fist, at: [-34, -113], turn: 15, scale: 1.1}
  - {wash: M -42 -144 Q -37 -135 -27 -133 L -31 -126 Q -42 -128 -47 -138 Z, colour: rose, load: 0.45, rough: 0.2, ink: 0.7}

folk-abel-head:
  - {wash: M -15 -18 L 8 -8 8 10 -18 6 Z, colour: rose with ochre 0.6, into: rose with sienna 0.35, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.5, load: 0.7}
  - {wash: M -16 -44 H 18 L 20 -33 Q 30 -24 28 -20 Q 26 -16 20 -17 L 16 -2 Q -14 0 -18 -22 Z, colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.5}
  - {glow: [12, -22, 15, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.55}
  - {wash: M -19 -40 L -3 -38 Q -4 -22 5 -17 Q 14 -22 24 -16 Q 31 -8 27 2 Q 27 9 21 13 Q 12 16 4 10 Q -10 4 -10 -14 Q -16 -10 -23 -13 Q -20 -18 -23 -26 Z, colour: cream, into: stone with shadow 0.5, load: 0.2, fade: 2.2, rough: 1, ink: 0.65}
  - {oval: [-9, -26, 4, 6], colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.3}
  - {line: M 8 -10 Q 16 -9 19 -14 Q 22 -10 27 -11 M -3 -10 q 0 7 4 11 M 8 -2 q 0 6 4 10 M 19 -3 q 2 5 0 10, brush: pen, load: 1, belly: 0.7, rough: 0, colour: slate, into: slate, width: 1.2}
  - {wash: M -16 -38 H 18 L 20 -31 -2 -34 Z, colour: plum, load: 0.2, reserve: 0, wet: 0.2, rough: 0.6}
  - {line: M 14 -29 Q 10 -30 5 -26, brush: pen, belly: 0.7, rough: 0, width: 2.2, load: 1.4}
  - {oval: [11, -28, 1.6, 1.7], brush: dark, load: 1.7, rough: 0}
  - {wash: M -21 -35 L -22 -42 Q -32 -48 -18 -54 Q 2 -62 22 -55 Q 25 -50 18 -46 L 18 -40 Z, colour: dusk with slate 0.4, into: indigo, load: 0.75, fade: 1.4, rough: 0.2, ink: 0.45}
  - {wash: M -21 -40 L 18 -45 Q 28 -43 33 -36 Q 20 -36 10 -39 L -21 -35 Z, brush: dark, rough: 0.1}
  - {oval: [13, -50, 2.2, 2], colour: ochre, load: 1, ink: 0, rough: 0}
folk-kerchief:
  - {wash: M -10 -5 Q 0 1 8 -1 L 13 9 7 7 5 12 3 4 Q -6 4 -12 -1 Z, colour: scarlet with amber 0.3, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
abel-hauling:
  - {wash: M -36 -92 L -10 -92 Q 4 -72 8 -56 Q 6 -44 -4 -32 L -24 -42 -16 -56 Q -30 -68 -36 -92 Z, colour: umber with ochre 0.3, into: sepia with shadow 0.5, load: 0.75, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -22 -41 L -6 -31 Q -14 -22 -22 -10 Q -17 -7 -11 -7 Q -6 -3 -9 0 H -35 Q -37 -8 -33 -14 Q -30 -30 -22 -41 Z, colour: umber with slate 0.5, into: sepia with indigo 0.4, load: 0.95, fade: 1.25, rough: 0.2, ink: 0.45}
  - {wash: M -24 -45 L -2 -35 -6 -29 -26 -39 Z, colour: cream, into: stone, load: 0.7, rough: 0.2, ink: 0.45}
  - {wash: M -43 -98 L -10 -102 Q 2 -84 18 -68 Q 24 -60 25 -54 Q 33 -48 31 -40 L 11 -29 Q 4 -34 3 -44 Q -2 -48 -4 -54 Q -20 -64 -35 -70 Q -49 -80 -43 -98 Z, colour: ochre with stone 0.3, into: umber, load: 0.55, fade: 1.15, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -43 -92 L -8 -100 -4 -92 -30 -82 Q -10 -72 2 -56 L 14 -52 6 -46 14 -32 Q 4 -34 -4 -54 L -35 -70 Z, colour: umber, into: shadow, load: 0.35, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M -22 -84 Q -12 -82 -4 -74 M -4 -54 Q 4 -58 12 -56 M 3 -44 Q 12 -49 22 -49, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M 12 -32 L 29 -41 Q 34 -28 41 -17 Q 46 -18 51 -21 Q 58 -20 55 -13 Q 46 -4 33 1 Q 28 -3 27 -10 Q 18 -22 12 -32 Z, colour: umber with slate 0.5, into: sepia with indigo 0.4, load: 0.95, fade: 1.25, rough: 0.2, ink: 0.45}
  - {wash: M 8 -34 Q 18 -41 29 -44 L 32 -37 Q 22 -34 12 -27 Z, colour: cream, into: stone, load: 0.6, rough: 0.2, ink: 0.45}
  - {line: M 23 -29 L 33 -14, width: 3, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - at: [-24, -92]
    turn: wave(0 8)
    with:
      - {use: folk-fist, at: [48, -37], turn: 6, scale: 1.35}
      - {wash: M -22 -68 Q -39 -62 -38 -42 Q -35 -22 -24 -8 L -21 3 Q 0 3 17 -9 L 15 -14 Q 18 -22 13 -36 Q 30 -32 46 -32 L 48 -42 Q 34 -46 24 -50 Q 10 -58 0 -64 Q -10 -71 -22 -68 Z, colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.6, fade: 1.35, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
      - {wash: M -24 -40 Q -12 -22 16 -26 L 15 -14 Q -2 -4 -20 -4 Q -6 -12 -8 -18 Q -22 -24 -24 -40 Z M -6 -56 Q 8 -46 30 -36 L 4 -37 Z, colour: indigo, into: dusk, load: 0.5, reserve: 0, rough: 0.6, wet: 0.35}
      - {wash: M -28 -48 R -18 -29 0 -22 19 -26 L 19 -36 R 2 -38 -4 -41 -12 -56 Q -26 -64 -28 -48 Z, colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.55, fade: 1.35, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
      - {line: M -28 -48 R -18 -29 0 -22 19 -26 L 19 -36 R 2 -38 -4 -41 -12 -56, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
      - {line: M -24 -63 Q -36 -54 -31 -30 M -18 -56 Q -14 -40 -6 -36 L 14 -34, width: 6, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
      - {line: M -5 -40 Q -9 -36 -9 -31 M 1 -37 L -1 -30 M 15 -36 V -26 M -24 -8 Q -2 -3 15 -14 M 22 -49 L 19 -42, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
      - {line: M 0 0 L 1 5, count: 8, at: [t(-18 12), t(-4 -6 -12)], brush: pen, width: 0.6, load: 0.5, belly: 0.8, rough: 0.1, pencil: 0}
      - {use: folk-kerchief, at: [-12, -66], turn: -10}
      - {use: folk-abel-head, at: [-11, -67], scale: 0.58, turn: wave(-4 2)}
      - {use: folk-fist, at: [20, -31], turn: -6, scale: 1.35}
abel-log:
  - {wash: M -23 -102 L 16 -102 Q 22 -80 27 -60 Q 26 -52 29 -44 L 25 -35 H 8 Q 3 -42 6 -50 L 0 -68 Q 0 -56 3 -46 L 1 -36 H -17 Q -22 -42 -19 -52 Q -20 -68 -24 -80 Q -27 -92 -23 -102 Z, colour: ochre with stone 0.3, into: umber, load: 0.55, fade: 1.15, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -22 -96 H 17 L 19 -86 -2 -86 Q 8 -68 10 -52 L 24 -48 8 -42 0 -68 2 -38 H -8 Q -4 -64 -10 -84 Z, colour: umber, into: shadow, load: 0.35, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M 0 -68 Q -2 -76 -8 -82 M 6 -50 Q 12 -54 19 -53 M -19 -52 Q -12 -46 -4 -47, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M -16 -38 H 1 Q 1 -22 -1 -12 Q 4 -8 11 -7 Q 16 -3 13 0 H -15 Q -16 -8 -13 -14 Q -17 -28 -16 -38 Z, colour: umber with slate 0.5, into: sepia with indigo 0.4, load: 0.95, fade: 1.25, rough: 0.2, ink: 0.45}
  - {wash: M -19 -41 Q -8 -38 3 -40 L 2 -33 Q -8 -31 -18 -34 Z, colour: cream, into: stone, load: 0.7, rough: 0.2, ink: 0.45}
  - {wash: M 8 -37 H 25 Q 25 -22 24 -13 Q 29 -8 36 -7 Q 42 -3 38 1 L 11 0 Q 10 -8 12 -14 Q 8 -26 8 -37 Z, colour: umber with slate 0.5, into: sepia with indigo 0.4, load: 0.95, fade: 1.25, rough: 0.2, ink: 0.45}
  - {wash: M 6 -39 Q 16 -38 27 -41 V -34 Q 16 -31 7 -32 Z, colour: cream, into: stone, load: 0.6, rough: 0.2, ink: 0.45}
  - {line: M 13 -29 L 16 -12 M -12 -29 L -10 -14, width: 3, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {wash: M 3 -142 R 17 -118 42 -118 L 42 -128 R 25 -130 17 -150 Q 5 -156 3 -142 Z, colour: indigo, into: dusk, load: 0.9, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -2 -172 Q -22 -170 -27 -148 Q -27 -128 -26 -112 L -23 -105 -24 -96 Q -2 -90 18 -98 L 18 -105 Q 25 -116 20 -146 Q 16 -166 -2 -172 Z, colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.6, fade: 1.35, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -20 -138 Q -14 -112 -20 -104 Q 0 -98 18 -105 L 21 -140 10 -160 0 -150 Z, colour: indigo, into: dusk, load: 0.45, reserve: 0, rough: 0.6, wet: 0.4}
  - {wash: M -20 -152 R -20 -129 -3 -116 17 -124 L 15 -134 R -1 -132 -2 -135 -1 -152 Q -11 -165 -20 -152 Z, colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.6, fade: 1.35, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
  - {line: M -20 -152 R -20 -129 -3 -116 17 -124 L 15 -134 R -1 -132 -2 -135 -1 -152, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {line: M -8 -168 Q -24 -162 -24 -136 M -10 -160 Q -17 -144 -13 -128, width: 7, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {line: M -2 -135 Q -7 -133 -9 -128 M 11 -133 L 13 -123 M -23 -105 Q -2 -98 18 -105, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {line: M 0 0 V 6, count: 9, at: [t(-20 14), t(-103 -99 -103)], brush: pen, width: 0.6, load: 0.5, belly: 0.8, rough: 0.1, pencil: 0}
  - {use: folk-kerchief, at: [7, -167], turn: 20}
  - {use: folk-abel-head, at: [9, -167], scale: 0.58, turn: wave(20 24)}
  - {use: folk-hand, at: [42, -123], turn: -40, scale: 1.3}
  - {wash: M 22 -124 L 41 -126 58 -141 56 -144 23 -128 Z, colour: madder, into: sepia, load: 1.1, rough: 0.2, ink: 0.45}
  - {wash: M 17 -134 Q 26 -139 34 -136 Q 38 -146 47 -149 L 56 -142 Q 46 -138 40 -128 Q 32 -130 23 -126 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.2, ink: 0.8}
  - {line: M 34 -136 L 40 -129 M 41 -141 L 46 -137 M 44 -144 L 49 -140, brush: pen, width: 0.6, load: 0.5, belly: 0.8, rough: 0.1, pencil: 0}
  - at: [phase(16 18 16 19 16), -129]
    with:
      - {line: M 4 -13 L 15 0, width: 1.6, colour: amber, into: sepia, load: 1.3, reserve: 1, rough: 0}
      - {use: folk-fist, turn: -25, scale: 1.25}

folk-arden-head:
  - {wash: M -12 -46 R -22 -54 -32 -46 -30 -34 -18 -32 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, load: 0.4, rough: 0.4, ink: 0.8}
  - {wash: M -12 -44 Q 4 -52 17 -42 Q 21 -34 20 -28 Q 24 -18 19 -10 Q 19 1 10 1 Q -4 0 -12 -10 Q -20 -22 -12 -44 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5, load: 0.42}
  - {glow: [0, -16, 10, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.5}
  - {wash: M 22 -32 Q 15 -36 12 -42 Q 4 -34 -5 -32 Q -6 -20 -13 -13 Q -26 -20 -21 -40 Q -12 -56 6 -53 Q 24 -50 22 -32 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, load: 0.3, toward: 130, rough: 0.6, ink: 0.7}
  - {line: M 8 -47 Q -4 -42 -17 -40 M -6 -36 Q -12 -30 -19 -29 M -22 -49 q -7 4 -3 11 M -15 -15 q -5 4 -3 10, brush: pen, load: 1, belly: 0.7, rough: 0, colour: slate, into: slate, width: 1}
  - {line: M -1 -26 Q 3 -30 7 -26 M 14 -27 Q 17 -30 19 -27, brush: pen, belly: 0.7, rough: 0, width: 2, load: 1.4}
  - {line: M 11 -26 Q 21 -16 12 -15 M 5 -18 Q 1 -14 2 -8, brush: pen, load: 1, belly: 0.7, rough: 0, colour: sienna, into: sienna, width: 1.3}
  - {line: M 5 -10 Q 10 -6 16 -10, brush: pen, width: 1.5, load: 1, belly: 0.7, rough: 0, colour: madder, into: madder}
mrs-arden:
  - {use: folk-shoe, at: [-10, 0]}
  - {use: folk-shoe, at: [10, 0]}
  - {wash: M -24 -108 L 12 -104 Q 16 -70 22 -48 Q 21 -26 25 -8 Q 12 -2 2 -7 Q -10 -3 -20 -10 Q -30 -9 -38 -16 Q -31 -40 -35 -68 Q -37 -96 -24 -108 Z, colour: slate with cobalt 0.3, into: indigo with sepia 0.4, load: 0.6, fade: 1.5, shade: 5, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M -18 -80 Q -20 -40 -20 -8 M -4 -76 Q 2 -40 1 -7, width: 6, colour: indigo, load: 0.4, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -21 -44 L -20 -11 M 0 -34 L 2 -8, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M 4 -100 L 15 -102 Q 23 -70 24 -32 Q 16 -27 8 -30 Q 9 -70 4 -100 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, load: 0.4}
  - {line: M 46 0 L 43 -40 42 -84 Q 41 -93 33 -89, width: 3, colour: umber, into: sepia, load: 1.2, reserve: 1, rough: 0.3}
  - {wash: M 2 -115 R 11 -95 33 -89 L 35 -97 R 21 -105 14 -121 Q 4 -127 2 -115 Z, colour: slate, into: indigo, load: 0.8, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {use: folk-fist, at: [34, -94], turn: 18}
  - {line: M 0 0 L -1 7, count: 19, at: [t(-35 -20 11), t(-92 -70 -96)], turn: -14..14, width: 1, tip: 0.4, colour: plum, load: 0.8, rough: 0.1}
  - {wash: M 12 -144 Q -2 -150 -16 -140 Q -30 -130 -30 -112 Q -32 -102 -36 -92 Q -26 -82 -20 -68 Q -4 -84 8 -92 Q 14 -96 16 -104 L 20 -86 26 -92 23 -112 Q 27 -120 24 -130 Z, colour: rose with cobalt 0.4, into: plum, load: 0.45, fade: 1.5, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, grain: 0.3, rough: 0.9, ink: 0.7, dry: 0.14}
  - {line: M -2 -144 Q -24 -138 -26 -114, width: 7, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {line: M 16 -120 Q 4 -124 -2 -138 M 14 -113 Q 0 -102 -12 -108 M 16 -104 L 18 -112, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {line: M 20 -122 Q 4 -122 -4 -140 M 18 -114 Q -2 -94 -18 -110 M 16 -108 Q -2 -90 -22 -82, width: 8, colour: plum, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -33 -95 Q -24 -86 -19 -76 Q -2 -92 12 -101, width: 2, brush: lift, reserve: 0.5, rough: 0.3}
  - {use: folk-arden-head, at: [19, -133], scale: 0.56, turn: wave(0 7)}
  - {use: folk-fist, at: [17, -114], turn: -55, scale: 0.9}

folk-oakes-head:
  - {wash: M -16 -44 H 16 L 19 -33 Q 31 -28 30 -22 L 22 -18 Q 24 -8 18 -3 Q 16 8 0 8 L -19 4 Q -24 -8 -19 -20 Z, colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.5}
  - {glow: [7, -18, 14, 11], colour: rose with scarlet 0.3, reserve: 0, load: 0.7}
  - {wash: M -19 -40 L 0 -40 -2 -24 -8 -30 -19 -18 Z, colour: stone, into: slate, load: 0.8, rough: 0.2, ink: 0.45}
  - {oval: [-8, -24, 4, 6], colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.3}
  - {wash: M -22 -2 Q -6 8 14 6 L 12 13 Q -8 14 -24 5 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.1}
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
  - {wash: M -22 -98 H 30 Q 28 -78 32 -58 Q 31 -42 12 -43 Q 3 -48 4 -68 Q 3 -48 -4 -43 Q -24 -40 -26 -54 Q -21 -74 -22 -98 Z, colour: ochre with olive 0.4, into: umber, load: 0.6, fade: 1.2, grain: 0.55, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, rough: 0.9, ink: 0.7}
  - {line: M 4 -82 L 3 -52 M -14 -70 L -12 -46 M 18 -74 L 20 -48, width: 5, colour: umber, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -15 -43 L -18 -52 M -9 -43 V -53 M 15 -44 L 13 -53 M 21 -44 L 24 -53 M 4 -68 L 7 -80, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - at: [8, -146]
    turn: wave(0 -7)
    with:
      - {wash: M -4 9 R 19 23 35 19 45 3 L 37 -3 R 27 9 25 9 4 -5 Q -9 -4 -4 9 Z, colour: olive with umber 0.5, into: sepia, load: 0.65, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
      - {line: M 46 -24 Q 44 -56 32 -46 M 47 -24 Q 46 -48 44 -62 M 48 -24 Q 52 -62 63 -54 M 49 -24 Q 58 -48 66 -32, width: 5, tip: 0.15, colour: sap, into: viridian with pine 0.5, load: 0.8, reserve: 0.9, rough: 0.2, ink: 0.4}
      - {wash: M 42 8 L 44 -28 H 51 L 48 8 Q 45 13 42 8 Z, colour: white, into: lime, toward: -90, load: 0.7, rough: 0.2, ink: 0.45}
      - {line: M 44 11 L 41 17 M 45 11 V 18 M 46 11 L 49 16, brush: pen, rough: 0.1}
      - {use: folk-fist, at: [40, 0], turn: -40, scale: 1.15}
  - {wash: M -14 -164 L 4 -162 Q 14 -148 18 -138 L -4 -130 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55}
  - {line: M 3 -158 L 12 -140, width: 3.5, colour: madder, load: 1.1, reserve: 1, rough: 0.1}
  - {wash: M -8 -156 L 11 -140 12 -148 Q 38 -126 38 -106 Q 37 -94 29 -85 L 24 -91 17 -84 -10 -92 Z, colour: gamboge with ochre 0.4, into: amber with sienna 0.5, load: 0.55, fade: 1.2, shade: 5, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7, toward: 50}
  - {oval: [t(17 25 28 26), t(-133 -96), 0.9, 0.9], count: 5, colour: umber, load: 1.2, ink: 0, rough: 0}
  - {line: M 8 -108 Q 13 -100 18 -107 Q 22 -100 27 -106, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M -15 -165 Q -32 -158 -32 -140 Q -28 -120 -27 -108 Q -33 -92 -35 -76 Q -16 -70 0 -78 Q 10 -92 7 -114 Q 6 -140 -6 -158 Z, colour: ochre with olive 0.5, into: olive with umber 0.6, load: 0.55, fade: 1.4, grain: 0.55, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, rough: 0.9, ink: 0.7}
  - {line: M -28 -120 Q -12 -106 4 -122 M -2 -112 Q 0 -92 -8 -78 M -20 -106 L -24 -76, width: 8, colour: umber, load: 0.3, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -20 -94 L -4 -95 -5 -90 -20 -89 M -12 -160 L -9 -148 -4 -149 5 -122, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {use: folk-oakes-head, at: [-6, -164], scale: 0.56, turn: wave(-14 -20)}
  - {wash: M -29 -152 R -41 -129 -25 -113 -2 -125 L -6 -135 R -27 -127 -25 -127 -15 -144 Q -16 -158 -29 -152 Z, colour: ochre with olive 0.5, into: olive with umber 0.6, load: 0.5, fade: 1.4, grain: 0.55, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, rough: 0.9, edge: 0.1, ink: 0}
  - {line: M -29 -152 R -41 -129 -25 -113 -2 -125 L -6 -135 R -27 -127 -25 -127 -15 -144, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {use: folk-fist, at: [-4, -130], turn: -35, scale: 1.15}
  - {foliage: [-3, -147, 3.5, 3.5], dab: 2, colour: scarlet, load: 1, reserve: 1}

folk-crake-head:
  - {wash: M -11 -14 L 8 -6 8 8 H -11 Z, colour: rose with ochre 0.6, into: rose with sienna 0.3, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.7, ink: 0}
  - {wash: M -13 -2 L 10 3 11 15 -14 12 Z, colour: white, into: shadow with cerulean 0.3, load: 0.3, fade: 1.5, toward: 10, rough: 0.5, ink: 0.35}
  - {line: M -40 -34 L -14 -64, width: 2.4, colour: scarlet, load: 1, reserve: 1, rough: 0}
  - {oval: [-24, -45, 11, 11], colour: slate with sepia 0.35, into: sepia, load: 1, rough: 0.4, ink: 0.2}
  - {wash: M -14 -44 Q 2 -52 15 -44 Q 19 -38 19 -31 L 26 -19 20 -16 Q 21 -3 13 1 Q -2 1 -12 -11 Q -20 -24 -14 -44 Z, colour: rose with ochre 0.6, into: rose with sienna 0.3, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.42, ink: 0.35}
  - {glow: [3, -15, 9, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.45}
  - {wash: M 19 -40 Q 12 -44 8 -42 Q 2 -32 -7 -29 L -12 -12 Q -25 -22 -22 -40 Q -13 -58 6 -54 Q 19 -51 19 -40 Z, colour: slate with sepia 0.35, into: sepia, toward: 140, load: 1.1, rough: 0.3, ink: 0.2}
  - {line: M 7 -48 Q -6 -48 -15 -37, width: 3.4, belly: 1, brush: lift, reserve: 0.55, wet: 0.3}
  - {oval: [12, -29, 2, 2.3], brush: dark, load: 1.9, rough: 0}
  - {line: M 7 -25 Q 13 -17 19 -25 Z M 7 -25 L -7 -28, brush: pen, colour: umber, rough: 0.1, width: 1, load: 0.7}
  - {line: M 6 -35 L 15 -38, brush: pen, rough: 0, width: 1.5}
  - {line: M 9 -10 Q 13 -8 18 -10, brush: pen, rough: 0.1, colour: madder, into: madder, width: 2, load: 1.2}
folk-crake-body:
  - {wash: M -7 -30 R -6 -18 -5 -6 L 0 -6 R 1 -18 2 -30 Q -3 -36 -7 -30 Z, colour: slate, load: 1, rough: 0.2, ink: 0.45}
  - {wash: M 5 -29 R 10 -17 15 -5 L 19 -7 R 16 -19 13 -31 Q 7 -36 5 -29 Z, colour: slate, load: 0.9, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [-3, 0], stretch: [0.9, 1]}
  - {use: folk-shoe, at: [18, 0], turn: -14}
  - {wash: M -7 -126 H 11 Q 16 -104 16 -82 Q 20 -50 29 -26 Q 20 -18 10 -22 Q -2 -15 -11 -20 Q -20 -17 -27 -23 Q -15 -54 -18 -90 Q -19 -112 -7 -126 Z, colour: viridian with olive 0.3, into: pine with indigo 0.4, load: 0.65, fade: 1.5, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M 2 -122 H 11 Q 16 -60 28 -26 L 18 -22 Q 10 -56 7 -88 Q 6 -50 9 -22 L 0 -19 Q 3 -70 2 -122 Z M -7 -86 L -6 -19 -13 -20 Z, colour: pine, into: indigo, load: 0.35, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M -11 -116 Q -16 -96 -14 -70, width: 5, belly: 1, brush: lift, reserve: 0.45, wet: 0.3}
  - {line: M -8 -54 L -11 -21 M 7 -60 L 10 -23 M -3 -121 L -7 -108, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  # The far arm has let the register sink, open at the place.
  - {line: M 8 -160 L 17 -136 36 -130, width: 10, tip: 0.6, colour: shadow with cerulean 0.3, load: 0.5, reserve: 1, rough: 0.4}
  - {wash: M -7 -173 H 6 Q 14 -168 18 -154 Q 19 -142 11 -125 H -8 Q -12 -140 -17 -156 Q -18 -169 -7 -173 Z, colour: white, into: shadow with cerulean 0.3, load: 0.3, fade: 1.5, toward: 10, rough: 0.5, ink: 0.35, shade: 4}
  - {wash: M -9 -129 H 12 V -122 H -10 Z, brush: dark, load: 1.1, rough: 0.2}
  - {wash: M 4 -168 L 8 -168 Q 15 -160 17 -149 L 12 -150 Q 10 -160 4 -168 Z, colour: plum, into: indigo, load: 1, rough: 0.2, ink: 0}
  - {wash: M 17 -134 L 37 -130 58 -143 56 -138 37 -126 17 -130 Z, colour: madder, into: plum, load: 1.1, rough: 0.2, ink: 0}
  - {wash: M 18 -134 L 22 -144 Q 34 -146 40 -141 Q 48 -151 58 -152 L 57 -143 37 -130 Z, colour: white, into: cream, load: 0.4, rough: 0.2, ink: 0.4}
  - {use: folk-hand, at: [33, -125], turn: -24, scale: 0.85}
  # The near hand has gone to her collar.
  - {line: M -4 -156 Q -4 -140 6 -130, width: 9, colour: shadow, load: 0.5, belly: 0.8, reserve: 0, wet: 0.45, pencil: 0}
  - {wash: M -16 -163 Q -20 -150 -12 -134 Q -8 -127 -2 -132 L 10 -151 4 -155 -5 -143 -4 -160 Q -9 -170 -16 -163 Z, colour: white, into: shadow with cerulean 0.3, load: 0.3, fade: 1.5, toward: 10, rough: 0.5, ink: 0.35}
  - {use: folk-hand, at: [6, -152], turn: -64, scale: 0.85}
miss-crake:
  - {use: folk-crake-body}
  - {use: folk-crake-head, at: [1, -173], scale: 0.58, turn: phase(3 3 18 18 3)}

folk-gedge-head:
  - {wash: M -15 -14 L 10 -6 10 12 -16 8 Z, colour: rose with ochre 0.6, into: rose with sienna 0.3, load: 0.55, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0}
  - {wash: M -19 -36 Q -16 -56 2 -55 Q 18 -52 20 -34 Q 30 -28 29 -22 Q 27 -18 22 -18 Q 23 -2 12 2 Q -12 3 -19 -18 Z, colour: rose with ochre 0.6, into: rose with sienna 0.3, load: 0.55, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.25}
  - {glow: [5, -19, 10, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.5}
  - {line: M -8 -46 Q -2 -52 7 -50, width: 5, belly: 1, brush: lift, wet: 0.3, reserve: 0.8}
  - {wash: M -6 -33 R -13 -37 -21 -38 -24 -28 -21 -14 -14 -12 -11 -24 Z, colour: white, into: slate, load: 0.4, rough: 1, ink: 0.2}
  - {line: M -5 -26 Q -11 -24 -6 -17, brush: pen, colour: sienna, into: sienna, width: 1.6}
  - {oval: [12, -32, 2.6, 2.9], brush: dark, load: 2, rough: 0}
  - {line: M 6 -39 Q 11 -43 17 -40, brush: pen, rough: 0.1, colour: slate, width: 2.6}
  - {wash: M 22 -19 Q 29 -14 26 -8 Q 17 -11 7 -7 Q 10 -18 22 -19 Z, colour: slate, into: slate with sepia 0.4, load: 0.9, rough: 0.2, ink: 0}
folk-gedge-body:
  - {use: folk-boot, at: [-16, 0], scale: 0.9}
  - {use: folk-boot, at: [14, 0], scale: 0.9}
  - {wash: M -18 -98 H 22 Q 24 -74 32 -54 Q 28 -36 21 -20 L 23 -11 Q 14 -7 5 -11 L 7 -20 Q 10 -34 12 -48 L 3 -68 Q 4 -56 2 -46 Q -4 -32 -9 -20 L -7 -11 Q -16 -7 -26 -12 L -23 -20 Q -20 -36 -15 -50 Q -26 -74 -18 -98 Z, colour: slate with dusk 0.3, into: indigo with sepia 0.4, load: 0.9, fade: 1.3, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M 0 -88 Q 0 -50 -13 -22 M 20 -86 L 26 -54 16 -20, width: 9, colour: dusk, load: 0.3, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M 3 -68 L 2 -80 M -15 -50 Q -10 -46 -5 -47 M 12 -48 Q 17 -45 22 -47 M -23 -20 Q -18 -16 -12 -18 M 7 -20 Q 12 -16 18 -18, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {wash: M -17 -90 Q -28 -92 -30 -76 L -25 -77 -22 -69 Q -17 -78 -14 -86 Z, colour: scarlet, into: madder, load: 0.7, rough: 0.2, ink: 0.45}
  - {oval: [t(-25 -21 -20), t(-81 -86 -78), 0.9, 0.9], count: 3, colour: white, ink: 0, rough: 0}
  # He lifts his hat to her.
  - {line: M 32 -152 L 42 -180, width: 10, tip: 0.75, colour: rose with ochre 0.6, into: rose with sienna 0.3, load: 0.55, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, reserve: 1, ink: 0.25}
  - {line: M 6 -146 L 31 -149 33 -156, width: 14, tip: 0.85, colour: white, into: shadow with cerulean 0.3, load: 0.3, fade: 1.5, toward: 10, rough: 0.5, ink: 0.35, reserve: 1}
  - {wash: M -13 0 Q -15 -19 0 -19 Q 15 -19 13 0 L 22 -1 Q 20 5 0 5 Q -20 5 -22 -1 Z, at: [54, -198], turn: -32, colour: sepia, into: indigo, load: 1.4, rough: 0.3, ink: 0}
  - {use: folk-fist, at: [41, -178], turn: -70, scale: 1.1}
  - {wash: M -10 -160 L 6 -156 Q 18 -140 20 -120 L -10 -120 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55}
  - {wash: M -12 -160 Q -29 -154 -28 -134 Q -20 -114 -20 -96 Q -4 -90 13 -89 L 18 -96 24 -91 Q 31 -116 13 -144 L 13 -128 Q 0 -144 -12 -160 Z, colour: sienna with brick 0.4, into: umber with sepia 0.6, load: 1, fade: 1.4, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M -8 -142 Q -10 -116 -2 -94, width: 9, colour: sepia, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M 13 -128 Q 20 -112 18 -96 M 2 -106 L 11 -105, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {oval: [t(17 21 21), t(-123 -100), 1, 1], count: 4, colour: ochre, load: 0.8, ink: 0, rough: 0}
  - {wash: M -31 -76 Q -30 -70 -36 -62 Q -26 -57 -17 -61 L -20 -68 -4 -82 -22 -72 -23 -77 Z, at: [14, 0], colour: ochre, into: sienna, toward: 0, load: 0.95, rough: 0.2, ink: 0.45}
  - {wash: M -28 -117 R -24 -103 -17 -87 L -11 -89 R -14 -105 -16 -119 Q -24 -126 -28 -117 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
  - {line: M -28 -117 R -24 -103 -17 -87 M -11 -89 R -14 -105 -16 -119, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
  - {use: folk-fist, at: [-14, -88], turn: 72, scale: 1.2}
  - {wash: M -17 -153 Q -30 -152 -31 -136 Q -34 -126 -30 -121 L -30 -114 Q -22 -111 -14 -115 L -13 -121 Q -10 -128 -11 -136 Q -10 -148 -17 -153 Z, colour: cream, into: shadow with cerulean 0.3, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, load: 0.3, shade: 4}
  - {line: M -30 -121 Q -22 -118 -13 -121 M -17 -136 Q -18 -128 -23 -124, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
mr-gedge:
  - {use: folk-gedge-body}
  - {use: folk-gedge-head, at: [0, -155], scale: 0.66, turn: wave(-12 -6)}

folk-child-face:
  - {wash: M -8 -8 H 6 L 6 7 Q 0 12 -9 7 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.65, ink: 0}
  - {wash: M -18 -36 Q -4 -52 15 -42 Q 22 -34 21 -24 Q 25 -14 19 -6 Q 14 2 4 1 Q -14 0 -19 -16 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5}
  - {glow: [-1, -12, 11, 9], colour: rose with scarlet 0.3, reserve: 0, load: 0.55}
  - {glow: [19, -14, 6, 7], colour: rose with scarlet 0.3, reserve: 0, load: 0.4}
  - {oval: [t(3 17), t(-22 -23), 1.6, 2], count: 2, brush: dark, load: 1.7, rough: 0}
  - {line: M 12 -19 Q 17 -14 12 -13, brush: pen, width: 1.5, load: 1, belly: 0.7, rough: 0, colour: sienna, into: brick}
folk-child-shoe:
  - {use: folk-shoe, scale: 0.75}
folk-wilfred-head:
  - {use: folk-child-face}
  - {wash: M 20 -38 L 23 -28 14 -33 10 -29 5 -33 -2 -29 -6 -31 -9 -22 -14 -8 -23 -12 -21 -36 Z, colour: amber with sienna 0.6, into: brick, load: 1, rough: 0.2, ink: 0.45}
  - {oval: [-14, -18, 5, 6], colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, mingle: 1, edge: 0.3, grain: 0.2, rough: 0.15, ink: 0.3}
  - {line: M 8 -7 Q 11 -8 14 -7, brush: pen, rough: 0.1, colour: madder, width: 1.6}
  - {wash: M -22 -28 Q -24 -52 -2 -52 Q 14 -52 18 -42 L 31 -37 Q 22 -33 12 -36 Z, colour: dusk, into: indigo, load: 1.1, rough: 0.2, ink: 0.45}
  - {line: M -20 -38 Q -2 -46 14 -45, width: 2.4, colour: gamboge, load: 0.8, reserve: 0.9, rough: 0}
wilfred:
  - {wash: M -8 -48 R -7 -33 -8 -23 -5 -6 L -1 -6 R 1 -23 1 -33 2 -48 Q -3 -55 -8 -48 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5}
  - {wash: M -8 -28 H 1 Q 2 -18 0 -5 H -6 Q -10 -18 -8 -28 Z, colour: stone, into: slate, load: 0.9, rough: 0.2, ink: 0.45}
  - {line: M -7 -26 H 1, width: 2, colour: madder, load: 0.9, rough: 0.1}
  - {use: folk-child-shoe, at: [-3, 0], scale: 1.1}
  - at: [6, -48]
    turn: wave(0 -7)
    with:
      - {wash: M -5 2 R 2 16 1 25 3 40 L 8 40 R 9 25 10 14 5 -2 Q -3 -6 -5 2 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5}
      - {glow: [7, 15, 4, 4], colour: rose with scarlet 0.3, reserve: 0, load: 0.5}
      - {wash: M 1 32 H 9 L 10 35 8 37 9 41 H 1 L 2 37 0 35 Z, colour: stone, into: slate, load: 0.9, rough: 0.2, ink: 0.45}
      - {use: folk-child-shoe, at: [3, 44], turn: 20, scale: 1.1}
  - {wash: M -12 -66 H 12 Q 15 -52 18 -41 L 5 -37 2 -46 3 -38 H -11 Q -14 -54 -12 -66 Z, colour: slate, into: indigo with sepia 0.3, load: 0.6, fade: 1.3, shade: 3, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M 2 -88 R 11 -74 23 -74 31 -85 L 25 -89 R 19 -80 17 -80 10 -92 Q 3 -95 2 -88 Z, colour: olive, into: pine, load: 0.7, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M 31 -92 L 32 -99 37 -98 38 -93 34 -91 Z, colour: lime with viridian 0.6, into: viridian, load: 1.3, rough: 0, ink: 0.5}
  - {use: folk-fist, at: [28, -87], turn: -50, scale: 0.75}
  - {wash: M -3 -99 Q -13 -96 -14 -84 Q -12 -72 -14 -62 Q 0 -58 14 -63 Q 14 -80 10 -92 Q 6 -98 -3 -99 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.55, fade: 1.4, shade: 3, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M -13 -66 Q 0 -62 13 -67 M -4 -86 Q -7 -76 0 -64, width: 4, colour: pine, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M 7 -87 V -82, width: 3, colour: scarlet, load: 1, reserve: 1, rough: 0}
  - {oval: [7, -79, 2.6, 2.6], colour: gamboge, load: 1.1, rough: 0, ink: 0.5}
  - {wash: M -11 -92 R -18 -78 -17 -69 -7 -57 L -3 -61 R -9 -73 -10 -76 -3 -88 Q -4 -96 -11 -92 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.5, fade: 1.4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
  - {line: M -11 -92 R -18 -78 -17 -69 -7 -57 L -3 -61 R -9 -73 -10 -76 -3 -88, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {use: folk-wilfred-head, at: [3, -98], scale: 0.52, turn: 13}
  - {wash: M -5 -99 L 3 -96 9 -98 8 -92 4 -95 0 -91 Z, colour: white, rough: 0.2, ink: 0.45}
wilfred-sitting:
  - {line: M 8 -37 L 30 -40 37 -10, width: 8, tip: 0.7, colour: rose with sienna 0.5, into: rose with sienna 0.5, load: 0.65, reserve: 1, rough: 0.15, ink: 0.4}
  - {line: M 35 -18 L 37 -9, width: 7.5, colour: slate, load: 1, reserve: 1, rough: 0.5}
  - {use: folk-child-shoe, at: [37, -2], scale: 1.1, turn: wave(0 -16)}
  - {wash: M 8 -41 L 22 -42 Q 29 -41 28 -34 L 23 -6 H 18 Q 15 -20 19 -31 L 8 -29 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.55, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.45}
  - {glow: [24, -37, 4, 4], colour: rose with scarlet 0.3, reserve: 0, load: 0.5}
  - {wash: M 17 -25 L 27 -24 23 -4 H 17 Q 15 -16 17 -25 Z, colour: stone, into: slate, load: 0.95, rough: 0.2, ink: 0.45}
  - {line: M 17.5 -23 L 26 -22, width: 2, colour: madder, load: 0.9, rough: 0.1}
  - {use: folk-child-shoe, at: [20, 1], scale: 1.1}
  - {wash: M -15 -44 L 4 -45 16 -43 15 -28 Q 0 -25 -11 -27 Q -18 -31 -15 -44 Z, colour: slate, into: indigo with sepia 0.3, load: 0.8, fade: 1.4, shade: 3, dry: 0.1, rough: 0.6, ink: 0.5}
  - {line: M 6 -68 L 18 -56 30 -60, width: 7.5, tip: 0.8, colour: olive with pine 0.3, into: olive, load: 0.9, reserve: 1, rough: 0.4}
  - {use: folk-fist, at: [29, -60], turn: -15, scale: 0.75}
  - {wash: M 1 -78 Q -11 -75 -14 -62 Q -17 -50 -17 -41 Q -4 -36 10 -43 Q 11 -56 13 -68 Q 11 -77 1 -78 Z, colour: sap with ochre 0.2, into: olive with pine 0.7, load: 0.75, fade: 1.4, toward: 10, mingle: 0.5, dry: 0.1, grain: 0.3, rough: 0.6, ink: 0.5, shade: 3}
  - {line: M -16 -44 Q -4 -39 9 -46, width: 3, colour: pine, load: 0.4, reserve: 0, dry: 0.3, pencil: 0}
  - {line: M 8 -58 V -54, width: 3, colour: scarlet, load: 1, reserve: 1, rough: 0}
  - {oval: [8, -51, 2.6, 2.6], colour: gamboge, load: 1.1, rough: 0, ink: 0.5}
  - {use: folk-wilfred-head, at: [4, -77], scale: 0.52, turn: phase(-16 -16 -16 4 4 -16)}
  - {wash: M -3 -78 L 5 -75 11 -77 10 -71 6 -74 2 -70 Z, colour: white, rough: 0.2, ink: 0.45}
  - at: [-3, -69]
    turn: phase(0 0 0 32 32 0)
    with:
      - {use: folk-fist, at: [23, -10], turn: -68, scale: 0.75}
      - {wash: M -4 -4 Q -7 2 -1 6 L 14 9 Q 20 8 22 2 L 26 -9 20 -11 14 0 3 -4 Z, colour: sap with ochre 0.2, into: olive with pine 0.3, load: 0.7, edge: 0.15, toward: 10, mingle: 0.5, dry: 0.1, grain: 0.3, rough: 0.6, ink: 0.5}
      - {wash: M 23 -19 L 22 -27 28 -29 31 -23 28 -18 Z, colour: lime with viridian 0.6, into: viridian, load: 1.4, rough: 0, ink: 0.5}
      - {oval: [25, -25, 1, 1.4], colour: white, ink: 0, rough: 0}

# A girl's limbs hang from their joints.
folk-thigh:
  - {wash: M -5 0 R -5 12 -3 24 L 4 24 R 5 12 6 0 Q 0 -8 -5 0 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
  - {line: M -5 0 R -5 12 -3 24 M 4 24 R 5 12 6 0, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
folk-shin:
  - {wash: M -4 0 R -5 9 -2 22 L 2 22 R 3 9 4 0 Q 1 -6 -4 0 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
  - {line: M -4 0 R -5 9 -2 22 M 2 22 R 3 9 4 0, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
  - {glow: [1, 0, 4, 5], colour: rose with scarlet 0.3, reserve: 0, load: 0.35}
  - {wash: M -4 15 H 3 V 24 H -3 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.2}
  - {use: folk-child-shoe, at: [-1, 28], turn: 16}
folk-bent-arm:
  - {wash: M -3 0 R -3 14 3 21 16 21 L 16 16 R 5 15 3 12 4 0 Q 0 -5 -3 0 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
  - {line: M -3 0 R -3 14 3 21 16 21 M 16 16 R 5 15 3 12 4 0, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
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
      - {wash: M 9 -96 Q 0 -92 -3 -74 Q -14 -62 -29 -56 Q -26 -47 -17 -46 Q -12 -39 -2 -41 Q 10 -38 21 -48 Q 17 -62 15 -72 Q 22 -84 18 -93 Z, colour: gamboge, into: amber with sienna 0.4, load: 0.55, fade: 1.2, shade: 3, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
      - {line: M 0 -68 Q -6 -56 -17 -47 M 7 -68 Q 5 -54 -1 -42, width: 5, colour: sienna, load: 0.35, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
      - {line: M 15 -72 Q 6 -70 -3 -74 M -8 -58 L -17 -47 M 2 -54 L -2 -42, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
      - at: [16, -94]
        scale: 0.52
        turn: -4
        with:
          - at: [-16, -22]
            turn: phase(6 -12 6 -12 6)
            with:
              - {line: M 0 -4 R -14 -4 -28 -10 -44 -22 M 2 6 R -12 12 -28 12 -46 6, width: 9, tip: 0.3, colour: sienna with umber 0.6, into: sepia, load: 0.9, reserve: 1, rough: 0.5}
              - {wash: M 0 0 L -3 -8 5 -7 -5 8 3 8 Z, count: 2, at: [-34, t(-14 10)], turn: 20, colour: cobalt, load: 1.2, rough: 0.2, ink: 0.45}
          - {use: folk-child-face}
          - {wash: M 22 -30 Q 15 -34 13 -39 Q 4 -30 -6 -29 Q -8 -18 -15 -9 Q -27 -20 -22 -36 Q -12 -53 8 -49 Q 23 -45 22 -30 Z, colour: sienna with umber 0.5, into: sepia, load: 0.85, ink: 0.45, rough: 0.6}
          - {wash: M 5 -10 Q 11 -8 16 -10 Q 11 0 5 -10 Z, colour: madder, load: 0.9, ink: 0, rough: 0}
      - at: [8, -87]
        turn: phase(70 5 -45 5 70)
        with:
          - {use: folk-bent-arm}
          - {wash: M -5 -3 Q -8 3 -5 8 Q 0 10 5 8 Q 8 3 5 -3 Z, colour: gamboge, into: amber with sienna 0.4, load: 0.55, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
          - {line: M -5 -3 Q -8 3 -5 8 Q 0 10 5 8 Q 8 3 5 -3, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
child-skipping:
  - at: [0, wave(0 -10)]
    with:
      - {line: M -32 0 R -40 -22 -38 -48 -22 -67 2 -71 24 -58 36 -32 36 0, at: [0, -70], stretch: [1, wave(1 -1.1)], width: 1, colour: umber, load: 1.1, rough: 0.2}
      - at: [-2, -51]
        turn: wave(2 -12)
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 22], turn: wave(2 36)}
      - at: [4, -51]
        turn: -58
        with:
          - {use: folk-thigh}
          - {use: folk-shin, at: [0, 24], turn: wave(84 100)}
      - {wash: M 5 -87 R 16 -74 30 -69 L 32 -73 R 20 -78 11 -91 Q 5 -93 5 -87 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
      - {line: M 5 -87 R 16 -74 30 -69 M 32 -73 R 20 -78 11 -91, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
      - {use: folk-fist, at: [30, -71], scale: 0.7}
      - {wash: M -4 -97 Q -12 -95 -10 -84 L -8 -76 Q -20 -64 -25 -50 Q -18 -43 -10 -44 Q 0 -39 10 -44 Q 20 -44 27 -53 Q 20 -66 10 -76 L 11 -83 16 -86 Q 12 -96 5 -97 Z, colour: cerulean, into: cobalt with dusk 0.4, load: 0.7, fade: 1.3, shade: 3, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
      - {wash: M -3 -96 L 0 -88 H 6 L 7 -95 10 -88 9 -76 Q 19 -66 22 -55 Q 10 -46 -8 -50 Q -8 -64 -3 -76 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, rough: 0.5, ink: 0.55, shade: 2}
      - {line: M -9 -70 L -15 -46 M 2 -72 L 1 -50 M 8 -70 L 13 -52, width: 3, colour: dusk, load: 0.25, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
      - {wash: M -11 -91 R -18 -79 -28 -73 L -26 -69 R -14 -75 -5 -87 Q -5 -93 -11 -91 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, grain: 0.15, rough: 0.15, edge: 0.1, ink: 0}
      - {line: M -11 -91 R -18 -79 -28 -73 M -26 -69 R -14 -75 -5 -87, brush: pen, colour: sienna, into: umber, width: 0.7, load: 0.8, rough: 0.1}
      - {use: folk-fist, at: [-26, -71], scale: 0.7, stretch: [-1, 1]}
      - {wash: M -5 -97 Q -14 -96 -16 -85 L -8 -81 -6 -87 Z, colour: cerulean, into: cobalt with dusk 0.4, load: 0.7, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
      - {line: M -5 -97 Q -14 -96 -16 -85 L -8 -81 -6 -87, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
      - at: [1, -97]
        scale: 0.52
        turn: -8
        with:
          - {use: folk-child-face}
          - {wash: M 24 -27 Q 16 -31 14 -37 Q 6 -30 -5 -29 Q -6 -16 -11 -7 Q -18 -4 -22 -9 Q -30 -8 -34 -16 Q -24 -20 -23 -34 Q -16 -54 6 -50 Q 24 -46 24 -27 Z, colour: ochre, into: sienna with umber 0.3, toward: 110, load: 0.8, ink: 0.45, rough: 0.6}
          - {wash: M -10 -46 Q -22 -62 -27 -50 Q -28 -40 -10 -46 Q 8 -50 2 -59 Q -8 -64 -10 -46 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
          - {line: M 5 -9 Q 10 -4 16 -9, brush: pen, rough: 0.1, colour: madder, into: madder, width: 1.8, load: 1.2}

child-fallen:
  - {count: 2, at: [t(4 2), t(-10 -7)], turn: t(-116 -94) + odd(1 -0.5) * swing(-10 10), scale: 0.8, with: [{use: folk-thigh}, {use: folk-shin, at: [0, 22], turn: 14}]}
  - {use: folk-bent-arm, at: [-4, -33], turn: -100 + swing(-12 12), scale: 0.8}
  - {wash: M -14 -41 L -4 -41 Q 2 -34 2 -22 Q 10 -20 15 -16 Q 12 -8 16 0 Q -2 5 -23 1 Q -22 -12 -16 -22 Q -20 -34 -14 -41 Z, colour: rose, into: madder with rose 0.5, load: 0.65, fade: 1.2, shade: 3, dry: 0.12, rough: 0.9, ink: 0.5}
  - {line: M 15 -16 Q 12 -8 16 0, width: 2.6, colour: white, reserve: 0.9, rough: 0.9, ink: 0.3}
  - {use: folk-bent-arm, at: [-15, -34], turn: 96 + swing(-12 12), stretch: [-0.8, 0.8]}
  - at: [-10, -40]
    scale: 0.5
    turn: -16 + swing(-3 3)
    with:
      - {use: folk-child-face}
      - {wash: M 23 -30 L 12 -35 -5 -30 Q -6 -16 -11 -5 Q -30 -6 -25 -34 Q -16 -54 6 -50 Q 24 -46 23 -30 Z, colour: umber, into: sepia, load: 1.1, ink: 0.4, rough: 0.8}
      - {wash: M 4 -10 Q 11 -8 17 -10 Q 11 2 4 -10 Z, colour: madder, load: 0.9, ink: 0, rough: 0}

folk-cloche-head:
  - {wash: M -8 -12 L 7 -6 6 12 H -10 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.65, ink: 0}
  - {wash: M -14 -42 H 18 L 19 -28 Q 22 -18 18 -9 Q 14 1 7 0 Q -8 -2 -15 -18 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, ink: 0.5}
  - {glow: [0, -15, 9, 8], colour: rose with scarlet 0.3, reserve: 0, load: 0.5}
  - {wash: M -4 -32 Q -10 -22 -4 -15 Q -10 -5 -20 -10 Q -25 -18 -19 -30 Z, colour: sienna with umber 0.5, into: sepia, load: 1, rough: 0.2, ink: 0.45}
  - {oval: [t(3 15), t(-25 -26), 1.5, 1.8], count: 2, brush: dark, load: 1.7, rough: 0}
  - {line: M 10 -25 Q 17 -16 10 -15, brush: pen, width: 1.5, load: 1, belly: 0.7, rough: 0, colour: sienna, into: brick}
  - {line: M 5 -10 Q 9 -7 14 -10, brush: pen, load: 1, belly: 0.7, rough: 0, colour: scarlet, into: madder, width: 2.2}
  - {wash: M -27 -19 L -22 -30 Q -26 -58 -2 -58 Q 18 -58 19 -40 L 27 -31 Q 4 -37 -27 -19 Z, colour: brick with rose 0.3, into: madder with plum 0.4, load: 0.65, fade: 1.4, toward: 10, rough: 0.2, ink: 0.45}
  - {line: M -21 -32 Q -2 -42 18 -42, width: 4, colour: sepia, load: 0.8, rough: 0.1}
  - {foliage: [-10, -38, 6, 5], dab: 3, colour: cream, load: 0.7, reserve: 1}
townswoman:
  - {wash: M -10 -56 R -15 -38 -18 -19 -22 -10 L -16 -8 R -12 -17 -3 -34 2 -52 Q -2 -62 -10 -56 Z, colour: stone with sienna 0.5, into: umber, load: 0.65, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [-22, -4], turn: 24}
  - {wash: M 3 -55 R 1 -36 5 -16 5 -6 L 11 -6 R 11 -16 13 -36 15 -53 Q 10 -62 3 -55 Z, colour: ochre with rose 0.4, into: umber, load: 0.55, rough: 0.2, ink: 0.45}
  - {use: folk-shoe, at: [8, 0]}
  - {wash: M -1 -148 R 10 -123 23 -100 L 31 -104 R 20 -129 9 -152 Q 1 -158 -1 -148 Z, colour: viridian with pine 0.5, into: pine, load: 0.75, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {wash: M -11 -164 Q -24 -159 -23 -144 Q -17 -128 -13 -116 Q -18 -96 -20 -78 Q -23 -60 -31 -49 Q -18 -40 -6 -44 Q 8 -38 22 -45 Q 21 -72 21 -94 Q 19 -110 12 -120 Q 17 -138 11 -148 Q 7 -160 0 -163 Z, colour: viridian with lime 0.3, into: viridian with pine 0.6, load: 0.5, fade: 1.6, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
  - {line: M -7 -112 Q -10 -70 -17 -45 M 6 -116 Q 12 -80 6 -44 M -5 -146 L 0 -120, width: 8, colour: pine, load: 0.33, belly: 0.8, reserve: 0, wet: 0.45, edge: 0.15, rough: 0.8, pencil: 0}
  - {line: M -13 -116 Q 0 -112 13 -119 M 10 -112 Q 14 -80 12 -43 M -4 -70 L -6 -45, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {use: folk-cloche-head, at: [-3, -165], scale: 0.56, turn: wave(-6 5)}
  - {wash: M -11 -167 Q -5 -159 4 -163 Q 12 -158 6 -142 Q -6 -150 -20 -156 Q -20 -166 -11 -167 Z, colour: ochre, into: umber, load: 0.7, wet: 0.2, dry: 0.15, rough: 1.8, ink: 0.2}
  # The basket rests on her hip.
  - at: [24, -88]
    turn: 8
    with:
      - {foliage: [-4, -9, 9, 7], dab: 4, colour: sap, into: pine, load: 0.8, reserve: 1}
      - {wash: M 4 -4 Q 6 -16 15 -15 Q 23 -14 21 -4 Z, colour: ochre, into: sienna, load: 0.9, rough: 0.2, ink: 0.45}
      - {line: M -13 -4 R -9 -20 0 -28 10 -21 16 -4, width: 2, colour: umber, load: 1, reserve: 1, rough: 0.2}
      - {wash: M -18 -6 Q 2 -2 24 -6 Q 23 10 16 16 Q 2 19 -11 16 Q -17 8 -18 -6 Z, colour: ochre, into: sienna with umber 0.5, load: 0.65, fade: 1.3, shade: 4, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, ink: 0.7}
      - {line: M 0 0 q 2 2 5 0, count: 21, at: [fan(-13 14), t(-1 13)], brush: pen, load: 0.5, belly: 0.8, rough: 0.1, pencil: 0, width: 1}
      - {wash: M 2 -6 L 20 -7 Q 18 2 13 7 Q 8 -1 2 -6 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.22, fade: 1.3, toward: 10, ink: 0.55, rough: 0.3}
  - {wash: M -21 -148 R -20 -126 -8 -113 15 -112 L 17 -120 R -4 -125 -8 -130 -6 -148 Q -14 -158 -21 -148 Z, colour: viridian with lime 0.3, into: viridian with pine 0.6, load: 0.5, fade: 1.6, toward: 10, mingle: 0.6, wet: 0.1, dry: 0.1, grain: 0.3, rough: 0.9, edge: 0.1, ink: 0}
  - {line: M -21 -148 R -20 -126 -8 -113 15 -112 L 17 -120 R -4 -125 -8 -130 -6 -148, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {line: M -7 -127 L -11 -121 M 12 -120 V -112, brush: pen, width: 0.8, load: 0.7, belly: 0.7, rough: 0.25}
  - {use: folk-fist, at: [17, -116], turn: 5, scale: 0.95}
