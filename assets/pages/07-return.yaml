# The town from the far bank, at four on a February afternoon. The far shore is at y 470.
valley: [[1240, 208], [1400, 300]]
palette:
  rinse: "74b4dc"
  honey: "f6c96c"
  tile: "dc7650"
  violet: "8580b8"
  bottle: "35604f"
  teal: "3f9a94"
  meadow: "c6d070"
# A house takes the colour of its walls from whatever uses it.
parts:
  bank-gable:
    - {wash: M 10 0 V -22 L 28 -24 V -2 Z, ink: 0, colour: violet, into: plum with violet 0.5, load: 0.85, rough: 0.5, pencil: 0.4}
    - {wash: M -14 1 V -22 L -2 -37 10 -22 V 1 Z, rough: 0.5, ink: 0.1, toward: 90, fade: 1.2, pencil: 0.6}
    - {box: [14, -45, 4.5, 10], ink: 0, rough: 0.5, colour: brick, into: plum, load: 0.9, pencil: 0.4}
    - {wash: M -3 -39 L 18 -39 31 -22 11 -20 Z, ink: 0.15, colour: tile or tile with plum 0.4 or slate with dusk 0.5 or sienna or dusk with plum 0.3, into: plum with dusk 0.5, load: 0.8..1.15, rough: 0.6, toward: 10, dry: 0.08}
    - {wash: M 0 -39 L 18 -39 25 -30 17 -32 13 -27 Z, ink: 0, colour: white, into: cerulean, load: 0.25, rough: 1.3, pencil: 0, dry: 0.15, when: -1..2}
    - {line: M -16 -20 L -2 -38, width: 1.5, colour: umber, load: 0.9}
    - {box: [-1.8, 0, 3.6, 5.2], ink: 0, rough: 0.3, colour: indigo or indigo or dusk or amber, into: indigo, load: 1.1, count: 2, at: [t(-7 3), -22], pencil: 0.4}
    - {box: [-5, -10, 5.5, 10], ink: 0, rough: 0.5, colour: scarlet or teal or dusk or bottle or madder, into: dusk, load: 1.1, fade: 0.7}
  bank-long:
    - {wash: M 18 0 V -18 L 23 -31 30 -19 V -2 Z, ink: 0, colour: violet, into: plum with violet 0.5, load: 0.85, rough: 0.5, pencil: 0.4}
    - {wash: M -24 1 V -19 H 18 V 1 Z, rough: 0.5, ink: 0.1, toward: 90, fade: 1.2, pencil: 0.6}
    - {box: [-16, -40, 4.5, 10], ink: 0, rough: 0.5, colour: brick, into: plum, load: 0.9, pencil: 0.4}
    - {wash: M -27 -17 L -20 -33 Q 0 -31 24 -33 L 19 -17 Z, ink: 0.15, colour: tile or tile with plum 0.4 or slate with dusk 0.5 or sienna or dusk with plum 0.3, into: plum with dusk 0.5, load: 0.8..1.15, rough: 0.6, toward: 10, dry: 0.08}
    - {wash: M -10 -32 L 24 -33 21 -23 12 -26 3 -24 Z, ink: 0, colour: white, into: cerulean, load: 0.25, rough: 1.3, pencil: 0, dry: 0.15, when: -1..2}
    - {wash: M -24 -17 H 18 V -13 H -24 Z, reserve: 0, ink: 0, wet: 0, edge: 0.4, colour: violet, load: 0.5, rough: 0.5}
    - {box: [-1.8, 0, 3.6, 5.2], ink: 0, rough: 0.3, colour: indigo or indigo or dusk or amber, into: indigo, load: 1.1, count: 3, at: [t(-17 11), -12], pencil: 0.4}
    - {box: [-12, -10, 5.5, 10], ink: 0, rough: 0.5, colour: scarlet or teal or dusk or bottle or madder, into: dusk, load: 1.1, fade: 0.7}
  bank-tall:
    - {wash: M 12 0 V -34 L 17 -46 23 -34 V -2 Z, ink: 0, colour: violet, into: plum with violet 0.5, load: 0.85, rough: 0.5, pencil: 0.4}
    - {wash: M -14 1 V -35 H 12 V 1 Z, rough: 0.5, ink: 0.1, toward: 90, fade: 1.2, pencil: 0.6}
    - {box: [9, -55, 4.5, 10], ink: 0, rough: 0.5, colour: brick, into: plum, load: 0.9, pencil: 0.4}
    - {wash: M -17 -33 L -10 -48 18 -47 13 -33 Z, ink: 0.15, colour: tile or tile with plum 0.4 or slate with dusk 0.5 or sienna or dusk with plum 0.3, into: plum with dusk 0.5, load: 0.8..1.15, rough: 0.6, toward: 10, dry: 0.08}
    - {wash: M -6 -48 L 18 -47 15 -39 6 -42 Z, ink: 0, colour: white, into: cerulean, load: 0.25, rough: 1.3, pencil: 0, dry: 0.15, when: -1..2}
    - {box: [-1.8, 0, 3.6, 5.2], ink: 0, rough: 0.3, colour: indigo or indigo or dusk or amber, into: indigo, load: 1.1, count: 2, at: [t(-8 6), -28], pencil: 0.4}
    - {box: [-1.8, 0, 3.6, 5.2], ink: 0, rough: 0.3, colour: indigo or indigo or dusk or amber, into: indigo, load: 1.1, count: 2, at: [t(-8 6), -18], pencil: 0.4}
    - {box: [-3, -10, 5.5, 10], ink: 0, rough: 0.5, colour: scarlet or teal or dusk or bottle or madder, into: dusk, load: 1.1, fade: 0.7}
  bank-tree:
    - {oval: [0, -30, 17..21, 17..21], ink: 0, colour: sienna with plum 0.3 or plum with umber 0.4 or ochre with sienna 0.5, into: dusk with plum 0.5, load: 0.4..0.7, reserve: 0.6, wet: 0.7, dry: 0.3, rough: 5, toward: 40, pencil: 0}
    - {foliage: [2, -29, 16..20, 17..21], pencil: 0.25, colour: plum with sienna 0.2..0.7, into: violet, load: 0.26, dab: 2.4, loose: 0.9, reserve: 0, dry: 0.4, wet: 0.3}
    - {line: M 0 2 Q 1 -18 -2 -42 M 0 -13 Q -9 -22 -12 -37 M 0 -22 Q 8 -26 10 -41, width: 1.4, colour: sepia with plum 0.4, load: 0.3..0.8, tip: 0.3, reserve: 0.2, pencil: 0.5}
  bank-tuft:
    - {stroke: [0, 0, -6..7, -20..-7], width: 1.8, pencil: 0, colour: sap or olive or bottle or ochre, load: 0.7, count: 7, at: [t(-9 9), 0..3], tip: 0.15, bend: -0.25..0.25, reserve: 0.3}
  bank-pot:
    - {line: M 0 -9 L -4 -18 M 0 -9 L 0 -21 M 0 -9 L 5 -18, width: 2, colour: bottle with sap 0.5, load: 1}
    - {oval: [0, 0, 2.4, 2.6], ink: 0, colour: white or gamboge or white, load: 0.9, count: 3, at: [t(-5 6), t(-18 -22 -18)], rough: 0.2}
    - {wash: M -5.5 -10 H 5.5 L 3.6 0 H -3.6 Z, ink: 0.4, colour: amber with tile 0.6, into: brick, load: 1.05, rough: 0.2, toward: 0}
  bank-snowdrop:
    - {line: M 0 0 Q -2 -26 3 -29 Q 8 -30 8 -24 M 0 0 Q -3 -10 -8 -18, width: 1.5, colour: viridian with bottle 0.5, load: 0.95, reserve: 0.8}
    - {petal: [8, -25, t(3 13), t(-14 -12 -14)], count: 3, width: 4.4, colour: white, into: cerulean, load: 0.15, ink: 0.3}
    - {oval: [8, -25, 1.7, 1.9], ink: 0, colour: sap, load: 1.2}
  bank-hedge:
    - {oval: [44, 2, 60, 8], ink: 0, colour: dusk, into: violet, load: 0.42, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
    - {oval: [2, -18, 40, 21], ink: 0, colour: olive with sienna 0.4, into: bottle with dusk 0.4, load: 0.85, rough: 7, wet: 0.2, toward: 60, fade: 1.25, grain: 0.8, pencil: 0.3}
    - {foliage: [-6, -29, 30..36, 14..18], pencil: 0.25, colour: honey with olive 0.3 or ochre with sienna 0.4, into: olive with plum 0.3, load: 0.8, dab: 4.5, loose: 0.6, wet: 0.15, toward: 55, reserve: 0.9}
    - {foliage: [12, -3, 30, 7], pencil: 0, colour: bottle, into: indigo, load: 0.55, dab: 4, loose: 0.6, reserve: 0, wet: 0.2}
    - {stroke: [0, 0, -7..7, -22..-10], width: 1, pencil: 0, colour: umber with plum 0.4, load: 0.8, count: 7, at: [t(-28 28), -42..-32], tip: 0.2, bend: -0.2..0.2, reserve: 0}
pools:
  - {at: [800, 450], radii: [900, 520], pencil: true}
  - {at: [700, 170], radii: [130, 60], after: 1}
  - {at: [680, 300], radii: [110, 130], after: 2}
  - {at: [720, 420], radii: [280, 60], after: 3}
  - {at: [920, 300], radii: [190, 80], after: 4}
  - {at: [700, 520], radii: [330, 46], after: 5}
  - {at: [520, 350], radii: [150, 110], after: 6}
  - {at: [1320, 410], radii: [130, 150], after: 7}
  - {at: [760, 120], radii: [380, 60], after: 8}
  - {at: [760, 680], radii: [130, 130], after: 8}
  - {at: [1000, 450], radii: [170, 130], after: 10}
  - {at: [350, 470], radii: [220, 110], after: 11}
  - {at: [1240, 780], radii: [240, 80], after: 12}
  - {at: [1380, 330], radii: [210, 260], after: 14}
  - {at: [700, 350], radii: [560, 280], after: 16}
  - {at: [420, 700], radii: [300, 110], after: 18}
  - {at: [800, 450], radii: [740, 400], after: 23}
  - {at: [800, 450], radii: [1300, 800], after: 29}
