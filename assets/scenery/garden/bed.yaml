# Sixteen plots of warm earth between pale paths. The bed is a board, so each plot keeps a firm
# edge and the paths stay quiet. Soil much darker than this swallows the plants.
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
  # The paths, along the back and down the left.
  - {line: M -104 -50 R -30 -51 40 -49 104 -50, width: 12..15, belly: 0.3, brush: lift, colour: lime with cream 0.45, into: cream or lime with viridian 0.25, load: 0.3, reserve: 0.6, dry: 0.15, wet: 0.5, rough: 5}
  - {line: M -100 -50 R -102 0 -99 52, width: 18..22, belly: 0.3, brush: lift, colour: lime with cream 0.45, into: cream or lime with viridian 0.25, load: 0.3, reserve: 0.6, dry: 0.15, wet: 0.5, rough: 5}
  # Marks that reserve and mingle dry as one shape, with a ragged border.
  - colour: sienna with umber 0.3
    into: umber with shadow 0.1
    load: 0.61
    fade: 1.1
    mingle: 1
    reserve: 1
    grain: 0.8
    edge: 0.42
    ink: 0
    pencil: 0
    with:
      - {foliage: [odd(-44 44) + -6..6, t(-25 -25 2 2 27 27) + -2..2, 36..44, 9..13], count: 6, turn: -6..6, dab: 7, loose: 0.42, wet: 0..0.3, dry: 0.26, rough: 4}
      - {box: [-87..-84, -39..-36, 168..173, 74..77], round: 8..17, turn: -1.6..1.6, rough: 11, wet: 0.08..0.2, dry: 0.1}
  - {oval: [-34..-10, -16..-6, 40..52, 13..17], colour: ochre with cream 0.4, into: ochre with rose 0.3, load: 0.55, reserve: 0.2..0.4, wet: 0.7, rough: 9, dry: 0.15, ink: 0, pencil: 0}
  - {oval: [-36..36, -14..18, 30..46, 15], brush: drop, colour: sienna or plum or brick or dusk, load: 0.07..0.16, wet: 0.5, edge: 0.9, rough: 12}
  # The darks lie along the near edge, where no leaf is seen against them.
  - {foliage: [t(-48 50) + -8..8, 28..32, 28..38, 6..10], count: 3, dab: 7, loose: 0.35, colour: sienna with umber 0.5, into: umber with plum 0.3, load: 0.14..0.3, fade: 1.3, toward: 90, reserve: 0, wet: 0.55, grain: 0.85}
  - {foliage: [-30..50, 24..30, 22..34, 6..9], dab: 6, loose: 0.4, colour: umber with sienna 0.3, into: sepia with dusk 0.4, load: 0.14..0.28, fade: 1.3, toward: 90, reserve: 0, wet: 0.4, grain: 0.85, turn: -3..2}
  - {oval: [-46..46, -18..22, 20..36, 9..14], count: 2, brush: scumble, colour: sepia with shadow 0.4, load: 0.16, dry: 0.86, rough: 8}
  - {use: clod, count: 3..5, at: [-70..70, -18..30], scale: 0.5..1}
  - {stroke: [-40..20, 33..36, 54..76, 30..34], width: 1.6..3.4, belly: 1, bend: 0..0.06, colour: sepia, load: 0.4..0.7, reserve: 0, dry: 0.3, rough: 2.4, when: -1..3}
  - {oval: [-80..80, -34..36, 0.6..1.5, 0.6..1.2], count: 7, colour: sepia, load: 0.3..0.8, reserve: 0}
  # The mark of a rake.
  - {stroke: [-60..-10, -22..20, 10..60, -14..14], width: 8..14, belly: 1, bend: -0.2..0.2, brush: scumble, colour: sepia with plum 0.2, load: 0.14..0.24, dry: 0.7, rough: 5}
  - {at: [-80..80, -48..-42], upright: true, when: -1..0.7, with: [{use: pebble, count: 1..3, at: [-14..14, -3..3]}]}
  - count: 2
    at: [t(-98 0) + t(5 70) * -1..1, t(0 -46) + t(40 0) * -1..1]
    when: -1..4
    with:
      - {foliage: [0, -1, 8..18, 4], dab: 5, loose: 0.6, colour: sap, into: viridian, load: 0.3, reserve: 0.4, wet: 0.5}
      - one_of: [{use: tuft, scale: 0.4..0.7}, {use: tuft, scale: 0.4..0.7}, {use: speedwell, scale: 0.8}, {use: daisy, count: 2, at: [-6..6, 0], scale: 0.5..0.75}]
