# The sheet is 1600 by 900, with y down.
bed:
  corners: [[520, 488], [1250, 488], [1168, 846], [292, 846]]
  plant_scale: 1.0

over_wall: [[385, 20], [1235, 430]]

# Each remembered thing colours the ground round itself. These pools add what a new garden starts
# with, and close the gaps as fragments come back, in whatever order they come.
pools:
  - {at: [790, 665], radii: [500, 205]}
  - {at: [480, 770], radii: [230, 100]}
  - {at: [850, 435], radii: [150, 62]}
  - {at: [1120, 540], radii: [170, 80]}
  - {at: [720, 450], radii: [260, 70], after: 2}
  - {at: [850, 370], radii: [110, 70], after: 4}
  - {at: [1060, 455], radii: [260, 75], after: 6}
  - {at: [400, 600], radii: [230, 170], after: 8}
  - {at: [1260, 700], radii: [200, 170], after: 10}
  - {at: [660, 300], radii: [190, 120], after: 13}
  - {at: [1020, 300], radii: [210, 110], after: 15}
  - {at: [250, 370], radii: [230, 220], after: 18}
  - {at: [1380, 520], radii: [220, 220], after: 20}
  - {at: [800, 700], radii: [800, 230], after: 23}
  - {at: [800, 380], radii: [720, 170], after: 26}
  - {at: [220, 260], radii: [230, 190], after: 28}
  - {at: [820, 240], radii: [560, 160], after: 30}
  - {at: [800, 560], radii: [900, 400], after: 32}
