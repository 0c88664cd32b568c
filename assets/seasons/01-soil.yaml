# Early spring: a cool morning, with the apple in blossom.
sheet: [[0, 0], [1600, 900]]
over_wall: [[520, 20], [1370, 430]]
year: 0.2
light: "cfe3e6"

palette:
  lime: "d0d98e"
  sap: "96b47c"
  viridian: "7aaba6"
  pine: "476e6a"

# Each remembered thing colours the ground round itself. These pools add what a new garden starts
# with, and close the gaps as fragments come back, in whatever order they come. The valley's
# colour starts at the landing, and stops short of the upper town.
pools:
  - {at: [780, 660], radii: [560, 224]}
  - {at: [440, 780], radii: [220, 104]}
  - {at: [1130, 770], radii: [190, 110]}
  - {at: [740, 432], radii: [420, 86]}
  - {at: [1140, 590], radii: [190, 116]}
  - {at: [1020, 480], radii: [150, 70]}
  - {at: [390, 500], radii: [200, 150]}
  - {at: [270, 262], radii: [226, 176]}
  - {at: [470, 340], radii: [130, 56]}
  - {at: [290, 420], radii: [110, 110]}
  - {at: [800, 420], radii: [760, 70], pencil: true}
  - {at: [1024, 284], radii: [84, 44], after: 1}
  - {at: [1060, 350], radii: [110, 50], after: 2}
  - {at: [1120, 270], radii: [130, 56], after: 3}
  - {at: [890, 330], radii: [140, 80], after: 9}
  - {at: [1160, 340], radii: [170, 70], after: 6}
  - {at: [1020, 226], radii: [190, 70], after: 7}
  - {at: [300, 640], radii: [190, 150], after: 8}
  - {at: [1260, 680], radii: [160, 150], after: 10}
  - {at: [1100, 330], radii: [220, 90], after: 11}
  - {at: [700, 330], radii: [220, 90], after: 13}
  - {at: [1060, 170], radii: [240, 80], after: 15}
  - {at: [330, 440], radii: [230, 130], after: 17}
  - {at: [1370, 460], radii: [200, 150], after: 20}
  - {at: [520, 290], radii: [170, 70], after: 18}
  - {at: [1330, 250], radii: [180, 120], after: 23}
  - {at: [800, 370], radii: [740, 140], after: 25}
  - {at: [640, 262], radii: [260, 56], after: 26}
  - {at: [140, 500], radii: [130, 150], after: 21}
  - {at: [900, 176], radii: [90, 40], after: 24}
  - {at: [190, 720], radii: [170, 170], after: 27}
  - {at: [1410, 690], radii: [180, 200], after: 28}
  - {at: [1030, 116], radii: [220, 70], after: 30}
  - {at: [1220, 124], radii: [240, 76], after: 32}

lets_go:
  - count: 150
    at: [120..420, 140..290]
    turn: 0..360
    draw:
      - {petal: [0, 5, 0, -5], width: 8, colour: rose with scarlet 0..0.25, into: rose with white 0.6, load: 1, edge: 0.9, reserve: 1}
