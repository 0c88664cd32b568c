# It stands behind the tower and shows on both sides. The darkest green is kept for beside the lightest stone.
page: 02-roots
at: [850, 612]
depth: 590
spreads: [230, 260]
parts:
  # A bough 90 across, lit along its top.
  bough:
    - {foliage: [6, 8, 44, 18], dab: 6, loose: 0.55, colour: bottle with azure 0.15, into: bottle with indigo 0.6, toward: 30, load: 1.05, fade: 1.45, wet: 0.3, reserve: 0.75, edge: 0.3, pencil: 0.35}
    - {foliage: [-8, -3, 30..38, 9..12], dab: 4.5, loose: 0.75, colour: sap with olive 0.3, into: bottle with azure 0.25, toward: 50, load: 0.75, fade: 1.4, reserve: 0.8, wet: 0.3, pencil: 0}
draw:
  - {wash: M -30 -100 R -62 -200 -50 -268 -14 -326 20 -376 70 -414 130 -400 200 -340 236 -280 236 -200 246 -130 250 -60 L 200 -40 Z, colour: bottle with sap 0.4, into: bottle with indigo 0.4, toward: 10, load: 0.95, fade: 1.5, grain: 0.6, rough: 12, wet: 0.25, edge: 0.3, ink: 0, pencil: 0.3}
  - {foliage: [t(70 60 50), t(-360 -270 -180), t(26 36 50), 64], count: 3, dab: 9, loose: 0.6, colour: bottle with indigo 0.5, into: indigo, load: 1.5, fade: 1.1, wet: 0.4, reserve: 0.7, pencil: 0}
  - {use: bough, count: 9, at: [t(-16 -52 10 -52 -28 22 -2 26 58), t(-186 -218 -236 -264 -304 -290 -346 -382 -414)], turn: -20..-2, scale: t(1.05 0.7)}
  - {line: M 256 2 Q 262 -30 250 -70 M 258 -36 L 272 -66, width: 12, tip: 0.5, colour: sepia with plum 0.2, into: sepia, load: 1.3, reserve: 0.9, dry: 0.15}
  - {use: bough, count: 9, at: [t(256 246 234 212) + odd(4 -6), t(-66 -326)], turn: 4..24, scale: t(0.9 0.6)}
  - {oval: [232, -190, 20, 130], brush: drop, colour: indigo with bottle 0.4, load: 0.6, wet: 0.65, rough: 12, pencil: 0}
  # The fourpences.
  - {oval: [248..274, -9..-4, 2, 1.3], count: 7, colour: amber, load: 1.1, ink: 0}
