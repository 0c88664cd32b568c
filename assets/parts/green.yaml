# Growing things, each with its foot at the origin.

# About 20 high.
tuft:
  - {stroke: [-5..5, -1..1, -10..13, -22..-9], count: 6, width: 1.3..2.5, tip: 0.1, bend: -0.3..0.3, colour: pine or olive or sap, into: sap, load: 0.5..0.95, reserve: 0.35, pencil: 0.4}

# One leaf about 10 long, pointing any way but up.
loose-leaf:
  - {leaf: [0, 0, 0, 7..12], turn: -110..110, width: 4..6.5, widest: 0.4, bend: -0.2..0.2, reserve: 0.7, pencil: 0.25}

# A mass of leaves 100 across, centred on the origin, lit from the upper left.
leaf-mass:
  - {foliage: [5, 7, 52, 31], dab: 13, loose: 0.6, colour: viridian with sap 0.3..0.7, into: pine with indigo 0.1..0.4, load: 0.7, fade: 1.35, wet: 0.3, edge: 0.6, turn: -14..14}
  - {foliage: [-8, -7, 39, 21], dab: 11, loose: 0.8, colour: lime with gamboge 0..0.35, into: sap with viridian 0..0.5, load: 0.55, fade: 1.3, reserve: 0.85, wet: 0.35, turn: -20..10, pencil: 0}
  - {foliage: [12..26, 18..26, 20, 7], dab: 7, loose: 1, colour: pine, into: indigo, load: 0.5, reserve: 0, turn: -20..20}

# About 70 wide and 45 high.
shrub:
  - {foliage: [20, -1, 44, 7], dab: 8, brush: shadow, colour: viridian with dusk 0.4, load: 0.5}
  - {foliage: [4, -6, 30, 9], dab: 6, loose: 0.9, colour: pine, into: indigo, load: 0.9, wet: 0.3}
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
