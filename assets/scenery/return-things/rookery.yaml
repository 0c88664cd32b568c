# The old nests, with a stick put in.
page: 07-return
at: [282, 372]
depth: 48
spreads: [130, 120]
parts:
  rook:
    - {line: M -8 -2 Q -4 -5 0 0 Q 4 -6 9 -4, width: 2.2, colour: indigo with sepia 0.5, load: 1.3, belly: 0.7, rough: 0.1}
draw:
  - {foliage: [-36, 4, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {foliage: [-16, -14, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {foliage: [8, 0, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {foliage: [-8, 18, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {foliage: [40, 10, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {foliage: [58, 24, 8, 5.5], pencil: 0.25, colour: sepia with indigo 0.5, into: indigo, load: 1.2, dab: 2, loose: 0.9}
  - {use: rook, at: [t(-40 60), t(-36 -52 -24) + -8..8], scale: 0.7..1, count: 4, turn: -25..25}
life:
  - seconds: 12
    at: [swing(-24 30), wave(-66 -76)]
    draw:
      - {use: rook, at: [0, 0]}
