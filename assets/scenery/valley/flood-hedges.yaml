# What stands out of the water: the tops of hedges, the poplars and one roof.
shown: ground
from: 04-storm
until: 05-depth
depth: 172
parts:
  drowned:
    - {every: 7..16, upright: true, with: [{foliage: [0, 0, 5..11, 1.6..4], dab: 3, loose: 0.5, colour: slate with indigo 0.4, load: 0.75, reserve: 0.6, pencil: 0.3}, {oval: [0, 5, 6, 2], brush: shadow, load: 0.5}]}
draw:
  - {along: M 984 204 R 1060 218 1150 229, with: [{use: drowned}]}
  - {along: M 1060 190 L 1170 186, with: [{use: drowned}]}
  - {along: M 1270 206 L 1340 232, with: [{use: drowned}]}
  - {along: M 880 218 L 940 240, with: [{use: drowned}]}
  - {foliage: [t(1196 1214 1228 1248), t(208 204 212 216), 5, t(22 27 20 16)], count: 4, dab: 4, loose: 0.4, colour: ochre with amber 0.4, into: indigo with umber 0.4, load: 0.95, toward: 40, reserve: 0.9, pencil: 0.4}
  - {count: 4, at: [t(1196 1214 1228 1248), 234], with: [{stroke: [-6..-3, t(0 26), 3..6, t(0 26)], count: 7, width: 2.4, belly: 1, colour: indigo, load: t(0.6 0.2), reserve: 0}]}
  - {wash: M 1154 222 L 1158 213 H 1172 L 1176 222 Z, colour: brick with slate 0.4, load: 1, ink: 0.2}
