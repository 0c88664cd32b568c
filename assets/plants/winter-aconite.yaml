# It comes up bent double, straightens, and opens a yellow cup on a green ruff.
parts:
  sepal:
    - {petal: [0, 0, 0, -17], width: 11, widest: 0.6, veins: 0.2, colour: '#fac420', into: '#ffe648', load: 1..1.2, fade: 0.9, reserve: 1, edge: 1, ink: 0.4}
  ruff:
    - {stretch: [1, 0.62], with: [{leaf: [0, 0, 0, -25..-20], count: 10, turn: t(0 324) + -7..7, width: 7.4, widest: 0.62, colour: pine, into: '#5ca444 with lime 0..0.4', load: 1.05..1.3, fade: 0.9, ink: 0.28, spared: 0..1}]}
  cup:
    - {petal: [0, -1, 0, -19], count: 3, turn: t(-28 28), width: 11, widest: 0.65, colour: amber, into: '#ffd020', load: 1.2, fade: 1, reserve: 1, ink: 0.35}
    - {oval: [0, -12, 6, 3], colour: amber with sienna 0.5, load: 1.3, rough: 0.8, ink: 0}
    - {use: sepal, count: 2, turn: t(-48 48), at: [t(1 -1), 0]}
    - {use: sepal, stretch: [1.2, 0.66], at: [0, 1]}

draw:
  - {use: footing, stretch: [1.1, 0.8]}
  - count: 9 + blooms(0 4)
    born: [-0.22, 0.45, 0.45]
    at: [side(-36 36) * growth(0.4 0.9 1), rank(3 -4)]
    stem: rank(14 34 56) * side(0.8 1.08 0.8) * age(0.45 1) + age(18 0)
    lean: side(-20 20) + -4..4
    curl: side(12 -12) + age(0:170 0.35:140 0.8:0) * odd(-1 1)
    ease: 3
    with:
      - {trace: 3, tip: 0.8, colour: sienna with olive 0.5, into: sap, load: 1.2, reserve: 1, ink: 0.25}
      - on: 1
        scale: age(0.35 0.7 1) * 0.88..1.05
        with:
          - {use: ruff}
          - {oval: [0, -5, 5.2, 6], colour: lime with gamboge growth(0.6:0 0.99:0.8), into: sap, load: 1.1, rough: 0.2, ink: 0.4, when: growth(0.35:0 0.4:1 0.99:1 1:0)}
          - {use: cup, turn: -10..14, when: growth(0.99:0 1:1)}

harvested:
  - {count: 11, seconds: 2.1, at: [-48..48 + -20..70 * phase(0 0.6 1), -65..-25 + phase(0 -42 -54 -48) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: sepal, scale: 0.75}]}
