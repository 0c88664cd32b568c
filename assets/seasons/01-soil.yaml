# Early spring: a cool morning, with the apple in blossom.
sheet: [[0, 0], [1600, 900]]
over_wall: [[520, 20], [1370, 430]]
light: "cfe3e6"

# Each remembered thing colours the ground round itself. These pools add what a new garden starts
# with, and close the gaps as fragments come back, in whatever order they come. The valley's
# colour starts at the landing, and stops short of the upper town.
pools:
  - {at: [790, 665], radii: [490, 205]}
  - {at: [480, 770], radii: [220, 96]}
  - {at: [850, 435], radii: [150, 62]}
  - {at: [1120, 540], radii: [165, 80]}
  - {at: [1024, 284], radii: [84, 44], after: 1}
  - {at: [720, 450], radii: [250, 72], after: 2}
  - {at: [1120, 270], radii: [130, 56], after: 3}
  - {at: [880, 356], radii: [120, 76], after: 4}
  - {at: [1060, 455], radii: [250, 78], after: 6}
  - {at: [1020, 226], radii: [190, 70], after: 7}
  - {at: [410, 590], radii: [200, 160], after: 8}
  - {at: [1260, 680], radii: [160, 150], after: 10}
  - {at: [1100, 330], radii: [220, 90], after: 11}
  - {at: [700, 330], radii: [220, 90], after: 13}
  - {at: [1060, 170], radii: [240, 80], after: 15}
  - {at: [330, 440], radii: [230, 130], after: 17}
  - {at: [1370, 460], radii: [200, 150], after: 20}
  - {at: [262, 270], radii: [236, 184], after: 18}
  - {at: [1330, 250], radii: [180, 120], after: 23}
  - {at: [800, 370], radii: [740, 140], after: 25}
  - {at: [640, 262], radii: [260, 56], after: 26}
  - {at: [190, 690], radii: [150, 170], after: 27}
  - {at: [1420, 700], radii: [160, 170], after: 28}
  - {at: [1030, 116], radii: [220, 70], after: 30}
  - {at: [1220, 124], radii: [240, 76], after: 32}

lets_go:
  - count: 150
    at: [120..420, 140..290]
    turn: 0..360
    draw:
      - {petal: [0, 5, 0, -5], width: 8, colour: rose with scarlet 0..0.25, into: rose with white 0.6, load: 1, edge: 0.9, reserve: 1}
