# The river holds the sky upside down: light under the far bank, and blue at our feet.
page: 01-soil
shown: ground
depth: 30
draw:
  - {wash: M 730 434 L 1500 436 1460 460 1520 480 1480 540 1330 620 1170 740 1000 730 730 625 Z, colour: cream, into: cerulean with cobalt 0.45, load: 0.12, fade: 6.4, toward: 90, reserve: 0, dry: 0.06, wet: 0.1, rough: 4, grain: 0.4}
  - {wash: M 860 462 L 1300 450 1320 530 850 560 Z, brush: drop, colour: rose with amber 0.25, load: 0.24}
  # The far bank's reflection.
  - {wash: M 990 437 H 1540 L 1500 450 1300 448 1256 462 1210 462 1196 448 1120 449 1080 458 1040 448 Z, colour: cobalt with shadow 0.5, load: 0.3, fade: 0.4, toward: 90, reserve: 0, wet: 0.35, rough: 3}
  - {stroke: [-7..-3, 0, 3..7, 0], count: 16, at: [1256..1288, t(442 476)], width: 2.4, belly: 1, colour: cobalt with shadow 0.5, load: 0.14, reserve: 0}
  - {stroke: [-18..-10, 0, 10..18, 0], count: 4, at: [1198, t(441 454)], width: 3, belly: 1, brush: lift}
  - {stroke: [-90..-30, 0, 30..90, 0], count: 26, at: [900..1200, t(490 700)], width: t(2 7), belly: 1, bend: -0.02..0.02, colour: cobalt or cerulean, load: t(0.08 0.26), reserve: 0, dry: 0.2, rough: 1.5, edge: 1}
  - {stroke: [-70..-16, 0, 16..70, 0], count: 30, at: [880..1280, t(452 690)], width: t(1.4 3), belly: 1, brush: lift, reserve: 0.95, dry: 0.3}
  - {stroke: [-30..-10, 0, 10..30, 0], count: 14, at: [920..1200, t(470 670)], width: 0.8, belly: 1, colour: dusk, load: 0.3, reserve: 0, pencil: 0.6}
  # Mist.
  - {glow: [t(1030 1330), t(436 432), 130, 15], count: 2, colour: white, reserve: 0.75}
life:
  - count: 7
    seconds: 6
    at: [t(930 1060 960 1250 1010 1000 900) + phase(-9 9), t(506 452 628 470 684 496 552)]
    opacity: wave(0 1)
    draw:
      - {stroke: [-18..-6, 0, 6..18, 0], count: 3, at: [-14..14, t(-5 5)], width: 2.4, belly: 1, brush: lift, reserve: 1, dry: 0.1}
