# The near bank: wet grass in the low sun, old snow, the path and the ditch.
page: 07-return
shown: ground
at: [0, 0]
depth: 100
draw:
  - {wash: M 56 640 Q 200 596 400 612 Q 600 620 780 604 Q 1000 590 1200 570 L 1540 600 1540 790 1200 850 800 850 600 866 420 836 260 852 150 800 70 770 110 700 Z, ink: 0, colour: cream with meadow 0.5, into: meadow with sap 0.5, load: 0.5, toward: 15, fade: 1.15, rough: 22, wet: 0.6, dry: 0.3, grain: 0.6, pencil: 0}
  - {line: M 90 630 Q 200 600 400 613 Q 500 618 630 614 M 690 612 Q 1000 592 1190 574, width: 7, colour: olive, into: bottle with violet 0.4, load: 0.7, rough: 5, dry: 0.25, belly: 0.9, pencil: 0.7, wet: 0.3}
  - {foliage: [0, 0, 22..40, 4..8], pencil: 0.25, colour: ochre with sienna 0.3, into: olive, load: 0.7, count: 11, at: [t(130 1130), t(622 604 612 606 594 576)], dab: 3, loose: 0.7, wet: 0.25}
  - {stroke: [100, 690, 480, 680], width: 30, pencil: 0, colour: sap, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [200, 640, 560, 644], width: 22, pencil: 0, colour: honey, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [330, 742, 650, 752], width: 44, pencil: 0, colour: sap, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [380, 812, 660, 826], width: 50, pencil: 0, colour: viridian, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [90, 770, 290, 776], width: 34, pencil: 0, colour: sap, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [800, 630, 1180, 610], width: 30, pencil: 0, colour: honey, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [900, 664, 1180, 660], width: 40, pencil: 0, colour: viridian, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [940, 700, 1180, 704], width: 30, pencil: 0, colour: violet, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [420, 700, 610, 708], width: 18, pencil: 0, colour: viridian, load: 0.36, belly: 0.9, reserve: 0, wet: 0.55, dry: 0.35, rough: 7, edge: 0.3}
  - {stroke: [0, 0, 50..150, 0..6], width: 4..10, pencil: 0, colour: white, into: cerulean, load: 0.14, count: 14, at: [t(100 500), 636..800], belly: 1, reserve: 0.9, dry: 0.45, rough: 4}
  - {stroke: [0, 0, 60..120, -3], width: 5..11, pencil: 0, colour: white, into: cerulean, load: 0.16, count: 5, at: [880..1040, t(616 664)], belly: 1, reserve: 0.9, dry: 0.4, rough: 4}
  - {wash: M 330 850 R 420 824 540 826 640 790 740 810 760 858 560 866 Z, reserve: 0, ink: 0, wet: 0.6, edge: 0.4, colour: sap with viridian 0.5, into: bottle with violet 0.4, load: 0.55, rough: 12, dry: 0.25, toward: 0, pencil: 0}
  - {oval: [0, 0, 1..2.4, 1..2], ink: 0, colour: sap or olive or honey or viridian, load: 0.7, count: 70, at: [110..620, 690..850], reserve: 0, pencil: 0}
  - {wash: M 636 612 L 684 610 Q 690 650 780 690 Q 900 744 1040 730 L 1420 700 1540 740 Q 1300 780 1100 810 Q 1040 840 1030 872 L 760 868 Q 780 800 720 740 Q 630 680 636 612 Z, ink: 0, colour: cream, into: honey with rose 0.4, load: 0.34, rough: 5, wet: 0.4, dry: 0.15, toward: 80, fade: 0.4, pencil: 0}
  - {line: M 660 630 Q 680 690 770 740 Q 840 790 830 870 M 780 706 Q 900 770 950 860, width: 5, colour: sienna with violet 0.3, load: 0.35, belly: 1, dry: 0.5, reserve: 0, pencil: 0.4}
  - {wash: M 636 626 L 684 622 Q 700 656 780 690 L 830 722 770 726 800 744 720 742 Q 650 690 636 626 Z, reserve: 0, ink: 0, wet: 0.4, edge: 0.4, colour: violet with rose 0.2, into: violet with cerulean 0.3, load: 0.72, rough: 5, toward: 80, fade: 0.8, pencil: 0}
  - {stroke: [0, 0, 70..150, 6..14], width: 7..16, pencil: 0, colour: violet, load: 0.36, count: 6, at: [t(720 740), t(752 836)], tip: 0.3, belly: 0.5, reserve: 0, wet: 0.3, dry: 0.3, rough: 4}
  - {oval: [0, 0, 2..5, 1..2.4], ink: 0, colour: sienna or violet or ochre, load: 0.5, count: 30, at: [790..1030, 750..868], reserve: 0, pencil: 0}
  - {wash: M 810 828 R 850 818 880 822 930 820 944 832 896 834 876 844 840 836 Z, ink: 0, colour: rinse, into: honey, load: 0.4, rough: 4, edge: 1, wet: 0.25}
  - {stroke: [830, 828, 900, 828], width: 2.5, pencil: 0, colour: white, load: 0.1, belly: 1, reserve: 1}
  - {wash: M 1180 600 L 1560 640 1570 820 Q 1460 880 1240 868 Q 1060 872 1000 830 Q 1060 790 1030 752 Q 1130 720 1110 680 Z, reserve: 0.7, ink: 0, wet: 0.55, edge: 0.4, colour: violet with cerulean 0.3, into: violet, load: 0.6, rough: 14, grain: 0.7, pencil: 0}
  - {wash: M 480 700 R 410 712 372 738 300 764 240 800 236 830 310 838 366 820 360 780 404 742 424 718 Z, ink: 0, colour: cream with rinse 0.4, into: rinse with teal 0.4, load: 0.4, toward: 100, fade: 2, rough: 5, wet: 0.35}
  - {foliage: [0, 0, t(14 30), t(3 9)], pencil: 0.25, colour: sap with olive 0.5, into: bottle, load: 0.7, count: 8, at: [t(440 384 330 270 226), t(703 726 748 772 812)], turn: -26, dab: 4, loose: 0.6, wet: 0.35, reserve: 0.5}
  - {stroke: [0, 0, 30, 0], width: 2, pencil: 0, colour: white, load: 0.1, count: 4, at: [t(376 300), t(736 780)], belly: 1, reserve: 1}
  - {use: bank-tuft, at: [t(420 330 250 200) + -10..10, t(712 742 776 840)], scale: t(0.7 1.9), count: 13}
  - {use: bank-tuft, at: [t(410 396 370), t(750 800 850)], scale: 1..1.6, count: 5}
  - {use: bank-tuft, at: [100..620, 700..850], scale: 0.5..1, count: 22}
  - {use: bank-tuft, at: [t(90 600) + -20..20, t(634 610 622)], scale: 0.6..1.1, count: 12}
  - {use: bank-tuft, at: [t(720 1170) + -20..20, t(612 580)], scale: 0.6..1.3, count: 12}
  - {line: M 640 612 V 590 M 680 610 V 586, width: 4, colour: umber, into: sepia, load: 1}
