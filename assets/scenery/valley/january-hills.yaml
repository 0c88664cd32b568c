# Snow hills, blue against the afterglow.
shown: ground
from: 06-loom
until: 07-return
depth: 66
draw:
  - {wash: M 756 153 R 820 150 900 156 1010 138 1120 146 1260 126 1400 136 1560 160 1690 170 L 1690 196 1100 186 880 200 Z, colour: dusk with cobalt 0.6, into: cobalt with rose 0.3, load: 0.75, fade: 0.6, toward: 90, wet: 0.15, ink: 0, pencil: 0}
  - {wash: M -80 230 R 120 200 300 176 440 142 540 112 630 106 720 134 800 176 880 206 L 860 290 H -80 Z, colour: cobalt with rose 0.25, into: cobalt with dusk 0.3, load: 0.45, fade: 1.7, toward: 10, wet: 0.08, ink: 0, pencil: 0}
  - {line: M 500 170 R 470 196 420 226 M 740 156 R 770 190 830 214 M 300 190 R 200 230 60 250, width: 3, colour: indigo, load: 0.6, dry: 0.5, rough: 3, pencil: 0}
