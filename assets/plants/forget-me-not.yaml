# Soft tongues of leaf under a low cloud of blue. Each spray uncurls from a coil of pink buds.
parts:
  tongue:
    - {petal: [0, 0, 0, -34], width: 10.5, widest: 0.68, bend: side(-0.22 0.22) + -0.08..0.08, colour: sap with pine 0.5..1, into: sap with lime 0.3..0.8 or viridian with sap 0.5, load: 0.85..1.2, fade: 0.7, reserve: 0.92, wet: 0..0.4, grain: 0.55, ink: 0.24, spared: 0..1}
    - {stroke: [0, -4, 0, -27], width: 0.8, belly: 1, bend: side(-0.12 0.12), colour: pine, load: 0.6, reserve: 0}
  floret:
    - {oval: [0, -2.9, 2.2, 2.3], count: 5, turn: t(0 288), colour: 'cerulean with #5aa6ea 0.6..1', into: cerulean with cobalt 0..0.6, load: 0.85..1.2, fade: 0.75, rough: 0.15, edge: 0.9, grain: 0.2, ink: 0}
    - {oval: [0, 0, 1.8, 1.8], colour: white, rough: 0, ink: 0}
    - {oval: [0, 0, 1.1, 1.1], colour: gamboge, into: amber, load: 1.5, rough: 0, ink: 0}

draw:
  - {use: footing, stretch: [1, 0.8]}
  - count: 9 + blooms(0 4)
    born: [0.2, 0.52, 0.42]
    at: [side(-10 10), 0]
    stem: side(66 68 66 68 66) * odd(0.68 1.04) * 0.9..1.1 * age(0.25 0.7 1) * growth(0.8 1)
    lean: side(-60 60) + -5..5
    curl: side(12 -12) + -14..14
    with:
      - {trace: 1.7, tip: 0.6, colour: sap with pine 0.5, into: sap, load: 1.15, reserve: 0.85}
      - {use: tongue, count: 2, on: t(0.35 0.62), turn: odd(-1 1) * 28..50, scale: t(0.56 0.4) * age(0.4 1)}
      - on: 0.97
        stem: 17..24 * age(0.5 1)
        when: growth(0.6:1 1:0.55) + -1..0
        lean: side(-20 20)
        curl: side(0:-230 0.49:-230 0.51:230 1:230)
        ease: 2
        with:
          - {trace: 1.1, colour: sap with pine 0.4, load: 1.1}
          - {oval: [side(0:1.6 0.49:1.6 0.51:-1.6 1:-1.6), 0, t(2 1.1), t(2 1.1)], count: 6, on: t(0.35 1), colour: sap with rose growth(0.3:0 0.5:1), into: rose with cobalt t(0.8 0), load: 0.8, rough: 0.15, edge: 0.8, ink: 0}
      - on: 0.94
        upright: true
        with:
          - {foliage: [1, 2, 13, 9], dab: 4, loose: 0.7, colour: cerulean, into: cobalt with dusk 0.3, load: 0.45, reserve: 0.5, wet: 0.5, pencil: 0, scale: growth(0.7:0.3 1:1), when: growth(0.7:0 1:1)}
          - {use: floret, count: growth(0.56:0 0.99:3 1:5), at: [fan(-12 12), t(-5 7) + -3..3], turn: 0..70, scale: 0.88..1.16, stretch: [1, 0.8..1]}
  - count: 10
    born: [-0.4, 0.3, 0.4]
    at: [side(-7 7), rank(2 -2)]
    turn: side(-88 88) * growth(0.7 1 1) + -8..8
    scale: age(0.3 0.8 1) * growth(0.92 1) * side(1.2 0.7 1.2) * 0.85..1.1
    use: tongue

harvested:
  - {count: 16, seconds: 2.2, at: [-52..52 + -20..70 * phase(0 0.6 1), -80..-35 + phase(0 -40 -56 -60) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: floret, scale: 1.1}]}
