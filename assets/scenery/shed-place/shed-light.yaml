# The shaft from the window, behind all that stands in it, and the dust that turns there.
page: shed
shown: always
depth: 105
draw:
  - {wash: M 634 436 V 296 L 984 756 800 756 500 436 Z, colour: cream with gamboge 0.4, into: cream, load: 0.5, toward: 50, reserve: 0.42, wet: 0.4, edge: 0, rough: 4, grain: 0.2, ink: 0, pencil: 0}
  - {stroke: [t(550 636), t(440 330), t(800 950), t(730 726)], count: 3, width: 20..30, tip: 1.6, belly: 0.7, colour: cream, into: gamboge with cream 0.6, load: 0.4, reserve: 0.3, wet: 0.55, edge: 0, pencil: 0}
  - {stroke: [t(638 636), t(304 378), t(900 830), t(640 620)], count: 2, width: 44, tip: 0.5, colour: cream with gamboge 0.3, into: cream, load: 0.45, reserve: 0.34, wet: 0.6, edge: 0, pencil: 0}
  - {oval: [t(620 840) + -46..46, t(400 650) + -20..20, 0.7..1.5, 0.7..1.5], count: 46, colour: cream, load: 0.3, reserve: 0.9, ink: 0, pencil: 0}
life:
  - count: 6
    seconds: 11
    at: [t(650 770) + -24..24 + swing(-6 6), t(410 560) + phase(-14 18)]
    opacity: wave(0 1)
    draw:
      - {oval: [0, 0, 1.6, 1.6], colour: cream, load: 0.3, ink: 0}
