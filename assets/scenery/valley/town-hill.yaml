# The upper town's hill is one wash, firm along the skyline and lost in the valley's haze.
shown: ground
depth: 62
draw:
  - wash: M -80 230 R 120 200 300 176 440 142 540 112 630 106 720 134 800 176 880 206 L 860 270 H -80 Z
    colour: lime with viridian 0.35
    into: cerulean with viridian 0.25
    load: 0.48
    fade: 0.6
    toward: 60
    reserve: 0.95
    rough: 4
    wet: 0.14
    dry: 0.1
    ink: 0
    pencil: 0
  - {wash: M 650 112 R 720 136 800 178 872 206 780 226 700 210 690 160 Z, colour: cobalt with viridian 0.35, into: cerulean, load: 0.26, reserve: 0, wet: 0.5, ink: 0, pencil: 0}
  - {line: M 760 226 R 690 214 650 202 704 188 690 172, width: 5, tip: 0.4, brush: lift, colour: cream, into: cream, load: 0.4, reserve: 0.9, dry: 0.15}
