# It climbs a forked twig by corkscrews. The leaves wither, and leave strings of berries that ripen to red.
parts:
  hand:
    - {wash: M 0 0 L -7 3 -13 -3 -9 -8 -13 -16 -5 -15 0 -25 5 -15 13 -16 9 -8 13 -3 7 3 Z, colour: pine with sap 0.1..0.6 with umber growth(0.85:0 1:0.7) * 0..1, into: sap with lime 0.5 with ochre growth(0.85:0 1:0.8), load: 1.05..1.35, fade: 0.8, rough: 0.7, ink: 0.4, spared: 0..1}
    - {stroke: [0, 0, 0, -19], width: 0.9, tip: 0.2, colour: pine, load: 0.8, reserve: 0}
  tendril:
    - {line: M 0 0 Q 6 -5 11 -3 C 17 0 12 6 11 1 C 10 -6 21 -7 20 0 C 19 5 15 2 18 -3 C 21 -8 29 -5 27 0 C 25 4 22 -1 27 -5 Q 31 -8 34 -5, width: 1.2, tip: 0.6, colour: olive with pine 0.5, load: 1.35, reserve: 0.8}
  berry:
    - {oval: [0, 0, 4.7, 4.7], colour: 'sap with gamboge growth(0.7:0 0.95:0.8) with #ee3020 growth(0.9:0 0.99:0.25 1:1)', into: 'sap with #b81828 growth(0.9:0 0.99:0.2 1:1)', load: 1.1..1.3, fade: 1, rough: 0.15, edge: 1, grain: 0.15, ink: 0.3}
    - {oval: [-1.5, -1.6, 1.2, 1], colour: white, rough: 0, ink: 0}
  string:
    - {trace: 1.6, colour: olive with umber growth(0 1), load: 1.3, reserve: 0.9}
    - {use: hand, count: 3, on: t(0.08 0.8), turn: odd(-80 80) + -25..25, scale: growth(0.4:0.55 0.8:0.95 1:0.7) * 0.8..1.1}
    - {use: berry, count: 11, on: t(0.18 1) + -0.05..0.05, at: [odd(-3.5 3.5) + -3..3, 0], upright: true, scale: growth(0.6:0.4 1:1) * 0.72..1.1, when: growth(0.6:0 0.7:1)}

draw:
  - {use: footing, stretch: [0.85, 1]}
  - brush: wood
    colour: umber with sepia 0.5
    load: 1.2
    reserve: 1
    outdoors: true
    with:
      - {line: M 0 1 L -3 -40 2 -68 -16 -98 -34 -122, width: 5, tip: 0.4}
      - {line: M 2 -68 L 20 -90 40 -108, width: 3.6, tip: 0.5}
      - {line: M -14 -95 L -6 -116 -7 -130, width: 2.4, tip: 0.5}
  - {line: M 7 0 R -8 -14 6 -30 -8 -46 8 -64 -12 -84 -10 -100 -28 -112, width: 1.9, colour: olive with pine 0.3, load: 1.3, reserve: 1, scale: growth(0.1 0.95 1)}
  - {use: hand, count: 6, born: [-0.25, 0.45, 0.25], at: [odd(-5 5), rank(-4 -80)], turn: odd(-1 1) * 45..95, scale: age(0.3 1) * rank(1.15 0.85) * growth(0.85:1 1:0.8)}
  - {use: tendril, count: 5, born: [0.05, 0.6, 0.2], at: [rank(0 0 0 36 -8), rank(-14 -40 -56 -104 -122)], stretch: [odd(1 -1) * rank(0:1 0.7:1 0.75:-1 1:1), 1], turn: -20..10, scale: age(0.3 1.1)}
  - {along: M -26 -112 C -50 -112 -52 -76 -44 -42, when: growth(0.5:0 1:1), with: [{use: string}]}
  - {along: M 36 -104 C 52 -92 48 -60 40 -30, when: growth(0.56:0 1:1), with: [{use: string}]}
  - {along: M -18 -108 C -12 -76 18 -66 30 -100, when: growth(0.44:0 1:1), with: [{use: string}]}
  - {along: M 4 -66 C -26 -60 -24 -36 -18 -12, when: blooms(0 1), with: [{use: string}]}
  - {use: berry, count: 5, at: [fan(2 15), t(-52 -34)], when: growth(0.8:0 1:1)}

harvested:
  - {count: 12, seconds: 1.9, at: [-45..45 + -30..50 * phase(0 0.6 1), -105..-50 + phase(0 -26 -18 24) * 0.5..1.3], opacity: phase(0:1 0.6:1 1:0), draw: [{use: berry}]}
