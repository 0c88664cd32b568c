# The signs of withies. A link is stretched along its length, so rods are made of level strokes.
parts:
  # `withy_over` repeats these three strokes, so change both together.
  rod:
    - {stroke: [-100, 0.6, 100, 0.6], width: 8.4, colour: sepia with madder 0.35, load: 1.2}
    - {stroke: [-100, -0.5, 100, -0.5], width: 5.8, colour: amber with brick 0.5, load: 1.15}
    - {stroke: [-100, -1.8, 100, -1.8], width: 1.7, colour: gamboge with cream 0.5, load: 0.8}
  twist:
    - {stroke: [-5, 2.8, 5, -3.2], width: 1.7, belly: 0.7, colour: madder with sepia 0.3, load: 0.85, reserve: 0.5}
  curl:
    - {trace: 6.4, tip: 0.45, at: [0.5, 0.8], colour: sepia with madder 0.35, load: 1.2, reserve: 1}
    - {trace: 4.2, tip: 0.4, colour: amber with brick 0.5, into: amber, load: 1.15, reserve: 1}
    - {trace: 1.2, tip: 0.5, at: [-0.6, -0.8], colour: cream, reserve: 0.9}

withy:
  - {flat: true, draw: [{stroke: [-100, 3, 100, 3], width: 5, colour: shadow with umber 0.3, load: 0.3, reserve: 0, wet: 0.4, rough: 0.3}]}
  - draw:
      - {use: rod, reserve: 1, edge: 0.1, grain: 0.15, rough: 0.1, belly: 0, tip: 1}
      - {count: 19, use: twist, at: [t(-94 94) + -1..1, 0]}
withy_over:
  - draw:
      - {glow: [0, t(-4 6), 15, t(6 8)], count: 2, colour: sepia with madder 0.3, load: 0.65, reserve: 0}
      - {stroke: [-20, 0.6, 20, 0.6], width: 8.4, colour: sepia with madder 0.35, load: 1.2, reserve: 1, edge: 0, grain: 0.15, rough: 0.1}
      - {stroke: [-22, -0.5, 22, -0.5], width: 5.8, colour: amber with brick 0.5, load: 1.15, reserve: 1, edge: 0, grain: 0.15, rough: 0.1}
      - {stroke: [-24, -1.8, 24, -1.8], width: 1.7, colour: gamboge with cream 0.5, load: 0.8, reserve: 1, edge: 0, grain: 0.15, rough: 0.1}
      - {count: 2, use: twist, at: [t(-11 11), 0], stretch: [2, 1]}
withy_slack:
  - draw:
      - {line: M -100 1 Q 0 41 100 1, width: 5.2, colour: slate with sepia 0.5, load: 1.1, reserve: 1}
      - {line: M -100 0 Q 0 40 100 0, width: 3, colour: stone, load: 0.45, reserve: 1, dry: 0.1}
withy_trial:
  - draw:
      - {stroke: [-100, 0, 100, 0], width: 13, colour: gamboge, load: 0.6, reserve: 0.6, wet: 0.6, rough: 0.3}
      - {stroke: [-100, 0, 100, 0], width: 5.4, colour: white, reserve: 0.92, rough: 0.2}
      - {count: 19, at: [t(-94 94), 0], with: [{stroke: [-4, 2.6, 4, -2.6], width: 1.4, belly: 0.7, colour: amber, load: 1, reserve: 0}]}

knot:
  - draw:
      - {oval: [8, 2, 12, 3], brush: shadow}
      - {wash: M -3 3 L -4.4 -33 3.6 -36 3.6 3 Z, brush: wood, load: 1, shade: 3, ink: 0.7, rough: 0.4}
      - {oval: [-0.4, -34.5, 4, 2], colour: cream, ink: 0.5}
      - {count: 3, at: [0, t(-30 -21)], with: [{line: M -6 1 Q 0 3 6 -1, width: 4.8, colour: sepia with madder 0.35, load: 1.2, reserve: 1}, {line: M -5.6 0.4 Q 0 2.4 5.6 -1.6, width: 2.8, colour: amber with brick 0.4, into: amber, load: 1.1, reserve: 1}]}
      - {line: M 5 -21 Q 11 -18 10 -10, width: 2.4, tip: 0.4, colour: brick, load: 1.1, reserve: 1}
withy_held:
  - draw:
      - {glow: [6, -54, 40, 46], colour: gamboge with cream 0.5, load: 0.6, reserve: 0.7}
      - {along: M 0 0 R -3 -30 2 -60 18 -80 34 -72 31 -56 18 -56 19 -66, with: [{use: curl}]}

# A loop draws tight round the stake, or springs open and drops.
tied:
  - {seconds: 1.2, at: [0, -26], scale: phase(0:1.7 0.4:0.45 0.55:0.6 1:0.4), turn: phase(-40 0 0), opacity: phase(0 1 1 1 0), draw: [{along: M -34 12 R -4 16 24 6 22 -12 -2 -17 -24 -7 -14 10 14 17 36 12, with: [{use: curl}]}]}
  - {count: 7, seconds: 1.5, at: [t(-48 48) * phase(0 0 0.8 1), -26 + t(-10 -52 -52 -10) * phase(0 0 0.8 1)], turn: t(-80 80), opacity: phase(0 0 1 1 0), draw: [{leaf: [0, 6, 0, -9], width: 5, colour: gamboge, into: amber, load: 1, reserve: 1}]}
untied:
  - {seconds: 1.3, at: [phase(0 -24 -30), phase(-26 -40 -28 2)], turn: phase(0 -100), scale: phase(0.5 0.9 1), opacity: phase(1 1 1 0), draw: [{along: M -22 6 R -10 -6 4 -8 10 2 22 0, stretch: [-1, 1], with: [{use: curl}]}]}
  - {seconds: 1.3, at: [phase(0 24 30), phase(-26 -40 -28 2)], turn: phase(0 100), scale: phase(0.5 0.9 1), opacity: phase(1 1 1 0), draw: [{along: M -22 6 R -10 -6 4 -8 10 2 22 0, stretch: [1, 1], with: [{use: curl}]}]}

# A taut tie is a row of beads, a slack one sags, and one being tried is rings.
plain:
  withy:
    - {at: [-96, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-88, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-80, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-72, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-64, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-56, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-48, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-40, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-32, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-24, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-16, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [-8, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [0, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [8, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [16, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [24, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [32, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [40, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [48, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [56, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [64, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [72, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [80, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [88, 0], radius: 2.6, colour: '#e08a3c'}
    - {at: [96, 0], radius: 2.6, colour: '#e08a3c'}
  withy_slack:
    - {at: [-91, 2], radius: 1.6, colour: '#8d8d94'}
    - {at: [-78, 5], radius: 1.6, colour: '#8d8d94'}
    - {at: [-65, 7], radius: 1.6, colour: '#8d8d94'}
    - {at: [-52, 9], radius: 1.6, colour: '#8d8d94'}
    - {at: [-39, 10], radius: 1.6, colour: '#8d8d94'}
    - {at: [-26, 11], radius: 1.6, colour: '#8d8d94'}
    - {at: [-13, 12], radius: 1.6, colour: '#8d8d94'}
    - {at: [0, 12], radius: 1.6, colour: '#8d8d94'}
    - {at: [13, 12], radius: 1.6, colour: '#8d8d94'}
    - {at: [26, 11], radius: 1.6, colour: '#8d8d94'}
    - {at: [39, 10], radius: 1.6, colour: '#8d8d94'}
    - {at: [52, 9], radius: 1.6, colour: '#8d8d94'}
    - {at: [65, 7], radius: 1.6, colour: '#8d8d94'}
    - {at: [78, 5], radius: 1.6, colour: '#8d8d94'}
    - {at: [91, 2], radius: 1.6, colour: '#8d8d94'}
  withy_trial:
    - {at: [-91, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-78, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-65, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-52, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-39, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-26, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [-13, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [0, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [13, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [26, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [39, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [52, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [65, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [78, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
    - {at: [91, 0], radius: 2.8, ring: true, colour: '#ffe9a8'}
  withy_over: []
  knot:
    - {at: [0, 0], radius: 5, colour: '#e08a3c'}
    - {at: [0, 0], radius: 2, colour: '#59483e'}
  withy_held:
    - {at: [0, 0], radius: 30, ring: true, colour: '#ffe9a8'}
    - {at: [0, 0], radius: 33, ring: true, colour: '#e08a3c'}
