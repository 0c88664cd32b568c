# The cloth is nearly bare paper, so that the tray is the darkest thing on the lightest.
page: show
shown: always
depth: 100
draw:
  - ink: 0
    pencil: 0
    grain: 0.3
    with:
      - {line: M 150 860 L 143 886 M 176 860 L 184 885 M 880 860 L 872 886 M 906 860 L 914 885, width: 13, tip: 0.8, colour: umber, into: violet, load: 0.7, fade: 0.3, wet: 0.4}
      - {wash: M 24 836 H 1046 L 1056 884 Q 990 868 930 872 Q 850 866 780 878 Q 660 868 560 880 Q 420 870 320 878 Q 200 866 110 872 L 20 884 Z, colour: violet with cobalt 0.3, into: violet with cream 0.5, load: 0.55, fade: 0.5, toward: 90, wet: 0.25, dry: 0.1, rough: 4}
      - {wash: M 0 842 Q 2 858 14 872 L -5 872 Z, count: 12, at: [t(50 1016) + -26..26, 0], stretch: [0.6..1.8, 1], colour: violet, into: cobalt, toward: 0, fade: 0.2, load: 0.25..0.45, reserve: 0, wet: 0.45, edge: 0.15, ink: 0}
      - {wash: M 160 376 Q 560 372 962 377 Q 974 378 976 392 L 1046 830 Q 1046 842 1030 842 Q 540 846 36 842 Q 20 842 24 828 L 146 388 Q 148 376 160 376 Z, colour: cream with gamboge 0.1, into: cream with violet 0.3, load: 0.26, fade: 1.1, toward: 0, wet: 0.08, rough: 3, ink: 0.15}
      - {glow: [840, 386, 130, 16], colour: violet, load: 0.45, reserve: 0}
      - {line: M 156 400 L 40 828 M 960 400 L 1028 828, width: 3, colour: cobalt, load: 0.45, reserve: 0, dry: 0.3}
      - {wash: M 876 404 L 908 412 1030 810 1014 838 90 836 70 822 Z, brush: shadow, colour: violet with dusk 0.3, into: violet, load: 0.6, fade: 0.9, rough: 5}
      - {oval: [t(130 50) + -8..8, t(520 790) + -30..30, 0.8..2, 0.8..1.5], count: 9, colour: umber, load: 0.9, reserve: 0}
  # The entry card, face down until the judging.
  - at: [930, 446]
    turn: 12
    with:
      - {wash: M -18 -12 H 26 L 30 18 H -16 Z, brush: shadow, load: 0.4}
      - {wash: M -22 -15 H 22 L 26 14 H -20 Z, colour: cream with ochre 0.3, load: 0.55, rough: 0.5, ink: 0.35}
      - {line: M -12 -5 q 3 -5 5 0 t 6 0 t 6 -1 t 8 0 M -10 5 H 12, brush: pen, width: 1}
