# Straight rods from a knuckled stump. They drop their narrow leaves, turn yellow and put out silver catkins.
parts:
  catkin:
    - {petal: [0, 0, 0, -12], width: 6.6, widest: 0.55, colour: shadow with slate 0.4, into: white, load: 0.6, fade: 0.1, reserve: 1, edge: 0.9, ink: 0.55}
    - {oval: [0, -0.6, 1.7, 2.2], colour: sepia with madder 0.3, load: 1.3, rough: 0.1, ink: 0}

draw:
  - {use: footing, stretch: [0.85, 1]}
  - count: 11 + blooms(0 4)
    born: [-0.12, 0.4, 0.55]
    at: [side(-15 15) * growth(0.3 1), growth(-11 -21 -24)]
    stem: rank(126 112 122 90) * 0.88..1.06 * age(0.08 0.6 1)
    lean: side(-24 24) + -4..4
    curl: side(5 -5)
    with:
      - {trace: 3.8, tip: 0.4, colour: 'olive with #e08a14 growth(0.7:0 0.99:0.5 1:1)', into: 'sap with #ffc820 growth(0.7:0 0.99:0.5 1:1)', load: 1.2..1.4, fade: 0.95, reserve: 1, edge: 1, ink: 0.4}
      - {leaf: [0, 0, 0, -28], count: 6, on: t(0.3 1), turn: odd(-1 1) * 20..50, scale: age(0.45 1), width: 4.6, bend: odd(0.2 -0.2), colour: pine with viridian 0.2..0.8, into: sap, load: 1.05, ink: 0.2, when: growth(0.8:1 0.99:0.4 1:0) + -0.9..0}
      - {use: catkin, count: 5, on: t(0.42 0.98) + -0.03..0.03, turn: odd(-1 1) * t(34 14), scale: growth(0.8:0.3 0.99:0.55 1:1) * t(1 0.8), when: growth(0.8:0 0.9:1) + -1.15..0 + t(0.1 0.4)}
  - scale: growth(0.48 0.88 1)
    stretch: [growth(0.5 1 1), 1]
    outdoors: true
    with:
      - {wash: M -26 3 Q -16 -2 -16 -11 Q -23 -13 -21 -20 L -25 -27 -19 -30 -15 -25 Q -13 -33 -7 -28 L -5 -35 1 -34 2 -27 Q 9 -33 13 -26 L 19 -30 23 -25 19 -20 Q 21 -13 15 -9 Q 16 -2 27 2 L 14 3 9 7 2 3 -9 6 -14 2 Z, colour: sienna with umber 0.6, into: sepia with olive 0.2, toward: 10, load: 1, fade: 1.1, shade: 5, rough: 1.3, grain: 0.9, dry: 0.15, ink: 0.55}
      - {foliage: [-10, -4, 9, 6], dab: 2.5, colour: sap, into: olive, load: 1.1, reserve: 0.7}
      - {stroke: [t(-12 12), -19..-9, t(-13 14) + -3..3, -4..3], count: 6, brush: pen, width: 1.1, bend: -0.25..0.25}
      - {oval: [t(-22 -2 21), t(-28 -34 -27), 3.4, 2], count: 3, colour: cream, into: ochre, load: 0.9, rough: 0.3, ink: 0.6}
      - {stroke: [t(-11 -4 10), t(-18 -22 -16), t(-34 -9 33), t(-62 -72 -54)], count: 3, width: 3.4, tip: 0.3, colour: 'olive with #d07c14 growth(0.7:0 1:1)', into: sap with gamboge growth(0.7:0 1:1), load: 1.3, reserve: 1, ink: 0.4, when: growth(0.5:0 1:1)}

harvested:
  - {count: 12, seconds: 2.2, at: [-45..45 + -20..70 * phase(0 0.6 1), -145..-80 + phase(0 -26 -30 -12) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: catkin}]}
