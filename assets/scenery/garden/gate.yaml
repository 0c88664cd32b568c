# It stands open, as it always has.
shown: always
at: [850, 446]
parts:
  pier:
    - {wash: M -15 0 V -78 H 9 V 1 Z, colour: cream, into: ochre with stone 0.5, load: 0.6, ink: 0.45, grain: 0.7, rough: 2}
    - {wash: M 9 1 V -78 L 16 -80 V -3 Z, colour: shadow with stone 0.4, into: slate with olive 0.3, load: 0.85, rough: 1.6, grain: 0.7}
    - {use: stone, count: 6, at: [-3 + -2..2, t(-7 -69)], stretch: [0.66..0.85, 0.85], reserve: 0.3, ink: 0.5}
    - {stroke: [-14..-4, t(-13 -63), 2..14, t(-13 -63) + -1..1], count: 5, width: 1..2, belly: 1, brush: dark, load: 0.4..0.9, reserve: 0, dry: 0.25}
    - {box: [-15, -78, 30, 6], brush: shadow}
    - {wash: M -19 -77 V -84 L 0 -90 20 -85 V -78 Z, brush: stone, shade: 5, ink: 0.55, rough: 1.4}
    - {foliage: [-12..0, -85, 8, 2.4], dab: 3, loose: 0.9, colour: lime, into: olive, load: 0.7}
    - {oval: [0, -97, 8, 8], brush: stone, load: 0.4, shade: 4.5, ink: 0.55}
    - {foliage: [-4, -3, 18, 7], dab: 5, loose: 0.8, colour: sap, into: pine, load: 0.7}
    - {use: tuft, count: 2, at: [t(-14 12), 3]}
draw:
  - {wash: M -44 2 L 6 24 40 26 -20 -2 Z M 74 2 L 118 20 94 22 46 2 Z, brush: shadow, load: 0.5, rough: 3}
  - {use: pier, at: [-60, 0]}
  - {use: pier, at: [60, 0]}
  - colour: viridian with cerulean 0.1..0.5
    into: pine with viridian 0..0.6
    grain: 0.6
    ink: 0.55
    with:
      - {stroke: [t(-43 -12), t(-3 17), t(-43 -12) + -1..1, t(-60 -62 -58 -46)], count: 5, width: 6, load: 0.6..0.9, reserve: 1, dry: 0.24, rough: 0.9}
      - {line: M -46 -50 L -9 -34 M -46 -12 L -9 8 M -45 -13 L -10 -33, width: 4.4, colour: pine with viridian 0.4, load: 1.05, reserve: 1}
      - {line: M -48 -50 L -35 -45 M -48 -13 L -35 -6, width: 2.4, tip: 0.4, brush: dark}
