# Rain has darkened the soil, and the sun lies full on the bed.
shown: always
from: 04-storm
until: 05-depth
depth: 486.5
draw:
  - {glow: [t(620 950), t(640 670), 440, 250], count: 2, colour: gamboge with amber 0.15, load: 0.3}
each_plot:
  - {box: [-84, -36, 168, 73], round: 14, colour: sienna with madder 0.25, into: umber with plum 0.3, load: 0.16, fade: 1.8, toward: 90, reserve: 0, rough: 8, wet: 0.3, edge: 0.3, ink: 0, pencil: 0}
