# The darkest thing in the picture, beside the lightest.
page: 02-roots
at: [868, 612]
depth: 610
spreads: [170, 230]
parts:
  tier:
    - {foliage: [0, 0, 30, 15], dab: 5, loose: 0.8, colour: bottle with sap 0..0.4, into: bottle with indigo 0.6, load: 1.2, fade: 1.4, wet: 0.15, reserve: 0.7, pencil: 0.4}
    - {stroke: [0, 0, -7..7, -14..-6], count: 7, at: [t(-26 24), -10..-3], width: 2.6, tip: 0.1, colour: bottle, load: 1.2, pencil: 0.3}
    - {foliage: [-8, -7, 16, 4], turn: -10, dab: 3, loose: 1, colour: sap with olive 0.4, load: 0.95, reserve: 0.55, pencil: 0, when: -1..2}
draw:
  - {use: turf-shadow, at: [6, 0], scale: 1.2}
  - {wash: M -70 -10 V -70 H 52 V -8 Q 0 -2 -70 -10 Z, colour: bottle with indigo 0.6, load: 1.3, wet: 0.25, rough: 5, ink: 0, pencil: 0}
  - {wash: M -26 0 Q -18 -20 -22 -70 H 6 Q 0 -20 10 0 Z, colour: madder with sepia 0.6, into: sepia, load: 1.3, grain: 0.8, rough: 2, ink: 0}
  - wash: M -84 -70 R -104 -150 -88 -220 -56 -280 -18 -340 8 -352 30 -300 58 -240 68 -160 66 -80 20 -56 Z
    colour: bottle
    into: bottle with indigo 0.7
    load: 1.35
    fade: 1.3
    rough: 9
    ink: 0
    pencil: 0.3
    with:
      - {use: tier, every: 30, upright: true, turn: -20..10, scale: 0.55..0.8}
      - {use: tier, count: 22, inside: true, turn: -14..14, scale: 0.7..1}
  # The fourpences.
  - {oval: [30..50, -3..3, 1.8, 1.1], count: 7, colour: amber, load: 1.1, ink: 0}
