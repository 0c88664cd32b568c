# Going north, very high. They found it first time.
page: 07-return
at: [960, 96]
depth: 49
spreads: [200, 80]
parts:
  goose:
    - {line: M -7 1 L 10 -2, width: 2.6, colour: indigo, load: 0.95, tip: 0.4}
    - {wash: M -4 0 Q -2 -6 -9 -12 Q 2 -9 3 -1 Z M -3 1 L -5 6 3 0 Z, ink: 0, colour: indigo, into: dusk, load: 0.95, rough: 0.2}
draw:
  - {use: goose, at: [0, -14]}
life:
  - seconds: 16
    at: [swing(-3 3), wave(0 -3)]
    draw:
      - {use: goose, at: [-24, -22], scale: 0.95, turn: -6}
      - {use: goose, at: [-50, -27], scale: 0.9, turn: 4}
      - {use: goose, at: [-80, -37], scale: 0.8, turn: -8}
      - {use: goose, at: [-17, 2], turn: -10}
      - {use: goose, at: [-40, 13], scale: 0.9, turn: 0}
      - {use: goose, at: [-58, 30], scale: 0.9, turn: -12}
      - {use: goose, at: [-90, 42], scale: 0.8, turn: -3}
