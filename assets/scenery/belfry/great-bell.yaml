# Maud.
page: 02-roots
at: [735.5, -57]
scale: 0.36
depth: 75
spreads: [105, 90]
draw:
  - {line: M -39 2 H 39, width: 5, colour: umber, into: sepia, load: 0.9, reserve: 1, dry: 0.18, rough: 1}
life:
  - seconds: 7
    at: [0, 9]
    turn: swing(-8 8)
    draw:
      - at: [3, 18]
        colour: ochre
        into: sienna
        load: 0.8
        reserve: 0.9
        dry: 0.16
        rough: 0.9
        with:
          - {line: M -34 0 C -34 -45 34 -45 34 0 C 34 45 -34 45 -34 0 Z, width: 3.6}
          - {line: M -33 0 H 33, count: 4, turn: t(0 135), width: 1.8}
      - {oval: [0, 52, 29, 5], brush: dark}
      - {oval: [2, 57, 4.6, 4.6], colour: ochre, into: umber, load: 1, ink: 0}
      - wash: M -32 51 Q -19 39 -18 16 C -18 -4 18 -4 18 16 Q 19 39 32 51 Q 0 55 -32 51 Z
        colour: lime with viridian 0.45
        into: viridian with pine 0.4
        load: 0.6
        fade: 1.7
        toward: 0
        grain: 0.9
        dry: 0.12
        shade: 5
        rough: 1.4
        ink: 0.35
        with:
          - {foliage: [6, 34, 9, 9], dab: 5, brush: drop, colour: ochre with sienna 0.4, load: 0.5, wet: 0.6}
      - {line: M -17 15 Q 0 18 17 15 M -25 43 Q 0 47 25 43, brush: pen, colour: pine, into: pine, width: 1.4, belly: 0.8, dry: 0.35}
      - {line: M -9 8 Q -11 32 -19 46, width: 4.4, belly: 0.9, brush: lift}
      - {box: [-14, -6, 28, 9], round: 2, brush: wood, load: 1}
