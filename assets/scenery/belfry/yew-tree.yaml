# The darkest thing in the picture, behind the lightest.
page: 02-roots
at: [850, 612]
depth: 590
spreads: [230, 260]
parts:
  # A bough 80 across that sweeps up at its tip.
  bough:
    - {foliage: [0, 0, 38, 17], dab: 7, loose: 0.65, colour: bottle with sap 0.1..0.4, into: bottle with indigo 0.6, mingle: 1, load: 1.35, wet: 0.25, reserve: 0.7, edge: 0.3, pencil: 0.35}
    - {stroke: [0, 0, -12..2, -18..-7], count: 9, at: [t(-36 26), t(0 -12 -15 -9)], width: 3..5, tip: 0.1, colour: bottle with sap 0.2, load: 1.2, reserve: 0.3, dry: 0.15, pencil: 0.3}
  sunlit:
    - {foliage: [0, 0, 20..30, 7..10], dab: 5, loose: 0.9, colour: sap with olive 0.5, into: bottle with azure 0.2, toward: 80, load: 0.9, fade: 1.4, reserve: 0.6, wet: 0.35, pencil: 0}
draw:
  - {wash: M -60 6 L -90 -200 R -104 -268 -70 -312 -48 -362 0 -392 40 -424 90 -410 200 -340 244 -290 254 -220 272 -150 262 -80 270 -4 Z, colour: bottle with azure 0.12, into: indigo with bottle 0.45, toward: 60, load: 1.35, fade: 1.45, grain: 0.7, rough: 16, wet: 0.3, edge: 0.3, ink: 0, pencil: 0.3}
  - {use: bough, count: 8, at: [t(-104 -92 -58 -46 -8 22 54 70), t(-250 -290 -316 -356 -380 -412 -430 -396)], turn: t(4 30), scale: 0.7..1}
  - {use: bough, count: 6, at: [t(222 238 236 256 250 256), t(-322 -280 -236 -186 -130 -80)], turn: -34..-8, stretch: [-1, 1], scale: 0.65..0.95}
  - {oval: [t(56 30 236), t(-270 -110 -160), t(34 60 22), t(130 100 110)], count: 3, brush: drop, colour: indigo with sepia 0.25, load: 0.75, wet: 0.65, rough: 16, pencil: 0}
  - {oval: [-10, -200, 30, 44], brush: drop, colour: azure with violet 0.5, load: 1, reserve: 0.4, rough: 14, pencil: 0}
  - {use: sunlit, count: 11, at: [t(-90 -54 -34 -44 4 26 -6 -24 22 10 246), t(-286 -318 -354 -272 -376 -408 -316 -236 -280 -180 -270)], turn: -10..24}
  - {line: M 18 2 Q 28 -30 18 -74 M 22 -40 L 42 -84, width: 15, tip: 0.3, colour: madder with sepia 0.6, into: sepia, load: 1.2, reserve: 0.7, wet: 0.4, dry: 0.2}
  # The fourpences.
  - {oval: [6..44, -6..-1, 1.8, 1.1], count: 7, colour: amber, load: 1.1, ink: 0}
