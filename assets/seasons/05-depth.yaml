# December: hoar frost at sunrise, and nothing moving.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[120, -10], [1040, 430]]
year: 0.95
light: "dcbcc0"

# Frost has taken every green.
palette:
  lime: "eee8ea"
  sap: "cfcfd6"
  viridian: "b4b9c6"
  pine: "6f7478"
  olive: "a99c8e"
  cream: "f6ece6"
  ochre: "d6c2ac"
  cerulean: "c0c6d8"
  cobalt: "b9b4cf"
  indigo: "6c7088"
  plum: "a08c94"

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
  daisy: []
  tuft:
    - {stroke: [-5..5, 0, -10..12, -19..-8], count: 5, width: 1..1.8, tip: 0.2, bend: -0.3..0.3, colour: umber or slate or white, into: stone, load: 0.6, reserve: 0.8, pencil: 0.3}
  winter-spray:
    - {use: bare-spray, colour: umber with slate 0.3, into: umber, load: 0.85, reserve: 0.6}
    - {use: bare-spray, count: 2, scale: 0.9..1.25, turn: t(-20 20), colour: white, into: white, reserve: 1}
  wood-crown:
    - {foliage: [0, 4, 38, 25], dab: 5, loose: 0.5, colour: white with rose 0.15, into: shadow with umber 0.2, load: 0.5, fade: 1.3, toward: 80, reserve: 0.95, wet: 0.5, edge: 0.2, pencil: 0}
    - {use: bare-tree, at: [0, 30], scale: 0.6, colour: umber with slate 0.5, into: shadow, load: 0.75}
  holly-top:
    - {foliage: [-6, -14, 44, 28], dab: 3, loose: 1, colour: white, reserve: 0.45, dry: 0.6, pencil: 0}
  pear-fallen: []
  arch-truss:
    - {oval: [-6..6, -5..5, 1.8, 2.3], count: 2, when: -1..2, colour: scarlet, into: madder, load: 1.1, ink: 0}
  arch-leaf:
    - {stroke: [0, 0, 0, 9..14], turn: 0..360, width: 1.2, colour: white, reserve: 1}
  arch-fallen: []
  ivy-leaf:
    - {wash: M 0 -4 Q -4 -8 -9 -3 L -6 0 -8 5 -3 4 0 11 3 4 8 5 6 0 9 -3 Q 4 -8 0 -4 Z, colour: white, ink: 0.1}
    - {wash: M 0 -4 Q -4 -8 -9 -3 L -6 0 -8 5 -3 4 0 11 3 4 8 5 6 0 9 -3 Q 4 -8 0 -4 Z, scale: 0.74, colour: '#5c726c', into: '#8a9a94', load: 0.7..1.1, ink: 0}
  swing-snow:
    - {oval: [4, -2, 92, 34], colour: cerulean with rose 0.3, load: 0.35, wet: 0.45, edge: 0, ink: 0}
    - {oval: [t(-20 20), t(-3 0), 17, 6], count: 2, turn: -8, colour: umber, into: sepia, load: 0.8, rough: 4, dry: 0.2, ink: 0}
  compost-snow:
    - {wash: M -67 -36 R -59 -45 -48 -49 -38 -58 -26 -54 -16 -48 -4 -42 -4 -34 Z, colour: white, into: stone, load: 0.6, reserve: 0.9, dry: 0.2, ink: 0}
    - {foliage: [t(26 -36), t(-36 0), t(24 34), 7], count: 2, dab: 3, loose: 0.8, brush: lift}
    - {box: [-56, -88, 124, 36], brush: lift, reserve: 0.3, wet: 0.5}
  shed-snow:
    - {wash: M -27 -141 Q 4 -141 37 -151 L 77 -104 Q 46 -95 17 -92 Z, brush: lift, reserve: 0.8}
  well-snow:
    - {wash: M -53 -103 L -40 -134 H 40 L 54 -103 Z, brush: lift, reserve: 0.72, dry: 0.4}
    - {foliage: [t(-42 36), -8, 24, 20], count: 2, dab: 3, brush: lift, reserve: 0.7}
  glasshouse-snow:
    - {wash: M -75 -24 V -76 L -44 -116 42 -119 76 -78 V -30 L -12 -20 Z, brush: lift, reserve: 0.6, dry: 0.15}
    - {wash: M -10 -21 V -70 L 74 -76 V -31 Z M -74 -25 V -74 H -58 V -24 Z M -31 -22 V -71 H -14 V -21 Z, colour: cerulean, into: shadow, load: 0.6, ink: 0}
    - {stroke: [t(10 54), t(-22 -27), t(10 54), t(-73 -76)], count: 3, width: 2.4, colour: white, reserve: 1, ink: 0.5}

# Rime glints as the sun reaches it.
heralds:
  - count: 36
    seconds: 4.4
    at: [t(80 1540) + -40..40, 180..800 + phase(0 26)]
    scale: phase(0.2 1 0.4 1.1 0.2) * 0.7..1.4
    opacity: phase(0 1 1 1 0)
    draw:
      - {glow: [0, 0, 13, 13], colour: rose, load: 0.5}
      - {stroke: [-8, 0, 8, 0], count: 3, turn: t(0 120), width: 2, belly: 1, colour: white, reserve: 1}

lets_go:
  - count: 120
    at: [odd(270 1420) + -150..150, 150..340]
    turn: 0..360
    draw:
      - {stroke: [-5, 0, 5, 0], count: 3, turn: t(0 120), width: 1.6, belly: 1, colour: white, into: cobalt, reserve: 1}
