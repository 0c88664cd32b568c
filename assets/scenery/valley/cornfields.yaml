# Corn on the hill, the flats and the far bank, and shoals where the river has dropped.
shown: ground
from: 03-canopy
until: 04-storm
depth: 165
parts:
  hedgerow:
    - {every: 7..15, upright: true, with: [{foliage: [0, 0, 6..11, 2.5..5.5], dab: 4, colour: viridian with sap 0.3, into: viridian with dusk 0.4, load: 0.3..0.55, reserve: 0.7, wet: 0.3, pencil: 0}]}
draw:
  - {colour: gamboge with cream 0.1..0.5, into: ochre with gamboge 0..0.5, load: 0.58, toward: 0, reserve: 0.85, rough: 5, edge: 0.25, wet: 0.3, dry: 0.12, ink: 0, pencil: 0, with: [
      {wash: M 300 178 R 400 154 484 130 L 492 172 R 466 198 420 226 L 280 232 Z},
      {wash: M 744 162 R 790 176 850 200 L 826 214 R 776 194 752 176 Z},
      {wash: M 690 196 L 756 190 818 218 740 232 660 226 Z, load: 0.45},
      {wash: M 730 238 L 856 216 R 880 232 930 250 L 850 268 760 262 Z},
      {wash: M -60 250 L 200 232 500 232 480 262 -60 300 Z},
      {wash: M 1000 204 R 1060 197 1150 198 L 1130 222 R 1060 216 1020 211 Z},
      {wash: M 1262 202 L 1420 192 1660 208 V 250 L 1400 244 1280 232 Z},
      {wash: M 1070 178 L 1180 167 1300 173 1250 188 1110 189 Z, load: 0.4}]}
  - {along: M 492 172 R 466 198 420 228, with: [{use: hedgerow}]}
  - {along: M 750 180 R 780 198 830 216, with: [{use: hedgerow}]}
  - {along: M 1262 200 L 1420 191, with: [{use: hedgerow}]}
  - {colour: cream with ochre 0.3, into: stone with cream 0.5, load: 0.45, reserve: 1, rough: 2.5, dry: 0.1, ink: 0, pencil: 0, with: [
      {wash: M 990 196 R 950 204 960 216 1050 230 1160 240 1300 252 1420 256 L 1220 235 1060 219 978 205 Z},
      {wash: M 1236 292 R 1280 284 1350 290 1390 302 1310 302 Z},
      {wash: M 1010 243 R 1050 241 1110 252 1060 252 Z},
      {wash: M 1150 304 R 1200 316 1260 332 1340 356 L 1230 352 Z}]}
  # Heat takes the edge off the distance.
  - {glow: [t(330 900 1360), t(190 176 160), 300, 44], count: 3, colour: cream with rose 0.2, load: 0.5, reserve: 0.42}
  - {along: M 732 238 R 800 228 856 217, with: [{use: hedgerow}]}
  - {along: M 770 264 R 850 268 920 252, with: [{use: hedgerow}]}
