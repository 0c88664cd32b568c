# A cushion of trefoils, each of three hearts, under white cups veined with lilac.
parts:
  trefoil:
    - {wash: M 0 0 C -10 -6 -8 -16 0 -11.5 C 8 -16 10 -6 0 0 Z, count: 3, turn: t(0 240) + -7..7, colour: 'pine with #5fa040 rank(0.9 0.1)', into: '#7dba48 with lime rank(0.8 0)', load: 0.9..1.2, fade: 0.8, rough: 0.3, edge: 1, ink: 0.3, spared: 0..1}
  lobe:
    - {petal: [0, 0, 0, -13], width: 9.4, widest: 0.68, colour: '#d9b4e2', into: white, load: 0.45, fade: 0.1, reserve: 1, ink: 0.5}
  cup:
    - {use: lobe, count: 5, turn: t(0 288) + -5..5}
    - {stroke: [0, -1, 0, -10], count: 5, turn: t(0 288), width: 1, tip: 0.2, colour: '#9a5cb4', load: 0.9, reserve: 0}
    - {oval: [0, 0, 1.9, 1.9], colour: gamboge, into: gamboge, load: 1.4, rough: 0.1, ink: 0}

draw:
  - {use: footing, stretch: [1.1, 0.8]}
  - {foliage: [0, -25, 44, 18], dab: 7, colour: pine, into: pine with sap 0.3, load: 1.2, scale: growth(0.3:0.3 0.9:1), when: growth(0.35:0 1:1)}
  - count: 26
    born: [-0.15, 0.7, 0.25]
    at: [side(-34 34) * growth(0.25 0.8 1), 0]
    stem: side(30 46 52 46 30) * rank(0.2 0.65 1.1) * 0.85..1.15 * growth(1.3 0.9 1)
    lean: side(-32 32) + -8..8
    curl: side(-30 30)
    with:
      - {trace: 1.1, colour: madder with rose 0.4, load: 1}
      - {on: 1, upright: true, stretch: [1, 0.7..0.95], with: [{use: trefoil, turn: 0..120, scale: age(0.35 1) * 0.8..1.05}]}
  - count: 7 + blooms(0 3)
    born: [0.48, 0.72, 0.25]
    at: [side(-38 38), odd(-38 -16) * side(0.6 1.1 0.6)]
    stem: 20..26 * age(0.4 1)
    lean: side(-26 26)
    curl: side(-40 40) * growth(0.99:3 1:0.6)
    ease: 4
    with:
      - {trace: 1, colour: madder with rose 0.5, load: 0.9}
      - {on: 1, petal: [0, 0, 0, -10], width: 6, colour: rose with plum 0.2, into: white, load: 0.7, reserve: 1, ink: 0.4, scale: age(0.4 1), when: growth(0.99:1 1:0)}
      - {on: 1, use: cup, stretch: [1, 0.72..1], scale: 0.98..1.18, when: growth(0.99:0 1:1)}

harvested:
  - {count: 12, seconds: 2.1, at: [-50..50 + -30..60 * phase(0 0.6 1), -65..-30 + phase(0 -44 -54 -48) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: lobe}]}
