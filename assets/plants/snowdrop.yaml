# Grey-green blades, and buds that come up straight in their sheaths, then hang their heads and open.
parts:
  tepal:
    - {petal: [0, 0, 0, 21], width: 8.4, widest: 0.62, colour: white, into: cerulean with shadow 0.5, load: 0.25, fade: 0.9, reserve: 1, edge: 0.8, ink: 0.8}
  # It hangs from the origin, with the green mark showing between its wings.
  drop:
    - {wash: M -2 4 L -4.4 18 0 16.5 4.4 18 2 4 Z, colour: white, rough: 0.2, ink: 0.5}
    - {line: M -2.4 15.5 L 0 13 2.4 15.5, width: 2.2, colour: '#4c9a3c', load: 1.3}
    - {use: tepal, count: 2, at: [0, 3], turn: t(30 -30) + -5..5}
    - {oval: [0, 1.5, 2.9, 3.6], colour: sap, into: pine, load: 1.3, rough: 0.1, ink: 0.3}

draw:
  - {use: footing}
  - {foliage: [0, -38, 36, 22], dab: 6, loose: 0.3, colour: pine with viridian 0.3, into: pine with dusk 0.5, load: 0.95, scale: growth(0.6:0.5 1:1), when: growth(0.99:0 1:1)}
  - {petal: [0, 0, 0, -76..-52], count: 24, born: [-0.2, 0.5, 0.45], at: [side(-22 22) * growth(0.4 1), rank(2 -2)], turn: side(-36 36) * growth(0.4 1) + -5..5, scale: age(0.2 0.7 1) * rank(0.55 1.1) * growth(0.7 1), width: 6.6, widest: 0.6, bend: side(0.12 -0.12), colour: pine with sap 0..0.4, into: viridian with sap 0..0.4 or pine with viridian 0.5, load: 1..1.3, fade: 0.9, reserve: 1, ink: 0.25, spared: 0..1}
  - count: 8 + blooms(0 4)
    born: [0.3, 0.55, 0.4]
    at: [side(-18 18), 0]
    stem: side(84 98 102 98 84) * rank(0.58 0.88 1.05) * age(0.3 0.8 1)
    lean: side(-22 22) + -2..2
    curl: side(0:-150 0.49:-170 0.51:170 1:150) * growth(0.6:0.1 0.99:0.7 1:1)
    ease: 9
    with:
      - {trace: 2, tip: 0.55, colour: pine with viridian 0.5, into: sap, load: 1.25, reserve: 1}
      - {on: 1, petal: [0, 0, 0, -14], width: 6, colour: sap, into: lime with white growth(0.6:0 0.9:1), load: 0.8, reserve: 1, ink: 0.5, scale: age(0.5 1), when: growth(0.99:1 1:0)}
      - {on: 1, upright: true, when: growth(0.99:0 1:1), with: [{use: drop, turn: side(14 -14) + -8..8, scale: 0.92..1.1}]}

harvested:
  - {count: 10, seconds: 2.3, at: [-48..48 + -20..70 * phase(0 0.6 1), -85..-45 + phase(0 -34 -44 -38) * 0.5..1.3], turn: -200..200 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: tepal, scale: 0.8}]}
