# We stand under it. Its shade comes with it.
page: 02-roots
at: [100, 830]
depth: 730
spreads: [300, 330]
parts:
  # A hand of leaflets about 70 across, hanging from the origin, in the caller's colour.
  hand:
    - {leaf: [0, 0, 0, t(22 36 42 36 22) + -3..3], count: 6, turn: t(-98 98) + -7..7, width: t(10 16 10), widest: 0.7, bend: t(-0.14 0.14), edge: 0.7, pencil: 0.45}
  # About 50 high.
  candle:
    - {leaf: [0, 2, 0, -48], width: 17, widest: 0.25, colour: cream with sap 0.3, into: cream, load: 0.6, reserve: 0.65, wet: 0.25, pencil: 0.5}
    - {foliage: [odd(-1 1) * t(6 0.5) + -1..1, t(-2 -46), t(6 2.6), t(4.4 2.6)], count: 13, dab: 2.6, loose: 0.6, colour: white, into: cream with rose 0.4, load: 0.35, reserve: 1, pencil: 0}
    - {oval: [t(8 1) * -1..1, t(0 -38), 1.4, 1.2], count: 9, colour: rose with scarlet 0.3 or gamboge, load: 0.9, reserve: 0}
  bark:
    - {trace: 34, tip: 0.14, colour: sepia with indigo 0.4, into: sepia with bottle 0.5, load: 1.35, reserve: 1, grain: 0.8, rough: 2.5, pencil: 0.8}
draw:
  - at: [-100, -830]
    with:
      # The shade, and the sun coming through it.
      - {wash: M 24 730 R 150 716 300 738 440 752 560 790 690 826 720 860 560 880 300 884 40 872 Z, colour: violet with azure 0.2, into: violet with plum 0.2, mingle: 0.7, load: 0.8, reserve: 0, rough: 20, wet: 0.15, grain: 0.6, edge: 0.8, pencil: 0}
      - {foliage: [0, 0, 40, 26], count: 9, at: [t(180 420 600 740 820), t(712 744 788 836 868) + -6..6], stretch: [2.2, 0.55], dab: 8, loose: 1, colour: violet with azure 0.2, load: 0.6, reserve: 0, edge: 0.9, pencil: 0}
      - {foliage: [0, 0, 90, 50], count: 3, at: [t(130 460), t(826 862)], stretch: [1.7, 0.55], dab: 13, loose: 0.8, colour: dusk, into: indigo, load: 0.55, reserve: 0, wet: 0.3, pencil: 0}
      - {oval: [0, 0, 7..26, 2.5..6], count: 44, at: [fan(170 690), fan(740 800) + 0..80], colour: cream, into: honey with cream 0.5, load: 0.45, reserve: 0.92, wet: 0.25, rough: 2.5, ink: 0, pencil: 0}
      # Leaves with the sun behind them.
      - {foliage: [t(90 240 400 560 660), t(270 200 130 84 50), t(100 140 130 110 70), t(110 110 90 56 28)], count: 5, dab: 17, loose: 0.7, colour: meadow with gamboge 0.25, into: sap, load: 0.95, mingle: 0.7, reserve: 1, wet: 0.15, pencil: 0.3}
      - {foliage: [t(100 250 420 560), t(130 90 56 36), t(110 150 140 90), t(130 86 50 26)], count: 4, dab: 17, loose: 0.7, colour: bottle with sap 0.3, into: bottle with indigo 0.5, load: 1.1, mingle: 0.8, reserve: 0.8, wet: 0.25, pencil: 0}
      - {along: M 100 440 R 170 320 290 220 450 150 620 110, with: [{use: bark}]}
      - {along: M 100 330 R 150 210 230 110 330 30, with: [{use: bark}]}
      - wash: M 14 850 Q 52 810 52 720 R 58 600 50 470 44 340 30 200 L 92 180 Q 100 300 116 372 L 150 340 164 366 Q 130 430 132 520 R 134 640 142 750 166 816 214 846 L 150 842 118 858 80 846 Z
        colour: umber with violet 0.4
        into: sepia with indigo 0.5
        toward: 10
        load: 1.3
        fade: 1.2
        grain: 0.85
        dry: 0.06
        rough: 4
        ink: 0.3
        with:
          - {stroke: [0, 0, -6..8, -90..-30], count: 34, at: [62..124, 420..830], width: 1.5..5, belly: 1, bend: -0.1..0.1, colour: sepia with indigo 0.4, load: 0.7, reserve: 0, dry: 0.35, pencil: 0.5}
          - {oval: [0, 0, 4..9, 8..18], count: 9, at: [64..100, t(430 800) + -20..20], turn: -20, colour: honey, into: sap, load: 0.7, reserve: 0.6, dry: 0.4, wet: 0.3, ink: 0, pencil: 0}
      - {use: hand, count: 34, at: [fan(50 660), fan(330 250 190 110 50) + -70..20], turn: -35..35, scale: 0.7..1.1, colour: meadow or sap, into: sap with bottle 0.3, load: 0.8..1.05, reserve: 0.7}
      - {foliage: [t(70 180 330 480), t(210 130 100 60), t(60 80 70 60), t(80 50 36 24)], count: 4, dab: 13, loose: 0.9, colour: bottle, into: indigo, load: 0.9, reserve: 0.3, wet: 0.2, pencil: 0}
      - {use: hand, count: 44, at: [fan(40 600), fan(280 200 130 70 30) * 0.15..1.1], turn: -35..35, scale: 0.85..1.35, colour: bottle with sap 0..0.6, into: bottle with indigo 0.2..0.6, load: 0.9..1.4, reserve: 0.7}
      - {use: candle, count: 8, at: [t(60 570) + -14..14, t(160 120 92 70) + odd(-22 18)], turn: -8..8, scale: 0.75..1.05}
      - {use: candle, count: 6, at: [t(90 470) + -14..14, t(300 240 190 140) + odd(14 -14)], turn: -8..8, scale: 0.9..1.2}
      # Somebody's best stick.
      - {line: M 330 212 L 400 176 M 380 186 L 398 192, width: 3.4, tip: 0.6, colour: honey, into: sienna, load: 0.9, reserve: 1, ink: 0.3}
      - {use: long-grass, count: 7, at: [t(30 220), 848..862], scale: 0.7..1.2}
