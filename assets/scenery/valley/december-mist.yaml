# The hills are flat greys, and mist lies in between.
shown: ground
from: 05-depth
until: 06-loom
depth: 66
draw:
  - {wash: M -80 230 R 120 200 300 176 440 142 540 112 630 106 720 134 800 176 880 206 L 860 290 H -80 Z, colour: shadow with rose 0.2, into: shadow with cerulean 0.5, load: 0.7, fade: 0.55, toward: 90, wet: 0.25, ink: 0, pencil: 0}
