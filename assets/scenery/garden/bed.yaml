# One pale puddle of earth. Each plot is a few more touches, lit on the left and dark on the right.
shown: always
depth: 486
parts:
  clod:
    - {foliage: [-2, -3, 7..20, 3.2], dab: 6, colour: ochre with cream 0.5, load: 0.4, reserve: 0.55, edge: 0, pencil: 0}
    - {stroke: [-20..-6, 0, 6..20, -2..2], width: 2..4.6, belly: 1, bend: -0.15..0.2, colour: umber, into: sepia, load: 0.3..0.65, reserve: 0, dry: 0.25, wet: 0.4, rough: 2.2}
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
    wet: 0.05
    dry: 0.3
    grain: 0.6
    ink: 0
    with:
      - {foliage: [0, 0, 30..70, 6..13], count: 70, inside: true, dab: 8, colour: sap or sap with lime 0.5 or viridian with lime 0.3, load: 0.36, reserve: 0.3, wet: 0.45, dry: 0.25}
each_plot:
  # Marks that reserve and mingle dry as one shape, with a ragged border.
  - colour: sienna with umber 0.45 with ochre 0.2
    into: umber with shadow 0.35
    load: 0.58
    fade: 1.08
    mingle: 1
    reserve: 1
    grain: 0.75
    edge: 0.3
    ink: 0
    pencil: 0
    with:
      - {foliage: [odd(-42 42) + -8..8, t(-26 -26 2 2 28 28) + -4..4, 40..52, 11..17], count: 6, turn: -6..6, dab: 10, loose: 0.36, dry: 0.36, rough: 3}
      - {box: [-84..-70, -34..-26, 146..164, 60..68], round: 22, turn: -3..3, rough: 12, wet: 0.16, dry: 0.2}
  - {oval: [-46..-14, -22..-8, 40..56, 13..18], colour: cream, into: ochre, load: 0.4, reserve: 0.3..0.55, wet: 0.6, rough: 9, dry: 0.2, ink: 0, pencil: 0}
  - {oval: [-40..40, -14..20, 34..56, 14], brush: drop, colour: sienna or shadow or rose with sienna 0.5 or olive, load: 0.12..0.28, wet: 0.6, rough: 9}
  - {foliage: [10..44, 26..32, 42..62, 8..12], dab: 10, loose: 0.45, colour: umber, into: sepia with dusk 0.35, load: 0.32..0.5, fade: 1.3, reserve: 0, wet: 0.42, grain: 0.85, turn: -7..1}
  - {turn: -9..9, with: [{oval: [-26..26, t(-20 22), 34..56, 3.5..7], count: 4, brush: scumble, colour: umber, into: sienna, load: 0.36, dry: 0.72, rough: 5}]}
  - {use: clod, count: 3..6, at: [-62..62, -22..34], scale: 0.6..1.1}
  - {stroke: [-30..30, 39..43, 62..88, 34..40], width: 1.6..3.4, belly: 1, bend: 0..0.1, brush: dark, load: 0.5..0.9, reserve: 0, dry: 0.3, rough: 2.4}
  - {oval: [-92..92, -42..46, 0.6..1.7, 0.6..1.4], count: 18, colour: sepia, load: 0.3..0.8, reserve: 0}
  - {at: [-80..80, 38..48], upright: true, when: -1..1.6, with: [{use: pebble, count: 1..4, at: [-14..14, -3..3]}]}
  - count: 3
    at: [t(-100 -20 100) + -6..6, t(0:0 0.5:50 1:44) + t(1 0 0) * -40..40]
    when: -1..3
    with:
      - {foliage: [0, -1, 10..26, 5], dab: 5, loose: 0.8, colour: sap, into: viridian, load: 0.4, reserve: 0.4, wet: 0.4}
      - {use: tuft, scale: 0.45..0.9}
