# Spires that are in bud, flower and seed at once, over willow leaves that redden from the bottom up.
parts:
  flower:
    - {petal: [0, 0, 0, -7.6], count: 4, turn: t(45 315) + -10..10, width: 6.2, widest: 0.68, colour: '#d858a4', into: '#f096c8', load: 0.7..1.2, fade: 0.8, reserve: 1, edge: 1, ink: 0.1}
  down:
    - {line: M -5 3 R -5 -3 1 -5 5 -1 1 2, width: 3.4, tip: 0.3, colour: white, into: shadow, load: 0.25, reserve: 1, ink: 0.35}

draw:
  - {use: footing}
  - count: 3 + blooms(0 1)
    born: [-0.2, 0.2, 0.75]
    at: [side(-24 24) * growth(0.5 1), 0]
    stem: rank(148 122 106) * 0.95..1.04 * age(0.08 0.6 1)
    lean: side(-30 30) + -2..2
    curl: side(14 -14) + 2..9
    with:
      - {trace: 2.8, tip: 0.4, colour: madder with umber 0.3, into: madder with plum 0.4, load: 1.2, reserve: 1}
      - {leaf: [0, 0, 0, -36], count: 11, on: t(0.06 0.46) * growth(2.1 1.5 1), turn: odd(-1 1) * t(80 44) * growth(0.6 1) + -18..18, scale: 0.8..1.05 * t(1 0.7) * age(0.4 0.9 1), width: 7.4, bend: odd(0.16 -0.16), colour: pine with sap 0.4 with madder t(0:1 0.25:0.9 0.55:0) * growth(0.6:0 1:1), into: sap with amber t(0:1 0.8:0) * growth(0.5:0 1:1), load: 1..1.25, fade: 0.85, ink: 0.25, spared: 0..1}
      - {stroke: [0, 0, odd(-17 17), -14], count: 6, on: t(0.44 0.6), width: 1.7, belly: 0.5, colour: madder with plum 0.4, load: 1.1, when: growth(0.85:0 1:1)}
      - {foliage: [0, 0, 14, 8], on: 0.53, dab: 4, loose: 0.9, colour: white, into: rose with shadow 0.5, load: 0.25, reserve: 0.95, when: growth(0.99:0 1:1)}
      - {use: down, count: 5, on: t(0.47 0.58), at: [fan(-19 19), 0], turn: 0..360, when: growth(0.99:0 1:1)}
      - {petal: [0, 0, 0, -11], count: 12, on: t(0.8 1), turn: odd(-1 1) * t(80 10), scale: t(1.1 0.55) * age(0.4 1), width: 3.6, widest: 0.75, colour: 'sap with #a82868 growth(0.6:0 0.99:0.7 1:1)', into: 'lime with #d8408c growth(0.6:0 0.99:0.7 1:1)', load: 1.15, reserve: 1, when: growth(0.5:0 1:1)}
      - {use: flower, count: growth(0.85:0 0.99:2 1:13), on: t(0.62 0.85), at: [fan(-1 1) * t(19 6), 0], turn: -30..30, scale: t(1.08 0.72)}

harvested:
  - {count: 16, seconds: 2.8, at: [-40..40 + 20..120 * phase(0 0.5 1), -100..-55 + phase(0 -24 -44 -64) * 0.4..1.3], turn: -200..200 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: down}]}
