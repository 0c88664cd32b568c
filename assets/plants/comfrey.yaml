# A low, creeping cushion of very small leaves, which flushes mauve all over. It has been sat on.
parts:
  pair:
    - {petal: [0, 0, 0, -7..-5], count: 2, turn: odd(-1 1) * 45..80, width: 3.6, widest: 0.5, colour: pine with sap 0.3..0.9 or pine with viridian 0.4 or sap with pine 0.3, into: sap with lime 0..0.8 or viridian, load: 0.75..1.3 * rank(1.15 0.85) * growth(1.3 1), reserve: 0.92, wet: 0..0.3, grain: 0.2}
  head:
    - {foliage: [0.4, 0.8, 4.2, 4], dab: 2.4, loose: 0.4, colour: plum with rose 0.3, into: plum with olive growth(0.6:0.8 0.9:0), load: 0.7, reserve: 0.9, ink: 0}
    - {oval: [0, -4..-1.2, 1.6, 1.4], count: growth(0.68:0 0.99:3 1:8), turn: fan(-150 150), colour: 'rose with #bf8ce4 0.65..1', into: rose with cobalt 0.3 with white 0.4, load: 0.55..1.05, edge: 1, rough: 0.3, ink: 0}

draw:
  - {use: footing, stretch: [1.15, 0.6]}
  # One wet puddle gives the cushion its body.
  - {foliage: [t(-34 34) * growth(0.2 1), t(-9 -19 -19 -9) * growth(0.3 1), growth(5 27), t(10 16 16 10) * growth(0.2 1)], count: 4, dab: 5, loose: 0.6, colour: viridian with sap 0.5, into: pine, toward: 90, load: growth(0.2 0.55), fade: 1.5, wet: 0.4, reserve: 0.75, pencil: 0.2}
  - count: 12
    born: [-0.3, 0.52, 0.42]
    scale: growth(0:1.3 0.6:1.05)
    at: [side(-8 8), rank(4 -6)]
    stem: side(68 50 30 50 68) * rank(0.8 1.1) * 0.85..1.12 * age(0.2 0.7 1) * growth(0.6 1)
    lean: side(0:-96 0.35:-58 0.65:58 1:96) * rank(1.05 0.78) + -8..8
    curl: side(30 -30) + -22..22
    with:
      - {trace: age(1 2), tip: 0.4, colour: umber with plum 0.3, into: umber, load: 1, reserve: 0.9}
      - {use: pair, every: 8..10, on: 0.25}
      - count: growth(0.05:1 0.7:4)
        on: t(1 0.3)
        upright: true
        stem: 12..21 * age(0.3 1) * rank(0.75 1.2) * side(1.1 0.55 1.1 0.55 1.1)
        lean: -32..32
        curl: -30..30
        with:
          - {trace: 0.9, colour: umber with madder 0.4, load: 1.1}
          - {use: pair, every: 5.2..6.6, on: 0.25, scale: t(1 0.75)}
          - {use: head, on: 1, scale: growth(0.55:0.3 0.99:0.8 1:1) * 0.75..1.15, when: growth(0.55:-1 0.8:-0.5 1:-0.2) + blooms(0 0.2) + 0..1}

harvested:
  - {count: 14, seconds: 1.8, at: [-58..58 + -20..60 * phase(0 0.6 1), -45..-12 + phase(0 -44 -60 -62) * 0.5..1.3], turn: -240..240 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{one_of: [{use: head}, {use: pair}]}]}
