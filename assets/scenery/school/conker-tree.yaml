# We stand under it. Its shade comes with it.
page: 02-roots
at: [100, 830]
depth: 730
spreads: [300, 330]
parts:
  # About 50 high.
  candle:
    - {leaf: [0, 2, 0, -46], width: 15, widest: 0.25, colour: cream with sap 0.4, into: cream, load: 0.7, reserve: 0.55, wet: 0.35, pencil: 0.5}
    - {foliage: [odd(-1 1) * t(6 0.5) + -1.5..1.5, t(-2 -46), t(7 2.4), t(4.6 2.6)], count: 12, dab: 2.6, loose: 0.8, colour: white, into: cream with rose 0.2, load: 0.2..0.5, reserve: 1, pencil: 0}
    - {oval: [t(8 1) * -1..1, t(0 -38), 1.3, 1.1], count: 6, colour: rose with scarlet 0.2, load: 0.8, reserve: 0}
    - {use: conker-leaf, at: [0, 4], stretch: [0.85, 0.6], turn: -20..20, colour: sap with bottle 0.2..0.6, into: bottle, load: 0.9, reserve: 0.75}
  bark:
    - {trace: 30, tip: 0.16, colour: sepia with violet 0.3, into: sepia with bottle 0.5, load: 1.3, reserve: 0.95, grain: 0.8, rough: 3.5, dry: 0.08, pencil: 0.8}
    - {count: 4, on: t(0.35 0.9), stem: 50..90, lean: odd(-44 52), curl: -50..50, with: [{trace: 6, tip: 0.2, colour: sepia with bottle 0.4, load: 1.2}]}
  # These run together into one puddle.
  shade:
    - {oval: [0, 0, 26..60, 5..11], turn: -4..6, colour: violet with azure 0.35, into: violet with rose 0.2, mingle: 1, load: 0.62, reserve: 0.85, edge: 0.25, grain: 0.5, rough: 7, ink: 0, pencil: 0}
  sun:
    - {oval: [0, 0, 8..24, 2.6..5.5], turn: -3..6, colour: cream, into: honey with cream 0.5, load: 0.35, reserve: 0.6..1, wet: 0.3..0.55, rough: 4, edge: 0, ink: 0, pencil: 0}
draw:
  - at: [-100, -830]
    with:
      # The shade, and the sun coming through it.
      - {wash: M 50 730 R 150 700 270 728 400 752 500 790 620 826 640 862 500 872 260 874 60 860 Z, colour: violet with azure 0.35, into: violet with rose 0.2, mingle: 1, load: 0.62, reserve: 0.85, rough: 16, wet: 0.25, grain: 0.5, edge: 0.3, ink: 0, pencil: 0}
      - along: M 170 694 R 290 736 430 752 540 790 660 824 690 866
        with:
          - {use: shade, count: 26, on: t(0 1), upright: true, at: [-30..30, -8..8]}
          - {use: shade, count: 26, on: t(0.3 1), upright: true, at: [40..130, -12..8], scale: 0.2..0.5}
      - {wash: M 50 790 R 160 770 300 800 440 836 470 864 240 872 50 858 Z, colour: dusk with azure 0.2, into: indigo, toward: 140, load: 0.6, reserve: 0, wet: 0.6, rough: 18, grain: 0.7, pencil: 0}
      - {oval: [150..520, 770..866, 24..60, 4..8], count: 14, colour: dusk, load: 0.25, reserve: 0, rough: 7, wet: 0.25, pencil: 0}
      - {count: 11, at: [t(190 320 500 600 330 220 560), t(730 770 800 846 856 846 866)], with: [{use: sun, count: 3, at: [-26..26, -8..8]}]}
      # Leaves with the sun behind them.
      - {foliage: [t(120 250 400 540 640), t(250 190 130 92 62), t(84 130 130 100 56), t(96 100 84 52 24)], count: 5, dab: 20, loose: 0.4, colour: meadow with gamboge 0.2, into: sap with viridian 0.4, load: 0.7, mingle: 1, reserve: 0.95, wet: 0.35, pencil: 0.3}
      - {foliage: [t(130 260 410 520), t(140 104 72 54), t(96 140 130 80), t(110 80 48 26)], count: 4, dab: 20, loose: 0.45, colour: sap with bottle 0.4, into: bottle with azure 0.3, load: 0.95, mingle: 1, reserve: 0.7, wet: 0.4, pencil: 0}
      - {along: M 108 440 R 140 376 196 306 270 252 370 222 450 164 590 128, with: [{use: bark}]}
      - {along: M 84 330 R 120 240 190 170 230 100 320 56, with: [{use: bark}]}
      - wash: M 20 850 Q 58 810 56 720 R 62 600 52 480 48 360 40 220 L 98 200 Q 96 310 110 378 L 140 346 158 376 Q 126 440 128 520 R 130 630 138 744 160 812 210 844 L 150 840 120 858 84 844 Z
        colour: umber with violet 0.25
        into: sepia with indigo 0.5
        toward: -60
        load: 1.15
        fade: 1.45
        grain: 0.9
        dry: 0.1
        wet: 0.12
        shade: 24
        rough: 5
        ink: 0.2
      - {line: M 128 380 R 108 470 108 560 114 680 130 790 170 834, width: 30, belly: 0.5, brush: drop, colour: indigo, load: 0.7, wet: 0.55, pencil: 0}
      - {line: M 72 560 R 74 700 66 800 50 840, width: 20, belly: 0.6, brush: drop, colour: sap, load: 0.6, wet: 0.6, pencil: 0}
      - {stroke: [0, 0, 0..10, -80..-30], count: 30, at: [62..116, 420..830], width: 3..8, belly: 1, bend: -0.1..0.1, colour: sepia, load: 0.5, reserve: 0, dry: 0.55, pencil: 0.5}
      - {foliage: [72..88, t(470 790) + -20..20, 7..12, 10..20], count: 5, dab: 6, loose: 0.7, colour: honey, into: cream, load: 0.8, reserve: 0.5, dry: 0.3, wet: 0.4, pencil: 0}
      - {use: conker-leaf, count: 40, at: [fan(70 660), fan(330 250 190 150 100) + -70..14], turn: -35..35, scale: 0.65..1, colour: meadow or sap, into: sap with viridian 0.4, load: 0.6..0.9, reserve: 0.5, wet: 0.15}
      - {foliage: [t(90 190 330 470), t(200 130 100 66), t(50 80 70 60), t(70 50 36 22)], count: 4, dab: 15, loose: 0.6, colour: bottle, into: indigo, load: 1.05, reserve: 0, wet: 0.5, pencil: 0}
      - {use: conker-leaf, count: 40, at: [fan(60 580), fan(250 190 130 80 30) * 0..1 + 20], turn: -35..35, scale: 0.85..1.25, colour: bottle with sap 0.2..0.8, into: bottle with azure 0..0.4, load: 0.7..1.2, reserve: 0.65, wet: 0.2}
      - {foliage: [t(72 60 110), t(214 150 190), 44, 40], count: 3, dab: 14, loose: 0.6, colour: bottle with sap 0.2, into: bottle with indigo 0.5, load: 1.15, reserve: 0.9, wet: 0.25, pencil: 0}
      - {use: conker-leaf, count: 9, at: [t(60 110 60 130) + -16..16, t(170 260)], turn: -30..30, colour: bottle with sap 0.2..0.6, into: bottle, load: 1..1.3, reserve: 0.8}
      - {use: conker-leaf, count: 7, at: [t(470 630), 110 + odd(22 -26)], turn: -40..10, scale: 0.7..0.95, colour: sap, into: sap with bottle 0.5, load: 0.9, reserve: 0.85}
      # The nearest hang against the sky.
      - {line: M 200 300 Q 236 300 252 330 M 360 222 Q 392 232 402 256 M 130 330 Q 164 340 172 372, width: 2.4, colour: sepia, load: 1.1}
      - {use: conker-leaf, count: 8, at: [t(170 214 254 300 402 444 500 66), t(366 300 326 246 252 196 150 300)], turn: -30..20, scale: 1..1.3, colour: sap with bottle 0.3..0.7, into: bottle, load: 0.85..1.1, reserve: 0.6}
      - {use: candle, count: 9, at: [t(96 128 214 250 286 372 404 500 560), t(150 112 96 140 84 110 80 96 76)], turn: -10..10, scale: 0.55..0.85}
      - {use: candle, count: 6, at: [t(84 160 196 300 338 446), t(270 232 262 210 176 160)], turn: -10..10, scale: 0.9..1.2}
      # Somebody's best stick.
      - {line: M 346 236 L 396 194 M 380 208 L 398 210, width: 3.4, tip: 0.6, colour: honey, into: sienna, load: 0.9, reserve: 1, ink: 0.3}
      - {use: long-grass, count: 7, at: [t(36 220), 848..862], scale: 0.6..1.1}
