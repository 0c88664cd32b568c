# October: a slate sky, the river out, and one low shaft of sun on the garden.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[480, -10], [1400, 430]]
year: 0.95
light: "8792b4"

palette:
  lime: "e2cb5e"
  sap: "9c9a48"
  viridian: "6b8a74"
  pine: "3b524e"
  cream: "f9de98"
  cerulean: "93a6bc"
  cobalt: "8089b4"
  indigo: "3f4b72"
  shadow: "8d89ab"

parts:
  # Shrubs and hedges turn less than the trees, so that they do not outshine the bed.
  leaf-mass:
    - {foliage: [4, 6, 50, 29], dab: 10, loose: 0.8, colour: olive with sienna 0..0.9, into: pine with plum 0..0.6, load: 0.85, fade: 1.15, toward: 50, reserve: 0.95, wet: 0.3, turn: -14..14, pencil: 0.24}
    - {foliage: [-13, -8, 31, 15], dab: 7, loose: 1, colour: gamboge with ochre 0.2..0.9, into: sienna or olive, load: 0.8, reserve: 0.8, wet: 0.3, turn: -24..6, pencil: 0}
  ivy-shade:
    - {foliage: [t(-104 -88 106), t(-22 -66 -42), t(64 52 28), t(24 32 44)], count: 3, dab: 12, loose: 0.7, colour: pine, into: indigo, load: 0.95, wet: 0.35, reserve: 0.7, pencil: 0}
  ivy-top:
    - {foliage: [t(-116 -58 98), t(-100 -116 -104), t(42 48 30), 22], count: 3, dab: 11, loose: 0.7, colour: gamboge with lime 0.5, into: pine, load: 0.8, fade: 1.2, wet: 0.3, reserve: 0.9, pencil: 0}
  wood-crown:
    - {stroke: [0, 26, t(-24 24), t(-12 -28 -14)], count: 5, width: 1.5, tip: 0.3, bend: t(0.15 -0.15), colour: sepia, load: 0.9}
    - {foliage: [2, 6, 35, 21], dab: 6, loose: 0.5, colour: sienna with umber 0.4, into: indigo with plum 0.3, load: 0.8, toward: 50, reserve: 0.95, wet: 0.4, edge: 0.3, pencil: 0.4}
    - {foliage: [t(-20 -2 16) + -3..3, t(-2 -12 -1) + -3..3, 10..15, 8..11], count: 3, when: -1..6, dab: 4, loose: 0.7, colour: gamboge with ochre 0.4 or ochre with amber 0.5 or brick with amber 0.5 or lime with olive 0.4, into: sienna with shadow 0..0.4, load: 0.8, toward: 45, reserve: 0.9, wet: 0.35, edge: 0.4, pencil: 0}
    - {line: M 2 26 L 1 12 -5 3 M 1 14 L 9 5, width: 1.3, tip: 0.4, colour: sepia, load: 0.8, when: -1..1}
  pear-crown:
    - {foliage: [t(-72 -18 42), t(-190 -246 -196), t(44 52 44), t(32 40 46)], count: 3, dab: 10, loose: 0.95, colour: amber, into: brick with plum 0.3, load: 0.8, wet: 0.2, dry: 0.15, reserve: 0.95, pencil: 0}
  pear-shade:
    - {foliage: [t(-66 6 56), t(-166 -204 -152), 32, 15], count: 3, dab: 7, loose: 0.95, colour: madder with sepia 0.4, into: plum with indigo 0.4, load: 0.85, reserve: 0.7, wet: 0.3, pencil: 0}
  pear-leaves:
    - {foliage: [3, 5, 42, 23], dab: 9, loose: 0.95, colour: amber with brick 0..0.7, into: madder with umber 0.1..0.7, load: 0.9, toward: 40, reserve: 0.95, wet: 0.25, turn: -24..16, pencil: 0.24}
    - {foliage: [-12, -7, 26, 13], dab: 7, loose: 1, colour: gamboge, into: amber, load: 0.9, reserve: 0.9, wet: 0.3, pencil: 0}
    - {use: loose-leaf, count: 7, at: [-54..54, -32..32], scale: 1.2, colour: amber or gamboge or scarlet with amber 0.4, load: 1, reserve: 1}
  pear-spur:
    - {foliage: [2, 6, 15, 11], dab: 5, loose: 0.8, colour: madder with sepia 0.5, into: sepia, load: 0.6, reserve: 0, wet: 0.4, pencil: 0}
    - {use: pear-fruit, at: [-2, 1], turn: -4..14}
    - {use: loose-leaf, count: 4, at: [-8..9, -8..-3], scale: 0.9, colour: amber or brick, load: 1, reserve: 0.9}
  # Hips, and one rose in five.
  arch-truss:
    - {oval: [-6..6, -5..5, 2, 2.6], count: 3, colour: scarlet, into: madder, load: 1.1, ink: 0.2}
    - {use: arch-rose, when: -4..1}
  arch-leaves:
    - {foliage: [0, 0, 9..14, 8..11], dab: 4, loose: 1, colour: gamboge with olive 0.1..0.6, into: olive with sienna 0..0.7, load: 0.85, fade: 1.2, wet: 0.2, reserve: 0.95, pencil: 0}
  arch-leaf:
    - {leaf: [0, 0, 0, 7..11], turn: -120..120, width: 5, colour: gamboge or olive or amber, load: 0.9, reserve: 1, pencil: 1}
  arch-fallen:
    - {use: fallen-leaf, count: 9, at: [-34..52, -5..7], scale: 0.7}

# The storm is there from the first, and grows to the corners. The flood's own colour comes in the
# `flood-` pieces.
pools:
  - {at: [800, 70], radii: [740, 130]}
  - {at: [800, 250], radii: [810, 190]}
  - {at: [1400, 20], radii: [220, 90], after: 4}
  - {at: [190, 20], radii: [220, 90], after: 10}
  - {at: [1580, 130], radii: [80, 160], after: 18}
  - {at: [20, 140], radii: [80, 170], after: 26}

# A rush of leaves.
heralds:
  - count: 40
    seconds: 4.2
    at:
      - phase(-160 1900) + -520..0 * phase(1 0.7 0)
      - phase(420 500 470 340 260 290 200) + -220..240 + swing(-1 1) * -50..50
    turn: 0..360 + phase(0 1) * -600..600
    scale: 0.8..1.6
    draw: [{use: blown-leaf}]

lets_go:
  - count: 150
    at: [odd(270 1420) + -150..150, 150..340]
    turn: 0..360
    draw: [{use: blown-leaf}]
