# One pale puddle of earth. Each plot is a few more touches, lit on the left and dark on the right.
shown: always
depth: 486
parts:
  clod:
    - {foliage: [-2, -4, 6..12, 4], dab: 5, colour: ochre with cream 0.5, load: 0.4, reserve: 0.55, edge: 0, pencil: 0}
    - {stroke: [-11..-4, 0, 5..12, -4..1], width: 2.4..5, belly: 1, bend: 0.15..0.5, colour: umber, into: sepia, load: 0.3..0.65, reserve: 0, dry: 0.25, wet: 0.4, rough: 2.2}
  pebble:
    - {oval: [2.5, 1.6, 5, 2.4], brush: shadow, colour: sepia, load: 0.5}
    - {oval: [0, 0, 3..5.5, 2.2..3.4], colour: cream, into: shadow, load: 0.25, fade: 2.2, ink: 0.45, turn: -20..20}
draw:
  - wash: M 516 488 R 700 484 1000 488 1254 486 L 1174 846 H 286 Z
    colour: cream
    into: ochre with stone 0.4
    load: 0.36
    mingle: 1
    reserve: 0.9
    rough: 20
    wet: 0.16
    dry: 0.3
    grain: 0.6
    ink: 0
    with:
      - {foliage: [0, 0, 30..70, 6..13], count: 70, inside: true, dab: 8, colour: sap or sap with lime 0.5 or viridian with lime 0.3, load: 0.33, reserve: 0.5, wet: 0.45, dry: 0.25}
each_plot:
  # Marks that reserve and mingle dry as one shape, with a ragged border.
  - colour: sienna with umber 0.55 with ochre 0.22
    into: umber with shadow 0.35
    load: 0.6
    fade: 1.12
    mingle: 1
    reserve: 1
    grain: 0.75
    edge: 0.3
    ink: 0
    pencil: 0
    with:
      - {foliage: [odd(-42 42) + -7..7, t(-24 -24 2 2 26 26) + -3..3, 38..48, 10..15], count: 6, turn: -9..9, dab: 11, loose: 0.45, wet: 0..0.45, dry: 0.4, rough: 3}
      - {box: [-88..-80, -36..-30, 160..172, 66..74], round: 14..34, turn: -2.5..2.5, rough: 13, wet: 0.14..0.3, dry: 0.2}
  - {oval: [-46..-14, -22..-8, 40..56, 13..18], colour: cream, into: ochre, load: 0.4, reserve: 0.3..0.55, wet: 0.6, rough: 9, dry: 0.2, ink: 0, pencil: 0}
  - {oval: [-40..40, -14..20, 34..56, 14], brush: drop, colour: sienna or shadow or rose with sienna 0.5 or olive, load: 0.12..0.28, wet: 0.6, rough: 9}
  - {foliage: [0..52, 20..32, 28..56, 9..15], dab: 10, loose: 0.6, colour: umber, into: sepia with dusk 0.35, load: 0.28..0.5, fade: 1.3, reserve: 0, wet: 0.42, grain: 0.85, turn: -7..1}
  - {oval: [-52..52, -18..24, 20..40, 9..16], count: 4, brush: scumble, colour: umber, into: sepia with shadow 0.4, load: 0.3, dry: 0.82, rough: 8}
  - {use: clod, count: 5..9, at: [-68..68, -26..36], scale: 0.5..1.1}
  - {stroke: [-30..30, 39..43, 62..88, 34..40], width: 1.6..3.4, belly: 1, bend: 0..0.1, brush: dark, load: 0.5..0.9, reserve: 0, dry: 0.3, rough: 2.4}
  - {oval: [-92..92, -42..46, 0.6..1.7, 0.6..1.4], count: 18, colour: sepia, load: 0.3..0.8, reserve: 0}
  - {at: [-80..80, 38..48], upright: true, when: -1..1.6, with: [{use: pebble, count: 1..4, at: [-14..14, -3..3]}]}
  - count: 3
    at: [t(-100 -20 100) + -6..6, t(0:0 0.5:50 1:44) + t(1 0 0) * -40..40]
    when: -1..3
    with:
      - {foliage: [0, -1, 10..26, 5], dab: 5, loose: 0.8, colour: sap, into: viridian, load: 0.4, reserve: 0.4, wet: 0.4}
      - {use: tuft, scale: 0.45..0.9}
