# Abel's raised hand is on the rope, if the rope is there, and the drift follows its slope.
page: 01-soil
at: [1130, 512]
scale: 0.8
spreads: [190, 90]
parts:
  abel:
    - {wash: M -9 -38 H 9 L 11 -8 H 2 L 0 -26 -3 -8 H -12 Z, colour: umber with slate 0.5, into: sepia, load: 0.8}
    - {line: M -6 -60 Q -18 -58 -23 -68, width: 7, tip: 0.7, colour: dusk with cerulean 0.6, load: 0.7, reserve: 1, pencil: 0.8}
    - {oval: [-24, -72, 3.2, 3.8], colour: rose with ochre 0.55, load: 0.7}
    - {wash: M -8 -64 Q 2 -69 9 -61 Q 18 -48 13 -33 L 3 -31 -3 -33 -17 -31 Q -10 -48 -8 -64 Z, colour: cerulean, into: dusk with indigo 0.4, load: 0.55, fade: 1.6, toward: 20, mingle: 0.7, dry: 0.16, shade: 3, rough: 1.2}
    - {line: M -6 -56 Q -7 -44 -12 -35, width: 3, belly: 1, brush: lift, reserve: 0.55}
    - {line: M -3 -46 L -5 -34 M 0 -40 L 7 -39, brush: pen, colour: indigo, into: indigo, width: 0.9}
    - {line: M -6 -65 Q 0 -60 6 -62 M -5 -64 L -12 -59, width: 3, colour: scarlet with amber 0.3, load: 0.9, reserve: 1}
    - {wash: M 12 -55 L 18 -54 25 -59 27 -47 20 -43 14 -44 Z, colour: white, into: cream, ink: 0.7, rough: 0.3}
    - {line: M 13 -43 L 20 -42 28 -46, width: 1.8, colour: madder, load: 1, reserve: 1}
    - {line: M 5 -59 Q 3 -44 13 -45, width: 6, tip: 0.7, colour: indigo with dusk 0.5, load: 1, reserve: 1}
    - {oval: [16, -45, 3, 2.6], colour: rose with ochre 0.55, load: 0.7}
    - {wash: M -5 -78 H 7 L 10 -72 7 -70 Q 2 -62 -5 -69 Z, colour: rose with ochre 0.55, load: 0.65, rough: 0.2}
    - {wash: M -5 -74 Q 0 -68 8 -70 Q 10 -61 4 -59 Q -5 -62 -5 -74 Z, colour: white, into: stone, load: 0.5, ink: 0.5, rough: 0.3}
    - {oval: [3, -72, 3, 2], brush: drop, colour: scarlet, load: 0.35, wet: 0.5}
    - {line: M 3 -75 q 1.4 1.2 3 0, brush: pen, width: 1, load: 1.3}
    - {wash: M -7 -76 Q -9 -85 1 -85 Q 9 -85 8 -80 L 14 -77 Z, colour: indigo, into: sepia, load: 1.2, rough: 0.2}
  turnip:
    - {leaf: [0, -3, -7..7, -15..-10], count: 3, width: 3.4, bend: -0.3..0.3, colour: sap, into: lime, load: 0.9, reserve: 0.9, pencil: 0.6}
    - {wash: M 0 -5 Q 8 -4 5 3 L 0 7 -5 3 Q -8 -4 0 -5 Z, colour: plum with rose 0.3, into: white, load: 0.9, fade: 0.3, toward: 90, ink: 0.5, rough: 0.2}
  boat:
    - {wash: M -98 -24 Q -10 -46 104 -38 Q 20 -4 -98 -18 Z, colour: ochre with sienna 0.3, into: umber with shadow 0.3, load: 0.6, toward: 90, ink: 0.45}
    - {stroke: [0, 0, -3, 12], count: 9, at: [t(-76 66), t(-28 -35 -38)], width: 1.6, colour: umber, load: 0.7, pencil: 0.4}
    - {count: 2, at: [t(-12 28), t(0 -1)], with: [{wash: M 0 -33 H 13 L 4 -14 H -10 Z, colour: cream, into: ochre, load: 0.6, ink: 0.5}]}
    - {use: turnip, count: 3, at: [t(55 78), t(-59 -64 -58)], turn: t(-30 30), scale: 1.1..1.25}
    - {wash: M 50 -22 Q 41 -40 53 -51 L 49 -56 Q 66 -50 84 -56 L 80 -50 Q 90 -38 84 -24 Z, colour: cream with ochre 0.6, into: ochre with umber 0.5, load: 0.75, toward: 10, shade: 7, grain: 0.9, ink: 0.6}
    - {line: M 53 -50 Q 66 -45 80 -50 M 58 -45 L 55 -34 M 73 -45 L 76 -36, brush: pen, width: 1}
    - {use: turnip, at: [36, -29], turn: -50}
    - {wash: M -100 -24 Q 10 -4 106 -39 Q 100 -10 78 1 Q -10 9 -91 2 Z, colour: viridian with lime 0.45, into: viridian with dusk 0.35, load: 0.5, fade: 1.7, toward: 20, mingle: 0.6, dry: 0.16, rough: 1.4, ink: 0.4}
    - {foliage: [t(-60 66), t(-4 -2 -12), 16, 4], count: 3, dab: 6, brush: drop, colour: ochre or pine or cobalt, load: 0.55, wet: 0.6}
    - {foliage: [-56, -10, 28, 3], turn: 1, dab: 5, brush: lift, reserve: 0.6, dry: 0.5}
    - {line: M -96 -13 Q 10 4 100 -23 M -92 -5 Q 10 8 91 -10, brush: pen, colour: pine, into: indigo, width: 1.1, dry: 0.35}
    - {line: M -101 -24 Q 10 -4 106 -39, width: 5, colour: white, into: cream, load: 0.6, reserve: 1, ink: 0.5}
    - {line: M -98 -19.5 Q 10 0 103 -33.5, width: 2.4, colour: brick, into: madder, load: 0.9, reserve: 0.9, dry: 0.15}
    - {line: M 107 -46 Q 102 -12 79 1, width: 3.6, brush: wood, load: 1.1, reserve: 1}
    - {line: M -90 2 Q -10 9 78 1, width: 3.6, belly: 0.8, brush: dark, reserve: 0.5}
  reflection:
    - {wash: M -92 2 H 80 L 96 15 60 18 76 24 -30 26 -20 21 -90 19 -78 13 -98 11 Z, colour: pine with viridian 0.5, into: cerulean, load: 0.6, fade: 0.5, toward: 90, reserve: 0, wet: 0.3, rough: 2}
    - {foliage: [-50 + -5..5, t(21 36), t(17 7), 2.2], count: 4, dab: 5, loose: 0.3, colour: dusk with cerulean 0.4, load: t(0.55 0.3), reserve: 0, wet: 0.3}
    - {foliage: [64 + -5..5, t(23 33), t(18 8), 2], count: 3, dab: 5, loose: 0.3, colour: ochre, load: 0.55, reserve: 0.4, wet: 0.3}
    - {stroke: [-30..-14, 0, 14..30, 0], count: 5, at: [t(-100 90), 8..20], width: 2, belly: 1, brush: lift, reserve: 0.9, dry: 0.1}
draw: []
life:
  - seconds: 34
    at: [swing(-8 8), swing(10 -10)]
    turn: phase(0 1 -1 1 -1 1 -1 0)
    draw:
      - {use: reflection}
      - {use: boat}
