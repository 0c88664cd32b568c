# The landing, early. The horizon is at y 410, and a grown person is 0.7 as tall as their feet are
# below it.
valley: [[944, 206], [1236, 336]]
# Colour starts at the lamp, fills the shop, and crosses the river before it reaches the sky.
# The pools are long and unequal, so that they run together as strokes of a brush.
pools:
  - {at: [340, 440], radii: [400, 460], pencil: true}
  - {at: [800, 620], radii: [960, 340], pencil: true}
  - {at: [1440, 400], radii: [180, 210], pencil: true}
  - {at: [548, 530], radii: [44, 70]}
  - {at: [470, 530], radii: [140, 24]}
  - {at: [520, 590], radii: [84, 22]}
  - {at: [460, 500], radii: [180, 70], after: 2}
  - {at: [440, 630], radii: [160, 66], after: 2}
  - {at: [670, 560], radii: [56, 150], after: 3}
  - {at: [500, 388], radii: [300, 74], after: 5}
  - {at: [500, 446], radii: [250, 76], after: 4}
  - {at: [322, 560], radii: [74, 250], after: 5}
  - {at: [490, 710], radii: [260, 76], after: 6}
  - {at: [720, 500], radii: [60, 220], after: 6}
  - {at: [700, 760], radii: [260, 26], after: 7}
  - {at: [1000, 466], radii: [330, 44], after: 8}
  - {at: [1040, 540], radii: [240, 50], after: 8}
  - {at: [800, 500], radii: [90, 110], after: 8}
  - {at: [820, 620], radii: [130, 70], after: 9}
  - {at: [1070, 590], radii: [200, 90], after: 10}
  - {at: [470, 230], radii: [230, 170], after: 11}
  - {at: [660, 250], radii: [150, 100], after: 12}
  - {at: [1050, 390], radii: [330, 50], after: 13}
  - {at: [1040, 670], radii: [200, 60], after: 13}
  - {at: [270, 180], radii: [200, 170], after: 15}
  - {at: [1000, 290], radii: [330, 36], after: 16}
  - {at: [600, 790], radii: [380, 44], after: 16}
  - {at: [270, 520], radii: [70, 280], after: 14}
  - {at: [1300, 600], radii: [220, 70], after: 17}
  - {at: [190, 520], radii: [110, 280], after: 19}
  - {at: [900, 180], radii: [420, 80], after: 20}
  - {at: [1100, 500], radii: [420, 240], after: 21}
  - {at: [500, 440], radii: [420, 380], after: 22}
  - {at: [1060, 110], radii: [400, 70], after: 24}
  - {at: [900, 760], radii: [600, 100], after: 25}
  - {at: [820, 480], radii: [760, 380], after: 27}
  - {at: [800, 470], radii: [1020, 620], after: 29}
palette:
  violet: "9c94c4"
