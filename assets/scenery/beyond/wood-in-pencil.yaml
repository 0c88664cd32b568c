# The wood as it is first noted down.
shown: sketch
from: 03-canopy
until: 04-storm
depth: 194
parts:
  treetop:
    - {line: M -32 10 q -8 -12 4 -17 q 0 -13 14 -11 q 8 -11 20 -3 q 14 -3 16 9 q 13 4 9 17, width: 0.8, pencil: 0.8}
    - {stroke: [t(4 26), t(8 0), t(-3 20), t(20 14)], count: 6, width: 0.8, pencil: 0.45}
draw:
  - {use: treetop, count: 14, at: [t(566 606 650 686 528 496 716 678 584 630 540 656 700 574), t(250 238 242 254 262 286 278 282 274 276 296 310 320 320)], scale: t(0.66 0.76 0.7 0.6 0.62 0.64 0.6 0.76 0.8 0.9 0.8 0.8 0.66 0.64)}
  - {stroke: [0, 0, -1..1, 10], count: 9, at: [t(496 716) + -8..8, 324..330], width: 1, pencil: 0.7}
