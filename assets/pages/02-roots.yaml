# The upper town at noon. The horizon is at y 520, and a grown person is 0.68 as tall as their
# feet are below it. On the hill one would be 55 high at the steps and 28 at the garden.
valley: [[484, 26], [776, 200]]
palette:
  azure: "58a6d8"
  honey: "f2c672"
  terracotta: "e58a5c"
  violet: "8580b8"
  bottle: "35604f"
  meadow: "c3cf68"
parts:
  # A noon shadow 100 across, thin enough to run into its neighbours.
  noon-shadow:
    - {wash: M -50 1 R -32 -6 -4 -6 22 -8 48 -4 42 1 46 5 20 7 0 9 -24 6 Z, colour: violet with dusk 0.2, into: violet with azure 0.4, toward: 0, load: 0.62, fade: 0.6, reserve: 0.25, rough: 3, wet: 0.3, edge: 0.5, dry: 0.1, grain: 0.6, ink: 0, pencil: 0}
  # A bush 60 across with its foot at the origin, and the sun on top of it.
  noon-bush:
    - {foliage: [8, -2, 32, 6], dab: 5, loose: 0.5, colour: bottle with violet 0.4, load: 0.55, reserve: 0, wet: 0.25, pencil: 0}
    - {foliage: [0, -17, 27..33, 16..21], dab: 6, loose: 0.55, colour: meadow with sap 0.3..0.9, into: bottle with azure 0.1..0.3, toward: 70, load: 0.65, fade: 1.5, wet: 0.25, reserve: 0.9, pencil: 0.35}
    - {foliage: [2..12, -8, 16, 6], dab: 4, loose: 0.9, colour: bottle, into: indigo, load: 0.5, reserve: 0, wet: 0.25, pencil: 0}
  # A hand of leaflets about 70 across, hanging from the origin, in the caller's colour.
  conker-leaf:
    - {leaf: [0, 0, 0, t(20 35 42 35 20) + -4..4], count: 6, turn: t(-98 98) + -8..8, width: t(9 16 9), widest: 0.7, bend: t(-0.14 0.14), edge: 0.5, pencil: 0.5}
pools:
  - {at: [800, 450], radii: [900, 520], pencil: true}
  # Each stage is several long, unequal pools, as if laid with a wide brush.
  - {at: [850, 130], radii: [190, 26], after: 2}
  - {at: [990, 370], radii: [80, 290], after: 3}
  - {at: [790, 220], radii: [240, 40], after: 4}
  - {at: [1090, 100], radii: [200, 44], after: 4}
  - {at: [860, 400], radii: [130, 210], after: 5}
  - {at: [730, 540], radii: [130, 210], after: 6}
  - {at: [560, 520], radii: [150, 230], after: 7}
  - {at: [930, 650], radii: [200, 70], after: 6}
  - {at: [700, 700], radii: [400, 44], after: 7}
  - {at: [380, 600], radii: [110, 150], after: 8}
  - {at: [1300, 320], radii: [210, 66], after: 8}
  - {at: [1230, 430], radii: [270, 70], after: 8}
  - {at: [900, 740], radii: [220, 70], after: 8}
  - {at: [1120, 590], radii: [150, 80], after: 8}
  - {at: [1300, 770], radii: [220, 46], after: 10}
  - {at: [1340, 660], radii: [170, 50], after: 10}
  - {at: [640, 300], radii: [380, 56], after: 11}
  - {at: [1180, 200], radii: [300, 110], after: 12}
  - {at: [1280, 690], radii: [250, 170], after: 14}
  - {at: [800, 480], radii: [600, 340], after: 16}
  - {at: [800, 450], radii: [740, 410], after: 23}
  - {at: [800, 450], radii: [1300, 800], after: 29}
