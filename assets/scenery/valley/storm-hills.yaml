# The hills go as dark as the sky, but for the slope that the sun crosses.
shown: ground
from: 04-storm
until: 05-depth
depth: 64
draw:
  - {wash: M 756 153 R 820 148 900 152 1010 136 1120 142 1260 124 1400 132 1560 156 1690 166 L 1690 290 H 860 L 800 178 Z, colour: dusk with cerulean 0.4, into: indigo with cerulean 0.3, load: 0.9, fade: 1.1, toward: 5, rough: 7, wet: 0.25, edge: 0.15, grain: 0.4, ink: 0, pencil: 0}
  - {wash: M -80 230 R 120 200 300 176 440 142 540 112 630 106 720 134 800 176 880 206 L 860 300 H -80 Z, colour: indigo with viridian 0.35, into: olive with slate 0.5, load: 0.95, fade: 0.9, toward: 0, rough: 5, edge: 0.1, grain: 0.3, wet: 0.3, ink: 0, pencil: 0}
  - {wash: M 470 134 R 540 113 630 108 720 138 800 182 850 214 740 226 600 196 Z, colour: lime with ochre 0.4, into: olive with ochre 0.3, load: 0.7, toward: 30, reserve: 0.85, wet: 0.55, rough: 6, ink: 0, pencil: 0}
  - {foliage: [t(500 730 770 812 470), t(150 160 186 208 190), 22, 8], count: 5, dab: 5, loose: 0.7, colour: sienna, into: indigo, load: 0.7, reserve: 0.6, wet: 0.3, pencil: 0}
