# A lantern on the garden wall, put where they can see it.
page: 04-storm
at: [1294, 266]
depth: 6
spreads: [130, 100]
draw:
  - {glow: [0, 0, 56, 50], colour: amber with rose 0.3, load: 0.7, reserve: 0.55, pencil: 0}
  - {glow: [0, 0, 19, 19], colour: lamp, load: 0.7, reserve: 0.9, pencil: 0}
  - {wash: M -3.5 6 L -4 -4 H 4 L 3.5 6 Z, colour: cream, load: 0.4, ink: 0, rough: 0.3}
  - {line: M -5 -5 L 0 -9 5 -5 M -5 7 H 5, colour: pitch with plum 0.25, load: 1, width: 1.6, reserve: 0.9}
  - {line: M -20 13 Q 0 6 22 5, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
