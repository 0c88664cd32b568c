# One ewe calls, and hers takes no notice.
page: 07-return
at: [330, 672]
depth: 115
spreads: [170, 70]
parts:
  sheep:
    - {oval: [14, 0, 30, 3.5], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
    - {line: M -15 -14 L -16 0 M -9 -14 V 0 M 11 -14 L 10 0 M 17 -14 L 19 0, width: 3, colour: sepia, load: 1.1, tip: 0.7}
    - {foliage: [0, -23, 24, 14], pencil: 0.7, colour: white, into: cream with violet 0.5, load: 0.4, dab: 5, loose: 0.2, reserve: 1, toward: 70, fade: 1.5}
    - {wash: M 19 -36 Q 28 -40 35 -27 Q 33 -21 26 -24 L 20 -29 12 -31 Z, ink: 0.15, colour: sepia with indigo 0.5, into: indigo, load: 1.1, rough: 0.3}
draw:
  - {glow: [20, -14, 120, 34], reserve: 0, colour: sap, load: 0.45}
  - {use: sheep, at: [-30, 0], scale: 1.15}
  - {use: sheep, at: [22, 4], scale: 0.55, stretch: [-1, 1.15]}
  - {use: sheep, at: [92, -8], scale: 0.58, turn: -16, stretch: [1, 1.15]}
