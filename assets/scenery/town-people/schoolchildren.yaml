# Each has her ribbon. The smallest is doing the part where everybody falls down.
page: 02-roots
shown: sender
at: [1340, 776]
depth: 850
spreads: [210, 130]
parts:
  limb:
    - {trace: 6.4, tip: 0.65, colour: rose with ochre 0.6, into: rose with sienna 0.3, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.68, reserve: 1, ink: 0.2}
  leg:
    - {trace: 9.5, tip: 0.5, colour: rose with ochre 0.6, into: rose with sienna 0.3, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.72, reserve: 1, ink: 0.2}
  stocking:
    - {trace: 9.5, tip: 0.5, colour: indigo, into: sepia, load: 1.1, reserve: 1, rough: 0.4}
  ribbon:
    - {trace: 3, tip: 1.4, load: 0.95, reserve: 1, rough: 0.5, edge: 0.5}
  hand:
    - {oval: [0, 0, 3.4, 3.6], colour: rose with ochre 0.6, into: rose with sienna 0.3, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.15, load: 0.7, ink: 0.2}
  cast:
    - {stroke: [-14, 0, 62, 3], width: 10, belly: 0.8, colour: bottle with violet 0.5, load: 0.55, reserve: 0, wet: 0.3, dry: 0.2, rough: 3, pencil: 0}
draw:
  - {along: M -2 -222 C -18 -170 -50 -112 -98 -84 Q -108 -72 -100 -58, colour: rose, into: rose with plum 0.3, with: [{use: ribbon}]}
  - {along: M 6 -222 C 16 -160 36 -90 74 -48 Q 80 -34 72 -24, colour: white, into: azure, with: [{use: ribbon}]}
  - {along: M 0 -222 C -14 -150 -34 -40 -24 28, colour: gamboge, into: amber, with: [{use: ribbon}]}
  # Leaning back on it, with a knee up.
  - at: [-124, 32]
    with:
      - {use: cast, at: [-6, 0]}
      - {along: M 6 -50 L 25 -41 20 -20, with: [{use: leg}]}
      - {use: folk-child-shoe, at: [18, -15], turn: 36}
      - {along: M -4 -48 R -3 -27 -7 -6, with: [{use: leg}]}
      - {use: folk-child-shoe, at: [-7, 0]}
      - {along: M 0 -91 L 16 -99 25 -114, with: [{use: limb}]}
      - {use: hand, at: [26, -116]}
      - {along: M -12 -90 L -25 -79 -39 -80, with: [{use: limb}]}
      - {use: hand, at: [-41, -81]}
      - {wash: M -13 -96 Q -5 -98 3 -97 L 9 -91 5 -86 5 -75 Q 20 -66 29 -51 Q 20 -42 10 -43 Q 0 -35 -12 -41 Q -28 -40 -39 -55 Q -20 -60 -11 -75 L -13 -82 -21 -87 Z, colour: gamboge with amber 0.3, into: sienna with amber 0.3, load: 0.8, fade: 1.5, toward: 10, shade: 4, dry: 0.24, wet: 0.2, rough: 1.5, mingle: 0.4, ink: 0}
      - {line: M -7 -70 Q -12 -54 -22 -45 M -1 -68 L -2 -41 M 5 -68 L 15 -46, width: 4, belly: 0.9, colour: sienna, load: 0.45, reserve: 0, wet: 0.25, pencil: 0}
      - {line: M 5 -75 L -11 -75 Q -20 -70 -30 -72, width: 3.4, tip: 0.4, colour: white, reserve: 0.95}
      - at: [-5, -96]
        scale: 0.47
        turn: -16
        with:
          - {line: M -16 -24 R -30 -20 -44 -24 -58 -36 M -14 -14 R -28 -6 -44 -4 -60 -10, width: 9, tip: 0.3, colour: umber, into: sepia, load: 1.1, reserve: 1, rough: 0.6}
          - {use: folk-child-face}
          - {wash: M 22 -30 Q 15 -34 13 -39 Q 4 -30 -6 -29 Q -8 -18 -15 -9 Q -27 -20 -22 -36 Q -12 -53 8 -49 Q 23 -45 22 -30 Z, colour: umber, into: sepia, load: 1.1, ink: 0, rough: 0.6}
          - {wash: M 5 -10 Q 11 -8 16 -10 Q 11 0 5 -10 Z, colour: madder, load: 0.9, ink: 0, rough: 0}
  # Coming round the near side at a run.
  - at: [112, 70]
    stretch: [-1.04, 1.04]
    with:
      - {use: cast, at: [6, 0], stretch: [-1, 1]}
      - {along: M -6 -50 L -17 -31 -38 -33, with: [{use: stocking}]}
      - {use: folk-child-shoe, at: [-43, -34], turn: 96}
      - {along: M 2 -48 L 11 -28 6 -6, with: [{use: stocking}]}
      - {use: folk-child-shoe, at: [6, 0]}
      - {along: M 14 -88 L 29 -96 36 -111, with: [{use: limb}]}
      - {use: hand, at: [37, -113]}
      - {along: M 2 -89 L -14 -84 -27 -72, with: [{use: limb}]}
      - {wash: M 4 -96 L 15 -94 22 -89 17 -83 13 -72 Q 20 -60 21 -43 Q 10 -36 -2 -41 Q -14 -38 -22 -48 Q -32 -54 -30 -71 Q -16 -68 -3 -75 L -1 -83 -7 -88 Z, colour: azure with cerulean 0.4, into: dusk, load: 0.8, fade: 1.4, toward: 160, shade: 3, dry: 0.24, wet: 0.2, rough: 1.5, mingle: 0.4, ink: 0}
      - {wash: M 6 -92 L 15 -89 13 -72 Q 20 -60 20 -48 Q 8 -42 -6 -48 Q -2 -62 4 -73 Z, colour: white, into: shadow, toward: 180, load: 0.3, rough: 0.6, ink: 0}
      - {line: M -5 -70 Q -14 -60 -24 -56 M -4 -64 L -12 -44, width: 3.4, belly: 0.9, colour: indigo, load: 0.4, reserve: 0, wet: 0.25, pencil: 0}
      - {use: hand, at: [-28, -71]}
      - at: [10, -94]
        scale: 0.47
        turn: 4
        with:
          - {use: folk-child-face}
          - {wash: M 24 -27 Q 16 -31 14 -37 Q 6 -30 -5 -29 Q -6 -16 -13 -6 Q -26 0 -34 -8 Q -46 -8 -52 -20 Q -30 -20 -23 -36 Q -16 -54 6 -50 Q 24 -46 24 -27 Z, colour: amber, into: sienna with umber 0.3, toward: 150, load: 0.95, ink: 0, rough: 0.8}
          - {wash: M -14 -44 Q -26 -60 -31 -48 Q -32 -38 -14 -44 Q 4 -48 -2 -57 Q -12 -62 -14 -44 Z, colour: dusk, load: 1, rough: 0.2, ink: 0}
          - {line: M 5 -9 Q 10 -4 16 -9, brush: pen, rough: 0.1, colour: madder, into: madder, width: 1.8, load: 1.2}
  - at: [-42, 84]
    with:
      - {use: cast, at: [-2, 1]}
      - {along: M -10 -34 L -20 -18 -25 -2, with: [{use: limb}]}
      - {along: M 6 -6 L 24 -8 40 -4, with: [{use: leg}]}
      - {use: folk-child-shoe, at: [45, -3], turn: -80}
      - {along: M 0 -36 L 12 -42 17 -54, with: [{use: limb}]}
      - {use: hand, at: [18, -56]}
      - {wash: M -12 -42 L 0 -42 6 -36 3 -24 Q 12 -22 19 -16 Q 15 -8 19 1 Q 0 6 -19 1 Q -19 -12 -12 -22 L -17 -33 Z, colour: rose, into: madder with rose 0.4, load: 0.85, fade: 1.3, toward: 10, shade: 3, dry: 0.12, rough: 0.9, ink: 0}
      - at: [-6, -41]
        scale: 0.46
        turn: -18
        with:
          - {use: folk-child-face}
          - {wash: M 23 -30 L 12 -35 -5 -30 Q -6 -16 -11 -5 Q -30 -6 -25 -34 Q -16 -54 6 -50 Q 24 -46 23 -30 Z, colour: sepia, into: indigo, load: 1.2, ink: 0, rough: 0.8}
          - {wash: M 4 -10 Q 11 -8 17 -10 Q 11 2 4 -10 Z, colour: madder, load: 0.9, ink: 0, rough: 0}
life:
  - {seconds: 1.8, at: [-25, 72], turn: swing(-9 9), draw: [{along: M 0 0 L 10 -7 22 -13, with: [{use: leg}]}, {use: folk-child-shoe, at: [26, -14], turn: -104}]}
