# Late spring: a higher, warmer sun, deep grass, and the town on its hill.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[400, -10], [1320, 430]]
year: 0.38
light: "fbe08a"

palette:
  lime: "c6d670"
  sap: "7fab5a"
  viridian: "5c9c7c"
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

# The garden is in colour to its new borders. The town waits in pencil, and colour climbs its hill.
pools:
  - {at: [140, 620], radii: [170, 270]}
  - {at: [1490, 640], radii: [180, 250]}
  - {at: [60, 780], radii: [110, 100]}
  - {at: [790, 800], radii: [700, 104]}
  - {at: [1160, 70], radii: [400, 110]}
  - {at: [290, 84], radii: [230, 110]}
  - {at: [720, -4], radii: [440, 44]}
  - {at: [830, 160], radii: [90, 50]}
  - {at: [620, 130], radii: [200, 120], pencil: true}
  - {at: [560, 156], radii: [50, 34], after: 2}
  - {at: [690, 222], radii: [120, 40], after: 4}
  - {at: [622, 100], radii: [40, 64], after: 8}
  - {at: [540, 200], radii: [130, 56], after: 11}
  - {at: [710, 160], radii: [110, 60], after: 14}
  - {at: [490, 120], radii: [120, 60], after: 18}
  - {at: [700, 60], radii: [220, 90], after: 20}
  - {at: [480, 40], radii: [220, 80], after: 23}
  - {at: [1440, 130], radii: [150, 120], after: 28}
  - {at: [150, 190], radii: [140, 150], after: 32}

# The swifts are back.
heralds:
  - count: 7
    seconds: 4.4
    at:
      - phase(-220 1900) + t(-420 0) * phase(1 0.6 0) + -40..40
      - phase(230 172 110 58 26 18 34 60 70 50 -10) + -60..60 + swing(-1 1) * -26..26
    turn: phase(-16 -16 -14 -10 -4 2 6 5 -1 -10 -16)
    scale: 0.7..1.25
    draw: [{use: swift}]

# The last of the may, off the hedges.
lets_go:
  - count: 130
    at: [odd(250 1400) + -150..150, 300..480]
    turn: 0..360
    draw:
      - {petal: [0, 4, 0, -4], width: 7, colour: white or cream or rose, into: rose with cream 0.4, load: 0.8, edge: 1, reserve: 1}
