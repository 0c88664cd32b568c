# A woody vine that loops over itself. Its small green stars become whorls of grey silk.
parts:
  sprig:
    - {leaf: [0, -3, 0, -20], count: 3, turn: t(-62 62), width: 9.5, widest: 0.36, teeth: 0.3, colour: pine with sap 0..0.6, into: sap with umber growth(0.8:0 1:0.6), load: 1..1.3, fade: 0.85, ink: 0.28, spared: 0..1}
  silk:
    - one_of:
        - {line: M 0 -2 C 4 -6 4 -12 -1 -15}
        - {line: M 0 -2 C -3 -7 3 -10 0 -16}
        - {line: M 0 -2 C -3 -7 -3 -14 3 -14}
      width: 1.9
      tip: 0.3
      colour: white
      into: cream
      load: 0.3
      reserve: 1
      ink: 0.16
  beard:
    - {foliage: [1, 1, 15, 14], dab: 3.5, loose: 0.45, colour: cream with shadow 0.4, into: shadow with slate 0.4, load: 0.5, fade: 1.7, reserve: 1, ink: 0.3}
    - {use: silk, count: 14, turn: t(0 334) + -12..12, scale: 0.8..1.2}
    - {oval: [-1..1, -1..1, 2.1, 2.1], colour: umber with madder 0.3, load: 1.3, rough: 0.8, ink: 0}
  vine:
    - {trace: 4, tip: 0.45, colour: olive with sepia growth(0 0.9 1), into: sap with brick growth(0 0.6 0.9), load: 1.2, reserve: 1, dry: 0.08, ink: 0.4}
    - {use: sprig, count: growth(0:2 0.6:7 0.99:7 1:5), on: t(1 0.2), turn: odd(-70 70) + -20..20, scale: growth(2 1.15 1) * 0.8..1.05}
  head:
    - {stroke: [0, 6, 0, -6], count: 3, turn: t(0 120), width: 2.4, colour: lime with cream 0.5, load: 0.8, reserve: 1, ink: 0.3, when: growth(0.6:0 0.7:1 0.99:1 1:0)}
    - {use: beard, when: growth(0.99:0 1:1), scale: 0.72..1.08, stretch: [1, 0.85..1]}

draw:
  - {use: footing}
  - scale: growth(0.22 0.75 1)
    with:
      - {along: M -4 0 C -10 -36 44 -44 38 -80 C 32 -108 -10 -100 -4 -72 C 2 -48 54 -64 56 -26, with: [{use: vine}]}
      - {along: M 4 0 C 10 -30 -6 -78 -34 -80 C -62 -80 -56 -44 -34 -48 C -14 -54 -44 -24 -56 -18, when: growth(0.15:0 1:1), with: [{use: vine}]}
      - {along: M -38 -82 C -26 -112 30 -112 46 -76, with: [{use: head, count: 4, on: t(0 1), at: [-4..4, 0]}]}
      - {use: head, count: 3, at: [t(-56 -30 -54), t(-58 -50 -22)]}
      - {use: head, count: 3, at: [t(6 40 57), t(-66 -50 -24)]}
      - {use: head, count: blooms(0 4), at: [t(-20 -16 22 28), t(-74 -24 -80 -24)]}

harvested:
  - {count: 16, seconds: 2.8, at: [-55..55 + 0..90 * phase(0 0.6 1), -105..-35 + phase(0 -26 -44 -56) * 0.5..1.3], turn: -300..300 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: silk, scale: 1.3}]}
