# Early spring: a cool morning, with the apple in blossom.
sheet: [[0, 0], [1600, 900]]
over_wall: [[385, 20], [1235, 430]]
light: "cfe3e6"

# Each remembered thing colours the ground round itself. These pools add what a new garden starts
# with, and close the gaps as fragments come back, in whatever order they come.
pools:
  - {at: [790, 665], radii: [490, 205]}
  - {at: [480, 770], radii: [220, 96]}
  - {at: [850, 435], radii: [150, 62]}
  - {at: [1120, 540], radii: [165, 80]}
  - {at: [720, 450], radii: [250, 72], after: 2}
  - {at: [850, 370], radii: [110, 70], after: 4}
  - {at: [1060, 455], radii: [250, 78], after: 6}
  - {at: [410, 590], radii: [200, 160], after: 8}
  - {at: [1260, 680], radii: [160, 150], after: 10}
  - {at: [670, 290], radii: [190, 125], after: 13}
  - {at: [1010, 300], radii: [210, 105], after: 15}
  - {at: [290, 440], radii: [210, 130], after: 18}
  - {at: [1340, 470], radii: [190, 130], after: 20}
  - {at: [230, 290], radii: [200, 175], after: 23}
  - {at: [800, 380], radii: [640, 130], after: 26}
  - {at: [610, 210], radii: [290, 150], after: 29}
  - {at: [1080, 240], radii: [300, 110], after: 32}

lets_go:
  - count: 150
    at: [80..340, 165..300]
    turn: 0..360
    draw:
      - {petal: [0, 5, 0, -5], width: 8, colour: rose with scarlet 0..0.25, into: rose with white 0.6, load: 1, edge: 0.9, reserve: 1}
