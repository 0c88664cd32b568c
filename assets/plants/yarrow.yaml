# Soft grey plumes, then flat plates of cream florets on tall stems.
parts:
  # Cut as fine as thread and set at every angle, so that it is a plume and not a fern.
  plume:
    - {trace: age(5 11), belly: 1, colour: viridian with cerulean 0.2, into: lime with sprout 0.3, load: 0.55, wet: 0.55, reserve: 0.8, rough: 2}
    - {trace: 1.2, tip: 0.4, colour: olive with pine 0.5, load: 1.2}
    - every: 4.4
      on: 0.22
      colour: sap with pine 0.3..1 with viridian rank(0 0.8)
      into: sap with mature 0.2 with lime 0..0.5
      load: 0.75..1.35 * rank(1.35 0.8)
      belly: 0.8
      with:
        - count: 2
          turn: odd(-1 1) * 35..88
          scale: age(0.6 1) * 0.7..1.15
          with:
            - {stroke: [0, 0, 0, -8], width: 1.3, bend: -0.3..0.3}
            - {stroke: [0, -3.4, odd(-2.8 2.8), -7.4..-5.4], count: 2, width: 1, reserve: 0.3}
  cluster:
    - {foliage: [0.6, 1.8, 6.6, 3.6], dab: 3, loose: 0.35, colour: mature with shadow 0.4, into: olive with pine 0.5, load: 0.9, fade: 1.5, reserve: 1, ink: 0.45}
    - {oval: [0, 0, 2.3, 1.8], count: 6, at: [fan(-4.6 4.6), t(-2.4 1.4)], colour: lime with white growth(0.6:0 0.9:0.9), into: sap with ready growth(0.55:0 0.85:1), load: 0.4..0.9 * growth(0.6:1 1:0.55), fade: 1.5, edge: 1, ink: 0}
    - {oval: [-4..4, -2..1, 0.6, 0.6], count: 2, colour: ochre with amber 0.4, load: growth(0.7:0 1:1), reserve: 0, when: growth(0.7:0 1:1)}
  umbel:
    - {stroke: [0, 0..5, t(-19 19), t(-17 -20 -17)], count: 7, width: 1, bend: t(-0.2 0.2), colour: olive with pine 0.3, into: sap, load: 1.2}
    - {use: cluster, count: 5, at: [t(-15 15), t(-24 -27 -24) + -1..1]}
    - {use: cluster, count: 6, at: [t(-22 22) + -2..2, t(-19 -22 -22 -19) + -1..1]}
    - {use: cluster, count: 3, at: [t(-10 10) + -3..3, -18]}

draw:
  - {use: footing}
  - count: 6 + blooms(0 3)
    born: [0.1, 0.62, 0.38]
    at: [side(-9 9), 0]
    stem: rank(96 86 76 68 60 52) * 0.88..1.1 * age(0.2 0.65 0.88 1) * growth(0.7 1)
    lean: side(-52 50) + -6..6
    curl: side(18 -18) + -12..14
    with:
      - {trace: 2.1, tip: 0.65, colour: olive with umber 0.4, into: olive with pine 0.2, load: 1.4, reserve: 0.9}
      - {count: 2, on: t(0.5 0.74), stem: t(40 28) * age(0.2 1), scale: 0.62, lean: odd(-30 30), curl: odd(-55 55), with: [{use: plume}]}
      - {on: 1, turn: side(16 -16), scale: age(0.2 1) * growth(0.5 1) * rank(1.05 0.78), use: umbel}
  - count: 8
    born: [-0.3, 0.42, 0.4]
    stem: side(76 60 44 62 72) * 0.8..1.15 * age(0.15 0.65 1) * growth(0.85 1)
    lean: side(-58 58) * growth(0.55 1) + -10..10
    curl: side(-70 70) * growth(0.4 1) + -25..25
    ease: 1.5
    with: [{use: plume}]

harvested:
  - {count: 12, seconds: 2.1, at: [-50..50 + -10..80 * phase(0 0.6 1), -120..-60 + phase(0 -34 -48 -50) * 0.5..1.3], turn: -160..160 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: cluster}]}
