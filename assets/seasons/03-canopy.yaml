# July: the end of a hot afternoon, with gold light from the left and long blue-green shadows.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[400, -10], [1320, 430]]
year: 0.54
light: "f9cf6e"

palette:
  lime: "dcd46c"
  sap: "86a34e"
  viridian: "4f8f7e"
  pine: "2f5c52"
  cream: "f9df9c"
  cerulean: "7fbbd0"
  stone: "c9b596"

parts:
  # Heavy and dark, with gold on the side towards the sun.
  leaf-mass:
    - {foliage: [4, 6, 54, 33], dab: 11, loose: 0.6, colour: sap with viridian 0.2..0.7, into: pine with indigo 0..0.3, load: 0.75..0.9, fade: 1.25, toward: 30, wet: 0.3, edge: 0.7, turn: -14..14, pencil: 0.24}
    - {foliage: [-20, -8, 28, 15], dab: 8, loose: 0.9, colour: lime with gamboge 0.1..0.6, into: sap, load: 0.75, toward: 20, reserve: 0.75, wet: 0.35, turn: -30..0, pencil: 0}
    - {foliage: [12..26, 18..26, 22, 7], dab: 6, loose: 1, colour: pine, into: indigo, load: 0.5, reserve: 0, turn: -20..20, when: -1..2}
  apple-spur:
    - {use: loose-leaf, count: 3, at: [-14..14, -8..8], scale: 1.15, colour: lime with gamboge 0..0.4 or sap or pine, into: sap, load: 0.7..1, reserve: 0.9}
    - {oval: [-10..10, 4..14, 4, 3.8], when: -1..1, colour: lime with gamboge 0.3, into: sap with brick 0.2..0.8, load: 0.9, ink: 0.4, pencil: 0}
  # The pears are still small and green.
  pear-crown:
    - {foliage: [t(-72 -18 42), t(-190 -246 -196), t(52 62 52), t(40 46 56)], count: 3, dab: 15, loose: 0.55, colour: sap, into: pine with viridian 0.4, load: 0.6, fade: 1.4, wet: 0.3, dry: 0.15, reserve: 0.9, pencil: 0}
  pear-leaves:
    - {use: leaf-mass, scale: 0.88}
    - {use: loose-leaf, count: 6, at: [-50..50, -28..28], colour: sap or pine or lime, load: 0.7..1}
  pear-fruit:
    - {wash: M 0 0 C -3 0 -2.4 4 -4.4 7 C -8 12 -4 15.4 0 15 C 5 15.4 7.6 11.6 4.2 7 C 2.4 4 3 0 0 0 Z, scale: 0.85, colour: lime with gamboge 0.3, into: sap with ochre 0.4, load: 0.8, toward: 20, ink: 0.2, pencil: 0.6}
  pear-fallen:
    - {use: tuft, count: 3, at: [-50..60, 0..8], scale: 0.6}
  butterfly:
    - count: 2
      stretch: [odd(-1 1), 1]
      with:
        - {petal: [0, 0, 12, -9], width: 10, widest: 0.7, load: 1, reserve: 1, ink: 0.5}
        - {petal: [0, 0, 8, 7], width: 8, widest: 0.7, load: 0.8, reserve: 1, ink: 0.5}
        - {oval: [9, -7, 1.8, 1.6], brush: dark}
    - {stroke: [0, -5, 0, 6], width: 2, belly: 0.6, brush: dark, reserve: 1}

# The sky is there from the first, and the afternoon spreads to the corners. The wood's own colour
# comes in the `wood-` pieces.
pools:
  - {at: [1080, 20], radii: [330, 100]}
  - {at: [130, 250], radii: [130, 170]}
  - {at: [40, 440], radii: [80, 110]}
  - {at: [1560, 430], radii: [80, 120]}
  - {at: [170, 80], radii: [160, 110], after: 2}
  - {at: [1440, 50], radii: [160, 90], after: 8}
  - {at: [1550, 260], radii: [90, 150], after: 14}
  - {at: [420, -10], radii: [240, 50], after: 20}
  - {at: [30, 290], radii: [70, 150], after: 26}
  - {at: [1530, 130], radii: [100, 110], after: 32}

# Butterflies come up out of the border.
heralds:
  - count: 12
    seconds: 4.4
    at:
      - t(160 1400) + phase(0 1) * 60..240 + swing(-1 1) * -40..40
      - phase(640 560 540 440 410 300 250 130) + -110..130
    turn: phase(-10 30 0 40 5 35 10)
    opacity: phase(0 1 1 1 1 1 0)
    scale: 0.8..1.3
    draw:
      - one_of: [{use: butterfly, colour: amber}, {use: butterfly, colour: white}, {use: butterfly, colour: cobalt}]

lets_go:
  - count: 130
    at: [odd(270 1420) + -140..140, 150..330]
    turn: 0..360
    draw:
      - {leaf: [0, 8, 0, -8], width: 8, bend: -0.2..0.2, colour: sap or viridian or lime, into: sap with pine 0..0.6, load: 1, edge: 0.9, reserve: 1}
