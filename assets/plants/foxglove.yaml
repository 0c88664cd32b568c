# A rosette of broad, felted leaves, then spires of gloves that open from the bottom up.
parts:
  blade:
    - {leaf: [0, 0, 0, -44], width: 17..21, widest: 0.55, teeth: 0.14, bend: side(-0.24 0.24) + -0.06..0.06, colour: sap with pine 0.35..0.9 with viridian rank(0 0.6), into: sap with lime 0.2..0.7 or viridian with sap 0.4, load: 0.85..1.15 * rank(1.15 0.85), fade: 0.7, wet: 0..0.4, grain: 0.6, ink: 0.26, edge: 0.75, spared: 0..1}
  bud:
    - {petal: [0, 0, 0, 11], width: 5.4, widest: 0.7, colour: lime with sap 0.2, into: cream with rose t(0.2:0 0.6:1) * growth(0.45:0.2 0.8:1), load: 0.95, fade: 1.1, reserve: 1, edge: 1, ink: 0.35}
  # It hangs from the origin, with a pale and freckled mouth.
  glove:
    - {wash: M -1.6 0 Q -3.9 3 -3.8 9 Q -3.8 13 -5.2 16.5 Q 0 22 5.2 16.5 Q 3.8 13 3.8 9 Q 3.9 3 1.6 0 Z, colour: '#d466ac with plum 0..0.35', into: 'rose with #e48ac6 0.4..1', toward: 90, load: 0.75..1.1, fade: 0.8, rough: 0.4, edge: 0.9, ink: 0.3, spared: 0..1}
    - {oval: [0, 16.8, 3.7, 2.5], colour: white, into: rose, load: 0.4, rough: 0.3, ink: 0}
    - {oval: [0, 15.4, 3, 1.2], colour: plum with madder 0.4, load: 1.1, rough: 0.2, reserve: 0.3, ink: 0}
    - {oval: [t(-1.7 1.7), 17..18.4, 0.55, 0.55], count: 3, colour: indigo with plum 0.3, load: 1.4, reserve: 0, rough: 0}
  sepals:
    - {leaf: [0, -1, odd(-2 2), 2.8], count: 2, width: 1.9, colour: sap with pine 0.5, load: 1, ink: 0}

draw:
  - {use: footing}
  - count: 3 + blooms(0 2)
    born: [0.24, 0.5, 0.5]
    at: [side(-30 30), 0]
    stem: rank(140 112 94) * 0.92..1.06 * age(0.2 0.62 0.88 1)
    lean: side(-26 26) + -3..3
    curl: side(0:-20 0.3:-10 0.7:34 1:24) + -14..14
    ease: 4
    with:
      - {trace: 3.4, tip: 0.35, colour: olive with plum 0.2, into: sap, load: 1.2, reserve: 0.9}
      - {use: blade, count: 3, on: t(0.14 0.36), turn: odd(-1 1) * 35..60, scale: t(0.62 0.4) * age(0.4 1)}
      - count: 21
        on: t(0.48 1)
        at: [odd(-1.2 1.2), 0]
        scale: t(0:1.14 0.7:0.8 1:0.42) * age(0.4 0.8 1) * rank(1 0.84)
        turn: fan(-66 34) * side(0:-1 0.29:-1 0.3:1) * t(0.5:1 0.75:1.2 1:2)
        with:
          - {use: bud, when: t(0 1) + growth(0.56:0.01 0.99:-0.52 1:-0.74)}
          - {use: glove, when: t(0 -1) + growth(0.56:-0.01 0.99:0.52 1:0.74)}
          - {use: sepals, when: t(-0.3 1) + -0.3..0.3}
  - count: 9
    born: [-0.34, 0.3, 0.42]
    at: [side(-5 5), rank(2 -3)]
    turn: side(0:-86 0.4:-42 0.6:42 1:86) * growth(0.7 1 1) + -8..8
    scale: age(0.25 0.75 1) * growth(0.78 1) * side(1.2 0.72 1.2) * 0.9..1.1
    use: blade

harvested:
  - {count: 9, seconds: 2.2, at: [-30..30 + -20..70 * phase(0 0.6 1), -125..-60 + phase(0 -30 -34 -18) * 0.5..1.3], turn: -50..50 + -160..160 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: glove}]}

# White, for a cup at the Show.
colouring: {'#d466ac': "fffdf4", '#e48ac6': "ffffff", rose: "f6f2dc", plum: "c4c8a4", madder: "c8bc70"}
