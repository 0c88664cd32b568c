# The doors stand open on everything in the inventory.
page: 01-soil
at: [1378, 572]
depth: 574
scale: 1.52
spreads: [170, 140]
parts:
  mug:
    - {line: M 3 -6 Q 9 -5 3 -1.6, width: 1.3, reserve: 1}
    - {box: [-3.4, -8, 7, 8], round: 1, ink: 0.3, rough: 0.2}
draw:
  - stretch: [0.84, 1]
    with:
      - {wash: M -70 2 L 44 10 124 12 120 -12 60 -20 Z, brush: shadow, rough: 4}
      - {line: M 52 -110 L 51 -140 60 -150 59 -166, width: 6.5, brush: metal, into: sienna, load: 0.8, reserve: 1, pencil: 0.8}
      - {wash: M 51 -167 Q 60 -175 68 -165 L 67 -163 52 -165 Z, brush: dark, load: 1}
      - {wash: M 44 2 L 46 -92 83 -98 79 -12 Z, colour: viridian with shadow 0.6, into: cobalt with pine 0.3, load: 0.55, mingle: 0.7, grain: 0.5, wet: 0.15, rough: 1.8}
      - {foliage: [62, -16, 16, 10], dab: 7, brush: drop, colour: olive, load: 0.5}
      - {stroke: [46, 0, 80, -10], count: 7, at: [0, t(-78 -8)], width: 1.1, colour: indigo, load: 0.3, reserve: 0, dry: 0.3, pencil: 0.4}
      - {wash: M -75 0 L -71 -90 -16 -136 46 -92 44 2 Z, colour: cream with viridian 0.45, into: cobalt with viridian 0.5, toward: 10, load: 0.5, fade: 1.4, mingle: 0.3, wet: 0.15, dry: 0.2, rough: 1.8, ink: 0.4}
      - {stroke: [t(-34 -60 -72 -72 -72 -73 -73 -73 -73), 0, t(4 30 45 45 45 45 44 44 44), -1..2], count: 10, at: [0, t(-118 -10)], width: 1.2, colour: pine, load: 0.55, reserve: 0, dry: 0.35, pencil: 0.4}
      - {line: M -70 -86 L -16 -128 44 -86, width: 8, brush: shadow}
      - {wash: M -17 -141 Q 6 -140 26 -146 Q 56 -116 92 -98 L 52 -86 Z, colour: ochre with shadow 0.4, into: sienna with violet 0.5, load: 0.55, fade: 1.3, mingle: 0.7, grain: 0.6, dry: 0.08, rough: 1.8, ink: 0.45}
      # The willow dapples the roof.
      - {foliage: [40, -120, 26, 12], turn: 36, dab: 6, loose: 0.8, colour: violet with dusk 0.3, load: 0.4, reserve: 0, wet: 0.25, pencil: 0}
      - {foliage: [58, -102, 14, 5], dab: 5, brush: drop, colour: olive, load: 0.6, wet: 0.4}
      - {stroke: [0, 0, 67, 51], count: 5, at: [t(-10 20), t(-140 -146)], width: 1.5, colour: umber, load: 0.6, reserve: 0, dry: 0.3, pencil: 0.4}
      - {line: M -83 -84 L -17 -139 52 -87, width: 5.5, colour: cream, into: ochre, load: 0.5, reserve: 1, ink: 0.3, pencil: 0.8}
      - {oval: [-15, -108, 7, 7], brush: dark, into: cerulean, load: 1, ink: 0.3}
      - {line: M -22 -108 H -8 M -15 -115 V -101, width: 1.5, colour: cream, reserve: 1}
      - {wash: M -61 0 L -60 -80 33 -82 32 1 Z, colour: umber with violet 0.3, into: ochre with amber 0.4, load: 0.7, fade: 0.85, toward: 40, mingle: 0.4, rough: 1.4, ink: 0.3}
      - {wash: M -61 0 L -60 -80 -44 -74 -44 -16 H 32 V 1 Z, colour: umber with violet 0.5, load: 0.35, reserve: 0, wet: 0.15}
      - {wash: M -60 -80 L 33 -82 V -74 L -53 -70 -54 0 H -61 Z, brush: dark, reserve: 0, load: 0.7, wet: 0.4}
      - {wash: M -60 -23 H 32 V 1 L -61 0 Z, brush: glaze, colour: sienna with shadow 0.3, load: 0.45, wet: 0.3, dry: 0.15}
      # Stove, one.
      - {line: M 19 -46 V -79, width: 4.5, brush: dark, reserve: 1}
      - {wash: M 8 -54 H 30 L 28 -50 29 -25 31 -18 H 27 L 26 -23 H 13 L 12 -18 H 8 L 10 -25 V -50 Z, brush: dark, load: 1}
      - {box: [14, -44, 10, 10], round: 2, colour: gamboge, into: scarlet, load: 1, ink: 0}
      # Chair, one.
      - {line: M -53 -52 L -50 -3 M -51 -21 H -35 L -34 -4 M -50 -11 H -35 M -53 -50 L -45 -53 -44 -22 M -52 -39 L -45 -42, width: 2.6, colour: sienna with umber 0.5, into: umber, load: 1, reserve: 1, pencil: 0.8}
      # The game in progress.
      - {line: M -24 -26 L -6 -3 M -5 -26 L -23 -3, width: 3, colour: umber, load: 1.2, reserve: 1, pencil: 0.8}
      - {wash: M -30 -43 H 1 L 4 -24 H -34 Z, colour: cream with amber 0.3, into: ochre, load: 0.6, ink: 0.3, rough: 0.3}
      - {count: 4, at: [odd(-29.5 -22.5) + t(0 -2), t(-42 -28.6)], with: [{box: [t(0 15), 0, 7, 4.4], count: 2, brush: dark, load: 0.8..1.1, rough: 0.3}]}
      - {oval: [0, 0, 2.3, 1.7], count: 3, at: [t(-26 -4), t(-31 -40 -31)], colour: scarlet, load: 1.2, ink: 0}
      - {box: [-46, -58, 44, 2.4], colour: sepia, load: 0.9, ink: 0}
      - {use: mug, at: [-34, -58], scale: 1.3, colour: white, into: cream}
      - {use: mug, at: [-16, -58], scale: 1.1, colour: cobalt, into: cerulean, load: 1}
      # Bucket, upside down, with cushion, one.
      - {oval: [28, 17, 20, 4], brush: shadow}
      - {wash: M 9 -13 H 26 L 30 8 Q 18 12 6 8 Z, at: [-2, 8], brush: metal, load: 0.4, shade: 5}
      - {line: M 5 11 Q 16 27 27 11 M 6 4 Q 16 7 26 4, brush: pen, colour: indigo, into: indigo, width: 1.1}
      - {wash: M 5 -18 Q 18 -24 31 -18 L 30 -11 Q 18 -8 5 -12 Z, at: [-2, 8], colour: rose with sienna 0.3, into: madder with violet 0.4, load: 0.65, ink: 0.3}
      - {wash: M -61 -81 L -84 -76 -85 8 -61 1 Z, colour: cream, into: viridian, load: 0.5, dry: 0.15, ink: 0.3}
      - {line: M -83 -64 L -62 -68 -83 -6 -62 -11, brush: pen, colour: pine, width: 1.6}
      - {use: tuft, count: 4, at: [t(-86 44 60 82), t(10 6 0 -8)]}
      - {wash: M -60 -80 L 33 -82 32 -30 -60 -44 Z, colour: umber with violet 0.4, load: 0.5, fade: 0.2, toward: 90, reserve: 0, wet: 0.4}
      - {glow: [18, -36, 26, 26], colour: amber, load: 0.4, reserve: 0.15}
      - {wash: M 44 2 L 46 -90 83 -96 79 -12 Z, colour: dusk with violet 0.5, load: 0.4, reserve: 0, wet: 0.2}
life:
  - count: 2
    seconds: 9
    at: [49 + phase(0 10 30 60), -180 + phase(0 -26 -44 -56)]
    scale: phase(0.3 0.7 1)
    opacity: phase(0:0 0.1:0.8 0.6:0.5 1:0)
    draw:
      - {foliage: [0, 0, 22, 10], dab: 10, loose: 0.5, colour: white, into: shadow, load: 0.3, fade: 1.6, reserve: 0.7, wet: 0.4}
