# The prior’s beads, by the footing of the old wall.
page: 05-depth
at: [350, 606]
scale: 1.25
depth: 706
spreads: [158, 48]
draw:
  - turn: -8
    with:
      - {oval: [0, 1, 68, 26], colour: cream, load: 0.5, reserve: 0.45, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {box: [-15, -8, 26..32, 15], round: 4, count: 5, at: [t(-122 -78), odd(16 1)], turn: -6..6, brush: stone, load: 0.7}
          - {line: M 0 8 R -18 -6 -44 -8 -56 4 -40 15 -16 13 0 8 18 10, brush: pen, width: 0.7}
          - along: M 0 8 R -18 -6 -44 -8 -56 4 -40 15 -16 13 0 8 18 10
            with:
              - {oval: [0, 0, 3.6, 3.8], colour: umber with sienna 0..0.6, load: 0.8..1.3, every: 8.5}
          - {line: M 20 10 L 46 15 M 30 4 L 27 20, width: 4, colour: umber, load: 1.1, reserve: 0.95}
      - {glow: [26, 11, 52, 16], colour: ochre with stone 0.6, load: 0.18, reserve: 0}
      - {foliage: [23, 16, 29, 4], colour: ochre with stone 0.6, load: 0.55, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
