# Woven withies hold the bed on its two low sides.
shown: always
depth: 487
parts:
  weave:
    - {trace: 17, colour: sepia, into: sepia with indigo 0.35, mingle: 1, load: 1.05, reserve: 1, rough: 2.5}
    - every: 44
      with:
        - {stroke: [t(-7 7) + -1..1, 26..32, t(-7 7) + -1..1, -32..-26], count: 4, at: [0, odd(-11 11)], width: 3.6, belly: 0.7, bend: -0.1..0.1, colour: ochre with sienna 0..0.7, into: umber, load: 0.55..0.95, reserve: 0.92}
    - {every: 44, upright: true, with: [{stroke: [0, 11, -2..2, -17..-11], width: 4.6, brush: wood, load: 1, reserve: 1}]}
draw:
  - {along: M 1260 486 L 1178 846, with: [{use: weave}]}
  - along: M 276 848 R 560 851 900 849 1184 848
    with:
      - {use: weave}
      - {every: 20..110, upright: true, with: [{use: tuft, at: [0, 14], scale: 0.7..1.3}]}
