# A heap of broad, rough leaves, and crooks that uncurl into rows of hanging purple bells.
parts:
  blade:
    - {leaf: [0, 0, 0, -54], width: 22..26, widest: 0.4, teeth: 0.08, bend: side(0.2 -0.2), colour: pine with sap 0..0.3, into: sap with olive 0..0.8, load: 0.9..1.25, fade: 0.9, dry: 0.1, wet: 0..0.25, grain: 0.9, ink: 0.35, spared: 1}
    - {stroke: [0, -3, 0, -46], width: 1.5, tip: 0.2, bend: side(0.1 -0.1), colour: lime, load: 0.5, reserve: 0.7}
    - {stroke: [0, t(-10 -31), odd(-8 8), t(-19 -38)], count: 4, width: 0.9, tip: 0.3, colour: lime, load: 0.4, reserve: 0.5}
  # It hangs from the origin.
  bell:
    - {wash: M -2 2 L -2.6 8 Q -5.6 11 -4.4 16 L -5 18.5 -2 17.5 0 19 2 17.5 5 18.5 4.4 16 Q 5.6 11 2.6 8 L 2 2 Z, colour: '#6c3490 with #a83c84 0..0.8', into: '#b884d8', toward: 90, load: 1..1.25, fade: 0.75, rough: 0.25, edge: 1, ink: 0.35, spared: 1}

draw:
  - {use: footing, stretch: [1.1, 1]}
  - count: 5 + blooms(0 2)
    born: [0.3, 0.52, 0.4]
    at: [side(-11 11), 0]
    stem: rank(90 106 126 146) * age(0.2 0.7 1)
    lean: side(-13 13)
    curl: side(0:-200 0.49:-200 0.51:200 1:200)
    ease: 5.5
    with:
      - {trace: 3.6, tip: 0.4, colour: pine with sap 0.4, into: sap with plum 0.3, load: 1.25, reserve: 1}
      - {use: blade, count: 2, on: t(0.36 0.58), turn: odd(-1 1) * 35..55, scale: t(0.7 0.5) * age(0.4 1)}
      - count: 6
        on: t(0.73 1)
        upright: true
        scale: t(1.05 0.85) * age(0.4 1)
        with:
          - {use: bell, stretch: [0.85, 1], turn: side(0:-1 0.49:-1 0.51:1 1:1) * t(0:-50 0.3:10 1:-30) + -14..14, when: growth(0.75:0 0.99:0.3 1:1.1) + t(0 -1)}
          - {petal: [0, -2, 0, 6], width: 5.4, colour: pine with sap 0.5, into: sap with plum growth(0.5:0 0.9:1), load: 1.2, reserve: 1}
  - {use: blade, count: 8, born: [-0.3, 0.3, 0.42], at: [side(-6 6), 1], turn: side(0:-82 0.4:-30 0.6:30 1:82) * growth(0.7 1 1) + -6..6, scale: age(0.2 0.7 1) * growth(0.65 1 1) * side(1.1 0.85 1.1) * rank(0.85 1.1)}

harvested:
  - {count: 10, seconds: 2.1, at: [-50..50 + -20..60 * phase(0 0.6 1), -105..-60 + phase(0 -28 -30 -12) * 0.5..1.3], turn: -180..180 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: bell}]}

# Sky blue, for a cup at the Show.
colouring: {'#6c3490': "4c9ce4", '#a83c84': "7cbcf0", '#b884d8': "a8d8f8"}
