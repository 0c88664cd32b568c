# What the game draws over the Show's page and the shed's: lids, rosettes and cups.
tray:
  corners: [[205, 410], [865, 410], [975, 790], [85, 790]]
  plant_scale: 1.0

parts:
  board:
    - {box: [-93, -14.5, 186, 29], round: 2, colour: cream with ochre 0.2..0.5, into: stone with ochre 0.1..0.5, toward: 0..180, mingle: 0.3, load: 0.55..0.7, fade: 1.15, grain: 0.35, edge: 0.7, rough: 1.6, ink: 0.15}
    - {stroke: [-46..-20, 0, 20..46, -1..1], count: 2, at: [-44..44, t(-6 6) + -3..3], width: 1.4, belly: 1, bend: -0.05..0.05, colour: sienna with stone 0.4, load: 0.35, reserve: 0, dry: 0.35}
    - {oval: [t(-80 80) + -2..2, -3..3, 1.5, 1.3], count: 2, colour: umber, into: sienna, load: 0.9, ink: 0}

  # The ribbon's parts take the caller's colour.
  tails:
    - {wash: M -12 10 L 16 10 Q 18 40 29 69 L 16 64 9 74 3 48 -6 72 -12 62 -25 66 Q -15 38 -12 10 Z, brush: shadow, colour: shadow, into: shadow, load: 0.5}
    - {wash: M -4 4 L 12 4 Q 14 36 25 65 L 13 59 6 70 Q -4 38 -4 4 Z, toward: -90, load: 0.95, fade: 1.4, shade: 3, rough: 0.5, ink: 0.4}
    - {wash: M -15 2 L 1 6 Q -3 36 -10 68 L -17 57 -29 62 Q -18 34 -15 2 Z, toward: -90, load: 0.85, fade: 1.4, shade: 2, rough: 0.5, ink: 0.4}
    - {line: M 7 32 Q 9 46 13 56 M -11 32 Q -13 44 -17 54, width: 1.8, belly: 0.6, colour: cream, into: cream, load: 0.6, reserve: 0.85, dry: 0.15}
  pleats:
    - {oval: [4, 5, 32, 32], brush: shadow, colour: shadow, into: shadow}
    - {count: 20, turn: t(0 342) + -2..2, with: [{wash: M -2 -12 L -5.6 -30 0 -33 5.6 -30.5 2 -12 Z, scale: 0.96..1.04, toward: 0, load: 0.8..1.1, fade: 1.15, edge: 0.9, rough: 0.4, ink: 0.3}]}
    - {oval: [1.2, 1.6, 24.5, 24.5], load: 0.7, reserve: 0, wet: 0.3}
    - {count: 16, turn: t(8 345), with: [{petal: [0, -8, 0, -24..-23], width: 9.5, widest: 0.85, load: 0.45..0.75, fade: 0.9, reserve: 1, edge: 1, ink: 0.3}]}
    - {line: M -27 -7 Q -23 -24 -6 -28, width: 4, belly: 1, brush: lift, colour: white, into: white, reserve: 0.45}
    - {line: M 27 -6 Q 28 24 -4 28, width: 9, belly: 1, brush: glaze, colour: shadow, into: shadow, wet: 0.4}
  # Large and pale, so that the numeral reads in the shed.
  button:
    - {oval: [0, 0, 17, 17], colour: gamboge, into: sienna, load: 1, rough: 0.2, ink: 0.6}
    - {oval: [-0.2, -0.2, 15, 15], colour: white, into: cream, load: 0.6, rough: 0.2, ink: 0}

  shadow-of-cup:
    - {oval: [9, 0, 26, 3.6], brush: shadow, load: 0.8}
  plinth:
    - {use: shadow-of-cup}
    - {wash: M -15 -12 H 15 L 16 -4 19 -3 V 0 H -19 V -3 L -16 -4 Z, colour: umber with madder 0.3, into: sepia with indigo 0.3, toward: 0, load: 1.15, rough: 0.4, ink: 0.4}
    - {box: [-7, -9, 13, 5], colour: cream, into: gamboge, load: 0.8, rough: 0.2, ink: 0}
  snowdrop:
    - {petal: [0, 1, t(-5 5 0), t(11 11 13)], count: 3, width: 5.4, colour: white, into: cerulean, load: 0.3, reserve: 1, ink: 0.65}
    - {oval: [0, 0.5, 2, 2.4], colour: sap, into: pine, load: 1.1, ink: 0}

# A lid of three deal boards. It is paler than soil, so the open plots are the dark shape.
barred:
  - flat: true
    at: [-1..1, -0.6..0.6]
    turn: -0.7..0.7
    draw:
      - {box: [-91, -42, 189, 92], round: 4, brush: shadow, colour: sepia with indigo 0.4, load: 0.6}
      - {box: [-92, -43, 184, 91], colour: umber with stone 0.4, into: umber, toward: 90, load: 0.85, rough: 1.2, ink: 0}
      - {use: board, count: 3, at: [-1.5..1.5, t(-31 29)]}
      - {oval: [40, 20, 40, 18], brush: drop, colour: shadow, load: 0.16}

rosettes:
  - - {seconds: 4.6, turn: -5..5 + swing(-2.5 2.5), draw: [{use: tails, stretch: [1, 0.92], colour: scarlet, into: '#b82838'}]}
    - turn: -5..5
      draw:
        - {use: pleats, colour: scarlet, into: '#b82838'}
        - {use: button}
        - {line: M -4.6 -5 L 1 -9.5 V 9 M -4.4 9.2 H 6, width: 3.6, colour: '#781820', into: '#781820', load: 1.3, reserve: 0, rough: 0.1, dry: 0}
  - - {seconds: 4.6, turn: -5..5 + swing(-2.5 2.5), draw: [{use: tails, stretch: [1, 0.92], colour: '#5484d4', into: '#3c56a8'}]}
    - turn: -5..5
      draw:
        - {use: pleats, colour: '#5484d4', into: '#3c56a8'}
        - {use: button}
        - {line: M -5.6 -5 C -5 -12 7 -11 5.4 -3.6 Q 4 1 -5.6 9 H 6.2, width: 3.6, colour: '#24306c', into: '#24306c', load: 1.3, reserve: 0, rough: 0.1, dry: 0}
  - - {seconds: 4.6, turn: -5..5 + swing(-2.5 2.5), draw: [{use: tails, stretch: [1, 0.92], colour: gamboge, into: '#f4b030'}]}
    - turn: -5..5
      draw:
        - {use: pleats, colour: gamboge, into: '#f4b030'}
        - {use: button}
        - {line: M -5 -7 C 1 -13 11 -5 -0.6 -0.8 C 11 0 5 14 -5.6 7.4, width: 3.6, colour: sepia, into: sepia, load: 1.3, reserve: 0, rough: 0.1, dry: 0}
# Just clear of the soil, since a lid is drawn over it.
on_the_table: [992, 816, 1.15]

# In the shed the first four seasons' rosettes fill the loft's beam from the middle outwards, and the rest climb the gable.
seasons:
  # Soil: a small silver cup, with a seedling in it.
  - cup:
      - draw:
          - {use: plinth, scale: 0.9}
          - {line: M 0 -48 Q -2 -56 1 -62, width: 1.8, colour: sap, load: 1.2, reserve: 1}
          - {leaf: [1, -61, t(-13 14), t(-68 -72)], count: 2, width: 8, bend: t(0.2 -0.2), colour: sap with pine 0.3, into: lime, load: 1.1, reserve: 1, ink: 0.35}
          - {line: M -15 -45 C -29 -52 -27 -33 -11 -32 M 15 -45 C 29 -52 27 -33 11 -32, width: 2.6, colour: stone with cerulean 0.4, into: slate, load: 0.85, reserve: 1, ink: 0.5}
          - {wash: M -17 -49 H 17 C 17 -34 11 -28 3 -25 Q 1 -17 10 -13 V -11 H -10 V -13 Q -1 -17 -3 -25 C -11 -28 -17 -34 -17 -49 Z, brush: metal, colour: white with cerulean 0.4, load: 0.5, fade: 1.6, shade: 3, rough: 0.3}
          - {oval: [0, -49, 17, 3], colour: white, into: cerulean, load: 0.5, rough: 0.2, ink: 0.6}
          - {oval: [0, -49.4, 14, 2], colour: umber, into: sepia, load: 1.3, ink: 0}
          - {line: M 8 -44 Q 8 -34 3 -29, width: 3.6, belly: 1, colour: indigo, load: 0.7, reserve: 0}
          - {line: M -10 -44 Q -10 -35 -5 -30, width: 3.6, belly: 1, brush: lift, reserve: 1, dry: 0}
          - {oval: [0, -22, 4.6, 2], brush: metal, rough: 0.1}
    cup_in_tent: [110, 262, 1]
    cup_in_shed: [526, 529, 0.72]
    hooks: [[774, 351, 0.39], [748, 354, 0.39], [722, 350, 0.39], [696, 353, 0.39], [670, 351, 0.39], [644, 354, 0.39]]
  # Roots: the school’s inkwell, with its quill.
  - cup:
      - draw:
          - {use: shadow-of-cup, stretch: [1.15, 1]}
          - {box: [-25, -9, 50, 9], round: 1.5, colour: madder, into: plum with sepia 0.4, toward: 0, load: 1.1, rough: 0.4, ink: 0.5}
          - {box: [-20, -6.6, 45, 4.2], colour: cream, into: ochre, load: 0.6, rough: 0.3, ink: 0}
          - {wash: M 2 -47 C 0 -64 12 -78 28 -84 Q 27 -75 22 -69 L 17 -68 20 -65 Q 17 -58 12 -56 L 8 -56 10 -53 Z, colour: white, into: ochre with sienna 0.3, toward: -50, load: 0.5, fade: 1.4, rough: 0.4, ink: 0.65}
          - {line: M -1 -36 Q 6 -64 25 -81, width: 1.5, tip: 0.3, colour: umber, load: 1.1, reserve: 0.8}
          - {wash: M -18 -9 Q -21 -28 -14 -32 L -7 -35 H 7 L 14 -32 Q 21 -28 18 -9 Z, colour: white with cerulean 0.5, into: viridian, toward: 0, load: 0.6, edge: 1, rough: 0.4, ink: 0.6}
          - {wash: M -15 -26 Q 0 -23 15 -26 Q 16 -18 14 -12 H -14 Q -16 -18 -15 -26 Z, colour: '#4864b8', into: indigo, toward: 0, load: 1.1, fade: 1.3, ink: 0}
          - {line: M -11 -29 Q -13 -22 -11 -15, width: 3, belly: 1, brush: lift, reserve: 1, dry: 0}
          - {box: [-9, -41, 18, 7], round: 2, colour: gamboge, into: sienna, toward: 0, load: 1, rough: 0.2, ink: 0.6}
          - {oval: [0, 0, 8.5, 3.4], at: [-13, -48], turn: 62, colour: gamboge, into: sienna, load: 1, rough: 0.2, ink: 0.6}
          - {line: M 8 -9 V -3, width: 2.4, tip: 1.4, colour: indigo, load: 1.2}
    cup_in_tent: [185, 262, 1]
    cup_in_shed: [612, 529, 0.68]
    hooks: [[826, 354, 0.39], [852, 350, 0.39], [878, 353, 0.39], [904, 351, 0.39], [930, 354, 0.39], [956, 351, 0.39]]
  # Canopy: a gilt apple on a bough.
  - cup:
      - draw:
          - {use: shadow-of-cup}
          - {wash: M -17 0 Q -16 -5 -7 -7 Q -1 -10 -4 -20 L -3 -32 H 4 Q 1 -22 4 -13 Q 5 -8 10 -6 Q 17 -4 17 0 Z, colour: gamboge with ochre 0.4, into: sienna, toward: 0, load: 1, shade: 2, rough: 0.4, ink: 0.55}
          - {leaf: [t(-2 2), t(-15 -19), t(-18 17), t(-24 -27)], count: 2, width: 7, bend: t(-0.2 0.2), colour: sap, into: gamboge, load: 1.1, reserve: 1, ink: 0.45}
          - {wash: M 0 -64 C -12 -73 -25 -63 -22 -48 C -20 -35 -9 -26 0 -30 C 9 -26 20 -35 22 -48 C 25 -63 12 -73 0 -64 Z, colour: gamboge, into: amber with sienna 0.4, toward: 30, load: 0.95, fade: 1.2, shade: 4, rough: 0.4, ink: 0.55}
          - {oval: [9, -46, 9, 11], brush: drop, colour: scarlet, load: 0.45}
          - {line: M -22 -54 Q 0 -47 22 -54, width: 1.3, colour: sienna with sepia 0.4, load: 1.2, reserve: 0}
          - {oval: [t(-18 18), t(-50 -47.6 -47 -47.6 -50), 1, 1], count: 8, colour: cream, load: 0.5, ink: 0}
          - {line: M -17 -57 Q -15 -64 -8 -64 M -16 -45 Q -14 -39 -10 -36, width: 3.2, belly: 1, brush: lift, reserve: 0.95, dry: 0}
          - {line: M 0 -63 Q -1 -71 -4 -76, width: 2.4, colour: umber, into: sepia, load: 1.2, reserve: 1}
          - {leaf: [-1, -70, 17, -78], width: 8.5, bend: -0.2, colour: pine with sap 0.5, into: lime, load: 1.1, reserve: 1, ink: 0.45}
    cup_in_tent: [260, 262, 1]
    cup_in_shed: [541, 198, 0.52]
    hooks: [[592, 350, 0.39], [566, 353, 0.39], [540, 351, 0.39], [514, 354, 0.39], [488, 351, 0.39], [462, 354, 0.39]]
  # Storm: a pewter tankard that the flood had for a while, with its tidemark and a leaf.
  - cup:
      - draw:
          - {use: shadow-of-cup}
          - {line: M 11 -48 C 35 -56 32 -26 16 -16 l 4 4, width: 4.6, tip: 0.6, colour: stone with slate 0.5, into: slate, load: 0.95, reserve: 1, ink: 0.5}
          - {wash: M -18 -54 L 12 -53 15 -7 18 -4 V 0 H -24 V -4 L -21 -7 -20 -24 -15.5 -31 -19 -38 Z, brush: metal, colour: stone with cerulean 0.25, load: 0.6, fade: 1.7, shade: 4, rough: 0.5}
          - {wash: M -20 -21 Q -10 -25 -3 -21 T 14 -22 L 15 -7 18 0 H -24 L -21 -7 Z, brush: glaze, colour: olive, into: umber, load: 0.5, edge: 1}
          - {line: M -18 -47 Q -3 -44 12 -47 M -21 -8 Q -3 -5 15 -8, width: 1.3, colour: indigo, load: 0.9, reserve: 0}
          - {wash: M -16 -32 L -8 -39 Q -11 -32 -5 -27 Z, colour: indigo, load: 0.75, reserve: 0, wet: 0.15}
          - {line: M -13 -27 L -5 -25 Q -1 -31 -5 -38 M -13 -51 V -41, width: 2.2, belly: 1, brush: lift, reserve: 0.95, dry: 0}
          - {oval: [-3, -53.5, 15, 2.6], brush: dark, load: 1.1, ink: 0.5}
          - at: [12, -55]
            turn: 24
            with:
              - {wash: M 1 0 H -32 Q -30 -4 -26 -4 Q -16 -14 -5 -4 L 1 -3 Z, brush: metal, load: 0.65, shade: 2, rough: 0.3}
              - {oval: [-16, -11, 2.6, 2.6], brush: metal, load: 0.8}
              - {line: M 0 0 Q 5 -4 3 -10, width: 2.8, colour: slate, load: 1, reserve: 1}
          - {leaf: [15, -3, 2, -22], width: 11, teeth: 0.2, bend: 0.15, colour: amber, into: scarlet, load: 1.1, reserve: 1, ink: 0.4}
          - {stroke: [17, 0, 5, -18], width: 0.8, brush: pen}
    cup_in_tent: [335, 262, 1]
    cup_in_shed: [1060, 198, 0.54]
    hooks: [[1008, 353, 0.39], [1034, 351, 0.39], [1060, 354, 0.39], [1086, 351, 0.39], [1112, 354, 0.39], [1138, 350, 0.39]]
  # Depth: an urn that was dug up, chipped and stuck together.
  - cup:
      - draw:
          - {use: plinth}
          - {line: M -11 -57 C -27 -61 -27 -48 -19 -43 M 19 -43 l 5 -5 M 11 -57 l 6 -1.5, width: 3.6, colour: sienna, into: brick, load: 1, reserve: 1, ink: 0.4}
          - {wash: M -16 -69 H 2 L 5 -63 9 -65 11 -68 H 16 Q 9 -60 12 -54 C 30 -42 18 -22 7 -16 L 10 -12 H -10 L -7 -16 C -18 -22 -30 -42 -12 -54 Q -9 -60 -16 -69 Z, brush: clay, load: 0.8, shade: 4, dry: 0.08, rough: 0.6}
          - {wash: M -20 -45 Q 0 -40 20 -45 L 20 -34 Q 0 -28 -20 -34 Z, colour: sepia, into: sepia with indigo 0.4, toward: 0, load: 1, ink: 0}
          - {line: M -18 -37 L -14 -41 -10 -34 -5 -40 0 -33 5 -40 10 -34 14 -41 18 -37, width: 1.6, colour: cream, into: ochre, load: 0.7, reserve: 1}
          - {line: M 5 -63 L 2 -56 6 -51 3 -44 M 3 -31 L 7 -26 3 -19 M 6 -51 L 14 -51, brush: pen, width: 1, load: 1.2}
          - {foliage: [-7, -23, 7, 5], dab: 2.4, loose: 0.7, colour: cream, into: stone, load: 0.6, reserve: 0.8}
          - {line: M -8 -54 Q -14 -51 -16 -47, width: 2.8, belly: 1, brush: lift}
    cup_in_tent: [410, 262, 1]
    cup_in_shed: [390, 460, 0.62]
    hooks: [[450, 196, 0.39], [474, 178, 0.39], [498, 160, 0.39], [522, 142, 0.39], [546, 124, 0.39], [570, 106, 0.39]]
  # Loom: a cup woven of withies, tied with red wool.
  - cup:
      - draw:
          - {use: shadow-of-cup}
          - {line: M -19 -60 C -37 -68 -34 -41 -14 -40 M 19 -60 C 37 -68 34 -41 14 -40, width: 3, colour: ochre with sienna 0.4, into: sienna, load: 1.1, reserve: 1, ink: 0.4}
          - {wash: M -21 -66 H 21 C 21 -44 14 -34 4 -28 V -17 L 16 -2 H -16 L -4 -17 V -28 C -14 -34 -21 -44 -21 -66 Z, colour: sienna with umber 0.5, into: sepia, toward: 0, load: 1, rough: 0.4, ink: 0.3}
          - {stroke: [t(-3 3), -30, t(-19 19), t(-72 -75 -72)], count: 6, width: 1.7, bend: t(-0.12 0.12), colour: ochre, into: sienna, load: 1.1, reserve: 1}
          - {stroke: [t(-3 3), -20, t(-14 14), -2], count: 5, width: 2.2, colour: ochre, into: gamboge with sienna t(0 1), load: 0.9, reserve: 1}
          - count: 7
            at: [odd(-1.4 1.4), t(-61 -33)]
            stretch: [t(1 0.98 0.92 0.84 0.72 0.56 0.34), 1]
            with:
              - {stroke: [-5, -0.6, 5, 0.6], count: 5, at: [t(-16 16), t(-1 1 1.6 1 -1)], width: 4.2, belly: 0.7, bend: 0.12, colour: cream with ochre t(0.3 1) with sienna t(0 0 0.6), into: ochre, load: 0.8..1.1, reserve: 1}
          - {stroke: [-3.5, 1.8, 3.5, -1.8], count: 9, at: [t(-20 20), t(-67 -65 -67)], width: 3.6, belly: 0.5, colour: madder or sienna, load: 1, reserve: 1, ink: 0.3}
          - {stroke: [-3.5, 1.4, 3.5, -1.4], count: 7, at: [t(-14 14), -2], width: 3.4, belly: 0.5, colour: ochre or sienna, load: 1, reserve: 1, ink: 0.3}
          - {line: M 0 -23 C -16 -35 -18 -17 0 -23 C 16 -34 18 -17 0 -23 Q -6 -17 -9 -10 M 0 -23 Q 8 -18 11 -11, width: 2.4, colour: scarlet, into: scarlet, load: 1.15, reserve: 1}
    cup_in_tent: [485, 262, 1]
    cup_in_shed: [1213, 460, 0.54]
    hooks: [[1150, 196, 0.39], [1126, 178, 0.39], [1102, 160, 0.39], [1078, 142, 0.39], [1054, 124, 0.39], [1030, 106, 0.39]]
  # Return: the great cup, full of snowdrops.
  - cup:
      - draw:
          - {use: plinth, stretch: [1.2, 0.9]}
          - {leaf: [t(-8 8), -62, t(-20 20), t(-76 -88 -78)], count: 7, width: 4, bend: t(-0.15 0.15), colour: pine with viridian 0.2..0.8, into: sap, load: 1.1, reserve: 1}
          - {line: M -6 -64 C -10 -90 -22 -92 -23 -82 M 0 -64 C -4 -100 5 -101 6 -92 M 7 -64 C 10 -88 22 -91 23 -81, width: 1.4, colour: sap with pine 0.4, load: 1.2, reserve: 1}
          - {line: M -21 -58 C -28 -74 -42 -62 -33 -50 Q -28 -43 -17 -39 q -6 3 -7 -1 M 21 -58 C 28 -74 42 -62 33 -50 Q 28 -43 17 -39 q 6 3 7 -1, width: 3.2, colour: gamboge with amber 0.4, into: sienna, load: 1.05, reserve: 1, ink: 0.5}
          - {wash: M -25 -65 Q 0 -61 25 -65 Q 21 -60 21 -52 C 21 -36 12 -32 4 -28 Q 1 -18 14 -13 V -10.5 H -14 V -13 Q -1 -18 -4 -28 C -12 -32 -21 -36 -21 -52 Q -21 -60 -25 -65 Z, colour: gamboge with cream 0.25, into: amber with sienna 0.5, toward: 0, load: 0.95, fade: 1.2, shade: 3, rough: 0.3, ink: 0.6}
          - {line: M -22 -60 Q 0 -56 22 -60 M -18 -42 Q 0 -38 18 -42, width: 1.2, colour: sienna, load: 1.2, reserve: 0}
          - {stroke: [t(-14 14), -39, t(-4 4), -31], count: 6, width: 1.4, belly: 0.8, colour: sienna, load: 0.9, reserve: 0}
          - {line: M 13 -57 Q 14 -48 11 -41, width: 4, belly: 1, colour: umber, load: 0.7, reserve: 0}
          - {line: M -14 -58 Q -15 -48 -11 -39 M -3 -19 L -8 -14, width: 3.6, belly: 1, brush: lift, reserve: 1, dry: 0}
          - {oval: [0, -49, 5, 5.6], colour: cerulean, into: dusk, load: 1, rough: 0.2, ink: 0.6}
          - {oval: [0, -25, 6.4, 2.6], colour: gamboge, into: sienna, toward: 0, load: 1, rough: 0.1, ink: 0.5}
          - {use: snowdrop, count: 4, at: [t(-23 6 23 -7), t(-82 -92 -81 -77)], turn: t(12 -6 -12 6)}
    cup_in_tent: [560, 262, 1]
    cup_in_shed: [800, 198, 0.6]
    hooks: [[742, 112, 0.39], [858, 112, 0.39], [712, 106, 0.39], [888, 106, 0.39], [682, 112, 0.39], [918, 112, 0.39]]
