# The river holds the sky upside down: light under the far bank, and blue at our feet.
page: 01-soil
shown: ground
depth: 30
draw:
  - {wash: M 730 434 L 1500 436 1460 460 1560 480 1500 510 1550 550 1500 625 730 625 Z, colour: cream, into: cerulean with cobalt 0.45, load: 0.1, fade: 5.6, toward: 90, reserve: 0, dry: 0.1, wet: 0.1, rough: 4, grain: 0.4}
  - {wash: M 900 462 L 1300 456 1320 500 880 510 Z, brush: drop, colour: gamboge with rose 0.35, load: 0.16}
  # The far bank's reflection.
  - {wash: M 990 437 H 1540 L 1500 450 1300 448 1256 462 1210 462 1196 448 1120 449 1080 458 1040 448 Z, colour: cobalt with shadow 0.5, load: 0.3, fade: 0.4, toward: 90, reserve: 0, wet: 0.35, rough: 3}
  - {stroke: [-7..-3, 0, 3..7, 0], count: 16, at: [1216..1246, t(442 476)], width: 2.4, belly: 1, colour: cobalt with shadow 0.5, load: 0.14, reserve: 0}
  - {stroke: [-18..-10, 0, 10..18, 0], count: 4, at: [1162, t(441 454)], width: 3, belly: 1, brush: lift}
  - {stroke: [-90..-30, 0, 30..90, 0], count: 26, at: [860..1440, t(490 604)], width: t(2 7), belly: 1, bend: -0.02..0.02, colour: cobalt or cerulean, load: t(0.08 0.26), reserve: 0, dry: 0.2, rough: 1.5, edge: 1}
  - {stroke: [-70..-16, 0, 16..70, 0], count: 30, at: [860..1400, t(452 596)], width: t(1.4 3), belly: 1, brush: lift, reserve: 0.95, dry: 0.3}
  - {stroke: [-30..-10, 0, 10..30, 0], count: 14, at: [900..1300, t(470 590)], width: 0.8, belly: 1, colour: dusk, load: 0.3, reserve: 0, pencil: 0.4}
  # Mist.
  - {glow: [t(1030 1330), t(436 432), 130, 15], count: 2, colour: white, reserve: 0.75}
life:
  - count: 7
    seconds: 6
    at: [t(930 1040 990 1250 1120 1210 960) + phase(-8 8), t(520 500 556 540 476 566 590)]
    opacity: wave(0 1)
    draw:
      - {stroke: [-16..-6, 0, 6..16, 0], count: 3, at: [-16..16, t(-5 5)], width: 2.2, belly: 1, brush: lift, reserve: 1, dry: 0.1}
