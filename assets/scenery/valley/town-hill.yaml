# The upper town's hill is one wash, firm along the skyline and lost in the valley's haze.
shown: ground
depth: 62
parts:
  hedgerow:
    - {every: 8..14, upright: true, with: [{foliage: [0, 0, 7..12, 3..6], dab: 4, colour: viridian, into: cobalt with cerulean 0.5, load: 0.2..0.4, reserve: 0, wet: 0.4, pencil: 0}]}
draw:
  - wash: M -80 230 R 120 200 300 176 440 142 540 112 630 106 720 134 800 176 880 206 L 860 270 H -80 Z
    colour: sap with lime 0.4
    into: cerulean with viridian 0.45
    load: 0.55
    fade: 0.7
    toward: 80
    reserve: 0.95
    rough: 4
    wet: 0.06
    dry: 0.1
    ink: 0
    pencil: 0
  - {wash: M 650 112 R 720 136 800 178 872 206 780 226 700 210 690 160 Z, colour: cobalt with viridian 0.35, into: cerulean, load: 0.26, reserve: 0, wet: 0.5, ink: 0, pencil: 0}
  - {line: M 760 226 R 690 214 650 202 704 188 690 172, width: 5, tip: 0.4, brush: lift, colour: cream, into: cream, load: 0.4, reserve: 0.9, dry: 0.15}
  # Hedges go over the hill, and show its shape.
  - {along: M 500 170 R 470 196 420 226, with: [{use: hedgerow}]}
  - {along: M 740 156 R 770 190 830 214, with: [{use: hedgerow}]}
  - {along: M 440 222 R 540 232 660 228, with: [{use: hedgerow}]}
