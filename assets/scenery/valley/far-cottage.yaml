# Mrs Arden's cottage, and its white in the water.
shown: later
after: 14
spreads: [1, 1]
from: 07-return
depth: 204
at: [1288, 258]
draw:
  - {wash: M 16 0 V -21 L 23 -35 32 -21 V -2 Z, colour: cobalt, load: 0.4, ink: 0.2}
  - {wash: M -28 0 V -22 H 16 V 0 Z, colour: white, ink: 0.3}
  - {box: [-18, -45, 6, 11], colour: brick, ink: 0.2}
  - {wash: M -32 -21 L -23 -37 H 23 L 17 -21 Z, colour: slate with dusk 0.4, into: slate, load: 0.9, ink: 0.2}
  - {box: [t(-23 6), -16, 6, 7], count: 2, colour: indigo, load: 1, ink: 0}
  - {box: [-9, -15, 7, 15], colour: madder, load: 1, ink: 0}
  - {stroke: [-26..-14, 0, 10..22, 0], count: 5, at: [0, t(27 46)], width: 3, belly: 1, brush: lift, reserve: 1}
