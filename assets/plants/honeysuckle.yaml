# Paired leaves wind up a hazel stick and spill over, with whorls of crimson buds that open into cream trumpets.
parts:
  blade:
    - {leaf: [0, 0, 0, -25], width: 13..16, widest: 0.48, bend: -0.16..0.16, colour: pine with sap 0..0.4, into: sap with lime 0..0.6 or viridian, load: 0.9..1.25, fade: 0.8, wet: 0..0.3, ink: 0.26, edge: 0.8, spared: 0..1}
  bud:
    - {petal: [0, 0, 0, -17], width: 4.4, widest: 0.8, bend: t(0.22 -0.22), colour: 'sap with #c4305a growth(0.6:0 0.99:0.45 1:1)', into: 'lime with #e0587a growth(0.6:0 0.99:0.45 1:1)', load: 1.1, fade: 0.9, reserve: 1, ink: 0.25}
  # One lip is rolled back and the stamens stand out of the other.
  trumpet:
    - {stroke: [4, -21, t(6 10), t(-33 -31)], count: 2, width: 0.6, bend: 0.12, colour: cream with amber 0.5, load: 1, reserve: 1}
    - {wash: M -1.4 -12 Q -1.5 -19 -2.5 -23 Q -4 -28 0 -30 L 1.5 -27 3.5 -28 Q 2.5 -24 5 -22.5 Q 11 -24 10 -17 Q 8 -21 5 -19 Q 2.4 -16 1.6 -11 Z, colour: cream with gamboge 0.1..0.9, into: cream with white 0.5, load: 0.8, rough: 0.2, edge: 1, ink: 0.7}
    - {line: M 0 0 Q -1.6 -9 0.8 -17, width: 2.3, tip: 1.7, colour: '#b82850', into: '#e8687c', load: 1.15, fade: 0.7, reserve: 1}
  whorl:
    - {use: blade, count: 2, turn: t(-115 115) + -15..15, scale: 0.9}
    - {use: bud, count: 6, turn: t(-76 76) * growth(0.5:0.5 1:1), scale: growth(0.45:0.4 0.9:1), when: growth(0.45:0 0.5:1 0.99:1 1:0)}
    - {use: trumpet, count: 6, turn: t(-88 88) + -7..7, stretch: [t(0:-1 0.49:-1 0.5:1), 1], scale: 0.92..1.15, when: growth(0.99:0 1:1)}
    - {use: bud, count: 3, turn: t(-36 36), scale: 0.85, when: growth(0.7:0 1:1)}

draw:
  - {use: footing, stretch: [0.8, 1]}
  - {line: M 3 1 R 1 -45 5 -90 3 -138, width: 4.6, tip: 0.7, brush: wood, load: 1.15, reserve: 1, outdoors: true}
  - {line: M -5 0 R 9 -14 -5 -29 9 -45, width: 2.6, colour: plum with umber 0.5, into: madder, load: 1.2, reserve: 1, when: growth(0.2:0 1:1)}
  - {line: M 9 -45 R -4 -60 11 -76 -2 -92, width: 2.3, colour: plum with madder 0.5, load: 1.1, reserve: 1, when: growth(0.42:0 1:1)}
  - {line: M -2 -92 R 10 -104 -2 -116 6 -126, width: 2, colour: madder with olive 0.3, load: 1.1, reserve: 1, when: growth(0.6:0 1:1)}
  - count: 7
    born: [-0.2, 0.62, 0.25]
    at: [odd(-5 9), rank(-6 -114)]
    turn: odd(-24 24) + -12..12
    scale: age(0.3 1) * rank(1.05 0.75 0.9)
    with:
      - {use: blade, count: 2, turn: t(-62 62) + -12..12}
  - count: 5 + blooms(0 2)
    born: [0.3, 0.64, 0.3]
    at: [3, rank(-36 -106)]
    stem: rank(42 44 42 34) * age(0.2 1)
    lean: odd(-1 1) * rank(40 40 40 30 6)
    curl: odd(-1 1) * rank(50 60 60 70 10)
    with:
      - {trace: 1.8, colour: madder with plum 0.5, load: 1.2, reserve: 0.9}
      - {use: blade, count: 2, on: 0.45, turn: t(-60 60), scale: 0.75 * age(0.3 1)}
      - {on: 1, upright: true, with: [{use: whorl, turn: odd(-1 1) * rank(38 8), scale: age(0.4 1) * 0.85..1}]}

harvested:
  - {count: 10, seconds: 2.3, at: [-45..45 + -20..70 * phase(0 0.6 1), -135..-55 + phase(0 -30 -36 -22) * 0.5..1.3], turn: -90..90 + -180..180 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: trumpet, scale: 0.85}]}

# Scarlet, for a cup at the Show.
colouring: {cream: "ee3420", gamboge: "f8642c", '#b82850': "c81820", '#e8687c': "f04028", '#c4305a': "d42020", '#e0587a': "f44c2c"}
