# Snow along the wall, and drifted at its foot.
shown: ground
from: 06-loom
until: 07-return
depth: 447
parts:
  cap:
    - {trace: 46, at: [0, 28], colour: dusk, into: dusk, load: 0.4, reserve: 0, wet: 0.3}
    - {trace: 15, colour: white, reserve: 1, rough: 4, ink: 0.12}
    - {every: 20..44, upright: true, with: [{oval: [0, 4, 12..24, 5..8], colour: white, into: cobalt, load: 0.1, fade: 3.6, toward: 90, ink: 0, pencil: 0}]}
    - {every: 40..70, upright: true, with: [{oval: [0, 64, 40..60, 7..14], colour: cobalt with white 0.3, into: cobalt, load: 0.6, wet: 0.3, ink: 0, pencil: 0}]}
draw:
  - {along: M -50 398 R 240 386 520 382 752 383, with: [{use: cap}]}
  - {along: M 950 383 R 1150 384 1400 390 1650 402, with: [{use: cap}]}
  - {wash: M 806 446 H 896 L 930 490 H 780 Z, colour: white, into: cobalt, load: 0.15, wet: 0.4, ink: 0, pencil: 0}
  - count: 2
    at: [t(790 910), 446]
    with:
      - {wash: M -22 -81 Q -22 -93 -8 -93 H 8 Q 22 -93 23 -81 Q 0 -77 -22 -81 Z M -10 -98 C -11 -115 11 -115 10 -98 Q 0 -102 -10 -98 Z, colour: white, shade: 3, ink: 0.25}
