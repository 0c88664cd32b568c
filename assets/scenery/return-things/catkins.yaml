# Hazel catkins, and the small red flower that does the nuts.
page: 07-return
at: [200, 100]
depth: 312
spreads: [230, 150]
parts:
  tail:
    - {line: M 0 0 Q 3 18 0 40, width: 7, colour: gamboge with lime 0.4, into: lime with olive 0.4, load: 0.95, belly: 0.45, reserve: 1, rough: 1.6, pencil: 0.7}
    - {oval: [0, 0, 1.6, 1], ink: 0, colour: sienna, load: 0.45, count: 8, at: [-1..4, t(5 37)], reserve: 0}
draw:
  - {use: tail, at: [t(-119 -109), -38], scale: 0.7..1.25, count: 3, turn: t(10 -10)}
  - {use: tail, at: [t(-55 -45), -38], scale: 0.7..1.25, count: 2, turn: t(7 -7)}
  - {use: tail, at: [t(35 45), 18], scale: 0.7..1.25, count: 2, turn: t(7 -7)}
  - {use: tail, at: [t(91 101), 36], scale: 0.7..1.25, count: 3, turn: t(10 -10)}
  - {use: tail, at: [t(-95 -85), 57], scale: 0.7..1.25, count: 3, turn: t(10 -10)}
  - {use: tail, at: [t(-137 -127), 116], scale: 0.7..1.25, count: 3, turn: t(10 -10)}
  - {use: tail, at: [t(57 67), -70], scale: 0.7..1.25, count: 2, turn: t(7 -7)}
  - {use: tail, at: [t(113 123), -18], scale: 0.7..1.25, count: 2, turn: t(7 -7)}
  - {use: tail, at: [t(-15 -5), 79], scale: 0.7..1.25, count: 2, turn: t(7 -7)}
  - {oval: [0, 0, 1.6, 2], ink: 0, colour: madder, load: 1, count: 3, at: [t(-62 90 172), t(32 -40 -4)]}
life:
  - seconds: 4
    at: [186, -33]
    turn: swing(-5 5)
    draw:
      - {use: tail, at: [t(-3 3), 0], scale: t(1.1 0.8), count: 2, turn: t(6 -8)}
  - seconds: 5
    at: [2, -26]
    turn: swing(-5 5)
    draw:
      - {use: tail, at: [t(-3 3), 0], scale: t(1.1 0.8), count: 2, turn: t(6 -8)}
