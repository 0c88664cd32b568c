# The Members’ vest, flown by its straps from a bean pole.
page: 03-canopy
at: [352, 394]
scale: 1
depth: 139
spreads: [84, 64]
draw:
  - {oval: [8, 0, 14, 4], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M 0 2 Q -8 -80 -26 -176, width: 5, colour: ochre, load: 0.9, reserve: 0.95, tip: 0.55, ink: 0.5}
  - {line: M -7 -6 L 6 -10 M -7 -12 L 5 -15, brush: pen, width: 2, colour: cream, into: cream, rough: 0.2, reserve: 1}
life:
  - {seconds: 3.4, at: [-22, -150], turn: swing(-4 4), draw: [{wash: M -3 -22 L 22 -22 Q 22 -31 34 -33 Q 56 -24 84 -30 Q 78 -8 90 14 Q 62 24 38 20 Q 38 11 27 11 L 3 18 2 11 Q 24 6 21 -6 Q 16 -17 -2 -15 Z, colour: white, into: cream, load: 0.4, shade: 4, ink: 0.5, rough: 0.8}, {line: M 46 -24 Q 44 -4 54 17 M 68 -24 Q 64 -6 74 16, width: 5, colour: cerulean, load: 0.4, reserve: 0, belly: 0.9, wet: 0.3}, {line: M 79 -20 L 79 -10, width: 3, colour: scarlet, load: 0.9, reserve: 0.95}]}
