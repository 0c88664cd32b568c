# Raspberries, which do not occur there, in a suspiciously straight row.
page: 03-canopy
at: [1150, 560]
scale: 0.8
depth: 156
spreads: [84, 64]
draw:
  - {oval: [8, 0, 44, 7], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - count: 4
    at: [t(-32 32), t(-6 6)]
    turn: t(0 12)
    with:
      - {line: M 0 0 Q -2 -24 4 -46, width: 1.6, colour: bark, load: 0.9, reserve: 0.95}
      - {foliage: [1, -27, 10, 17], dab: 4, loose: 0.6, colour: green, into: teal, load: 0.85, reserve: 0.6, wet: 0.25, pencil: 0.4, ink: 0}
      - {oval: [-8..9, -40..-12, 2.5, 2.9], colour: scarlet, into: madder, load: 1.1, count: 4, ink: 0}
