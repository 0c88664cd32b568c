# We stand under it. Its shade comes with it.
page: 02-roots
at: [128, 830]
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
    - {count: 4, on: t(0.35 0.9), stem: 40..64, lean: odd(-34 38), curl: -70..70, with: [{trace: 5, tip: 0.15, colour: sepia with bottle 0.5, load: 0.9, dry: 0.2}]}
  sun:
    - {oval: [0, 0, 8..24, 2.6..5.5], turn: -3..6, colour: cream, into: honey with cream 0.5, load: 0.35, reserve: 0.6..1, wet: 0.3..0.55, rough: 4, edge: 0, ink: 0, pencil: 0}
draw:
  - at: [-100, -830]
    with:
      # The shade, which climbs the porch, and the sun coming through it.
      - {wash: M 70 776 R 140 716 270 716 420 730 500 770 610 800 600 840 480 866 260 866 110 860 50 836 Z, colour: violet with azure 0.35, into: violet with rose 0.25, mingle: 1, load: 0.52, reserve: 0.75, rough: 18, wet: 0.3, dry: 0.14, grain: 0.5, edge: 0.5, ink: 0, pencil: 0}
      - {oval: [0, 0, 22..56, 3..7], count: 26, at: [t(440 510 560 580 580 500) + -50..44, t(728 862)], turn: -5..3, colour: violet with azure 0.35, into: violet with rose 0.25, mingle: 1, load: 0.46, reserve: 0.75, edge: 0.2, wet: 0.25, rough: 7, ink: 0, pencil: 0}
      - {wash: M 270 560 L 336 484 R 350 530 336 570 356 620 340 700 L 262 704 Z, colour: violet with azure 0.2, load: 0.35, reserve: 0, wet: 0.6, rough: 12, pencil: 0}
      - {wash: M 70 800 R 160 776 300 796 440 826 450 852 240 858 80 850 Z, colour: dusk with azure 0.2, into: indigo, toward: 140, load: 0.3, reserve: 0, wet: 0.6, rough: 18, grain: 0.7, pencil: 0}
      - {count: 8, at: [t(190 320 500 560 300 220 420), t(740 756 790 826 852 836 760)], with: [{use: sun, count: 3, at: [-26..26, -8..8]}]}
      # Leaves with the sun behind them.
      - {foliage: [t(100 220 360 490 580), t(250 190 140 110 100), t(66 120 120 86 44), t(76 96 78 50 22)], count: 5, dab: 18, loose: 0.45, colour: meadow with gamboge 0.2, into: sap with viridian 0.4, load: 0.6, mingle: 1, reserve: 0.95, wet: 0.22, pencil: 0}
      - {foliage: [t(130 250 390), t(180 130 104), t(74 104 90), t(72 62 40)], count: 3, dab: 18, loose: 0.5, colour: sap with viridian 0.5, into: bottle with azure 0.4, load: 0.75, mingle: 1, reserve: 0.6, wet: 0.25, pencil: 0}
      - {along: M 108 440 R 140 376 196 306 270 252 370 222 450 168 550 140, with: [{use: bark}]}
      - {along: M 84 330 R 120 240 190 170 230 120 300 90, with: [{use: bark}]}
      - wash: M 20 850 Q 58 810 60 720 R 70 610 58 520 62 420 50 330 56 220 L 98 200 Q 96 310 110 378 L 140 346 158 376 Q 126 440 128 520 R 130 630 138 744 160 812 210 844 L 150 840 120 858 84 844 Z
        colour: umber with violet 0.35
        into: sepia with dusk 0.5
        toward: -60
        load: 0.8
        fade: 1.6
        grain: 0.9
        dry: 0.18
        wet: 0.2
        shade: 24
        rough: 5
        ink: 0.2
      - {line: M 128 380 R 108 470 108 560 114 680 130 790 170 834, width: 30, belly: 0.5, brush: drop, colour: indigo, load: 0.45, wet: 0.55, pencil: 0}
      - {line: M 72 560 R 74 700 66 800 50 840, width: 20, belly: 0.6, brush: drop, colour: sap, load: 0.6, wet: 0.6, pencil: 0}
      - {stroke: [0, 0, 0..10, -80..-30], count: 30, at: [70..116, 420..830], width: 3..8, belly: 1, bend: -0.1..0.1, colour: sepia, load: 0.3, reserve: 0, dry: 0.6, wet: 0.3, pencil: 0.5}
      - {foliage: [72..88, t(470 790) + -20..20, 7..12, 10..20], count: 5, dab: 6, loose: 0.7, colour: honey, into: cream, load: 0.8, reserve: 0.5, dry: 0.3, wet: 0.4, pencil: 0}
      - {use: conker-leaf, count: 26, at: [fan(60 580), fan(310 250 190 150 110) + -60..10], turn: -35..35, scale: 0.65..1, colour: meadow or sap, into: sap with viridian 0.4, load: 0.5..0.8, reserve: 0.4, wet: 0.25}
      - {foliage: [t(90 190 320), t(230 170 140), t(48 66 60), t(56 44 30)], count: 3, dab: 14, loose: 0.6, colour: bottle with sap 0.2, into: bottle with dusk 0.5, load: 0.9, reserve: 0.6, wet: 0.35, pencil: 0}
      - {use: conker-leaf, count: 20, at: [fan(60 500), fan(150 90 56 56 66) + 0..70], turn: -45..45, scale: 0.8..1.15, colour: sap with bottle 0..0.5, into: viridian with azure 0..0.3, load: 0.5..0.9, reserve: 0.35, wet: 0.3}
      - {use: conker-leaf, count: 6, at: [t(50 100 50 120) + -10..10, t(190 260)], turn: -30..30, colour: bottle with sap 0.3..0.7, into: bottle, load: 0.8..1.1, reserve: 0.7, wet: 0.2}
      - {use: conker-leaf, count: 4, at: [t(480 600), 112 + odd(20 -20)], turn: -40..10, scale: 0.7..0.95, colour: sap, into: sap with bottle 0.4, load: 0.75, reserve: 0.7, wet: 0.2}
      # The nearest hang against the sky.
      - {line: M 200 300 Q 236 300 252 330 M 360 222 Q 392 232 402 256 M 130 330 Q 164 340 172 372, width: 2.4, colour: sepia, load: 1.1}
      - {use: conker-leaf, count: 8, at: [t(170 214 254 300 402 444 500 66), t(366 300 326 246 252 196 150 300)], turn: -30..20, scale: 1..1.3, colour: sap with bottle 0.3..0.7, into: bottle, load: 0.85..1.1, reserve: 0.6}
      - {use: candle, count: 6, at: [t(110 150 226 270 372 480), t(190 156 136 150 126 120)], turn: -10..10, scale: 0.55..0.8}
      - {use: candle, count: 6, at: [t(84 160 196 300 338 446), t(270 232 262 210 176 160)], turn: -10..10, scale: 0.9..1.2}
      # Somebody's best stick.
      - {line: M 346 236 L 396 194 M 380 208 L 398 210, width: 3.4, tip: 0.6, colour: honey, into: sienna, load: 0.9, reserve: 1, ink: 0.3}
      - {use: long-grass, count: 7, at: [t(36 220), 848..862], scale: 0.6..1.1}
