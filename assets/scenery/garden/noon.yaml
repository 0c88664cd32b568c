# The high sun of late spring drops each tree's whole crown on the grass, with holes in it.
shown: ground
from: 02-roots
until: 03-canopy
depth: 442
parts:
  # 200 across.
  crown:
    - {oval: [0, 0, 92, 22], colour: viridian with dusk 0.25, into: pine with dusk 0.4, load: 0.42, mingle: 1, reserve: 0, rough: 14, wet: 0.3, dry: 0.1, edge: 0.8, grain: 0.6, ink: 0, pencil: 0}
    - {oval: [odd(-1 1) * 50..100, fan(-24 28), 12..34, 1.6..3.6], count: 16, colour: viridian with dusk 0.3, into: viridian, load: 0.3, reserve: 0, wet: 0.25, rough: 4, ink: 0, pencil: 0}
    - {oval: [-80..84, -18..22, 4..12, 1..2.2], count: 14, colour: lime with cream 0.4, load: 0.6, reserve: 0.75, wet: 0.4, rough: 2, ink: 0, pencil: 0}
draw:
  - {use: crown, at: [290, 526], stretch: [1.75, 1.8]}
  - {use: crown, at: [1460, 524], stretch: [1.4, 1.5]}
  - {use: crown, at: [120, 660], turn: 5, stretch: [1.2, 1.3]}
  - {use: crown, at: [1480, 720], turn: 3, stretch: [1.3, 1.1]}
