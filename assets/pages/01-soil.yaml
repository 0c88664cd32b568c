# The landing, early. The horizon is at y 410, and a grown person is 0.7 as tall as their feet are
# below it.
valley: [[944, 206], [1236, 336]]
# Colour starts at the lamp, fills the shop, and crosses the river before it reaches the sky.
pools:
  - {at: [800, 470], radii: [960, 560], pencil: true}
  - {at: [542, 522], radii: [72, 80]}
  - {at: [510, 570], radii: [260, 200], after: 3}
  - {at: [540, 540], radii: [370, 300], after: 7}
  - {at: [940, 530], radii: [300, 130], after: 8}
  - {at: [500, 420], radii: [430, 380], after: 15}
  - {at: [1080, 500], radii: [400, 270], after: 15}
  - {at: [900, 400], radii: [600, 360], after: 20}
  - {at: [820, 500], radii: [760, 400], after: 24}
  - {at: [800, 470], radii: [1020, 620], after: 29}
palette:
  violet: "9c94c4"
