# A first pale wash on the conker tree, kept inside what the finished tree will cover.
page: 02-roots
shown: later
after: 10
at: [28, 0]
depth: 724
spreads: [60, 60]
draw:
  - pencil: 0
    ink: 0
    reserve: 0
    with:
      - {foliage: [t(96 200 330 460), t(220 160 130 116), t(62 110 110 84), t(84 86 70 46)], count: 4, dab: 22, loose: 0.4, colour: meadow, into: sap with viridian 0.5, mingle: 1, load: 0.3, reserve: 0.6, wet: 0.4, dry: 0.15}
      - {foliage: [t(110 240 390), t(250 190 156), 56, 22], count: 3, dab: 14, loose: 0.6, colour: viridian with azure 0.3, load: 0.2, wet: 0.5}
      - {wash: M 32 842 Q 60 816 64 720 R 71 610 64 520 64 420 56 330 58 230 L 84 220 92 276 146 180 156 180 Q 108 270 101 320 Q 99 370 111 397 R 148 338 198 286 272 240 370 210 L 450 163 374 220 R 280 256 212 306 162 370 131 450 125 530 127 630 135 744 154 810 188 838 Q 110 854 32 842 Z, colour: honey with umber 0.4, into: violet, toward: -30, mingle: 0.5, load: 0.3, fade: 1.4, reserve: 0.7, wet: 0.2, dry: 0.22, edge: 0.9, rough: 3}
      - {line: M 186 314 R 146 372 116 460 112 560 116 680 132 790 160 832, width: 18, belly: 0.6, brush: drop, colour: violet, load: 0.28, wet: 0.5}
      - {stroke: [0, 0, 170..240, -4], count: 3, at: [t(130 100 120), t(800 826 844)], width: 22, belly: 0.9, colour: violet with azure 0.3, load: 0.2, wet: 0.35, dry: 0.4, rough: 6}
