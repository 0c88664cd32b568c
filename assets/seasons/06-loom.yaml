# January: deep snow at dusk. The snow is the paper, and only its shadows are painted.
sheet: [[-72, -66], [1672, 915]]
over_wall: [[400, -10], [1320, 430]]
year: 0.04
light: "9aa4e0"

# What was green is snow in shade.
palette:
  lime: "f1effb"
  sap: "cdd3f2"
  viridian: "a3aee0"
  pine: "3f5560"
  olive: "a8a4c4"
  cream: "f4f0f6"
  ochre: "c4b0a4"
  stone: "a29cac"
  cerulean: "aebde8"
  shadow: "9893cc"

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
    - {stroke: [-4..4, 0, -8..9, -16..-7], count: 3, when: -2..1, width: 1.1, tip: 0.3, bend: -0.3..0.3, colour: umber, load: 0.9}
  winter-spray:
    - {use: bare-spray, colour: sepia with indigo 0.4, into: sepia with plum 0.4, load: 1, reserve: 0.6}
    - {stroke: [-7, -8, 7, -11], upright: true, when: -1..1, width: 4.4, belly: 0.8, bend: -0.2, colour: white, reserve: 1}
  wood-crown:
    - {foliage: [0, 6, 37, 23], dab: 5, loose: 0.6, colour: shadow with cerulean 0.4, into: dusk with slate 0.5, load: 0.7, toward: 80, reserve: 0.9, wet: 0.5, edge: 0.2, pencil: 0}
    - {use: bare-tree, at: [0, 30], scale: 0.62, colour: indigo with sepia 0.3, into: dusk, load: 0.9}
    - {foliage: [-14..10, -10..4, 13, 3], count: 2, dab: 3, loose: 1, brush: lift}
  holly-top:
    - {foliage: [t(-6 -26 22 -8), t(-36 -14 -12 10), 22, 7], count: 4, turn: -12..12, dab: 6, loose: 0.4, colour: white, into: cobalt, load: 0.4, toward: 80, reserve: 1, pencil: 0}
  town-house:
    - {wash: M -22 0 V -24 H 14 L 21 -38 29 -24 V 0 Z, colour: dusk with sepia 0.25, into: dusk, load: 0.9, toward: 0, ink: 0}
    - {box: [-2, -48, 5, 11], at: [-12..10, 0], colour: sepia with plum 0.4, ink: 0}
    - {wash: M -26 -21 Q -22 -34 -16 -40 H 22 L 32 -24 29 -22 21 -35 16 -21 Z, colour: white, into: cobalt, load: 0.2, ink: 0.2}
    - {box: [t(-16 5), -17, 4, 6.5], count: 3, colour: indigo, load: 1, ink: 0}
  town-gable:
    - {wash: M -20 0 V -27 L -9 -44 3 -27 H 24 V 0 Z, colour: dusk with plum 0.25, into: dusk, load: 0.9, toward: 0, ink: 0}
    - {box: [8, -53, 5, 11], colour: sepia with plum 0.4, ink: 0}
    - {wash: M -24 -27 L -10 -47 16 -46 28 -26 3 -24 -9 -41 -21 -24 Z, colour: white, into: cobalt, load: 0.2, ink: 0.2}
    - {box: [t(-11 -16 -5), t(-32 -18 -18), 4, 6.5], count: 3, colour: indigo, load: 1, ink: 0}
  pear-fallen:
    - {line: M -18 -123 R -42 -139 -64 -158 -78 -178 M 2 -149 R 20 -163 34 -180 M 12 -84 R 36 -96 64 -93 84 -72, width: 6, belly: 0.8, colour: white, reserve: 1, rough: 2}
    - {oval: [4, 4, 44, 8], colour: white, into: cobalt, load: 0.3, toward: 0, wet: 0.3, ink: 0}
  arch-truss:
    - {oval: [-6..6, -5..5, 1.8, 2.3], when: -1..1, colour: scarlet, into: madder, load: 1.1, ink: 0}
  arch-leaf: []
  arch-fallen:
    - {line: M -40 -124 R -24 -146 6 -156 34 -142 45 -120, width: 13, belly: 0.8, colour: white, into: cobalt, load: 0.2, reserve: 1, rough: 3, ink: 0.2}
  ivy-leaf:
    - {wash: M 0 -4 Q -4 -8 -9 -3 L -6 0 -8 5 -3 4 0 11 3 4 8 5 6 0 9 -3 Q 4 -8 0 -4 Z, colour: pine, into: pine with indigo 0.4, load: 0.7..1.15, ink: 0}
    - {oval: [0, -4, 10, 4.6], when: -2..1, colour: white, ink: 0}
  ivy-top:
    - {foliage: [t(-116 -58 98), t(-122 -136 -124), t(44 50 32), 15], count: 3, dab: 12, loose: 0.3, colour: white, into: cobalt, load: 0.3, reserve: 1, pencil: 0}
  swing-snow:
    - {oval: [4, -2, 92, 34], colour: cobalt with shadow 0.2, load: 0.45, wet: 0.45, edge: 0, ink: 0}
    - {oval: [t(-20 20), t(-3 0), 17, 6], count: 2, turn: -8, colour: umber, into: sepia, load: 0.8, rough: 4, dry: 0.2, ink: 0}
  compost-snow:
    - {wash: M -70 -34 R -60 -48 -38 -60 -16 -52 -2 -40 -6 -32 -36 -34 Z M -2 -27 R 10 -40 28 -50 46 -41 62 -27 68 -12 54 -22 36 -26 18 -24 Z, colour: white, into: cobalt, load: 0.15, fade: 3, shade: 2, ink: 0.15}
    - {stroke: [t(-59 -10 31), t(-85 -80 -83), t(-19 28 70), t(-88 -79 -80)], count: 3, width: 7, belly: 0.5, colour: white, reserve: 1, ink: 0.15}
    - {oval: [-38, 3, 40, 7], colour: white, into: cobalt, load: 0.3, wet: 0.3, ink: 0}
  shed-snow:
    - {wash: M -78 -93 Q -60 -122 -31 -151 Q 2 -152 37 -160 Q 66 -134 83 -105 Q 80 -97 68 -98 Q 56 -91 44 -93 Q 28 -85 14 -88 L -29 -138 -71 -90 Z, colour: white, into: cobalt with rose 0.2, load: 0.08, fade: 2.6, toward: 40, rough: 2, shade: 1.5, ink: 0.22}
    - {stroke: [0, 0, 0, 6..16], count: 8, at: [t(20 74) + -2..2, t(-88 -98)], width: 2.6, tip: 0.1, colour: white, reserve: 1}
    - {wash: M -80 10 R -66 -10 -46 3 -10 6 24 9 56 -4 72 -18 92 0 40 18 Z, colour: white, into: cobalt, load: 0.15, fade: 3, toward: 0, wet: 0.25, ink: 0}
  well-snow:
    - {wash: M -58 -104 Q -52 -128 -42 -140 Q 0 -144 42 -141 Q 54 -124 59 -105 Q 40 -101 26 -106 Q 8 -100 -14 -105 Q -36 -100 -58 -104 Z, colour: white, into: cobalt, load: 0.12, fade: 3.6, shade: 4, rough: 2, ink: 0.3}
    - {oval: [0, -43, 43, 10], colour: white, into: cobalt, load: 0.2, shade: 3, ink: 0.2}
    - {wash: M -76 8 R -64 -20 -44 -28 -26 -4 4 4 26 -8 44 -20 68 4 10 18 Z, colour: white, into: cobalt, load: 0.15, fade: 3, toward: 0, wet: 0.25, ink: 0}
  glasshouse-snow:
    - {wash: M -10 -21 V -70 L 74 -76 V -31 Z M -74 -25 V -74 H -58 V -24 Z M -31 -22 V -71 H -14 V -21 Z, colour: dusk with cobalt 0.5, into: amber with rose 0.4, load: 0.65, toward: 90, ink: 0}
    - {stroke: [t(10 54), t(-22 -27), t(10 54), t(-73 -76)], count: 3, width: 2.4, colour: white, reserve: 1, ink: 0.5}
    - {wash: M -81 -77 L -46 -124 Q 0 -128 45 -125 Q 68 -102 81 -78 Q 56 -72 36 -76 Q 10 -68 -12 -71 L -44 -113 -76 -73 Z, colour: white, into: cobalt, load: 0.12, fade: 3.6, toward: 40, shade: 3, rough: 2, ink: 0.28}
    - {wash: M -90 4 R -76 -10 -46 0 -12 -4 30 -8 76 -18 92 -2 0 14 Z, colour: white, into: cobalt, load: 0.15, fade: 3, toward: 0, wet: 0.25, ink: 0}

# The last of the fall.
heralds:
  - count: 60
    seconds: 4.5
    at: [t(0 1600) + swing(-1 1) * -30..30, -60..460 + phase(0 360)]
    opacity: phase(0 1 1 1 0)
    draw:
      - {oval: [0, 0, 3..5, 3..4.6], colour: white, into: cobalt, load: 0.3, ink: 0.1}

lets_go:
  - count: 150
    at: [60..1540, 370..400]
    draw:
      - {oval: [0, 0, 2..5, 2..4], colour: white, into: cobalt, load: 0.4, ink: 0.1}
