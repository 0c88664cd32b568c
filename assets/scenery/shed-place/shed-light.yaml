# The shafts from the windows, in front of all that stands behind them, and the dust that turns there.
page: shed
shown: always
depth: 730
draw:
  - {wash: M 622 408 L 832 738 890 804 712 804 514 520 622 520 Z, colour: gamboge with cream 0.6, into: amber with cream 0.6, load: 0.45, toward: 55, reserve: 0.34, wet: 0.3, edge: 0, rough: 3, grain: 0.2, ink: 0, pencil: 0}
  - {wash: M 622 412 L 828 738 776 738 622 474 Z M 570 522 L 744 770 704 770 530 522 Z, colour: cream with gamboge 0.25, into: cream with amber 0.3, load: 0.4, toward: 55, reserve: 0.3, wet: 0.46, edge: 0, rough: 3, grain: 0.2, ink: 0, pencil: 0}
  - {wash: M 776 146 L 826 116 930 330 H 840 Z, colour: gamboge with cream 0.6, load: 0.45, reserve: 0.3, wet: 0.45, edge: 0, grain: 0.2, ink: 0, pencil: 0}
  - {oval: [t(610 780) + -40..40, t(510 740) + -20..20, 0.6..1.3, 0.6..1.3], count: 44, colour: cream, load: 0.3, reserve: 0.9, ink: 0, pencil: 0}
life:
  - count: 6
    seconds: 11
    at: [t(620 750) + -24..24 + swing(-6 6), t(520 700) + phase(-14 18)]
    opacity: wave(0 1)
    draw:
      - {oval: [0, 0, 1.6, 1.6], colour: cream, load: 0.3, ink: 0}
