# The sun is low on the left, so every tree lies down across the lawn with holes of gold in it.
shown: ground
from: 03-canopy
until: 04-storm
depth: 488
parts:
  # 400 long, from the origin.
  crown:
    - {foliage: [t(14 96), t(0 -4 5 -3 4), t(24 30 27 24 22), t(15 24 22 16 8)], count: 5, stretch: [3.5, 1], dab: 5, loose: 0.55, colour: viridian with dusk 0.35, into: viridian with cerulean 0.6, load: 0.6, mingle: 1, reserve: 0.75, wet: 0.3, edge: 0.6, grain: 0.6, pencil: 0}
    - {oval: [20..430, odd(-1 1) * 10..34, 14..44, 1.4..3.2], count: 26, colour: viridian with cobalt 0.4, load: 0.6, reserve: 0.55, wet: 0.15, rough: 3, ink: 0, pencil: 0}
    - {oval: [30..350, -18..18, 5..17, 1.4..3], count: 22, colour: gamboge with cream 0.5, load: 0.75, reserve: 0.9, wet: 0.25, rough: 2, ink: 0, pencil: 0}
draw:
  - {use: crown, at: [-50, 516], turn: 5, stretch: [1.25, 1.25]}
  - {use: crown, at: [-60, 664], turn: 7, stretch: [1.05, 1.2]}
  - {use: crown, at: [-60, 820], turn: 7, stretch: [0.95, 1.35]}
  - {use: crown, at: [1270, 500], turn: 7, stretch: [1, 1]}
  - {use: crown, at: [1440, 636], turn: 8, stretch: [0.6, 1]}
  - {use: crown, at: [110, 566], turn: 7, stretch: [0.8, 0.5]}
  - {use: crown, at: [1330, 822], turn: 6, stretch: [0.9, 1.1]}
  - {wash: M 250 494 L 292 490 400 506 500 508 496 518 440 518 480 534 472 544 370 520 Z, colour: viridian with dusk 0.5, load: 0.55, reserve: 0.4, rough: 5, wet: 0.2, pencil: 0}
  # The tips of them reach the bed, and are kept thin there.
  - {oval: [0, 0, 20..56, 2..4.5], count: 22, at: [t(520 380) + -50..130, t(540 770) + -16..16], turn: 7, colour: cobalt with viridian 0.4, load: 0.22, reserve: 0, wet: 0.25, rough: 3, ink: 0, pencil: 0}
  - {glow: [t(640 1100), 660, 420, 220], count: 2, colour: gamboge with amber 0.2, load: 0.1}
