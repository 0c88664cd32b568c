# Toothed hearts and purple crosses, which give way to flat green pods; ripe, they are paper moons.
parts:
  heart:
    - {leaf: [0, 3, 0, -27], width: 21, widest: 0.27, teeth: 0.42, bend: -0.14..0.14, colour: sap with pine 0.45..0.95 with viridian rank(0 0.5), into: sap with lime 0.2..0.7 or olive with sap 0.5, load: 0.85..1.2, fade: 0.75, wet: 0..0.35, ink: 0.26, edge: 0.75, spared: 0..1}
  cross:
    - {petal: [0, 0, 0, -6.4], count: 4, turn: t(0 270) + -9..9, width: 4.4, widest: 0.68, colour: '#9a5cb4', into: '#b668c4 with rose 0..0.4', load: 0.8..1.2, fade: 0.7, reserve: 1, edge: 1}
    - {oval: [0, 0, 0.9, 0.9], colour: cream, ink: 0, rough: 0}
  # The stalk is at the origin. The seeds show through.
  moon:
    - {oval: [0, -10, 9.8, 10.2], colour: lime with sap 0.4 with cerulean growth(0.99:0 1:1) with white growth(0.7:0 0.99:0.5 1:0.8), into: sap with plum 0..0.3 * growth(0.7:0 0.9:1) with shadow growth(0.8:0 0.99:0.4 1:1) with cerulean 0.2..0.7 * growth(0.99:0 1:1), load: 0.5..0.8, fade: 0.6..1, reserve: 1, rough: 0.35, edge: 1, grain: 0.25, ink: 0.6}
    - {oval: [odd(-2.6 2.6) + -0.8..0.8, t(-15.5 -4.8), 1.9, 1.4], count: 5, when: -1..2.4, colour: olive with ochre growth(0.7:0 1:0.5) with umber growth(0.7:0 1:0.4), load: 0.2..0.5, reserve: 0, rough: 0.2, wet: 0.45}
    - {stroke: [0, -20, 0.4, -23.5], width: 0.8, tip: 0.3, colour: umber, load: 1.2}

draw:
  - {use: footing}
  - count: 5 + blooms(0 2)
    born: [0.16, 0.44, 0.42]
    at: [side(-6 6), 0]
    stem: rank(114 102 94 84 78) * 0.92..1.08 * age(0.2 0.65 0.88 1) * growth(0.75 1)
    lean: side(-50 50) + -4..4
    curl: side(20 -20) + -10..10
    with:
      - {trace: 2.3, tip: 0.4, colour: olive with plum 0.35, into: olive with umber growth(0 0.8), load: 1.3, reserve: 0.9}
      - {use: heart, on: 0.36..0.46, turn: side(0:-60 0.49:-50 0.51:50 1:60), scale: 0.58 * age(0.3 1)}
      - count: growth(0.52:0 0.8:3 0.95:4)
        on: t(0.6 0.97)
        stem: 9..15
        lean: odd(-1 1) * t(62 30) + -8..8
        curl: odd(-1 1) * -20..60
        with:
          - {trace: 0.9, colour: olive with umber 0.6, load: 1.3}
          - {on: 1, use: moon, scale: growth(0.55:0.5 0.99:0.9 1:1) * t(1.08 0.84) * 0.88..1.08, stretch: [0.84..1.06, 1]}
      - on: 1
        when: growth(0.8:1 1:0.4) + rank(0 -0.9)
        with:
          - {oval: [-3..3, -8..-3, 1.3, 2], count: 4, colour: plum, into: sap, load: 1.1, ink: 0, rough: 0.2}
          - {use: cross, count: growth(0.32:0 0.55:5 0.8:4 1:3), at: [fan(-11 11), -8..8], turn: 0..90, scale: age(0.6 1), stretch: [1, 0.75..1]}
  - count: 7
    born: [-0.3, 0.3, 0.4]
    scale: age(0.35 0.85 1)
    stem: side(28 22 15 22 28) * rank(0.9 1.25) * 0.85..1.15
    lean: side(-58 58) + -8..8
    curl: side(-34 34)
    with:
      - {trace: 1.6, tip: 0.7, colour: olive with plum 0.35, into: sap, load: 1.1, reserve: 0.9}
      - {on: 1, use: heart, turn: side(0:-10 0.49:-50 0.51:50 1:10) + -15..15, scale: 0.8..1.02}

harvested:
  - {count: 9, seconds: 2.5, at: [-48..48 + -10..80 * phase(0 0.6 1), -110..-55 + phase(0 -34 -44 -38) * 0.5..1.3], turn: 0..360 + -200..200 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: moon, scale: 0.85}]}
