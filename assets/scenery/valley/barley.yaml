# The brow beyond the wall stands in barley, as one quiet gold behind the bed.
shown: ground
from: 03-canopy
until: 04-storm
depth: 191
draw:
  - {colour: gamboge with cream 0.35, into: ochre with gamboge 0.3, load: 0.62, fade: 1.15, toward: 90, mingle: 0.3, reserve: 0.92, rough: 5, wet: 0.12, dry: 0.1, ink: 0, pencil: 0, with: [
      {wash: M -70 308 R 200 302 460 318 660 314 756 310 L 768 346 826 354 R 812 392 796 440 L -70 440 Z},
      {wash: M 904 338 R 950 326 1060 332 1250 352 1680 360 L 1680 440 H 906 R 900 390 896 360 Z}]}
  - {stroke: [0, 0, 90..170, 4..12], count: 16, at: [odd(540 1080) + -130..130, 344..378], width: 1.5..4, belly: 1, colour: sienna with amber 0.4, load: 0.12..0.24, reserve: 0, dry: 0.45, pencil: 0}
  - {oval: [odd(600 1070) + -150..130, 356..382, 1.4..2.2, 1.1..1.6], count: 18, colour: scarlet, load: 0.7, ink: 0, pencil: 0}
  - {wash: M 560 334 L 740 322 800 344 R 760 352 690 350 Z, brush: shadow, colour: viridian with cobalt 0.5, load: 0.35, rough: 6, pencil: 0}
