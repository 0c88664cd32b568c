# Long dragged strokes, with the lightest water down the middle of the lane.
page: 04-storm
at: [0, 0]
shown: ground
depth: 3
draw:
  - {wash: M 100 502 L 1500 502 R 1548 600 1530 680 1544 760 1480 822 1320 838 1160 826 1000 850 820 836 640 856 440 842 260 850 110 816 62 740 76 640 60 560 Z, colour: dusk with prussian 0.4, into: night, load: 0.8, wet: 0.14, reserve: 1, rough: 9, edge: 0.8, ink: 0, pencil: 0, toward: 90, fade: 1.15, dry: 0.08, grain: 0.5}
  - {wash: M 860 502 L 1040 502 R 1030 560 1080 630 1090 700 1020 770 960 830 820 820 740 750 740 680 840 600 Z, colour: moonlit, into: cerulean with moonlit 0.4, load: 0.5, wet: 0.8, reserve: 0.88, rough: 22, edge: 0.3, ink: 0, pencil: 0, toward: 90, fade: 1.5}
  - {wash: M 62 540 L 640 620 660 560 860 540 800 600 700 650 660 730 620 800 400 826 120 806 66 730 Z, colour: night, into: violet, load: 0.6, wet: 0.5, reserve: 0, rough: 14, edge: 0.3, ink: 0, pencil: 0, toward: 60}
  - {wash: M 1050 530 L 1524 600 1520 770 1400 810 1220 780 1140 700 1110 610 Z, colour: night, into: prussian, load: 0.6, wet: 0.5, reserve: 0, rough: 14, edge: 0.3, ink: 0, pencil: 0, toward: 100}
  - {stroke: [t(-30 -110) * 0.5..1.3, 0, t(30 110) * 0.5..1.3, -5..3], colour: night, into: prussian, load: 0.2..0.5, width: t(2 12) * 0.5..1.3, belly: 0.9, reserve: 0, pencil: 0, count: 30, at: [fan(680 1200) + -40..40, t(510 610 826)], dry: 0.1..0.5, bend: -0.06..0.06, rough: 2.5}
  - {stroke: [-150..-60, 0, 60..150, -8..4], colour: pitch, into: night, load: 0.25..0.5, width: 6..18, belly: 0.9, reserve: 0, pencil: 0, count: 30, at: [fan(220 1400), t(660 826)], dry: 0.1..0.4, bend: -0.05..0.05, rough: 3}
  - along: M 960 540 R 1010 590 960 640 800 690 720 750 800 820
    with:
      - {stroke: [t(-14 -56) * 0.6..1.3, 4, t(14 56) * 0.6..1.3, -12..-4], colour: night, into: prussian, load: 0.3..0.55, width: t(2.5 11) * 0.5..1.2, belly: 0.9, reserve: 0, pencil: 0, every: 17, upright: true, at: [-14..14, 0], bend: -0.2..-0.06, dry: 0.2}
  - along: M 1000 560 R 1070 620 1070 690 980 760 1000 830
    with:
      - {stroke: [t(-14 -56) * 0.6..1.3, 4, t(14 56) * 0.6..1.3, -12..-4], colour: night, into: prussian, load: 0.3..0.55, width: t(2.5 11) * 0.5..1.2, belly: 0.9, reserve: 0, pencil: 0, every: 17, upright: true, at: [-14..14, 0], bend: -0.2..-0.06, dry: 0.2}
  - along: M 900 545 R 900 590 790 630 660 690 560 740
    with:
      - {stroke: [t(-14 -56) * 0.6..1.3, 4, t(14 56) * 0.6..1.3, -12..-4], colour: night, into: prussian, load: 0.3..0.55, width: t(2.5 11) * 0.5..1.2, belly: 0.9, reserve: 0, pencil: 0, every: 17, upright: true, at: [-14..14, 0], bend: -0.2..-0.06, dry: 0.2}
  - {wash: M -70 8 Q -30 2 -8 -12 Q 2 -18 12 -10 Q 36 6 80 6 Q 10 22 -70 8 Z, colour: night, into: prussian, load: 0.6, ink: 0, at: [930, 590], scale: 0.5, toward: 90, fade: 0.3, reserve: 0, wet: 0.3, rough: 3, pencil: 0}
  - {line: M -60 4 Q -28 0 -8 -13 Q 2 -19 14 -10 Q 30 2 56 4, colour: white, load: 0.1, width: 5, reserve: 0.9, at: [930, 590], scale: 0.5, belly: 1, dry: 0.4, edge: 0, rough: 2.5, pencil: 0.4}
  - {wash: M -70 8 Q -30 2 -8 -12 Q 2 -18 12 -10 Q 36 6 80 6 Q 10 22 -70 8 Z, colour: night, into: prussian, load: 0.6, ink: 0, at: [820, 620], scale: 0.6, toward: 90, fade: 0.3, reserve: 0, wet: 0.3, rough: 3, pencil: 0}
  - {line: M -60 4 Q -28 0 -8 -13 Q 2 -19 14 -10 Q 30 2 56 4, colour: white, load: 0.1, width: 5, reserve: 0.9, at: [820, 620], scale: 0.6, belly: 1, dry: 0.4, edge: 0, rough: 2.5, pencil: 0.4}
  - {wash: M -70 8 Q -30 2 -8 -12 Q 2 -18 12 -10 Q 36 6 80 6 Q 10 22 -70 8 Z, colour: night, into: prussian, load: 0.6, ink: 0, at: [990, 648], scale: 0.6, toward: 90, fade: 0.3, reserve: 0, wet: 0.3, rough: 3, pencil: 0}
  - {line: M -60 4 Q -28 0 -8 -13 Q 2 -19 14 -10 Q 30 2 56 4, colour: white, load: 0.1, width: 5, reserve: 0.9, at: [990, 648], scale: 0.6, belly: 1, dry: 0.4, edge: 0, rough: 2.5, pencil: 0.4}
  - {wash: M -70 8 Q -30 2 -8 -12 Q 2 -18 12 -10 Q 36 6 80 6 Q 10 22 -70 8 Z, colour: night, into: prussian, load: 0.6, ink: 0, at: [930, 790], scale: 1.3, toward: 90, fade: 0.3, reserve: 0, wet: 0.3, rough: 3, pencil: 0}
  - {line: M -60 4 Q -28 0 -8 -13 Q 2 -19 14 -10 Q 30 2 56 4, colour: white, load: 0.1, width: 5, reserve: 0.9, at: [930, 790], scale: 1.3, belly: 1, dry: 0.4, edge: 0, rough: 2.5, pencil: 0.4}
  - {wash: M -70 8 Q -30 2 -8 -12 Q 2 -18 12 -10 Q 36 6 80 6 Q 10 22 -70 8 Z, colour: night, into: prussian, load: 0.6, ink: 0, at: [1040, 716], scale: 0.8, toward: 90, fade: 0.3, reserve: 0, wet: 0.3, rough: 3, pencil: 0}
  - {line: M -60 4 Q -28 0 -8 -13 Q 2 -19 14 -10 Q 30 2 56 4, colour: white, load: 0.1, width: 5, reserve: 0.9, at: [1040, 716], scale: 0.8, belly: 1, dry: 0.4, edge: 0, rough: 2.5, pencil: 0.4}
  - {line: M 1010 560 C 1080 600 1050 640 960 640 M 800 650 C 700 680 690 740 790 750 M 1050 690 C 1060 740 960 750 880 756, colour: white, load: 0.1, width: 9, reserve: 0.55, belly: 1, dry: 0.7, edge: 0, rough: 5, pencil: 0}
  - {stroke: [t(-30 -80) * 0.5..1.3, 0, t(30 80) * 0.5..1.3, -3..2], colour: white, load: 0.1, width: t(3 13) * 0.5..1.2, belly: 0.9, reserve: 0.95, pencil: 0, count: 22, at: [t(950 950 900 880) + -70..70, t(508 610 830)], dry: 0.4..0.7, rough: 2, edge: 0}
  - {stroke: [-90..-30, 0, 30..90, -5..3], colour: moonlit with cobalt 0.4, load: 0.7, width: 2..7, belly: 0.9, reserve: 0.5, pencil: 0, count: 26, at: [fan(150 1460), t(640 820)], dry: 0.6, bend: -0.08..0.08}
  - {stroke: [-150, 0, 150, -8], colour: white, load: 0.1, width: 14..26, belly: 0.9, reserve: 1, pencil: 0, count: 6, at: [t(200 1420), t(842 848 846 838 828)], dry: 0.55, rough: 7, edge: 0}
  - {stroke: [-120, 0, 130, -6], colour: night, load: 0.55, width: 6..13, belly: 0.9, reserve: 0, pencil: 0, count: 4, at: [t(420 1200), t(866 872 856)], dry: 0.55, rough: 4}
