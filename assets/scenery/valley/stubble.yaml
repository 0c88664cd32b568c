# The barley is cut, and its field lies in cloud shadow on both sides of the wet lane.
shown: ground
from: 04-storm
until: 05-depth
depth: 191
draw:
  - {wash: M -80 300 R 200 298 460 314 660 310 800 304 L 826 356 800 430 H -80 Z M 904 340 R 960 322 1060 330 1250 350 1690 356 L 1690 430 H 902 Z, colour: pine with indigo 0.3, into: olive with indigo 0.4, load: 0.62, mingle: 1, reserve: 0.2, wet: 0.3, edge: 0.1, rough: 6, grain: 0.3, pencil: 0}
  - {glow: [t(120 1460), 340, 340, 90], count: 2, colour: indigo, load: 0.4}
  - {line: M 846 420 R 850 380 866 344 904 316, width: 7, tip: 0.2, belly: 0.6, colour: cerulean with dusk 0.3, load: 0.5, reserve: 0.7, dry: 0.25, pencil: 0}
  - {glow: [900, 316, 110, 50], colour: slate with umber 0.4, load: 0.55}
  - {stroke: [0, 0, 90..190, 4..12], count: 18, at: [odd(500 1060) + -130..110, 340..378], width: 1.5..3.5, belly: 1, colour: ochre, load: 0.7, reserve: 0.4, dry: 0.4, pencil: 0}
  - {glow: [720, 338, 150, 30], colour: gamboge with ochre 0.4, load: 0.7, reserve: 0.5}
