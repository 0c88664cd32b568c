# An iron hoop, in a hole cut very square.
page: 05-depth
at: [444, 272]
scale: 1.08
depth: 372
spreads: [105, 54]
draw:
  - turn: -6
    with:
      - {oval: [0, 1, 36, 37], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -31 -29 H 31 V 29 H -31 Z, colour: peat, load: 0.25, reserve: 0, ink: 0, rough: 2}
          - {line: M -24 0 A 24 24 0 1 1 24 0 A 24 24 0 1 1 -24 0, width: 5, colour: sienna, load: 0.85, reserve: 0.95, into: slate, dry: 0.15}
          - {line: M -23 -6 Q -19 -21 -3 -24, brush: lift, width: 1.5, belly: 0.8}
          - {oval: [17, -17, 1.5, 1.5], colour: sepia, load: 1.3}
      - {glow: [14, 16, 28, 23], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-13, 23, 15, 6], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
