# The cobbled lane and the quay, in low sun, with the shadow of the bakery lying across them.
page: 01-soil
shown: ground
depth: 50
parts:
  cobbles:
    - count: 4
      at: [-26..26, t(-18 18)]
      with:
        - count: 6
          at: [t(-66 66) + -4..4, t(-4 4) + -2..2]
          with:
            - {oval: [0, 0, 9..13, 4..5.5], when: -1..2, colour: shadow or violet or sienna with stone 0.5, load: 0.12..0.36, reserve: 0..0.35, edge: 0.9, rough: 1.4, ink: 0, pencil: 0}
            - {line: M -10 2 Q 0 8 11 1, when: -1..1, width: 1.2..2, belly: 1, colour: dusk with umber 0.4, load: 0.4..0.8, reserve: 0, dry: 0.15, pencil: 0.55}
draw:
  - {wash: M 700 586 R 820 590 940 604 1080 612 1200 612 1340 606 1540 612 L 1560 650 1300 720 700 720 Z, colour: white, ink: 0, pencil: 0, rough: 2}
  - {wash: M 60 740 L 700 590 R 820 592 940 606 1080 614 1200 614 1340 608 1520 614 1520 680 1360 740 1250 820 1000 864 640 858 330 846 90 812 Z, colour: ochre with gamboge 0.25, into: ochre with rose 0.4, load: 0.42, fade: 0.35, toward: 95, mingle: 0.3, reserve: 0, rough: 9, dry: 0.22, wet: 0.15, grain: 0.7}
  # The quay's coping.
  - along: M 900 601 R 1000 610 1100 614 1200 614 1290 610
    with:
      - {trace: 2.4, colour: dusk with umber 0.4, load: 0.8, dry: 0.3, reserve: 0, pencil: 0.7}
      - {box: [-13, 1, 22..27, 7], every: 29, upright: true, round: 2, colour: cream or ochre with stone 0.5, into: shadow, load: 0.3..0.5, ink: 0.25, pencil: 0.4}
  # Ruts, running down to the water.
  - {line: M 760 860 R 940 780 1080 700 1170 640 M 1080 860 R 1150 780 1196 700 1216 640, width: 16, tip: 0.15, belly: 0.5, colour: sienna with shadow 0.5, load: 0.26, reserve: 0, dry: 0.45, pencil: 0}
  # The shadow: eaves, gable and chimney, drawn out long.
  - wash: M 236 786 L 740 640 R 860 650 980 664 1060 672 L 1090 684 1230 684 1246 696 1120 702 1160 716 1128 730 1270 764 1090 780 1040 796 R 860 806 640 808 420 802 Z
    colour: dusk with cobalt 0.5
    into: cobalt with violet 0.4
    load: 0.85
    fade: 0.5
    toward: 5
    reserve: 0.55
    ink: 0
    pencil: 0
    rough: 4
    dry: 0.08
    wet: 0.12
    grain: 0.7
    with:
      - {foliage: [900, 760, 120, 18], dab: 16, brush: drop, colour: rose with violet 0.5, load: 0.22}
  # Lamplight from the door and the window.
  - {wash: M 656 710 L 736 693 917 738 789 774 Z, colour: gamboge with amber 0.4, into: cream with rose 0.3, load: 0.7, fade: 0.6, toward: 25, reserve: 0.8, wet: 0.45, dry: 0.15, ink: 0, pencil: 0}
  - {wash: M 397 774 L 607 728 669 766 449 804 Z, colour: amber with cream 0.5, into: rose, load: 0.5, reserve: 0.6, wet: 0.7, ink: 0, pencil: 0}
  - {use: cobbles, at: [1090, 668], scale: 0.56}
  - {use: cobbles, at: [1170, 684], scale: 0.61}
  - {use: cobbles, at: [1000, 690], scale: 0.63}
  - {use: cobbles, at: [1080, 712], scale: 0.71}
  - {use: cobbles, at: [960, 745], scale: 0.82}
  - {use: cobbles, at: [1150, 760], scale: 0.87}
  - {use: cobbles, at: [1010, 790], scale: 0.97}
  - {use: cobbles, at: [800, 775], scale: 0.92}
  - {use: cobbles, at: [880, 822], scale: 1.07}
  - {use: cobbles, at: [660, 812], scale: 1.04}
  - {use: cobbles, at: [520, 842], scale: 1.14}
  - {use: cobbles, at: [1090, 838], scale: 1.13}
  - {use: cobbles, at: [740, 852], scale: 1.17}
  # The kerb.
  - {line: M 250 831 L 443 789 M 452 787 L 585 755 M 594 754 L 708 727 M 714 726 L 801 704 M 808 704 L 881 685 M 889 683 L 935 663, width: 4.5, belly: 0.4, colour: dusk with umber 0.3, load: 0.55, reserve: 0, dry: 0.3, rough: 1.5, pencil: 0.7}
  - {line: M 286 779 L 334 811 M 391 757 L 444 786 M 528 729 L 586 753 M 645 704 L 707 725 M 738 685 L 801 703, brush: pen, colour: dusk, into: dusk, width: 1.2, load: 0.6, dry: 0.3, pencil: 0.4}
