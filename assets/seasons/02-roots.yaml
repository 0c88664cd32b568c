# Late spring: a higher, warmer sun, deep grass, and the town on its hill.
sheet: [[-160, -160], [1760, 920]]
over_wall: [[-110, -150], [1150, 385]]
light: "fbe08a"

palette:
  lime: "c3d05c"
  sap: "7ba650"
  viridian: "5f9c80"
  pine: "3a6852"
  cream: "f6e1a8"
  cerulean: "7db8de"

parts:
  # The blossom has set, and the leaves have closed over it.
  apple-spur:
    - {use: loose-leaf, count: 3, at: [-14..14, -8..8], scale: 1.15, colour: lime with gamboge 0..0.3 or sap, into: sap, load: 0.6..0.95, reserve: 0.9}
    - {oval: [-10..10, 4..14, 2.8, 2.8], when: -1..1, colour: lime with cream 0.3, into: sap with brick 0..0.4, load: 0.8, ink: 0.4, pencil: 0}
  swift:
    - count: 2
      stretch: [1, odd(-1 1)]
      with:
        - {stroke: [3, 0, -11, 19], width: 5, tip: 0.05, belly: 0.3, bend: -0.3, brush: dark, reserve: 1}
    - {leaf: [8, 0, -14, 0], width: 4.6, widest: 0.3, brush: dark}

# The garden is in colour to its new borders, and the town and the path wait in pencil.
pools:
  - {at: [120, 660], radii: [270, 260]}
  - {at: [1500, 660], radii: [260, 260]}
  - {at: [800, 800], radii: [700, 120]}
  - {at: [60, 370], radii: [170, 110]}
  - {at: [1520, 380], radii: [200, 110]}
  - {at: [720, 10], radii: [470, 170], pencil: true}
  - {at: [90, 110], radii: [260, 220], pencil: true}
  - {at: [480, 130], radii: [190, 60], after: 3}
  - {at: [-30, 270], radii: [130, 130], after: 6}
  - {at: [830, 90], radii: [240, 70], after: 9}
  - {at: [180, 100], radii: [220, 80], after: 12}
  - {at: [500, 20], radii: [200, 110], after: 15}
  - {at: [-10, 110], radii: [140, 130], after: 18}
  - {at: [800, -20], radii: [260, 130], after: 21}
  - {at: [150, 10], radii: [260, 100], after: 24}
  - {at: [1020, 10], radii: [190, 100], after: 27}
  - {at: [640, -10], radii: [520, 150], after: 30}

# The swifts are back.
heralds:
  - count: 7
    seconds: 4.4
    at:
      - phase(-220 1900) + t(-420 0) * phase(1 0.6 0) + -40..40
      - phase(150 92 30 -22 -54 -62 -46 -20 -10 -30 -90) + -60..60 + swing(-1 1) * -26..26
    turn: phase(-16 -16 -14 -10 -4 2 6 5 -1 -10 -16)
    scale: 0.7..1.25
    draw: [{use: swift}]
