# A length of drainpipe on a forked stick, trained on the town.
page: 03-canopy
at: [480, 358]
scale: 1
depth: 135
spreads: [84, 64]
draw:
  - {oval: [8, 2, 20, 5], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M 0 2 L 2 -34 -6 -52 M 2 -34 L 12 -54, width: 5, colour: ochre with bark 0.4, load: 0.9, reserve: 0.95, ink: 0.4}
  - at: [4, -52]
    turn: -16
    with:
      - {wash: M -46 -7 L 40 -8 42 -12 58 -12 58 12 42 12 40 8 -46 7 Z, colour: white, into: slate with indigo 0.2, load: 0.6, toward: 90, fade: 1.7, ink: 0.6}
      - {foliage: [16, 1, 14, 5], dab: 3, loose: 0.6, colour: sienna, into: brick, load: 0.7, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
      - {oval: [-46, 0, 4, 7], colour: sepia, into: indigo, load: 1.5}
      - {line: M -38 -4 H 36, width: 2, colour: white, load: 0.9, reserve: 0.95, dry: 0.3}
      - {line: M 41 -10 V 10 M -2 -8 L 2 8 M 3 -8 L 6 8, brush: pen, width: 1.5, rough: 0.2}
