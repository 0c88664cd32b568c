# Dark hands of toothed leaves, and nodding cups on hooked stems.
parts:
  hand:
    - leaf: [0, 0, 0, -1 * t(27 33 37 33 27) * 0.86..1.08]
      count: 5
      turn: t(-84 84) + -7..7
      width: 10.5
      widest: 0.58
      teeth: 0.3
      bend: t(-0.16 0.16)
      colour: sap with sprout 0.2 with pine growth(0.1:0.4 0.7:0.9) with viridian rank(0 0.7)
      into: sap with lime 0.5 or viridian or sap with olive 0.5
      load: 0.85..1.2 * rank(1.25 0.75)
      fade: 0.8
      wet: 0..0.38
      ink: 0.26
      edge: 0.75
      spared: 0..1
  sepal:
    - {petal: [0, 1, 0, -19], width: 13.5, widest: 0.6, veins: 0.45, bend: -0.12..0.12, colour: mature with plum 0.5..0.95, into: ready with rose 0.3..0.6, load: 0.85..1.2, fade: 0.7, reserve: 1, ink: 0.3, edge: 0.9, wet: 0..0.3, spared: 1}
  flower:
    # A bud hangs closed; as it opens, its sepals swing round the eye.
    - {use: sepal, count: 5, turn: t(-144 144) * growth(0.55:0.09 0.8:0.3 0.99:0.7 1:1) + -6..6, stretch: [growth(0.55:0.7 1:1), 0.9..1.05]}
    - when: growth(0.99:0 1:1)
      with:
        - {oval: [0, 0, 4.6, 4.4], colour: lime, into: olive, wet: 0.4, ink: 0}
        - {oval: [0, -6.5..-2.5, 1, 1], count: 13, turn: fan(0 360), colour: gamboge, load: 0.15..0.7, ink: 0}

draw:
  - {use: footing}
  - count: 7
    born: [-0.3, 0.42, 0.4]
    scale: age(0.2 0.7 1) * growth(0.8 1)
    stem: side(46 36 34 36 48) * rank(0.85 1.25) * 0.85..1.15
    lean: side(-56 56) + -8..8
    curl: side(-40 40)
    with:
      - {trace: 2.1, tip: 0.7, colour: mature with madder 0.3, into: olive, load: 1, reserve: 0.9}
      - {on: 1, use: hand, turn: side(0:-10 0.49:-70 0.51:70 1:10) * rank(1.2 0.2) + -20..20, stretch: [0.85, 1.08]}
  - count: 5 + blooms(0 3)
    born: [0.3, 0.62, 0.34]
    at: [side(-8 8), 0]
    stem: rank(124 106 96 86 74) * 0.9..1.08 * age(0.2 0.68 0.88 1)
    lean: side(-33 31)
    curl: side(0:-135 0.49:-110 0.51:110 1:135)
    ease: 5
    with:
      - {trace: 2.7, tip: 0.55, colour: mature with madder 0.3, into: olive with mature 0.3, load: 1.15, reserve: 0.9}
      - {leaf: [0, 0, 0, -22..-14 * age(0.3 1)], count: 2, on: 0.62, turn: t(-65 45) + -15..15, width: 5.6, bend: -0.25..0.25, colour: pine with sap 0.5, into: lime, load: 0.9, ink: 0.25}
      - {on: 1, turn: side(0:-25 0.49:-45 0.51:45 1:25), scale: age(0.35 0.8 1) * 0.85..1.05, stretch: [1, 0.72..1], use: flower}

harvested:
  - {count: 8, seconds: 2.3, at: [-50..50 + -10..70 * phase(0 0.6 1), -105..-55 + phase(0 -30 -36 -24) * 0.5..1.3], turn: 0..360 + -220..220 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: sepal, scale: 0.8}]}
