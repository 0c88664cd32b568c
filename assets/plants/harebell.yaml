# Round leaves, which dwindle as it flowers, and papery bells that hang from stems as fine as wire.
parts:
  # It hangs from the origin.
  bell:
    - {wash: M -9 16 L -4 21.5 0 18.5 5 21.5 9 16 Z, colour: dusk with plum 0.2, into: cobalt, load: 0.95, rough: 0.3, ink: 0.2}
    - {stroke: [0, 15, 0.4, 23], width: 1.3, colour: cream, load: 0.6, reserve: 1}
    - {wash: M 0 0 C -6 0 -7.2 5 -7.4 10 Q -7.6 15 -12 18.5 Q -7.5 19 -5.4 15.6 Q -3 17 -0.6 20 Q 2 17 4.6 15.6 Q 7.5 19 12 18.5 Q 7.6 15 7.4 10 C 7.2 5 6 0 0 0 Z, colour: 'cobalt with #8a78d6 0.3..0.8', into: cobalt with cerulean 0..0.5, toward: 60, load: 0.95..1.25, fade: 0.5, shade: 3, rough: 0.35, edge: 1, wet: 0..0.2, ink: 0.35, spared: 1}
    - {stroke: [t(-2 2), 2, t(-7.6 6.6), t(16 18 16)], count: 3, width: 0.6, bend: t(0.08 -0.08), colour: dusk, load: 0.5, reserve: 0}
    - {oval: [-3.4, 6.5, 1.3, 3.6], brush: lift, reserve: 0.55, wet: 0.5}
  bud:
    - {petal: [0, 0, 0, 13], width: growth(0.5:4 0.99:7), widest: 0.65, veins: 0.5, colour: sap with cobalt growth(0.45:0 0.7:0.8), into: lime with cobalt growth(0.4:0 0.62:1), load: 1, reserve: 1, edge: 1, ink: 0.3}
  flower:
    - {use: bud, when: growth(0.6:0 0.99:-0.6 1:-1.2) + rank(0.05 0.9) + t(0 0.2)}
    - {use: bell, when: growth(0.6:0 0.99:0.6 1:1.2) + rank(-0.05 -0.9) + t(0 -0.2), stretch: [growth(0.6:0.6 0.99:0.82 1:1), 1]}
    - {stroke: [0, -0.5, t(-5.5 5.5), t(1.5 4.5 1.5)], count: 3, width: 1.2, tip: 0.2, colour: pine with sap 0.4, load: 1.2, reserve: 0.8}
  round-leaf:
    - {petal: [0, 1, 0, -11], width: 12, widest: 0.36, veins: 0.15, colour: sap with pine 0.3..0.9, into: sap with lime 0.5 or viridian, load: 0.85..1.2, fade: 0.75, reserve: 0.95, wet: 0..0.3, ink: 0.28, spared: 0..1}

draw:
  - {use: footing, stretch: [0.85, 1]}
  - {stroke: [-8..8, 0, fan(-44 44) * growth(0.4 1), -58..-30 * growth(0.3 1)], count: growth(0.1:0 0.7:15 1:21), width: 2, belly: 0.7, tip: 0.2, bend: -0.2..0.2, colour: viridian or sap or pine with sap 0.5, into: lime, load: 0.6..1, reserve: 0.6}
  - count: 8 + blooms(0 3)
    born: [0.14, 0.56, 0.4]
    at: [side(-7 7), 0]
    stem: rank(134 112 122 92 102 72 84) * 0.92..1.08 * age(0.2 0.65 0.88 1) * growth(0.7 1)
    lean: side(-30 30) + -3..3
    curl: side(0:-135 0.49:-150 0.51:150 1:135) * age(0.2 0.7 1)
    ease: 9
    with:
      - {trace: 1.5, tip: 0.5, colour: pine with sap 0.4, into: olive with pine 0.3, load: 1.3, reserve: 0.8}
      - {stroke: [0, 0, 0, -19..-12 * age(0.4 1)], count: 3, on: t(0.22 0.56), turn: odd(-1 1) * 20..45, width: 1.9, belly: 0.8, bend: -0.2..0.2, colour: pine with sap 0.5, into: sap, load: 1}
      - on: 0.62
        when: odd(-1 1)
        stem: 30 * age(0.2 1)
        lean: side(0:30 0.49:34 0.51:-34 1:-30)
        curl: side(0:110 0.49:110 0.51:-110 1:-110)
        ease: 3
        with:
          - {trace: 0.9, colour: pine with sap 0.4, load: 1.2}
          - {on: 1, turn: 180, use: bud, scale: 0.7 * age(0.3 1)}
      - {on: 1, turn: 180, use: flower, scale: age(0.35 0.8 1) * 0.8..1}
  - count: 9
    born: [-0.36, 0.2, 0.36]
    at: [side(-6 6), 1]
    scale: age(0.3 0.8 1) * growth(0:1.15 0.5:1.1 1:0.45)
    stem: side(28 22 18 22 28) * odd(0.6 1.15) * 0.85..1.15
    lean: side(-72 72) + -8..8
    curl: side(-36 36)
    with:
      - {trace: 1, colour: olive, into: sap, load: 1.2}
      - {on: 1, use: round-leaf, scale: 0.75..1.05}

harvested:
  - {count: 7, seconds: 2.4, at: [-50..50 + -10..70 * phase(0 0.6 1), -115..-65 + phase(0 -32 -44 -44) * 0.5..1.3], turn: phase(0 34 -30 24 -16 8) * 0.6..1.4, opacity: phase(0:1 0.6:1 1:0), draw: [{use: bell, scale: 0.85}]}
