# On her step, with the first tray of the day.
page: 01-soil
shown: sender
at: [712, 686]
scale: 0.98
spreads: [130, 150]
draw:
  - {oval: [8, 0, 32, 5], brush: shadow, colour: dusk}
life:
  - {seconds: 5, frames: 8, draw: [{use: odile-tray}]}
  - count: 2
    seconds: 4.4
    at: [t(44 60) + phase(0 5), phase(-124 -142)]
    opacity: wave(0.1 0.9)
    draw:
      - {line: M 0 0 c -7 -7 7 -11 2 -18 q -3 -5 2 -9, width: 3.4, belly: 1, colour: white, reserve: 0.8, wet: 0.35, pencil: 0}
