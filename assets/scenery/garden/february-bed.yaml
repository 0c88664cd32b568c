# Wet soil that shines, with a thread of snow in the furrows.
shown: always
from: 07-return
depth: 486.5
each_plot:
  - {box: [-84, -36, 168, 73], round: 13, reserve: 0, rough: 8, wet: 0.35, edge: 0.1, grain: 0.8, toward: 90, ink: 0, pencil: 0, colour: umber with sienna 0.3, into: sepia with plum 0.3, load: 0.42}
  - {stroke: [-80..-40, -35, 0..70, -35], when: -1..2, width: 6, belly: 1, colour: white, into: cobalt, load: 0.3, reserve: 1, rough: 4, pencil: 0}
  - {stroke: [-14..-6, 0, 6..18, 0], count: 4, at: [-66..66, -20..32], width: 2.2, belly: 1, colour: cerulean, into: white, load: 0.5, reserve: 0.85, dry: 0.2, pencil: 0}
