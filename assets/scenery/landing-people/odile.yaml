# On her step, with the first tray of the day.
page: 01-soil
shown: sender
at: [712, 686]
scale: 0.98
spreads: [110, 170]
draw:
  - {oval: [8, 0, 32, 5], brush: shadow, colour: dusk}
  - {wash: M -12 27 L -4 25 12 33 24 30 10 22 18 20 40 29 54 28 Q 80 38 88 48 L 112 54 Q 118 64 100 64 L 84 57 Q 56 62 30 48 L 8 38 Z, colour: cobalt with violet 0.5, load: 0.45, fade: 0.6, reserve: 0.45, wet: 0.3, rough: 2, ink: 0, pencil: 0}
life:
  - {seconds: 5, frames: 8, draw: [{use: odile-tray}, {wash: M 14 -140 Q 30 -126 24 -112 Q 40 -84 41 -48 L 32 -36 4 -32 Q 16 -80 14 -140 Z, colour: violet, load: 0.4, reserve: 0, wet: 0.4}, {line: M -28 -108 Q -42 -96 -41 -74 Q -41 -56 -48 -42, width: 4, belly: 1, colour: gamboge, load: 0.55, reserve: 0.8, wet: 0.2, pencil: 0}]}
  - count: 2
    seconds: 4.4
    at: [t(44 60) + phase(0 5), phase(-124 -142)]
    opacity: wave(0.1 0.9)
    draw:
      - {line: M 0 0 c -7 -7 7 -11 2 -18 q -3 -5 2 -9, width: 3.4, belly: 1, colour: white, reserve: 0.8, wet: 0.35, pencil: 0}
