# A coarse tuft of pinnate leaves, which frost bronzes as the cream shoulder heaves out of the ground.
parts:
  leaflet:
    - {leaf: [0, 0, 0, -23], width: 13.5, widest: 0.42, teeth: 0.7, bend: -0.14..0.14, colour: 'pine with #4c9438 0.1..0.7 with #c8641c growth(0.95:0 1:1) * side(0:1 0.2:0.8 0.3:0 0.7:0 0.8:0.8 1:1)', into: 'sap with #62a040 0..1 with amber growth(0.95:0 1:1) * side(0:1 0.2:1 0.3:0 0.7:0 0.8:1 1:1)', load: 1.1..1.4, fade: 0.9, wet: 0..0.15, ink: 0.4, edge: 0.85, spared: 0..1}

draw:
  - {use: footing}
  - count: 9 + blooms(0 3)
    born: [-0.3, 0.45, 0.42]
    at: [side(-6 6) * growth(0.2 1), growth(0.4:0 0.99:-14 1:-27)]
    scale: age(0.25 0.75 1) * growth(0.55 0.95 1)
    stem: side(56 66 76 66 56) * rank(0.78 1.12)
    lean: side(-42 42) + -4..4
    curl: side(-80 80)
    with:
      - {trace: 3.6, tip: 0.35, colour: lime with plum 0.2, into: sap with pine 0.5, load: 1.2, reserve: 1, ink: 0.3}
      - count: growth(0:1 0.4:3)
        on: t(0.94 0.4)
        scale: t(0.72 0.95)
        with:
          - {use: leaflet, count: 2, turn: t(-60 60) + -9..9}
      - {on: 1, use: leaflet, scale: 0.9}
  - when: growth(0.4:0 1:1)
    scale: growth(0.4:0.15 0.99:0.52 1:1) * blooms(1 1.1)
    with:
      - {oval: [1, -2, 28, 9], colour: sepia, into: umber, load: 1.1, rough: 2, ink: 0, outdoors: true}
      - {wash: M -15 4 Q -18 -6 -17 -15 C -17 -27 -9 -30 -4 -29 Q 1 -27 5 -30 C 12 -31 18 -24 17 -15 Q 15 -5 9 5 Z, colour: cream with white 0.4, into: ochre with cream 0.4, toward: 10, load: 0.75, fade: 1.1, shade: 4, rough: 1.1, grain: 0.7, edge: 1, ink: 0.9}
      - {line: M 14 -8 Q 22 -9 25 -1, width: 1.4, tip: 0.3, colour: cream, load: 0.9, reserve: 1, ink: 0.4}
      - {glow: [-2, 1, 15, 9], colour: umber, load: 0.6, reserve: 0}
      - {stroke: [odd(-15 3) + -1..2, t(-23 -4), odd(-3 13) + -3..1, t(-22 -3)], count: 7, width: 0.8, belly: 0.9, bend: 0.12, colour: sienna, load: 0.8, reserve: 0}
      - {stroke: [t(-5 5), -27, t(-9 9), -40], count: 4, width: 3.6, tip: 0.6, colour: olive with plum 0.3, into: sap, load: 1.1, reserve: 1}
      - {oval: [t(-21 20), 1..6, 4..7, 3..4.6], count: 7, colour: umber, into: sepia, load: 1..1.3, rough: 1, grain: 0.9, ink: 0.2, outdoors: true}

harvested:
  - {count: 9, seconds: 2.1, at: [-45..45 + -30..60 * phase(0 0.6 1), -95..-40 + phase(0 -34 -38 -18) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{leaf: [0, 0, 0, -16], width: 9, teeth: 0.7, colour: sap or amber, into: lime, load: 1.1}]}
