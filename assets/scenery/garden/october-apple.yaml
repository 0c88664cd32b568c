# What leaves the apple tree has left, with the sun full on them, and the last red apples.
shown: ground
from: 04-storm
at: [265, 492]
until: 05-depth
depth: 493
parts:
  leaves:
    - {foliage: [4, 6, 50, 29], dab: 10, loose: 1, colour: gamboge with sienna 0.2..0.8, into: brick with sepia 0.1..0.5, load: 0.85..1, fade: 1.1, toward: 40, reserve: 0.95, wet: 0.25, edge: 0.7, turn: -14..14, pencil: 0.24}
    - {foliage: [-13, -7, 33, 17], dab: 8, loose: 0.95, colour: gamboge, into: amber with gamboge 0.4 or lime with olive 0.3, load: 0.95, reserve: 0.9, wet: 0.3, turn: -24..6, pencil: 0}
    - {foliage: [12..26, 18..26, 20, 6], dab: 6, loose: 1, colour: madder with sepia 0.5, into: indigo, load: 0.45, reserve: 0, turn: -20..20, when: -1..2}
  apple:
    - {oval: [0, 0, 5.4, 5], colour: scarlet with amber 0.3, into: madder, load: 1.1, fade: 1.3, toward: 30, ink: 0.4, pencil: 0.4}
    - {oval: [-1.8, -1.8, 1.4, 1.1], brush: lift, colour: cream, dry: 0}
draw:
  - {line: M -19 -6 R -13 -40 -19 -92 -34 -120 -56 -146, width: 5, belly: 1, colour: gamboge with amber 0.5, load: 0.8, reserve: 0.8, dry: 0.3, pencil: 0}
  - {use: leaves, count: 17, at: [t(-10 44 -62 96 -112 10 -52 134 -140 66 -92 150 -130 -24 104 40 150), t(-348 -338 -330 -298 -292 -300 -282 -258 -246 -272 -238 -222 -204 -238 -226 -226 -172)], scale: t(0.7 0.66 0.8 0.7 0.76 0.72 0.66 0.5 0.66 0.6 0.62 0.42 0.5 0.42 0.48 0.36 0.34)}
  - along: M -170 -200 R -150 -300 -60 -364 44 -366 132 -306 174 -216 96 -200 20 -216 -70 -196 Z
    with:
      - {use: blown-leaf, count: 130, inside: true, turn: 0..360, scale: 0.45..0.8}
      - {use: blown-leaf, count: 50, on: 0..1, at: [-16..16, -16..16], turn: 0..360, scale: 0.45..0.75}
  - {use: apple, count: 9, at: [t(-124 -96 -70 -30 22 58 92 128 150), t(-186 -262 -212 -216 -266 -244 -204 -234 -156)]}
  - {use: apple, count: 5, at: [t(-20 36 60 118 150), t(22 16 28 20 34)], scale: 0.9}
