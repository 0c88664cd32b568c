# A puckered rosette, then a candelabrum whose leaves cup the rain. Each spiny egg wears a band of lilac.
parts:
  blade:
    - {leaf: [0, 0, 0, -46], width: 16, widest: 0.36, teeth: 0.25, bend: t(-0.2 0.2), colour: pine with sap 0..0.35, into: sap with ochre 0..0.7 * growth(0 1), load: 1.15..1.35, fade: 0.9, wet: 0..0.25, ink: 0.35, spared: 0..1}
    - {stroke: [0, -3, 0, -36], width: 1.2, tip: 0.3, bend: t(-0.12 0.12), brush: lift, reserve: 0.6}
  head:
    - {stroke: [0, 0, t(-19 -19 19 19), t(-30 -8 -8 -30)], count: 4, width: 2, tip: 0.2, bend: t(-0.26 0.26), colour: pine with umber growth(0 0.6), load: 1.3, reserve: 0.9}
    - {at: [0, -16], stretch: [0.72, 1], with: [{stroke: [0, -10, 0, -20..-18], count: 19, turn: t(-125 125), width: 1.3, tip: 0.1, colour: pine with sepia growth(0.7:0 1:0.9), load: 1.1}]}
    - {wash: M 0 0 C -14 0 -12 -31 0 -31 C 12 -31 14 0 0 0 Z, colour: sap with ochre growth(0.8:0 1:0.9), into: pine with sap 0.4 with umber growth(0.8:0 1:1), toward: 10, load: 1.05, fade: 1.2, shade: 3, dry: 0.12, grain: 0.9, rough: 0.7, ink: 0.4}
    - {foliage: [0, -14, 12.5, 6.5], dab: 2.2, loose: 0.7, colour: '#cc94ee', into: '#9858d0', toward: 0, load: 1.15, fade: 1, reserve: 1, ink: 0, when: growth(0.99:0 1:1)}
    - {stroke: [t(-9 9), t(-15 -12 -15), t(-14 14), t(-13 -7 -13) + -1..1], count: 7, width: 2.2, belly: 0.4, colour: '#a870d4', into: '#e6c8f6', load: 1, fade: 0.8, reserve: 1, when: growth(0.99:0 1:1)}
    - {stroke: [fan(-6 6), t(-18 -26), fan(-8 8), t(-22 -31)], count: 7, brush: pen, width: 0.8}
  prickles:
    - {stroke: [0, 0, odd(-4.4 4.4), -1.6], count: 4, on: t(0.45 0.9), width: 1.3, tip: 0.1, colour: olive with sepia 0.4, load: 1.1}

draw:
  - {use: footing}
  - stem: growth(0.2:4 0.55:92 0.9:134)
    when: growth(0.22:0 1:1)
    lean: -2..3
    curl: -5..7
    with:
      - count: 4 + blooms(0 2)
        born: [0.42, 0.62, 0.32]
        on: rank(0:0.3 0.4:0.3 0.6:0.56 1:0.56)
        stem: rank(62 52 52 56) * age(0.15 1)
        lean: odd(-1 1) * rank(68 58) + -6..6
        curl: odd(1 -1) * 42..52
        with:
          - {trace: 3.2, tip: 0.7, colour: olive with pine 0.5, into: olive with umber growth(0 0.7), load: 1.3, reserve: 1}
          - {use: prickles}
          - {on: 1, use: head, stretch: [0.92, 1.12], scale: age(0.3 1) * 0.82..0.98}
      - {trace: 5.2, tip: 0.55, colour: olive with pine 0.5, into: olive with umber growth(0 0.6), load: 1.3, reserve: 1}
      - {use: prickles}
      - count: 2
        on: t(0.28 0.55)
        scale: t(1 0.72) * growth(0.2:0.3 0.7:1)
        with:
          - {use: blade, count: 2, turn: t(-64 64) + -14..14}
          - {oval: [0, -3, 6, 2.2], colour: cerulean, into: white, load: 1, rough: 0.2, ink: 0.4}
      - {on: 1, use: head, stretch: [0.92, 1.12], scale: growth(0.35:0.25 0.9:1.12), when: growth(0.35:0 1:1)}
  - {use: blade, count: 7, born: [-0.3, 0.2, 0.35], turn: side(0:-88 0.4:-58 0.6:58 1:88) * growth(0.6 1 1), scale: age(0.25 1) * side(1.1 0.7 1.1) * growth(0.7 1 1)}

harvested:
  - {count: 14, seconds: 2, at: [-40..40 + -20..80 * phase(0 0.6 1), -165..-95 + phase(0 -20 -14 16) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{petal: [0, 0, 0, -8], width: 3.6, colour: '#a870d0 or umber', load: 1.1, reserve: 1}]}
