# A section down from the bed, as an old geological plate. The surface is at y 205.
palette:
  peat: "463a38"
  gault: "7890a6"
  frost: "cfdde8"
  bone: "e6d6b4"
parts:
  ground-pebble:
    - {wash: M -8 0 R -4 -5 5 -5 9 0 3 5 -5 4 Z, turn: -40..40, stretch: [0.8..1.3, 0.7..1.1], colour: cream or stone or sienna or umber or slate with stone 0.5, into: umber, load: 0.4..0.9, ink: 0..0.35, rough: 0.8}
  ground-flint:
    - {wash: M -18 2 R -14 -7 -5 -5 3 -11 10 -5 19 -3 15 6 4 5 -6 9 Z, stretch: [0.8..1.3, 0.8..1.1], colour: slate, into: peat with indigo 0.5, load: 0.8, fade: 1.4, dry: 0.1, grain: 0.8, rough: 2, ink: 0.3}
    - {line: M -11 -2 L -3 0 3 -6, width: 2, belly: 1, brush: lift}
  ground-slab:
    - {oval: [2, 10, 44, 9], colour: sepia, load: 0.55, reserve: 0, wet: 0.4, pencil: 0}
    - {wash: M -44 4 L -36 -8 -8 -13 28 -10 44 -1 38 7 0 6 Z, colour: stone, into: slate with umber 0.4, load: 0.55, fade: 1.7, toward: 80, grain: 1, dry: 0.1, rough: 3, ink: 0.3}
# Colour soaks down from the surface, a band at a time.
pools:
  # The drawing is faint in the topsoil, where a full pool would let flecks of the darks through.
  - {at: [800, 120], radii: [900, 84], pencil: true}
  - {at: [800, 640], radii: [980, 290], pencil: true}
  - {at: [915, 330], radii: [90, 50], pencil: true}
  - {at: [440, 300], radii: [280, 150], pencil: true}
  - {at: [800, 190], radii: [520, 36], after: 1}
  - {at: [900, 320], radii: [170, 130], after: 2}
  - {at: [480, 150], radii: [330, 80], after: 3}
  - {at: [480, 255], radii: [330, 50], after: 4}
  - {at: [1180, 140], radii: [320, 80], after: 5}
  - {at: [1100, 260], radii: [340, 70], after: 6}
  - {at: [700, 370], radii: [420, 60], after: 7}
  - {at: [900, 430], radii: [330, 110], after: 8}
  - {at: [480, 440], radii: [340, 56], after: 10}
  - {at: [1230, 380], radii: [260, 110], after: 11}
  - {at: [800, 520], radii: [560, 60], after: 12}
  - {at: [800, 260], radii: [740, 240], after: 14}
  - {at: [760, 600], radii: [520, 60], after: 16}
  - {at: [1150, 640], radii: [300, 110], after: 19}
  - {at: [800, 420], radii: [760, 330], after: 22}
  - {at: [800, 450], radii: [820, 440], after: 26}
  - {at: [800, 450], radii: [1300, 800], after: 30}
