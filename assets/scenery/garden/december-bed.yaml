# Cold dark soil, with rime along each plot's edge.
shown: always
from: 05-depth
until: 06-loom
depth: 486.5
each_plot:
  - {box: [-84, -36, 168, 73], round: 13, reserve: 0, rough: 8, wet: 0.35, edge: 0.1, grain: 0.8, toward: 90, ink: 0, pencil: 0, colour: slate with umber 0.4, into: sepia with slate 0.5, load: 0.5}
  - {stroke: [-84, odd(-36 36), 20..84, odd(-36 36)], count: 2, width: 5, belly: 0.7, brush: lift, dry: 0.55, rough: 4}
  - {stroke: [-5, 0, 5, -1], count: 12, at: [-78..78, -30..32], width: 1.8, belly: 1, bend: -0.3, brush: lift}
