# What grows by the hill path in late spring, each with its foot at the origin.

# A broken shadow on grass, 100 across, with a few lines for it in pencil.
grass-shadow:
  - {foliage: [0, 0, 25, 7], stretch: [2, 1], dab: 3, loose: 0.35, dry: 0.2, brush: shadow, colour: viridian with dusk 0.35, into: viridian with shadow 0.5, load: 0.6, fade: 0.8, wet: 0.35}
  - {stroke: [0, 0, 7..12, -5..-3], count: 8, at: [t(-22 40), 1..4], load: 0, reserve: 0, pencil: 0.65}

# Paint lifted from the lawn, 100 across, so that what is green shows against it.
clearing:
  - {glow: [0, 0, 50, 50], colour: white, reserve: 0.6}

# About 35 high.
long-grass:
  - {stroke: [-12..12, -1..2, -20..26, -40..-14], count: 9, width: 1.3..2.4, tip: 0.1, bend: -0.25..0.25, colour: pine with sap 0.4 or olive or sap or viridian, into: lime, load: 0.6..1.05, reserve: 0.5, pencil: 0.4}

# About 35 high.
buttercup:
  - stem: 22..42
    lean: -16..16
    curl: -30..30
    with:
      - {trace: 1, colour: olive, load: 0.9, pencil: 0.4}
      - {on: 1, oval: [0, 0, 3.4, 2.7], colour: gamboge, into: amber with gamboge 0.5, load: 1.3, edge: 1, rough: 0.7, ink: 0.2}

# About 30 high and 50 across.
fern:
  - count: 5
    stem: 26..38
    lean: t(-48 44) + -8..8
    curl: t(-70 70)
    with:
      - {trace: 0.9, colour: olive with pine 0.5, load: 1, pencil: 0.6}
      - {every: 3.8, on: 0.2, stretch: [t(0.2:0.8 0.45:1 1:0.2), 1], with: [{stroke: [0, 0, odd(-7 7), -2], count: 2, width: 2.4, tip: 0.2, colour: sap with pine 0..0.8, into: lime, load: 0.9, reserve: 0.8, pencil: 0.4}]}

# About 12 high.
primrose:
  - {petal: [0, 0, 0, -12], count: 5, turn: t(-85 85), width: 5, colour: sap with pine 0..0.5, into: lime, load: 0.9, reserve: 0.9, pencil: 0.4}
  - {count: 4, at: [t(-7 7), -12..-6], with: [{oval: [0, 0, 2.8, 2.5], colour: cream with gamboge 0.5, load: 0.8, rough: 0.6, ink: 0.25}, {oval: [0, 0, 0.8, 0.8], colour: amber, load: 1.2, ink: 0}]}

# An iron wheel of radius 20, centred on the origin.
wire-wheel:
  - {stroke: [0, -19, 0, 19], count: 6, turn: t(6 156), width: 0.8, colour: sepia with slate 0.4, load: 0.9, reserve: 0.3, pencil: 0.7}
  - {line: M 0 -20 C 26.6 -20 26.6 20 0 20 C -26.6 20 -26.6 -20 0 -20, width: 2.3, colour: sepia with slate 0.4, into: slate, load: 1, dry: 0.24, reserve: 0.9, pencil: 1}
  - {oval: [0, 0, 2.8, 2.8], colour: ochre, into: sienna, load: 1.1, ink: 0.5}
