# The shaft from the window, over all that stands in it, and the dust that turns there.
page: shed
shown: always
depth: 900
draw:
  # Whatever is out of the light sinks into the room.
  - {glow: [t(450 660 820 1110 1080), t(600 600 190 470 650), t(170 220 260 200 220), t(170 80 100 220 130)], count: 5, colour: umber with dusk 0.3, load: 0.4, grain: 0.2, reserve: 0}
  - {wash: M 504 300 L 634 298 980 750 800 756 500 436 Z, colour: cream with gamboge 0.4, into: cream, load: 0.5, toward: 50, reserve: 0.36, wet: 0.45, edge: 0, rough: 4, grain: 0.2, ink: 0, pencil: 0}
  - {stroke: [t(540 626), t(420 316), t(800 950), t(730 726)], count: 3, width: 20..30, tip: 1.6, belly: 0.7, colour: cream, into: gamboge with cream 0.6, load: 0.4, reserve: 0.3, wet: 0.55, edge: 0, pencil: 0}
  - {oval: [t(620 840) + -46..46, t(400 650) + -20..20, 0.7..1.5, 0.7..1.5], count: 46, colour: cream, load: 0.3, reserve: 0.9, ink: 0, pencil: 0}
life:
  - count: 6
    seconds: 11
    at: [t(650 770) + -24..24 + swing(-6 6), t(410 560) + phase(-14 18)]
    opacity: wave(0 1)
    draw:
      - {oval: [0, 0, 1.6, 1.6], colour: cream, load: 0.3, ink: 0}
