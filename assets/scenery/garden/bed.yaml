# Sixteen puddles of earth. The plants are of a middle tone, so the tilth is kept pale and quiet
# behind them, and the darks go round the outside.
shown: always
depth: 486
parts:
  clod:
    - {foliage: [-2, -4, 5..10, 3.6], dab: 5, colour: cream with stone 0.5, load: 0.5, reserve: 0.45, edge: 0, pencil: 0}
    - {stroke: [-10..-4, 0, 5..11, -4..1], width: 2.2..4.6, belly: 1, bend: 0.15..0.5, colour: sepia, into: sepia with dusk 0.4, load: 0.25..0.6, reserve: 0, dry: 0.25, wet: 0.4, rough: 2.2}
  pebble:
    - {oval: [2.5, 1.6, 5, 2.4], brush: shadow, colour: sepia, load: 0.5}
    - {oval: [0, 0, 3..5.5, 2.2..3.4], colour: cream, into: shadow, load: 0.25, fade: 2.2, ink: 0.45, turn: -20..20}
  speedwell:
    - {use: loose-leaf, count: 6, at: [-9..9, -4..0], scale: 0.6, colour: sap or viridian, into: pine, load: 0.8}
    - {oval: [-10..10, -9..-2, 1.7, 1.5], count: 4, colour: cobalt or white, load: 0.9, edge: 1, ink: 0}
draw:
  - wash: M 522 492 R 700 486 1000 490 1248 488 L 1170 842 H 294 Z
    colour: cream with lime 0.3
    into: lime with viridian 0.3
    load: 0.28
    mingle: 1
    reserve: 0.95
    rough: 26
    wet: 0.08
    dry: 0.08
    grain: 0.7
    ink: 0
    with:
      - {foliage: [0, 0, 26..60, 6..14], count: 34, on: 0..1, upright: true, dab: 8, colour: sap or viridian with lime 0.3, load: 0.36, reserve: 0.2, wet: 0.4, dry: 0.25}
      - {foliage: [0, 0, 30..70, 8..16], count: 6, inside: true, dab: 8, colour: sap or viridian with lime 0.3, load: 0.3, reserve: 0.4, wet: 0.45, dry: 0.25}
  # The uncut edge, darkest where it meets the bed.
  - count: 2
    colour: viridian with pine 0.45
    into: sap with viridian 0.5
    reserve: 0
    pencil: 0
    with:
      - {foliage: [t(474 330) + -8..8, t(506 716) + -6..6, 30..44, 16..22], count: 7, dab: 6, loose: 0.65, load: 0.14..0.24, toward: 180, fade: 0.4, wet: 0.45}
      - {foliage: [t(1286 1232) + -8..8, t(506 706) + -6..6, 30..44, 16..22], count: 7, dab: 6, loose: 0.65, load: 0.14..0.24, toward: 0, fade: 0.4, wet: 0.45}
  - {use: tuft, count: 12, at: [t(500 290) + -8..4, t(510 826) + -10..10], scale: t(0.5 1) * 0.7..1.2}
  - {use: tuft, count: 10, at: [t(1256 1182) + -4..8, t(510 826) + -10..10], scale: t(0.5 1) * 0.7..1.2}
each_plot:
  # Marks that reserve and mingle dry as one shape, with a ragged border.
  - colour: sienna with umber 0.62
    into: umber with shadow 0.3
    load: 0.47
    fade: 1.08
    mingle: 1
    reserve: 1
    grain: 0.8
    edge: 0.3
    ink: 0
    pencil: 0
    with:
      - {foliage: [odd(-46 46) + -8..8, t(-26 -26 2 2 28 28) + -3..3, 38..48, 10..16], count: 6, turn: -7..7, dab: 7, loose: 0.55, wet: 0.1..0.4, dry: 0.3, rough: 4}
      - {box: [-87..-81, -38..-33, 162..172, 70..77], round: 10..24, turn: -3..3, rough: 15, wet: 0.15..0.32, dry: 0.12}
  - {oval: [-60..-24, -26..-10, 34..50, 12..18], colour: cream, into: ochre with stone 0.3, load: 0.45, reserve: 0.2..0.45, wet: 0.7, rough: 9, dry: 0.25, ink: 0, pencil: 0}
  - {oval: [-50..50, -16..22, 30..54, 15], brush: drop, colour: sienna or plum or brick or dusk, load: 0.05..0.13, wet: 0.5, edge: 0.9, rough: 12}
  - {foliage: [t(-10 56) + -14..6, 26..36, 22..36, 6..10], count: 2, dab: 6, loose: 0.5, colour: umber with sienna 0.3, into: sepia with dusk 0.4, load: t(0.12 0.34), fade: 1.3, toward: 90, reserve: 0, wet: 0.4, grain: 0.85, turn: -3..2}
  - {oval: [-58..58, -20..26, 20..40, 9..16], count: 3, brush: scumble, colour: sepia with shadow 0.4, load: 0.16, dry: 0.86, rough: 8}
  - {use: clod, count: 3..6, at: [-74..74, -4..36], scale: 0.5..1.1}
  - {stroke: [-30..30, 39..43, 62..88, 32..40], width: 1.6..3.4, belly: 1, bend: 0..0.1, brush: dark, load: 0.3..0.7, reserve: 0, dry: 0.3, rough: 2.4, when: -1..2}
  - {oval: [-90..90, -40..44, 0.6..1.5, 0.6..1.2], count: 10, colour: sepia, load: 0.3..0.8, reserve: 0}
  # The mark of a rake.
  - {stroke: [-60..-10, -22..20, 10..60, -14..14], count: 1, width: 8..14, belly: 1, bend: -0.2..0.2, brush: scumble, colour: sepia with plum 0.2, load: 0.14..0.24, dry: 0.7, rough: 5}
  # The paths, along the back and down the left.
  - {line: M -104 -50 R -30 -52 40 -48 104 -51, width: 6..10, belly: 0.6, brush: lift, colour: lime with cream 0.5, into: cream or lime, load: 0.3, reserve: 0.45..0.7, dry: 0.3, rough: 5}
  - {line: M -100 -50 R -103 0 -99 52, width: 10..15, belly: 0.6, brush: lift, colour: lime with cream 0.5, into: cream or lime, load: 0.3, reserve: 0.45..0.7, dry: 0.3, rough: 5}
  - {at: [-80..80, -50..-42], upright: true, when: -1..1.6, with: [{use: pebble, count: 1..4, at: [-14..14, -3..3]}]}
  - count: 3
    at: [t(-100 0 96) + t(6 60 6) * -1..1, t(0 -48 -46) + t(1 0 0) * -40..40]
    when: -1..5
    with:
      - {foliage: [0, -1, 10..28, 5], dab: 5, loose: 0.8, colour: sap, into: viridian, load: 0.45, reserve: 0.6, wet: 0.4}
      - one_of: [{use: tuft, scale: 0.45..0.9}, {use: tuft, scale: 0.45..0.9}, {use: speedwell}, {use: daisy, count: 2, at: [-6..6, 0], scale: 0.5..0.75}]
