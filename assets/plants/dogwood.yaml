# A dull bush until its leaves turn and fall, and show a thicket of blood-red stems.
parts:
  blade:
    - {leaf: [0, 0, 0, -20], width: 11.5, widest: 0.45, bend: -0.15..0.15, colour: pine with sap 0.3..0.8 with plum growth(0.65:0 0.95:0.9), into: sap with madder growth(0.7:0 1:1) * 0.3..1, load: 0.9..1.2, fade: 0.8, ink: 0.28, spared: 0..1}

draw:
  - {use: footing}
  - count: 15 + blooms(0 5)
    born: [-0.15, 0.45, 0.5]
    at: [side(-17 17) * growth(0.4 1), rank(2 -2)]
    stem: side(86 108 118 108 86) * rank(0.72 1 1.05) * 0.88..1.08 * age(0.12 0.65 1) * growth(0.6 0.9 1)
    lean: side(-44 44) + -6..6
    curl: side(40 -40) + -12..12
    colour: 'olive with #8e1630 growth(0.3:0.1 0.99:0.55 1:1) with #d42028 rank(1 0) * growth(0.99:0 1:1)'
    into: 'sap with #ee3a2a growth(0.3:0 0.99:0.4 1:1)'
    load: 1.15..1.35
    fade: 0.9
    reserve: 1
    with:
      - count: 3
        on: t(0.42 0.76) + -0.05..0.05
        stem: t(40 22) * 0.75..1.15 * age(0.1 1)
        lean: odd(-1 1) * 32..46
        curl: odd(1 -1) * 20..32
        with:
          - {trace: 2.3, tip: 0.4}
          - {on: 1, use: blade, scale: age(0.4 0.85), when: growth(0.8:1 0.99:0.4 1:0) + -0.9..0}
      - {trace: 3.7, tip: 0.3, edge: 0.9, spared: 0..1}
      - {leaf: [0, 0, odd(-3.5 3.5), -5], count: 2, on: 0.88, width: 2.2, colour: sepia with madder 0.4, load: 1.3, ink: 0}
      - {use: blade, count: 2, on: 1, turn: t(-50 50), scale: age(0.55 1), when: growth(0.8:1 0.99:0.5 1:0) + -0.9..0}
  - {use: blade, count: 5, at: [fan(-46 40), 1..7], turn: 70..110, scale: 0.7, when: growth(0.9:0 1:1), outdoors: true}

harvested:
  - {count: 9, seconds: 2.3, at: [-45..45 + -20..70 * phase(0 0.6 1), -105..-50 + phase(0 -30 -34 -18) * 0.5..1.3], turn: -240..240 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{leaf: [0, 0, 0, -16], width: 9, colour: scarlet, into: plum, load: 1.1}]}

# Golden-stemmed, for a cup at the Show.
colouring: {'#8e1630': "d09c14", '#d42028': "f8c41c", '#ee3a2a': "ffd430"}
