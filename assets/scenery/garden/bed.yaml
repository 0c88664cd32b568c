# One puddle of earth, with the plots dug into it.
shown: always
depth: 486
parts:
  furrow:
    - {stroke: [-80..-50, -3.4, 50..80, -3.4], width: 7, belly: 0.9, bend: -0.07..0.03, colour: ochre, into: ochre with sienna 0.4, load: 0.55, reserve: 0.42, dry: 0.42, rough: 3, pencil: 0}
    - {stroke: [-82..-40, 2, 40..82, 2], width: 3.5..6.5, belly: 1, bend: -0.07..0.03, colour: sepia with plum 0.15, into: sepia with dusk 0.4, load: 0.3..0.55, reserve: 0, dry: 0.28, wet: 0.45, rough: 3.4}
  pebble:
    - {oval: [2.5, 1.6, 5, 2.4], brush: shadow, load: 1}
    - {oval: [0, 0, 3..5, 2.2..3.2], colour: cream, into: shadow, load: 0.3, fade: 2.5, ink: 0.4, turn: -20..20}
draw:
  - wash: M 510 484 R 700 481 1000 484 1258 482 L 1178 846 H 280 Z
    colour: ochre with cream 0.4
    into: ochre with sienna 0.45
    load: 0.62
    mingle: 0.7
    rough: 9
    dry: 0.14
    grain: 0.6
    ink: 0
    with:
      - {foliage: [0, 0, 30..70, 5..11], count: 40, inside: true, dab: 7, colour: sap or lime or shadow, load: 0.3, reserve: 0.15, wet: 0.4, dry: 0.3}
  - {line: M 1270 492 L 1190 858 H 310, width: 22, brush: shadow, colour: viridian with dusk 0.5, into: viridian with dusk 0.5, fade: 1, rough: 6, wet: 0.4}
each_plot:
  - one_of:
      - {wash: M -88 -24 R -66 -41 -10 -38 52 -43 88 -30 92 8 84 38 20 44 -48 41 -90 32 Z}
      - {wash: M -92 -34 R -40 -43 30 -39 84 -41 90 -6 93 30 56 43 -12 40 -78 44 -89 6 Z}
      - {wash: M -84 -38 R -20 -42 60 -38 91 -18 86 20 70 42 0 45 -60 39 -93 22 -91 -14 Z}
    colour: sienna with umber 0.35..0.8
    into: umber with plum 0..0.25 with dusk 0..0.3
    load: 0.6..0.78
    fade: 1.35
    toward: 60
    mingle: 0.4
    reserve: 0.35
    rough: 10
    wet: 0.17
    dry: 0.2
    grain: 0.75
    edge: 0.5
    with:
      - {foliage: [0, 0, 14..34, 4..7], count: 7, on: 0..1, upright: true, dab: 5, loose: 0.9, colour: umber, into: sienna, load: 0.4, reserve: 0, dry: 0.35}
      - {oval: [0, 0, 0.7..2, 0.6..1.5], count: 18, inside: true, colour: sepia, load: 0.4..1, reserve: 0}
  - {turn: -7..7, with: [{use: furrow, count: 2.6..4, at: [-6..6, t(-24 27) + -3..3]}]}
  - {foliage: [20..50, 30..36, 30..50, 7], dab: 8, loose: 0.7, colour: sepia with dusk 0.3, load: 0.4, reserve: 0, wet: 0.5, grain: 0.8}
  - {at: [-80..80, 42..48], upright: true, when: -1..2, with: [{use: pebble, count: 1..4, at: [-14..14, -3..3]}]}
  - {use: tuft, count: 2, at: [t(-100 100), -40..50], scale: 0.45..0.85, when: -1..2}
