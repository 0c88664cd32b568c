# The cloth is off a bread basket.
page: 02-roots
at: [1402, 414]
scale: 0.36
depth: 30
spreads: [150, 46]
parts:
  timber:
    - {trace: 6, brush: wood, colour: ochre with stone 0.2..0.6, load: 0.4..0.55, fade: 1.3, reserve: 1, dry: 0.22, pencil: 1}
draw:
  - {use: grass-shadow, at: [24, 4], scale: 1.3}
  - {use: noon-bush, at: [-62, 8], scale: 0.8}
  - {use: noon-bush, at: [66, 0], stretch: [1, 1.5]}
  - {along: M -36 -22 L 36 -20, with: [{use: timber}]}
  - {along: M -36 -45 L 36 -45, with: [{use: timber}]}
  - {along: M -38 -70 L 38 -68, with: [{use: timber}]}
  - {wash: M -38 1 L -37 -80 -28 -82 -28 2 Z M 28 2 L 30 -94 38 -93 38 1 Z, brush: wood, colour: ochre with stone 0.4, load: 0.4, dry: 0.25, shade: 3}
  - {line: M 6 -22 V 6 M -16 -6 V 14, width: 5.4, colour: umber, into: sepia, load: 0.72, reserve: 1, pencil: 0.9}
  - {wash: M -14 -35 L 0 -36 20 -22 19 -17 2 -16 -14 -31 Z, brush: wood, colour: cream with ochre 0.6, shade: 3, ink: 0}
  - {wash: M 6 -15 L 19 -14 -10 2 -28 0 -28 -5 Z, brush: wood, colour: cream with ochre 0.6, shade: 3, ink: 0}
  - {use: long-grass, count: 2, at: [t(-42 42), 5], scale: 0.7}
life:
  - seconds: 4.6
    at: [-2, -73]
    bend: swing(-1 2.2)
    draw:
      - {wash: M -18 0 Q 0 -3 17 1 Q 17 16 20 29 Q 6 29 -2 34 Q -10 30 -19 31 Q -17 14 -18 0 Z, colour: white, into: cerulean, load: 0.13, shade: 3, ink: 0}
      - {stroke: [t(-13 12), -1, t(-14 14), t(30 33 29)], count: 4, width: 4.2, brush: glaze, colour: cobalt with dusk 0.3, load: 0.4, pencil: 0.5}
      - {stroke: [-18, t(5 25), t(17 19), t(5 24)], count: 3, width: 4.4, bend: 0.04, brush: glaze, colour: cobalt with dusk 0.3, load: 0.4, pencil: 0.5}
