# Woven withies hold the low corners of the bed, and the grass has had the rest.
shown: always
depth: 487
parts:
  weave:
    - {trace: 13, belly: 0.5, at: [7, 7], brush: shadow, colour: viridian with shadow 0.5, load: 0.5, wet: 0.5, rough: 5}
    - {trace: 12, belly: 0.4, colour: umber, into: sepia with dusk 0.3, mingle: 1, load: 0.6, reserve: 0.9, rough: 3.5, dry: 0.2}
    - every: 38..46
      on: 0.06
      with:
        - {stroke: [t(-6 6) + -1..1, 22..30, t(-6 6) + -1..1, -30..-22], count: 4, at: [0, odd(-9 9)], width: 3, belly: 0.8, bend: -0.12..0.12, colour: ochre with cream 0..0.7, into: sienna with umber 0.5, load: 0.4..0.8, reserve: 0.92, ink: 0.25}
        - {stroke: [0, 10, -3..3, -17..-10], upright: true, width: 4, brush: wood, load: 0.85, reserve: 1}
        - {use: tuft, upright: true, at: [-18..18, 12], scale: 0.7..1.4, when: -1..1.5}
draw:
  - {along: M 1219 664 R 1200 750 1178 846, with: [{use: weave}]}
  - {along: M 900 851 R 1040 851 1184 847, with: [{use: weave}]}
  - {along: M 280 847 R 400 851 560 851, with: [{use: weave}]}
  - {use: tuft, count: 9, at: [t(570 890) + -14..14, 856], scale: 0.5..1.1}
