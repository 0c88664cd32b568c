# The shaft from the window, in front of all that stands behind it, and the dust that turns there.
page: shed
shown: always
depth: 690
draw:
  - {wash: M 404 270 L 910 686 894 780 600 752 266 470 404 428 Z, colour: gamboge with cream 0.6, into: amber with cream 0.6, load: 0.45, toward: 45, reserve: 0.42, wet: 0.3, edge: 0, rough: 3, grain: 0.2, ink: 0, pencil: 0}
  - {wash: M 404 272 L 900 686 810 690 404 344 Z M 404 362 L 790 690 690 690 404 440 Z M 340 446 L 660 716 610 742 286 464 Z, colour: cream with gamboge 0.25, into: cream with amber 0.3, load: 0.4, toward: 45, reserve: 0.38, wet: 0.46, edge: 0, rough: 3, grain: 0.2, ink: 0, pencil: 0}
  - {stroke: [t(380 390), t(410 284), t(600 700), t(600 542)], count: 3, width: 26..40, tip: 0.4, colour: cream, load: 0.3, reserve: 0.3, wet: 0.7, edge: 0, pencil: 0}
  - {oval: [t(430 780) + -56..56, t(380 680) + -24..24, 0.7..1.6, 0.7..1.6], count: 60, colour: cream, load: 0.3, reserve: 0.9, ink: 0, pencil: 0}
life:
  - count: 6
    seconds: 11
    at: [t(460 700) + -24..24 + swing(-6 6), t(390 590) + phase(-14 18)]
    opacity: wave(0 1)
    draw:
      - {oval: [0, 0, 1.6, 1.6], colour: cream, load: 0.3, ink: 0}
