# The people of Withy Ferry. Each faces right, with the origin between the feet and no ground
# shadow. An adult is about 200 tall and a child 125. Each stands still at phase 0, and moves as
# below when it is drawn in a motion with `frames`.
#
# odile-tray      The baker, leaning back from a tray of buns. She lifts it and nods.
# abel-log        The ferryman, writing his log. The pencil moves.
# mrs-arden       Bent over her stick, whose foot is at (46, 0). She nods.
# wilfred-sitting On a seat 28 high. He lifts the glass to his eye and looks up through it.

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
  - {wash: M -8 -168 H 8 Q 20 -150 11 -128 H -8 Z, colour: shadow with dusk 0.3, load: 0.5, reserve: 0, wet: 0.2, rough: 0.4, pencil: 0}
  - {wash: M -16 -165 Q -23 -156 -19 -144 L -15 -131 Q -11 -125 -4 -130 L 10 -149 4 -154 -7 -142 -5 -158 Q -7 -170 -16 -165 Z, colour: white, into: cream, load: 0.3, toward: 60, rough: 0.4, shade: 2.5, ink: 0.6}
  - {line: M -5 -160 L -7 -142 3 -153 M -18 -140 Q -13 -122 -4 -130 L 9 -148 M -7 -142 L -11 -138, brush: pen, colour: dusk, into: indigo, width: 1.2, load: 0.9, rough: 0.15}
  - {line: M 3 -153 L 9 -148, width: 3, colour: plum, load: 0.9, reserve: 0.9, rough: 0.1}
  - {use: folk-hand, at: [6, -152], turn: -64, scale: 0.85}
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
