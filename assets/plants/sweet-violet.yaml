# A mound of heart-shaped leaves, and deep purple faces on hooked stalks that all lean one way.
parts:
  heart:
    - {wash: M 0 0 C -10 9 -21 -7 0 -20 C 21 -7 10 9 0 0 Z, colour: 'pine with #5c9c48 rank(0.8 0)', into: sap with lime 0..0.7, load: 0.9..1.2, fade: 0.8, rough: 0.5, edge: 0.9, wet: 0..0.2, ink: 0.33, spared: 1}
    - {stroke: [0, 0, t(-7 0 7), t(-7 -16 -7)], count: 3, width: 0.8, tip: 0.3, colour: pine, load: 0.7, reserve: 0}
  lobe:
    - {petal: [0, 0, 0, -12], width: 8, widest: 0.68, colour: '#54289c', into: '#8650d0 with #a860cc 0..0.8', load: 1..1.2, fade: 0.8, reserve: 1, edge: 1, ink: 0.25, spared: 0..1}
  face:
    - {use: lobe, count: 2, turn: t(-26 26)}
    - {use: lobe, count: 2, turn: t(-108 108), scale: 0.92}
    - {use: lobe, turn: 180, stretch: [1.25, 1]}
    - {petal: [0, -0.5, 0, 5], width: 3.8, colour: white, reserve: 1, ink: 0}
    - {oval: [0, 0, 1.4, 1.4], colour: amber, load: 1.5, rough: 0, ink: 0}

draw:
  - {use: footing, stretch: [1.1, 0.8]}
  - count: 17
    born: [-0.2, 0.55, 0.32]
    at: [side(-18 18) * growth(0.2 1), 0]
    scale: age(0.3 0.8 1) * growth(0.75 1 1)
    stem: 36 * rank(0.3 0.8 1.1) * 0.85..1.15
    lean: side(-66 66) + -8..8
    curl: side(-30 30)
    with:
      - {trace: 1.3, colour: olive, into: sap, load: 1.2}
      - {on: 1, use: heart, turn: -25..25, scale: 0.85..1.1}
  - {use: heart, count: 4, born: [0.3, 0.5, 0.3], at: [rank(-22 26), -16..-11], turn: rank(215 145), scale: age(0.3 0.9)}
  - count: 10 + blooms(0 4)
    born: [0.45, 0.7, 0.28]
    at: [side(-42 34), rank(-16 -36) * side(0.6 1.1 0.6)]
    stem: rank(22 40) * age(0.4 1)
    lean: side(-24 20)
    curl: 120
    ease: 5
    with:
      - {trace: 1.2, colour: olive with plum 0.4, load: 1.2, reserve: 0.8}
      - {on: 1, petal: [0, 0, 0, -9], width: 4.6, colour: sap, into: 'sap with #54289c growth(0.6:0 0.9:1)', load: 1.1, reserve: 1, when: growth(0.99:1 1:0)}
      - {on: 1, upright: true, when: growth(0.99:0 1:1), with: [{use: face, turn: -4..26, scale: 0.82..1.05}]}

harvested:
  - {count: 9, seconds: 2.2, at: [-48..48 + -10..70 * phase(0 0.6 1), -70..-30 + phase(0 -40 -54 -54) * 0.5..1.3], turn: -200..200 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: face, scale: 0.75}]}

# Apricot, for a cup at the Show.
colouring: {'#54289c': "f49448", '#8650d0': "ffbc80", '#a860cc': "ffac90"}
