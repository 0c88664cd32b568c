# Each has her ribbon. The smallest is doing the part where everybody falls down.
page: 02-roots
shown: sender
at: [1340, 776]
depth: 850
spreads: [210, 130]
parts:
  ribbon:
    - {trace: 2.4, tip: 1.5, load: 0.8, reserve: 0.9, rough: 0.7, edge: 0.4, dry: 0.1}
  cast:
    - {wash: M -12 0 R 0 -3 18 -5 40 -4 54 0 42 4 24 6 6 3 Z, colour: violet with bottle 0.35, into: violet with azure 0.3, toward: 0, load: 0.8, fade: 0.5, reserve: 0, wet: 0.25, dry: 0.12, rough: 2.5, ink: 0, pencil: 0}
  blades:
    - {stroke: [0, 0, -3..4, -9..-4], count: 6, at: [t(-11 11), 0..3], width: 1.4, tip: 0.2, bend: -0.2..0.2, colour: sap with bottle 0..0.3, load: 0.6, reserve: 0.4, pencil: 0}
  # Laughing, in profile.
  face:
    - {wash: M -9 -12 L 7 -6 6 6 10 14 -14 12 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
    - {wash: M -16 -38 Q 0 -50 15 -40 Q 20 -33 19 -26 Q 26 -19 21 -16 Q 22 -6 15 -1 Q 4 3 -6 -4 Q -18 -14 -16 -38 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
    - {wash: M -10 -10 Q 0 2 8 1 L 6 9 -10 3 Z, colour: violet with rose 0.5, into: rose, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.35}
    - {glow: [5, -15, 11, 9], colour: rose with scarlet 0.3, reserve: 0, load: 0.6}
    - {line: M 6 -25 Q 10 -30 15 -26, brush: pen, width: 2.4, load: 1.3, rough: 0, dry: 0}
    - {wash: M 11 -12 Q 16 -10 21 -12 L 19 -6 Q 13 -6 11 -12 Z, colour: madder, load: 0.85, ink: 0, rough: 0}
  # Leaning out from the pole, with a knee up.
  skipping:
    - at: [-4, -56]
      turn: wave(6 -10)
      with:
        - {wash: M 0 -6 L 23 -3 Q 29 -1 27 6 L 21 29 17 28 Q 15 16 18 8 L -2 7 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
        - {line: M 20 23 L 19 29, width: 5.4, colour: white, into: violet, load: 0.3, reserve: 1}
        - {use: folk-child-shoe, at: [16, 33], turn: 44}
    - {wash: M -18 -56 H -3 Q 1 -42 3 -32 Q 2 -20 2 -6 H -3 Q -9 -20 -6 -30 Q -14 -42 -18 -56 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
    - {wash: M -14 -46 L 1 -48 3 -33 -7 -30 Z, colour: violet with rose 0.5, into: rose, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.35}
    - {line: M -1 -12 L -0.5 -6, width: 5.8, colour: white, into: violet, load: 0.3, reserve: 1}
    - {use: folk-child-shoe, turn: wave(0 14)}
    - {wash: M -16 -93 L 0 -101 10 -114 Q 9 -120 14 -120 Q 18 -118 15 -112 Q 10 -101 4 -96 L -11 -85 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
    - at: [-14, -69]
      turn: wave(2 -6)
      with:
        - {wash: M -8 0 L 8 -5 Q 20 2 30 8 Q 29 17 21 19 Q 16 28 6 26 Q -4 33 -13 27 Q -26 29 -30 21 Q -39 19 -41 9 Q -22 12 -8 0 Z, colour: gamboge, into: amber with sienna 0.3, load: 0.78, fade: 1.5, toward: 30, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
        - {wash: M 2 -2 L 8 -4 Q 14 8 28 11 L 21 19 Q 16 28 6 26 Q 8 12 2 -2 Z M -3 3 Q -2 18 -6 29 L -14 27 Q -6 16 -3 3 Z M -9 5 Q -16 18 -22 26 L -29 21 Q -16 15 -9 5 Z, colour: sienna with rose 0.4, into: violet with rose 0.4, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.42}
        - {line: M -10 4 Q -22 13 -37 12, width: 4, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, reserve: 0.8, wet: 0.3, dry: 0.15}
    - {wash: M -30 -90 Q -24 -96 -16 -96 Q -10 -100 -6 -94 L -8 -87 Q -5 -80 -5 -72 L -22 -66 Q -23 -76 -30 -90 Z, colour: gamboge, into: amber, load: 0.78, fade: 1.4, toward: 10, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - {wash: M -14 -90 L -7 -92 -5 -72 -15 -69 Q -11 -78 -14 -90 Z, colour: sienna with rose 0.4, into: violet with rose 0.4, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.42}
    - {line: M -6 -72 L -22 -67, width: 3.4, colour: cream, into: violet, load: 0.35, reserve: 0.9}
    - {leaf: [0, 0, t(-20 -15), t(-4 5)], count: 2, at: [-22, -67], turn: swing(-12 12), width: 4.5, bend: 0.25, colour: white, into: violet, load: 0.4, reserve: 0.9, ink: 0.15}
    - at: [-26, -88]
      turn: wave(-4 9)
      with:
        - {wash: M -1 -4 L -16 6 -28 5 Q -35 1 -37 5 Q -35 10 -28 9 Q -20 13 -13 11 L 3 4 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
        - {wash: M 4 -5 Q -4 -8 -10 0 L -5 8 Q 5 6 4 -5 Z, colour: gamboge, into: amber, load: 0.6, toward: 70, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - at: [-22, -97]
      scale: 0.46
      turn: wave(-24 -16)
      with:
        - {at: [-16, -22], turn: swing(-14 14), with: [{line: M 0 0 R -14 10 -30 8 -44 -2 M 2 6 R -10 20 -26 22 -40 18, width: 10, tip: 0.3, colour: umber with sienna 0.4, into: sepia, load: 0.9, reserve: 0.9, rough: 1.2, wet: 0.15}]}
        - {use: face}
        - {wash: M 20 -35 Q 12 -38 8 -38 Q 2 -28 -4 -25 Q -6 -14 -13 -9 Q -27 -18 -23 -36 Q -12 -54 8 -50 Q 20 -46 20 -35 Z, colour: sienna, into: sepia with violet 0.3, toward: 80, load: 0.85, fade: 1.5, ink: 0, rough: 0.8, wet: 0.15}
        - {line: M 6 -46 Q -10 -48 -17 -34, width: 6, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, wet: 0.3, dry: 0.15, reserve: 0.5}
  # Coming round the near side at a run, to the left.
  running:
    - at: [5, -54]
      turn: wave(8 -10)
      with:
        - {wash: M -8 0 L 6 -5 17 15 Q 28 11 40 12 L 40 17 Q 26 22 15 25 Q 10 25 7 20 Z, colour: dusk with violet 0.4, into: indigo, load: 1.05, wet: 0.12, rough: 0.4, ink: 0}
        - {at: [45, 13], turn: -70, with: [{use: folk-child-shoe, stretch: [-1, 1]}]}
    - {wash: M -10 -56 L 6 -52 Q -2 -40 -8 -30 Q -1 -20 1 -6 H -4 Q -11 -18 -17 -28 Q -19 -32 -16 -38 Z, colour: dusk with violet 0.3, into: indigo, toward: -40, load: 0.8, fade: 1.5, wet: 0.1, rough: 0.4, ink: 0}
    - {use: folk-child-shoe, at: [-1, 0], stretch: [-1, 1]}
    - {wash: M -19 -90 L -34 -94 -43 -106 Q -42 -112 -47 -112 Q -52 -110 -48 -104 Q -44 -94 -37 -89 L -20 -82 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
    - at: [-7, -68]
      turn: wave(3 -7)
      with:
        - {wash: M -9 1 L 7 -5 Q 20 -2 28 1 Q 35 2 41 -2 Q 42 9 33 13 Q 30 23 19 22 Q 12 30 2 27 Q -8 32 -15 26 Q -14 12 -9 1 Z, colour: azure, into: dusk with violet 0.5, load: 0.6, fade: 1.6, toward: 20, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
        - {wash: M 6 0 Q 20 6 33 13 L 28 19 Q 16 8 6 0 Z M 3 3 Q 14 12 19 22 L 10 27 Q 8 14 3 3 Z, colour: violet, into: violet with plum 0.3, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.65}
        - {line: M 10 -3 Q 24 3 38 1, width: 3.5, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, reserve: 0.8, wet: 0.3, dry: 0.15}
        - {wash: M -9 0 L 0 -2 Q 2 10 9 20 Q 0 27 -6 24 L -15 25 Q -15 12 -9 0 Z, colour: cream, into: violet, toward: 10, load: 0.2, fade: 2.6, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - {wash: M -27 -91 Q -22 -95 -16 -95 Q -8 -96 -5 -88 Q -3 -80 1 -72 L -16 -66 Q -20 -74 -23 -81 L -29 -83 Z, colour: azure, into: dusk with violet 0.4, load: 0.6, fade: 1.5, toward: 10, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - {wash: M -22 -86 L -15 -88 -7 -70 -16 -66 Z, colour: cream, into: violet, toward: 30, load: 0.2, fade: 2, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - {line: M -15 -68 L 0 -73 Q 8 -78 16 -75, width: 2.8, tip: 0.5, colour: cream, into: violet, load: 0.3, reserve: 0.9}
    - at: [-10, -88]
      turn: wave(6 -12)
      with:
        - {wash: M 1 -4 L 17 0 Q 24 -2 30 -6 Q 35 -11 38 -7 Q 38 -3 32 -2 Q 24 5 17 6 L -1 4 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
        - {wash: M -5 -4 Q 2 -9 10 -4 L 8 6 Q -4 8 -5 -4 Z, colour: azure with cream 0.4, into: dusk with violet 0.5, load: 0.55, fade: 1.5, toward: 70, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
    - at: [-19, -95]
      stretch: [-0.46, 0.46]
      turn: wave(-6 2)
      with:
        - {use: face}
        - {at: [-12, -26], turn: swing(-10 10), with: [{wash: M 0 -16 Q -16 -2 -30 -4 Q -40 -6 -48 -2 Q -40 2 -36 6 L -46 12 Q -32 16 -24 15 Q -8 26 4 12 Z, colour: amber with honey 0.5, into: sienna with violet 0.2, load: 0.8, toward: 80, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}]}
        - {wash: M 22 -32 Q 12 -35 9 -38 Q 3 -28 -4 -26 Q -5 -16 -12 -8 Q -24 -18 -22 -36 Q -12 -54 8 -50 Q 22 -46 22 -32 Z, colour: honey, into: sienna, toward: 60, load: 0.85, ink: 0, rough: 0.8, wet: 0.15}
        - {petal: [-14, -44, t(-31 -8), t(-50 -61)], count: 2, width: 11, colour: rose, into: madder, load: 0.8, reserve: 1}
draw:
  - {along: M -2 -222 C -16 -170 -50 -122 -96 -85, colour: rose, into: rose with plum 0.3, with: [{use: ribbon}]}
  - {along: M 6 -222 C 14 -160 34 -90 66 -41, colour: white, into: azure, with: [{use: ribbon}]}
  - {along: M 0 -222 C -12 -150 -8 -40 -30 21, colour: gamboge, into: amber, with: [{use: ribbon}]}
  - {line: M -96 -85 Q -104 -76 -98 -68 T -98 -54, width: 3, tip: 0.3, colour: rose, load: 0.8, reserve: 0.9}
  - {line: M 66 -41 Q 62 -30 68 -24 T 70 -10, width: 3, tip: 0.3, colour: azure, load: 0.8, reserve: 0.9}
  - {use: cast, at: [-114, 32]}
  - {use: cast, at: [108, 70]}
  - {use: blades, count: 2, at: [t(-116 112), t(33 71)]}
  # Down on the grass, propped on one arm, with her skirt over her knees.
  - at: [-42, 80]
    with:
      - {use: cast, at: [-18, 2], stretch: [1.5, 1.4]}
      - {wash: M 0 -16 L 19 -29 Q 24 -31 27 -26 L 38 -8 34 -5 Q 25 -12 21 -20 L 6 -6 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
      - {line: M 34 -10 L 36 -6, width: 5.4, colour: white, into: violet, load: 0.3, reserve: 1}
      - {use: folk-child-shoe, at: [39, -2], turn: -24}
      - {wash: M -4 -11 L 22 -9 Q 34 -6 45 -2 L 44 3 Q 32 4 22 0 L -2 3 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
      - {line: M 40 -1 L 45 1, width: 5.6, colour: white, into: violet, load: 0.3, reserve: 1}
      - {use: folk-child-shoe, at: [50, 2], turn: -66}
      - {wash: M -11 -40 L 2 -46 8 -57 Q 7 -63 12 -63 Q 16 -61 13 -55 Q 11 -46 6 -41 L -7 -33 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
      - {wash: M -23 -37 Q -18 -43 -10 -42 Q -5 -45 -2 -40 L -3 -33 -1 -22 Q 6 -22 13 -28 Q 18 -22 15 -14 Q 20 -6 16 3 Q 6 7 -4 5 Q -14 7 -21 2 Q -21 -9 -16 -18 Q -21 -26 -23 -37 Z, colour: rose, into: madder with rose 0.5, load: 0.72, fade: 1.4, toward: 30, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
      - {wash: M -8 -36 L -3 -36 -1 -21 Q 6 -15 15 -14 L 4 -10 Q -6 -12 -14 -18 Q -6 -22 -8 -36 Z M -20 0 Q -4 -4 17 -4 L 16 3 -4 6 Z, colour: violet with rose 0.4, into: violet, reserve: 0, wet: 0.55, edge: 0.1, rough: 1, pencil: 0, load: 0.4}
      - {line: M -16 -12 Q -6 -6 10 -9 M 1 -21 L 12 -25, width: 3, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, wet: 0.3, dry: 0.15, reserve: 0.6}
      - {wash: M -24 -35 Q -29 -26 -30 -18 L -32 -3 -39 1 Q -34 4 -28 1 L -25 -17 -17 -31 Z, colour: rose with ochre 0.62, into: rose with sienna 0.35, load: 0.5, fade: 1.5, toward: 40, edge: 0.3, grain: 0.2, rough: 0.25, wet: 0.06, ink: 0.2}
      - {wash: M -17 -40 Q -26 -41 -28 -29 L -19 -26 Q -13 -33 -17 -40 Z, colour: rose, into: rose with violet 0.3, load: 0.6, fade: 1.4, grain: 0.6, edge: 0.45, wet: 0.2, dry: 0.1, rough: 1.1, ink: 0}
      - at: [-14, -43]
        scale: 0.44
        turn: -28
        with:
          - {use: face}
          - {wash: M 21 -33 L 8 -35 -1 -30 Q -1 -16 -6 -6 Q -20 2 -32 -8 Q -25 -18 -24 -34 Q -16 -54 6 -50 Q 21 -46 21 -33 Z, colour: umber with violet 0.3, into: indigo, load: 1, fade: 1.3, ink: 0, rough: 1, wet: 0.15}
          - {line: M 6 -45 Q -12 -46 -17 -30, width: 6, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, wet: 0.3, dry: 0.15, reserve: 0.45}
      - {use: blades, at: [-26, 6], scale: 0.7}
life:
  - {seconds: 1.5, frames: 12, at: [-110 + wave(0 2), 32 + wave(0 -2.5)], draw: [{use: skipping}]}
  - {seconds: 1.3, frames: 12, at: [112 + wave(0 -1.5), 70 + wave(0 -2.5)], draw: [{use: running, scale: 1.03}]}
