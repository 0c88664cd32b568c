# February: the morning of the thaw, with everything rinsed and shining.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[560, -10], [1480, 430]]
year: 0.12
light: "d6ecc0"

palette:
  lime: "dce58c"
  sap: "a5c878"
  viridian: "8cbcaa"
  cerulean: "8ec6e6"
  cream: "faeec8"

parts:
  loose-leaf: []
  pear-crown: [{use: pear-twigs}]
  pear-shade: []
  pear-leaves: []
  pear-spur: []
  arch-nook: []
  arch-shade: []
  arch-leaves:
    - {stroke: [-9..9, 9, -13..13, -13], count: 3, width: 1.2, tip: 0.4, bend: -0.4..0.4, colour: umber, into: sepia, load: 0.9}
  daisy:
    - {stroke: [0, 0, odd(-5 5), -13], count: 2, width: 1.8, tip: 0.4, colour: pine with viridian 0.5, load: 0.9}
    - {line: M 0 0 Q -1 -22 4 -19, width: 1, colour: pine with sap 0.4, load: 0.9}
    - {petal: [4, -19, t(1 7.4), -10], count: 2, width: 4.4, colour: white, into: white, reserve: 1, ink: 0.2}
  wood-crown:
    - {foliage: [0, 5, 38, 25], dab: 5, loose: 0.55, colour: rose with ochre 0.2..0.8 or lime with ochre 0.4, into: cobalt with plum 0.25, load: 0.5, fade: 1.2, toward: 70, reserve: 0.97, wet: 0.45, edge: 0.2, pencil: 0}
    - {use: bare-tree, at: [0, 30], scale: 0.58, colour: umber with dusk 0.4, into: plum with sienna 0.5, load: 0.65}
  pear-fallen: []
  arch-truss: []
  arch-leaf:
    - {leaf: [0, 0, 0, 5..7], turn: 0..360, width: 3, colour: lime or sap or madder with rose 0.5, load: 1, reserve: 1}
  arch-fallen:
    - {use: daisy, count: 10, at: [odd(-42 42) + -12..12, 0..8], scale: 0.8}
  shed-snow:
    - {wash: M 18 -94 R 26 -106 42 -106 56 -116 68 -114 78 -104 48 -95 Z, colour: white, into: cobalt, load: 0.15, shade: 2, ink: 0.15}
  glasshouse-snow:
    - {wash: M -10 -21 V -70 L 74 -76 V -31 Z M -74 -25 V -74 H -58 V -24 Z M -31 -22 V -71 H -14 V -21 Z, colour: cerulean, into: lime, load: 0.6, toward: 90, ink: 0}
    - {use: tuft, count: 12, at: [t(-4 68), t(-24 -33)], scale: 0.7}
    - {stroke: [t(10 54), t(-22 -27), t(10 54), t(-73 -76)], count: 3, width: 2.4, colour: white, reserve: 1, ink: 0.5}

# Small birds come back over the wall.
heralds:
  - count: 14
    seconds: 4.4
    at:
      - phase(1500 200) + -160..260
      - phase(330 250 270 170 190 80) + -70..70
    opacity: phase(0 1 1 1 1 0)
    scale: 0.7..1.3
    draw:
      - {line: M -11 -5 Q -4 -7 0 1 Q 4 -8 12 -7, width: 2.6, belly: 0.8, colour: sepia with dusk 0.4, load: 1}

lets_go:
  - count: 120
    at: [odd(270 1420) + -150..150, 470..540]
    turn: 0..360
    draw:
      - {petal: [0, 5, 0, -6], width: 6, colour: white or gamboge, load: 0.9, reserve: 1, ink: 0.25}
