# Growing things, each with its foot at the origin.

# About 20 high.
tuft:
  - {stroke: [-5..5, -1..1, -10..13, -22..-9], count: 6, width: 1.3..2.5, tip: 0.1, bend: -0.3..0.3, colour: pine or olive or sap, into: sap, load: 0.5..0.95, reserve: 0.35, pencil: 0.4}

# One leaf about 10 long, pointing any way but up.
loose-leaf:
  - {leaf: [0, 0, 0, 7..12], turn: -110..110, width: 4..6.5, widest: 0.4, bend: -0.2..0.2, reserve: 0.7, pencil: 0.25}

# A mass of leaves 100 across, centred on the origin, lit from the upper left.
leaf-mass:
  - {foliage: [4, 6, 52, 30], dab: 12, loose: 0.65, colour: sap with lime 0..0.6, into: viridian with pine 0.1..0.6, load: 0.45..0.6, fade: 1.5, wet: 0.36, edge: 0.7, turn: -14..14, pencil: 0.24}
  - {foliage: [-10, -8, 36, 19], dab: 11, loose: 0.8, colour: lime with gamboge 0..0.3, into: sap with viridian 0..0.5, load: 0.38, fade: 1.3, reserve: 0.7, wet: 0.5, turn: -20..10, pencil: 0}
  - {foliage: [12..26, 18..26, 20, 6], dab: 6, loose: 1, colour: pine, into: indigo, load: 0.42, reserve: 0, turn: -20..20, when: -1..2}

# About 70 wide and 45 high.
shrub:
  - {foliage: [20, -1, 44, 7], dab: 8, brush: shadow, colour: viridian with shadow 0.4, load: 0.4}
  - {foliage: [4, -6, 30, 9], dab: 6, loose: 0.9, colour: pine, into: indigo, load: 0.7, wet: 0.4, pencil: 0}
  - {use: leaf-mass, at: [-14..-8, -19], scale: 0.42..0.55}
  - {use: leaf-mass, at: [8..16, -22..-14], scale: 0.36..0.5}

# About 30 high.
daisy:
  - stem: 18..34
    lean: -14..14
    curl: -30..30
    with:
      - {trace: 0.9, colour: olive, load: 0.8, pencil: 0.4}
      - on: 1
        with:
          - {foliage: [0, 0, 4.6, 3], dab: 2.6, loose: 0.35, colour: white, into: shadow, load: 0.3, reserve: 1, ink: 0.35}
          - {oval: [0, 0, 1.6, 1.3], colour: gamboge, into: amber, load: 1.3, ink: 0}

# A spike of bells about 120 high, in the caller's colour.
spire:
  - stem: 105..135
    lean: -7..7
    curl: -14..14
    with:
      - {trace: 2, tip: 0.4, colour: olive, into: sap, load: 0.9}
      - {leaf: [0, 0, 0, -32..-20], count: 7, on: t(0.3 0), turn: odd(-1 1) * 35..85, width: 9, bend: odd(-0.2 0.2), colour: pine or viridian, into: sap, load: 0.55..0.95, reserve: 0.7, wet: 0.2}
      - {petal: [0, 0, 0, 1], count: 19, on: t(1 0.42), turn: odd(-1 1) * 20..65, scale: t(4 13), width: 0.58, widest: 0.7, load: 0.7..1.2, fade: 0.55, edge: 0.9, wet: 0.2, pencil: 0.35}

# What lies under a plant in the bed. Whatever stands behind is thinned, as a painter would go
# lightly round a subject.
footing:
  - {outdoors: true, glow: [0, growth(-22 -58), growth(44 92), growth(36 76)], colour: white, reserve: growth(0.99:0.32 1:0.12)}
  - {outdoors: true, foliage: [growth(8 28), 3, growth(15 56), growth(4 10)], upright: true, dab: 9, loose: 0.4, colour: umber with shadow 0.5, into: shadow with umber 0.3, load: 0.5, reserve: 0, wet: 0.4, grain: 0.7}
  - {outdoors: true, foliage: [3, 1, growth(8 22), 3.4], dab: 4, loose: 0.8, colour: sepia, load: 0.55, reserve: 0, wet: 0.3}
