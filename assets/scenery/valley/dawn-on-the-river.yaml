# The water takes the pink of the early sky.
shown: ground
until: 02-roots
depth: 152
draw:
  - {stroke: [t(-30 -70), 0, t(30 80), 1], count: 7, at: [t(960 925 950 1010 1110 1150 1230), t(197 209 221 234 247 262 290)], width: t(12 20), belly: 1, colour: rose with cream 0.5, into: rose with amber 0.2, load: t(0.4 0.22), reserve: t(0.8 0.5), wet: 0.85, edge: 0, dry: 0.2, pencil: 0}
