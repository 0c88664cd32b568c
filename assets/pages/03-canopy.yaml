# The woods in July, from high in the oak. There is no horizon: every trunk points at (960, 950).
# A grown person is about 90 high on the floor, and a child 150 in the fork.
valley: [[470, 215], [750, 345]]
palette:
  lemon: "f6ea6a"
  shoot: "b9d653"
  green: "6fa84e"
  teal: "56998f"
  deep: "2c5c58"
  bark: "7d5b45"
  door: "5fa3d6"
parts:
  oak-leaf:
    - {wash: M 0 0 L -2 -6 Q -11 -7 -7 -14 L -5 -17 Q -18 -17 -14 -26 L -8 -30 Q -22 -33 -16 -41 L -7 -43 Q -14 -53 -5 -53 Q 0 -64 5 -54 Q 14 -55 8 -45 Q 22 -46 16 -36 L 8 -31 Q 20 -29 14 -21 L 5 -17 Q 13 -11 6 -7 L 2 -6 Z, rough: 0.8, ink: 0, mingle: 0.6, edge: 0.7, grain: 0.3}
    - {line: M 0 2 Q 1 -26 0 -52 M 0 -16 L -10 -23 M 0 -22 L 10 -26 M 0 -30 L -12 -38 M 0 -34 L 12 -41, width: 0.8, colour: deep, load: 0.35, reserve: 0, into: deep, pencil: 0, tip: 0.4, wet: 0}
  oak-spray:
    - {use: oak-leaf, count: 5, turn: t(-105 105) + -16..16, scale: t(0.7 1.05 0.7) * 0.8..1.15, stretch: [0.7..1.05, 1], at: [t(-4 4), -6..6]}
  beech-spray:
    - {line: M 0 0 Q 4 -36 0 -72, width: 1.3, colour: bark, load: 0.9, reserve: 0, into: bark, tip: 0.4, pencil: 0.4}
    - {leaf: [0, 0, 0, -27..-20], count: 8, at: [1, t(-8 -70)], turn: odd(-58 58) * t(1.1 1 0.3) + -12..12, width: 13..17, ink: 0, pencil: 0.35, edge: 0.7}
  ash-frond:
    - {line: M 0 0 V -58, width: 1, colour: deep, load: 0.6, reserve: 0, pencil: 0.4}
    - {leaf: [0, 0, 0, -26..-21], count: 5, at: [0, t(-12 -56)], turn: t(-72 -42), width: 7.5, ink: 0, pencil: 0.3}
    - {leaf: [0, 0, 0, -26..-21], count: 5, at: [0, t(-12 -56)], turn: t(72 42), width: 7.5, ink: 0, pencil: 0.3}
    - {leaf: [0, -56, 0, -80], width: 8, ink: 0, pencil: 0.3}
  holly-sprig:
    - count: 3
      turn: t(-80 80) + -20..20
      scale: 0.75..1.05
      with:
        - {wash: M 0 0 Q -2 -5 -8 -5 Q -4 -10 -10 -14 Q -4 -16 -7 -23 Q -1 -22 0 -31 Q 1 -22 7 -23 Q 4 -16 10 -14 Q 4 -10 8 -5 Q 2 -5 0 0 Z, rough: 0.2, ink: 0, pencil: 0.4}
        - {line: M -1 -6 Q -3 -14 -1 -23, width: 1.8, belly: 0.9, brush: lift, colour: cerulean, load: 0.4}
  birch-trail:
    - {line: M 0 0 Q 8 40 2 90, width: 0.8, colour: bark, load: 0.8, reserve: 0, into: bark, pencil: 0.4}
    - {leaf: [0, 0, 0, 10..14], count: 11, at: [-3..11, t(8 92)], turn: odd(-50 50) + -20..20, width: 9, widest: 0.3, ink: 0, pencil: 0.2}
  pine-tuft:
    - {stroke: [0, 0, 0, -40..-24], count: 20, turn: t(-115 115) + -6..6, width: 2, tip: 0.2, reserve: 0.4, pencil: 0.25, ink: 0}
  wood-fern:
    - {foliage: [2, -3, 20, 8], dab: 4, loose: 0.9, reserve: 0, wet: 0.35, pencil: 0, ink: 0}
    - count: 4
      at: [t(-8 8), 0]
      stretch: [t(-1 -0.6 0.6 1), 0.7..1.1]
      turn: t(-25 25)
      with:
        - along: M 0 0 Q 2 -20 16 -24
          with:
            - {stroke: [-4, 0, 4, 0], every: 3.4, on: 0.25, scale: t(1.2 0.3), width: 1.8, belly: 0.8, reserve: 0, pencil: 0}
  wood-letter:
    - {wash: M -13 -9 L 13 -10 14 9 -13 9 Z, colour: white, into: cream, load: 0.4, rough: 0.3, ink: 0.55}
    - {line: M -13 -9 L 0 1 13 -10, brush: pen, width: 0.7, rough: 0.2}
    - {leaf: [4, 7, 12, -2], width: 6, colour: sap, into: deep, load: 1, rough: 0.1}
pools:
  - {at: [800, 450], radii: [940, 560], pencil: true}
  - {at: [420, 430], radii: [230, 120], after: 1}
  - {at: [560, 620], radii: [150, 130], after: 2}
  - {at: [930, 650], radii: [200, 90], after: 3}
  - {at: [300, 330], radii: [150, 130], after: 6}
  - {at: [680, 370], radii: [170, 130], after: 4}
  - {at: [1030, 540], radii: [170, 130], after: 5}
  - {at: [900, 330], radii: [80, 170], after: 7}
  - {at: [420, 220], radii: [220, 130], after: 10}
  - {at: [760, 740], radii: [200, 90], after: 7}
  - {at: [1100, 720], radii: [170, 110], after: 8}
  - {at: [1120, 330], radii: [150, 190], after: 9}
  - {at: [400, 660], radii: [240, 150], after: 10}
  - {at: [1310, 400], radii: [160, 180], after: 12}
  - {at: [700, 180], radii: [300, 130], after: 13}
  - {at: [1320, 640], radii: [200, 130], after: 15}
  - {at: [760, 480], radii: [600, 340], after: 16}
  - {at: [780, 450], radii: [740, 420], after: 22}
  - {at: [800, 450], radii: [1300, 800], after: 28}
