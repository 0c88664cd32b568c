# The lawn is paper. Each drift has one firm edge and one lost.
shown: ground
from: 06-loom
until: 07-return
depth: 431
draw:
  - {wash: M -70 436 H 1670 V 600 R 1656 780 1560 880 1200 898 700 902 200 896 10 868 -56 760 -70 600 Z, colour: white with rose 0.3, into: cobalt, load: 0.08, fade: 2.4, toward: 90, rough: 22, wet: 0.3, ink: 0, pencil: 0}
  - colour: cobalt
    into: shadow with rose 0.2
    load: 0.6
    fade: 0.1
    toward: 90
    reserve: 0
    wet: 0.4
    edge: 0.3
    rough: 9
    dry: 0.12
    grain: 0.6
    pencil: 0
    with:
      - {wash: M -60 440 H 800 L 816 490 R 600 500 440 530 200 524 -60 560 Z M 906 440 H 1660 V 570 R 1480 540 1300 536 940 494 Z, load: 0.8, fade: 0.4}
      - {wash: M -60 630 R 30 622 110 636 170 632 250 660 190 668 90 662 -60 690 Z, load: 0.45}
      - {wash: M 60 712 R 150 700 220 714 340 716 290 738 170 734 Z, load: 0.4}
      - {wash: M -50 790 R 40 772 130 790 200 788 300 816 240 850 100 846 0 870 Z, load: 0.55}
      - {wash: M 1330 716 R 1420 700 1500 708 1580 690 1660 690 1640 740 1480 738 Z, load: 0.45}
      - {wash: M 1250 596 R 1320 584 1420 600 1400 622 1300 618 Z, load: 0.35}
      - {wash: M 1196 812 R 1280 790 1360 798 1460 776 1560 786 1650 780 1580 860 1400 846 1200 870 Z, load: 0.55}
      - {wash: M 270 852 H 1200 L 1230 904 H 290 Z, load: 0.7, fade: 0.4}
  - {stroke: [-60..-20, 0, 20..70, 3], count: 22, at: [odd(130 1440) + -170..170, 560..860], width: 3..7, belly: 1, bend: -0.08..0.08, colour: cobalt or shadow, load: 0.3, reserve: 0, dry: 0.4, wet: 0.3, pencil: 0}
  - {use: seed-stalk, count: 9, at: [odd(50 1550) + -56..56, 810..850], scale: 0.8..1.3}
