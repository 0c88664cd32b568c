# The cobbled lane and the quay, in low sun, with the shadow of the bakery lying across them.
page: 01-soil
shown: ground
depth: 50
parts:
  cobbles:
    - count: 6
      at: [-36..36, t(-26 26)]
      with:
        - count: 6
          at: [t(-66 66) + -4..4, t(-4 4) + -2..2]
          with:
            - {oval: [0, 0, 9..13, 4..5.5], when: -1..2, colour: shadow or violet or sienna with stone 0.5, load: 0.08..0.26, reserve: 0..0.3, wet: 0..0.4, edge: 0.5, rough: 1.4, ink: 0, pencil: 0}
            - {line: M -10 2 Q 0 8 11 1, when: -2..1, width: 1.2..2, belly: 1, colour: dusk with umber 0.4, load: 0.3..0.6, reserve: 0, dry: 0.15, pencil: 0.55}
draw:
  - {wash: M 700 586 R 820 590 940 604 1080 612 1200 612 1340 606 1540 612 L 1560 650 1300 720 700 720 Z, colour: white, ink: 0, pencil: 0, rough: 2}
  - {wash: M 700 590 R 820 592 940 606 1080 614 1200 614 1340 608 1480 614 1400 670 1260 720 1120 790 900 760 700 720 Z, colour: ochre with gamboge 0.2, into: ochre with rose 0.4, load: 0.45, fade: 0.1, toward: 85, reserve: 0, rough: 7, dry: 0.3, wet: 0.3, grain: 0.7}
  - {foliage: [t(160 480 800 1040), t(790 826 836 806), 150, 20], count: 4, dab: 16, loose: 0.7, colour: ochre, into: ochre with rose 0.4, load: 0.24, reserve: 0, dry: 0.45, wet: 0.3}
  # The quay's coping.
  - along: M 900 601 R 1000 610 1100 614 1200 614 1290 610
    with:
      - {trace: 2.4, colour: dusk with umber 0.4, load: 0.8, dry: 0.3, reserve: 0, pencil: 0.7}
      - {box: [-13, 1, 22..27, 7], every: 29, upright: true, round: 2, colour: cream or ochre with stone 0.5, into: shadow, load: 0.3..0.5, ink: 0.25, pencil: 0.4}
  # The gutter, running down to the water.
  - {line: M 800 868 R 950 790 1060 706 1124 636, width: 26, tip: 0.15, belly: 0.5, colour: sienna with shadow 0.5, load: 0.2, reserve: 0, dry: 0.45, wet: 0.3, pencil: 0}
  # The shadow: eaves, gable and chimney, drawn out long.
  - wash: M 236 786 L 740 640 Q 860 644 960 660 L 1010 672 1150 678 1164 688 1040 692 Q 1060 712 1020 722 L 1180 752 Q 1060 770 960 772 L 1000 790 Q 800 812 620 806 Q 420 808 236 786 Z
    colour: dusk with cobalt 0.3
    into: cobalt with cerulean 0.25
    load: 0.9
    fade: 0.42
    toward: 5
    reserve: 0.5
    ink: 0
    pencil: 0
    rough: 6
    dry: 0.14
    wet: 0.3
    grain: 0.75
    with:
      - {foliage: [880, 750, 110, 18], dab: 16, brush: drop, colour: violet, load: 0.22}
      - {foliage: [790, 672, 70, 16], dab: 12, brush: drop, colour: dusk, load: 0.35}
  # A tree that we cannot see lays its branches over the near cobbles.
  - {line: M 120 836 R 340 838 560 846 800 838 M 380 840 R 520 858 680 864 M 560 846 R 720 822 900 820, width: 13, tip: 0.15, belly: 0.6, colour: cobalt with violet 0.4, load: 0.38, reserve: 0, dry: 0.25, wet: 0.25, rough: 4, pencil: 0}
  # Lamplight from the door and the window.
  - {wash: M 657 709 L 734 693 870 740 750 773 Z, colour: gamboge with amber 0.4, into: cream with rose 0.3, load: 0.75, fade: 0.7, toward: 25, reserve: 0.92, wet: 0.5, dry: 0.15, ink: 0, pencil: 0}
  - {wash: M 400 773 L 610 727 673 765 453 803 Z, colour: amber with cream 0.5, into: rose, load: 0.5, reserve: 0.6, wet: 0.7, ink: 0, pencil: 0}
  - {use: cobbles, at: [1130, 662], scale: 0.44}
  - {use: cobbles, at: [1040, 690], scale: 0.51}
  - {use: cobbles, at: [1110, 706], scale: 0.56}
  - {use: cobbles, at: [930, 700], scale: 0.54}
  - {use: cobbles, at: [1000, 735], scale: 0.64}
  - {use: cobbles, at: [1090, 752], scale: 0.68}
  - {use: cobbles, at: [900, 770], scale: 0.73}
  - {use: cobbles, at: [790, 770], scale: 0.73}
  - {use: cobbles, at: [980, 796], scale: 0.80}
  - {use: cobbles, at: [700, 792], scale: 0.79}
  - {use: cobbles, at: [840, 818], scale: 0.86}
  - {use: cobbles, at: [570, 815], scale: 0.85}
  - {use: cobbles, at: [700, 838], scale: 0.91}
  # The kerb.
  - {line: M 249 831 L 447 788 M 456 786 L 589 754 M 598 753 L 709 727 M 714 725 L 799 705 M 806 704 L 879 685 M 886 683 L 933 664, width: 4.5, belly: 0.4, colour: dusk with umber 0.3, load: 0.55, reserve: 0, dry: 0.3, rough: 1.5, pencil: 0.7}
  - {line: M 288 779 L 335 811 M 395 756 L 448 785 M 532 728 L 590 752 M 646 704 L 708 725 M 736 685 L 799 704, brush: pen, colour: dusk, into: dusk, width: 1.2, load: 0.6, dry: 0.3, pencil: 0.4}
