# The signs of trees: the shade of one crown and of two, and a cue. Shade is a glaze, so that it lies on snow as well as on soil.
# It is deepest round the rim, which leaves the glow of a ready plant to show in the middle.
# It is kept fairly dry, since wet paint needs a wide margin and every frame draws that margin.
parts:
  sun-spot:
    - {oval: [0, 0, 6..11, 3.6..5.6], turn: -14..6, colour: gamboge with cream 0.2, into: gamboge with cream 0.5, load: 0.75, reserve: 0.95, wet: 0.3, edge: 0.2, rough: 1.4, ink: 0}

dapple:
  - flat: true
    at: [-3..3, -2..2]
    draw:
      - {box: [-98, -48, 196, 96], round: 26, colour: viridian with cerulean 0.5, into: cobalt, mingle: 0.8, load: 0.14, reserve: 0.05, wet: 0.3, edge: 0, rough: 4, ink: 0}
      - {foliage: [t(-74 -40 14 64 76 48 -8 -60), t(-4 -31 -33 -27 8 32 35 29), t(17 34 32 26 15 34 32 28), t(22 10 9 13 22 10 8 12)], count: 8, dab: 9, loose: 0.45, colour: viridian, into: viridian with cobalt 0.5, load: 0.4, reserve: 0.27, wet: 0.55, edge: 0.3, ink: 0}
      - {use: sun-spot, count: 8, at: [t(-74 -52 56 76 66 14 -4 -58), t(-6 -28 -28 -6 26 30 34 26)], scale: t(1 0.7 1 0.6 0.9 1 0.55 1.1)}

gloom:
  - flat: true
    at: [-3..3, -2..2]
    draw:
      - {box: [-98, -48, 196, 96], round: 24, colour: cobalt, into: cobalt with cerulean 0.5, mingle: 0.8, load: 0.32, reserve: 0.12, wet: 0.3, edge: 0, rough: 4, ink: 0}
      - {foliage: [t(-72 -40 14 62 74 46 -8 -58), t(-4 -30 -32 -26 8 30 33 28), t(20 38 36 28 18 38 36 30), t(26 12 11 15 26 12 11 14)], count: 8, dab: 10, loose: 0.35, colour: dusk with cerulean 0.3, into: dusk with viridian 0.2, load: 0.56, reserve: 0.3, wet: 0.65, edge: 0.3, ink: 0}
      - {use: sun-spot, count: 2, at: [t(-68 62), t(20 -26)], scale: 0.45}

# A golden ring spreads from the trunk, with a fainter one inside it, and leaves lift.
ringed:
  - flat: true
    seconds: 2.6
    at: [0, 9]
    scale: phase(0:0.12 0.2:0.65 0.5:0.95 1:1.1)
    opacity: phase(0:1 0.55:1 1:0)
    draw:
      - {glow: [0, 0, 104, 54], colour: gamboge, load: 0.6, reserve: 0.6}
      - {line: M 0 -46 R 68 -33 96 0 68 33 0 46 -68 33 -96 0 -68 -33 Z, count: 3, scale: t(1 0.76 0.55), width: t(8 4.5 4), colour: gamboge, into: amber, load: t(1.3 0.8), reserve: 1, dry: 0.12}
  - {count: 10, seconds: 2.6, at: [t(-80 80) * phase(0.4 0.85 1) + swing(-8 8), -90..-30 + -110..-60 * phase(0 0.65 0.9 1)], turn: -220..220 * phase(0 1), scale: 1.1..1.6, opacity: phase(0:0 0.12:1 0.65:1 1:0), draw: [{use: loose-leaf, colour: lime or gamboge, into: sap, load: 1.2, reserve: 1}]}

# A dot for each crown.
plain:
  dapple:
    - {at: [-36, -36], radius: 4.5, colour: "8fc46e"}
  gloom:
    - {at: [-36, -36], radius: 4.5, colour: "5fa88c"}
    - {at: [-25, -36], radius: 4.5, colour: "5fa88c"}
