# A rope ferry, with turnips on the front seat. The rope, if it is there, runs through the block on her post.
page: 01-soil
at: [1096, 516]
depth: 72
scale: 1.2
spreads: [210, 60]
parts:
  turnip:
    - {leaf: [0, -3, -7..7, -15..-10], count: 3, width: 3.4, bend: -0.3..0.3, colour: sap, into: lime, load: 0.9, reserve: 0.9, pencil: 0.6}
    - {wash: M 0 -5 Q 8 -4 5 3 L 0 7 -5 3 Q -8 -4 0 -5 Z, colour: plum with rose 0.3, into: white, load: 0.9, fade: 0.3, toward: 90, ink: 0.5, rough: 0.2}
  boat:
    - {wash: M -98 -24 Q -10 -46 104 -38 Q 20 -4 -98 -18 Z, colour: ochre with sienna 0.3, into: umber with shadow 0.3, load: 0.6, toward: 90, ink: 0.45}
    - {stroke: [0, 0, -3, 12], count: 9, at: [t(-76 66), t(-28 -35 -38)], width: 1.6, colour: umber, load: 0.7, pencil: 0.4}
    - {count: 2, at: [t(-12 28), t(0 -1)], with: [{wash: M 0 -33 H 13 L 4 -14 H -10 Z, colour: cream, into: ochre, load: 0.6, ink: 0.5}]}
    # The post, with its block and lamp.
    - {line: M 0 -16 L 1 -102 M 1 -96 H 16, width: 4.4, tip: 0.6, colour: umber, into: sepia, load: 1.1, reserve: 1, pencil: 0.9}
    - {oval: [0, -66, 5, 6], brush: dark}
    - {glow: [15, -86, 15, 15], colour: gamboge, load: 0.6, reserve: 0.5}
    - {box: [11.5, -92, 7, 10], round: 2, colour: gamboge, into: amber, load: 1, ink: 0.8}
    - {use: turnip, count: 5, at: [t(56 76), t(-46 -50 -46)], turn: t(-40 40), scale: 0.5..0.62}
    - {wash: M 52 -22 Q 47 -35 55 -42 L 53 -46 Q 66 -42 79 -46 L 77 -42 Q 85 -34 81 -24 Z, colour: cream with ochre 0.6, into: ochre with umber 0.5, load: 0.75, toward: 10, shade: 7, grain: 0.9, ink: 0.6}
    - {use: turnip, at: [42, -27], scale: 0.6, turn: -50}
    - {wash: M -100 -24 Q 10 -4 106 -39 Q 100 -10 78 1 Q -10 9 -91 2 Z, colour: viridian with pine 0.5, into: pine with dusk 0.4, load: 0.8, fade: 1.3, toward: 20, mingle: 0.6, dry: 0.16, rough: 1.4, ink: 0.4}
    - {foliage: [t(-60 66), t(-4 -2 -12), 16, 4], count: 3, dab: 6, brush: drop, colour: ochre or pine or cobalt, load: 0.55, wet: 0.6}
    - {foliage: [-56, -10, 28, 3], turn: 1, dab: 5, brush: lift, reserve: 0.6, dry: 0.5}
    - {line: M -96 -13 Q 10 4 100 -23 M -92 -5 Q 10 8 91 -10, brush: pen, colour: pine, into: indigo, width: 1.1, dry: 0.35}
    - {line: M -101 -24 Q 10 -4 106 -39, width: 5, colour: white, into: cream, load: 0.6, reserve: 1, ink: 0.5}
    - {line: M -98 -19.5 Q 10 0 103 -33.5, width: 2.4, colour: brick, into: madder, load: 0.9, reserve: 0.9, dry: 0.15}
    - {line: M 107 -46 Q 102 -12 79 1, width: 3.6, brush: wood, load: 1.1, reserve: 1}
    - {line: M -90 2 Q -10 9 78 1, width: 3.6, belly: 0.8, brush: dark, reserve: 0.5}
    - {line: M -96 -24 V -38 M -62 -19 V -34 M -28 -17 V -32 M -99 -38 Q -60 -33 -24 -32, width: 2, colour: cream, load: 0.5, reserve: 1, ink: 0.5, pencil: 0.7}
    - {count: 3, at: [t(-74 48), t(-20 -15 -22)], with: [{line: M 0 0 V 7, brush: pen, colour: cream, reserve: 0.9, width: 1}, {oval: [0, 11, 3.4, 6], colour: ochre, into: sienna, load: 0.7, ink: 0.4}]}
  reflection:
    - {wash: M -92 2 H 80 L 96 15 60 18 76 24 -30 26 -20 21 -90 19 -78 13 -98 11 Z, colour: pine with viridian 0.5, into: cerulean, load: 0.6, fade: 0.5, toward: 90, reserve: 0, wet: 0.3, rough: 2}
    - {foliage: [-50 + -5..5, t(21 36), t(17 7), 2.2], count: 4, dab: 5, loose: 0.3, colour: dusk with cerulean 0.4, load: t(0.55 0.3), reserve: 0, wet: 0.3}
    - {foliage: [64 + -5..5, t(23 33), t(18 8), 2], count: 3, dab: 5, loose: 0.3, colour: ochre, load: 0.55, reserve: 0.4, wet: 0.3}
    - {stroke: [-30..-14, 0, 14..30, 0], count: 5, at: [t(-100 90), 8..20], width: 2, belly: 1, brush: lift, reserve: 0.9, dry: 0.1}
draw:
  - {at: [-7, 0], stretch: [-0.77, 1], with: [{use: reflection}, {use: boat}]}
life:
  - {seconds: 2.6, at: [-7, -102], turn: swing(-7 7), draw: [{wash: M 0 -7 Q 10 -8 24 -2 Q 10 -2 0 2 Z, colour: scarlet, into: madder, load: 0.8, ink: 0.2}]}
