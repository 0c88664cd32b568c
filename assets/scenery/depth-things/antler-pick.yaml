# The pick, its thumbprint, and sixteen holes, four one way and four the other.
page: 05-depth
at: [620, 822]
scale: 1.35
depth: 922
spreads: [194, 50]
draw:
  - turn: -2
    with:
      - {oval: [0, 1, 86, 26], colour: stone with cream 0.4, load: 0.2, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -70 12 L -66 0 Q -30 2 4 -6 L -4 -24 Q 8 -18 16 -9 Q 36 -14 54 -20 Q 64 -20 64 -10 Q 66 12 44 30 Q 54 10 50 -5 Q 0 12 -70 12 Z, colour: bone, load: 0.9, into: umber with stone 0.5, fade: 0.9, mingle: 0.6, ink: 0.55, shade: 3}
          - {line: M -60 6 Q -10 5 44 -10 M -30 2 L 0 -2, brush: pen, width: 0.6, load: 0.45}
          - {oval: [-48, 6, 6, 4], colour: white, load: 0.1}
          - {line: M -52 6 Q -48 2 -44 6 M -50 7 Q -48 5 -46 7, brush: pen, width: 0.5}
          - {oval: [0, 0, 2.8, 1.9], colour: umber with slate 0.4, load: 1, count: 4, at: [t(88 136), -12], ink: 0}
          - {oval: [0, 0, 2.8, 1.9], colour: umber with slate 0.4, load: 1, count: 4, at: [t(85 138), -1], ink: 0}
          - {oval: [0, 0, 2.8, 1.9], colour: umber with slate 0.4, load: 1, count: 4, at: [t(82 140), 10], ink: 0}
          - {oval: [0, 0, 2.8, 1.9], colour: umber with slate 0.4, load: 1, count: 4, at: [t(79 142), 21], ink: 0}
          - {leaf: [0, 0, t(-4 4), -8], count: 2, at: [136, -13], width: 3.4, colour: sap}
      - {glow: [33, 11, 66, 16], colour: stone with cream 0.4, load: 0.18, reserve: 0}
      - {foliage: [-30, 16, 36, 4], colour: stone with cream 0.4, load: 0.55, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
