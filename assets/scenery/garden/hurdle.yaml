# One low run of woven withies holds the foot of the bed, from corner post to corner post.
shown: always
depth: 487
parts:
  post:
    - {oval: [14, 1, 18, 3], brush: shadow}
    - {stroke: [0, 2, -1..1, -32], width: 7.5, tip: 0.85, brush: wood, load: 0.85, reserve: 1}
    - {oval: [0, -32, 3.4, 1.6], colour: cream, load: 0.6, ink: 0.5}
    - {foliage: [0, 0, 22, 6], dab: 5, loose: 0.8, colour: sap, into: pine, load: 0.6, wet: 0.3}
    - {use: tuft, count: 3, at: [t(-12 14), 4], scale: 0.8..1.3}
    - {use: daisy, count: 3, at: [-18..18, 5], scale: 0.6..1}
draw:
  - along: M 288 850 R 420 855 560 851 730 856 880 851 1040 855 1172 850
    with:
      - {trace: 12, belly: 0.2, at: [7, 0], brush: shadow, colour: viridian with shadow 0.5, load: 0.4, wet: 0.5, rough: 5}
      - {trace: 16, belly: 0.1, colour: umber with sepia 0.4, into: sepia with dusk 0.3, mingle: 1, load: 0.72, reserve: 1, rough: 4, dry: 0.06}
  - count: 19
    at: [t(316 1144), t(850 855 851 856 851 855 850) + -1.5..1.5]
    turn: -3..3
    with:
      - {stroke: [-30..-22, t(-5 5), 22..30, t(-5 5) + -1..1], count: 4, at: [odd(-6 6), 0], width: 3.8, belly: 0.8, bend: odd(-0.1 0.1), colour: ochre with cream 0..0.7, into: sienna with umber 0.5, load: 0.4..0.7, reserve: 0.92, ink: 0.2}
      - {stroke: [-3..3, 8, -3..3, -14..-9], width: 3.4, brush: wood, load: 0.8, reserve: 1}
  - count: 14
    at: [t(340 1120) + -26..26, 861]
    with:
      - {foliage: [0, -2, 14..38, 5..11], dab: 5, loose: 0.8, colour: sap with lime 0.3, into: viridian, load: 0.45, reserve: 0.8, wet: 0.3}
      - {use: tuft, count: 1..3, at: [-14..14, 2], scale: 0.5..1}
  - {use: post, count: 2, at: [t(286 1174), 858]}
