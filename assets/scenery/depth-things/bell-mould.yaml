# Burnt pieces that still make a bell, with MAUD backwards inside.
page: 05-depth
at: [586, 548]
scale: 1.2
depth: 648
spreads: [132, 67]
draw:
  - turn: 10
    with:
      - {oval: [0, 1, 52, 47], colour: umber, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {wash: M -3 -38 Q -22 -36 -24 -12 Q -25 12 -41 27 L -14 32 -8 16 -13 0 -4 -14 Z, colour: sienna with cream 0.6, load: 0.55, into: brick, fade: 1.3, ink: 0.7}
          - {wash: M 2 -38 Q 22 -35 24 -12 L 26 0 -6 -3 1 -14 Z, colour: sienna with cream 0.4, load: 0.7, into: brick}
          - {wash: M -7 2 L 28 5 Q 32 20 44 28 Q 18 37 -9 33 L -3 16 Z, colour: sienna with cream 0.7, load: 0.55, into: sienna, fade: 1, ink: 0.7}
          - {line: M 32 26 L 30 16 28 22 25 16 25 26 M 22 27 L 19 16 16 27 M 17 23 H 21 M 13 17 V 25 Q 10 29 7 25 V 17 M 4 17 V 27 Q -6 22 4 17, brush: pen, width: 1}
          - {line: M -30 17 L -12 20 M -21 -20 L -6 -21 M 4 -21 L 20 -19, brush: pen, width: 0.9}
          - {wash: M 48 14 L 58 10 62 22 52 24 Z, colour: brick, load: 0.8}
      - {glow: [20, 20, 40, 31], colour: brick with umber 0.6, load: 0.35, reserve: 0}
      - {foliage: [18, 37, 22, 8], colour: brick with umber 0.6, load: 1, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
