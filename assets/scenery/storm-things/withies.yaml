# The tops of the withies, combed over by the wind.
page: 04-storm
at: [902, 524]
spreads: [90, 60]
draw:
  - {stroke: [0, 0, t(-34 6) + -4..4, -46..-22], colour: night with plum 0.25, load: 1, width: 1.8, belly: 0.2, reserve: 0.8, pencil: 0.5, count: 22, at: [t(-14 18), -1..2], tip: 0.2, bend: -0.2..-0.05}
  - {foliage: [-10, -28, 22, 11], colour: night with pine 0.4, load: 0.7, dab: 2.4, loose: 1, wet: 0.2, pencil: 0.3, ink: 0, reserve: 0.3}
  - {use: flood-lap, at: [0, 0], stretch: [0.44, 0.65]}
