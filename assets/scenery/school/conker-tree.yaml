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
  # A mass of leaf 170 across: its own shade, then the body, then the hands that catch the sun.
  mass:
    - {foliage: [12, 20, 76, 34], dab: 13, loose: 0.55, colour: bottle with sap 0.2, into: bottle with dusk 0.45, load: 0.95, fade: 1.3, wet: 0.3, reserve: 0.8, pencil: 0}
    - {leaf: [0, 0, 0, 20..36], count: 13, at: [t(-56 78) + -6..6, t(28 44 44 24) + -6..6], turn: t(36 -40) + -26..26, width: 9..15, widest: 0.7, colour: bottle with sap 0.1..0.6, into: bottle, load: 0.7..1.1, reserve: 0.6, wet: 0.15, ink: 0, pencil: 0.4}
    - {foliage: [-6, -8, 72, 32], dab: 13, loose: 0.55, colour: meadow with sap 0.1..0.7, into: sap with bottle 0.45, toward: 70, load: 0.6, fade: 1.4, wet: 0.35, reserve: 0.9, pencil: 0}
    - {use: conker-leaf, count: 3, at: [t(-46 40) + -12..12, -8..14], turn: -50..50, stretch: [0.6..1, 0.45..0.85], colour: meadow with sap 0..0.8, into: sap with viridian 0.5, load: 0.55..0.8, reserve: 0.75, wet: 0.2}
  sun:
    - {oval: [0, 0, 8..24, 2.6..5.5], turn: -3..6, colour: cream, into: honey with cream 0.5, load: 0.35, reserve: 0.6..1, wet: 0.3..0.55, rough: 4, edge: 0, ink: 0, pencil: 0}
draw:
  - at: [-100, -830]
    with:
      # The shade, which climbs the porch, and the sun coming through it.
      - {wash: M 70 776 R 140 716 270 716 420 730 490 764 520 800 510 840 440 866 260 866 110 860 50 836 Z, colour: violet with azure 0.35, into: violet with rose 0.25, mingle: 1, load: 0.52, reserve: 0.75, rough: 18, wet: 0.3, dry: 0.14, grain: 0.5, edge: 0.5, ink: 0, pencil: 0}
      - {oval: [0, 0, 22..56, 3..7], count: 26, at: [t(440 480 500 500 490 440) + -50..44, t(728 862)], turn: -5..3, colour: violet with azure 0.35, into: violet with rose 0.25, mingle: 1, load: 0.46, reserve: 0.75, edge: 0.2, wet: 0.25, rough: 7, ink: 0, pencil: 0}
      - {wash: M 270 560 L 336 484 R 350 530 336 570 356 620 340 700 L 262 704 Z, colour: violet with azure 0.2, load: 0.35, reserve: 0, wet: 0.6, rough: 12, pencil: 0}
      - {wash: M 70 800 R 160 776 300 796 440 826 450 852 240 858 80 850 Z, colour: dusk with azure 0.2, into: indigo, toward: 140, load: 0.3, reserve: 0, wet: 0.6, rough: 18, grain: 0.7, pencil: 0}
      - {count: 8, at: [t(190 320 470 480 300 220 420), t(740 756 790 826 852 836 760)], with: [{use: sun, count: 3, at: [-26..26, -8..8]}]}
      # Leaves with the sun behind them, and the dark heart of the crown.
      - {foliage: [t(76 200 340 470 560), t(290 200 150 120 104), t(52 120 116 90 50), t(76 90 76 56 28)], count: 5, dab: 18, loose: 0.45, colour: meadow with gamboge 0.2, into: sap with viridian 0.4, load: 0.6, mingle: 1, reserve: 0.95, wet: 0.3, pencil: 0}
      - {foliage: [t(100 200 340), t(210 160 126), t(66 116 104), t(84 76 54)], count: 3, dab: 18, loose: 0.4, colour: bottle with sap 0.3, into: bottle with dusk 0.4, load: 1, mingle: 1, reserve: 0.9, wet: 0.3, pencil: 0}
      # Trunk and limbs are one wash.
      - wash: M 22 846 Q 56 820 60 720 R 68 610 60 520 60 420 52 330 56 200 L 84 190 Q 88 250 92 270 L 150 170 164 176 Q 112 270 104 320 Q 102 370 112 392 R 146 336 196 284 270 238 370 208 450 160 L 454 166 R 376 222 282 258 214 308 164 372 134 450 128 530 130 630 138 744 158 812 196 838 Q 200 850 150 848 Q 120 862 86 850 Q 30 858 22 846 Z
        colour: umber with violet 0.35
        into: sepia with dusk 0.4
        toward: -60
        load: 0.8
        fade: 1.8
        grain: 0.9
        dry: 0.14
        wet: 0.2
        shade: 18
        rough: 4
        ink: 0.1
      - {line: M 190 314 R 146 372 114 460 110 560 114 680 130 790 166 834, width: 24, belly: 0.5, brush: drop, colour: indigo, load: 0.45, wet: 0.55, pencil: 0}
      - {line: M 72 560 R 74 700 66 800 50 840, width: 20, belly: 0.6, brush: drop, colour: sap, load: 0.6, wet: 0.6, pencil: 0}
      - {stroke: [0, 0, 0..10, -80..-30], count: 30, at: [70..116, 420..830], width: 3..8, belly: 1, bend: -0.1..0.1, colour: sepia, load: 0.3, reserve: 0, dry: 0.6, wet: 0.3, pencil: 0.5}
      - {foliage: [72..88, t(470 790) + -20..20, 7..12, 10..20], count: 5, dab: 6, loose: 0.7, colour: honey, into: cream, load: 0.8, reserve: 0.5, dry: 0.3, wet: 0.4, pencil: 0}
      - {line: M 120 410 R 156 334 204 286 272 244, width: 8, belly: 0.9, brush: lift, colour: honey with umber 0.4, load: 0.8, reserve: 0.5, dry: 0.5, wet: 0.3}
      - {stroke: [0, 0, 16..26, -26..-16], count: 9, at: [t(134 180 230 290), t(396 326 284 248)], width: 3, belly: 1, colour: sepia, load: 0.4, reserve: 0, dry: 0.5, pencil: 0.4}
      - {use: mass, count: 6, at: [t(116 220 336 450 92 550), t(116 82 70 84 196 110)], turn: -14..6, scale: t(1 1.1 1.1 1 0.95 0.65)}
      - {use: mass, count: 5, at: [t(250 440 350 176 66), t(150 160 138 216 290)], turn: -16..8, scale: t(1 0.85 0.8 0.85 0.8)}
      - {foliage: [t(116 290 196 410 96), t(246 196 140 124 156), t(44 56 62 50 40), t(24 22 30 20 22)], count: 5, dab: 12, loose: 0.65, colour: bottle with azure 0.2, into: bottle with indigo 0.6, load: 0.75, reserve: 0.2, wet: 0.35, pencil: 0}
      - {oval: [330, 90, 150, 40], brush: drop, colour: viridian with azure 0.4, load: 0.3, rough: 16, pencil: 0}
      - {use: conker-leaf, count: 7, at: [t(56 120 170 300 390 520 590), t(322 276 240 172 96 140 104)], turn: -44..30, stretch: [0.8..1.15, 0.7..1.1], colour: meadow with sap 0.4..1, into: sap with bottle 0.5, load: 0.8, reserve: 0.9, wet: 0.1}
      # The nearest hang from their twigs against the sky.
      - {line: M 214 296 Q 240 296 250 316 M 300 244 Q 322 250 326 270 M 350 224 Q 386 226 398 246 M 170 352 Q 190 356 192 372, width: 3, tip: 0.5, colour: sepia, load: 1.1}
      - {use: conker-leaf, count: 7, at: [t(192 250 228 326 398 284 430), t(372 316 290 270 246 244 196)], turn: t(-10 -34 30 -6 -30 24 -20), stretch: [t(0.7 1.1 0.8 0.9 1 0.75 0.9), t(0.85 1 0.9 0.65 0.9 1 0.8)], colour: sap with bottle 0.1..0.7, into: bottle, load: 0.7..1.1, reserve: 0.6, wet: 0.12}
      - {use: candle, count: 6, at: [t(110 150 226 270 372 480), t(124 92 92 72 76 86)], turn: -10..10, scale: 0.55..0.8}
      - {use: candle, count: 6, at: [t(62 140 196 262 338 446), t(200 216 206 146 136 156)], turn: -10..10, scale: 0.9..1.2}
      # Somebody's best stick.
      - {line: M 362 186 L 404 222 M 388 208 L 402 206, width: 3, tip: 0.6, colour: stone with umber 0.5, into: umber, load: 0.9, reserve: 1, dry: 0.2}
      - {use: long-grass, count: 7, at: [t(36 220), 848..862], scale: 0.6..1.1}
