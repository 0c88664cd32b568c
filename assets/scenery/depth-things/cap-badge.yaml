# A cap badge, in a sock.
page: 05-depth
at: [236, 352]
scale: 1
depth: 452
spreads: [90, 53]
draw:
  - turn: -62
    with:
      - {oval: [0, 1, 26, 38], colour: sepia, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -13 -30 L 9 -30 9 6 Q 30 12 27 22 Q 20 30 -6 22 Q -17 18 -13 4 Z, colour: stone with cream 0.5, load: 0.65, into: umber, fade: 0.9}
          - {line: M -9 -29 V -21 M -4 -29 V -21 M 1 -29 V -21 M 6 -29 V -21, brush: pen, width: 0.7}
          - {leaf: [0, 0, 0, -12], at: [-2, -6], count: 8, turn: t(0 315), width: 6, colour: gamboge with ochre 0.6, load: 0.9, reserve: 1}
          - {oval: [-2, -6, 4.5, 4.5], colour: sienna, load: 0.9}
      - {glow: [10, 16, 20, 24], colour: umber with sienna 0.3, load: 0.35, reserve: 0}
      - {foliage: [-9, 24, 11, 6], colour: umber with sienna 0.3, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
