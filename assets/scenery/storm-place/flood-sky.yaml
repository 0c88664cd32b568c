# One wet wash, with darks dropped in and the rain lifted out. It is thinnest over the river.
page: 04-storm
at: [0, 0]
shown: ground
depth: 1
draw:
  - {wash: M 70 560 R 44 440 70 330 60 230 130 150 230 120 300 70 460 66 600 44 760 56 960 34 1150 44 1330 40 1440 74 1500 150 1536 280 1548 420 1530 560 L 800 540 Z, colour: dusk with payne 0.3, into: prussian with dusk 0.6, load: 0.8, wet: 0.3, reserve: 0, rough: 22, edge: 1, ink: 0, pencil: 0, toward: 60, fade: 1, dry: 0.05, grain: 0.5}
  - {glow: [900, 420, 420, 200], colour: moonlit, load: 0.55, reserve: 0.88, pencil: 0}
  - {glow: [960, 220, 250, 200], colour: moonlit with cobalt 0.3, load: 0.7, reserve: 0.65, pencil: 0}
  - {glow: [300, 170, 220, 110], colour: cobalt with violet 0.3, load: 0.7, reserve: 0.4, pencil: 0}
  - {wash: M 380 110 R 480 74 640 64 800 74 900 70 880 130 790 170 760 240 660 290 560 330 460 260 Z, colour: night, into: violet, load: 0.8, wet: 0.75, reserve: 0, rough: 34, edge: 0.3, ink: 0, pencil: 0, mingle: 0.8, grain: 0.6}
  - {wash: M 520 96 R 640 66 800 70 980 52 1080 60 980 96 870 112 800 150 720 160 660 206 580 190 Z, colour: payne, into: pitch, load: 0.5, wet: 0.55, reserve: 0, rough: 36, edge: 0.8, ink: 0, pencil: 0}
  - {wash: M 1060 70 R 1180 56 1330 60 1430 96 1480 170 1420 230 1300 230 1220 250 1130 226 1090 170 1130 120 Z, colour: pitch with night 0.5, into: violet, load: 0.9, wet: 0.68, reserve: 0, rough: 34, edge: 0.3, ink: 0, pencil: 0, mingle: 0.7, grain: 0.6}
  - {wash: M 630 320 R 720 270 820 276 920 250 1030 250 1130 200 1250 200 1180 270 1070 300 960 304 860 330 740 350 Z, colour: violet with payne 0.4, into: night, load: 0.5, wet: 0.78, reserve: 0, rough: 34, edge: 0.3, ink: 0, pencil: 0, mingle: 0.6}
  - {wash: M 70 440 R 76 300 110 210 180 260 160 480 Z, colour: night, into: violet, load: 0.5, wet: 0.8, reserve: 0, rough: 22, edge: 0.3, ink: 0, pencil: 0}
  - {foliage: [760, 190, 90, 36], colour: night, into: violet, load: 0.3, dab: 14, loose: 0.5, wet: 0.5, pencil: 0, ink: 0, reserve: 0, edge: 0.8, turn: 0}
  - {foliage: [840, 110, 100, 30], colour: payne, into: night, load: 0.35, dab: 14, loose: 0.5, wet: 0.5, pencil: 0, ink: 0, reserve: 0, edge: 0.8, turn: 0}
  - {foliage: [1130, 210, 80, 34], colour: night, into: payne, load: 0.35, dab: 14, loose: 0.5, wet: 0.5, pencil: 0, ink: 0, reserve: 0, edge: 0.8, turn: 0}
  - {foliage: [700, 290, 80, 26], colour: payne, into: violet, load: 0.3, dab: 14, loose: 0.5, wet: 0.5, pencil: 0, ink: 0, reserve: 0, edge: 0.8, turn: 0}
  - {foliage: [330, 120, 60, 26], colour: cobalt with moonlit 0.4, into: violet with moonlit 0.5, load: 0.8, dab: 11, loose: 0.4, wet: 0.4, pencil: 0, ink: 0, reserve: 0.3, edge: 1}
  - {foliage: [660, 130, 56, 30], colour: cobalt with moonlit 0.4, into: violet with moonlit 0.5, load: 0.8, dab: 11, loose: 0.4, wet: 0.4, pencil: 0, ink: 0, reserve: 0.3, edge: 1}
  - {foliage: [1250, 96, 70, 24], colour: cobalt with moonlit 0.4, into: violet with moonlit 0.5, load: 0.8, dab: 11, loose: 0.4, wet: 0.4, pencil: 0, ink: 0, reserve: 0.3, edge: 1}
  - {glow: [1250, 290, 190, 70], colour: cobalt with moonlit 0.4, load: 0.75, reserve: 0.5, pencil: 0}
  - {stroke: [0, 0, -140, 330], colour: moonlit with cobalt 0.4, load: 0.6, width: 26..64, belly: 0.9, reserve: 0.3, pencil: 0, count: 7, at: [t(700 790 880 1110 1190 1290 1400), t(110 130 150 150 130 90 90)], wet: 0.75, dry: 0.12, edge: 0}
  - {stroke: [0, 0, -80, 190], colour: night, load: 0.24, width: 20..50, belly: 0.9, reserve: 0, pencil: 0, count: 6, at: [t(740 810 880 1060 1120 1170), t(310 300 290 280 260 240)], wet: 0.7, dry: 0.2, edge: 0}
  - {stroke: [0, 0, -60, 140], colour: moonlit, load: 0.6, width: 2..6, belly: 0.9, reserve: 0.22, pencil: 0, count: 40, at: [fan(640 1400), 90..330], scale: 0.6..1.3, dry: 0.5, edge: 0}
  - {stroke: [0, 0, t(260 260 240 180), t(-60 -24 -10 20)], colour: night with dusk 0.5, load: 0.5, width: 20..34, belly: 0.9, reserve: 0, pencil: 0, count: 4, at: [t(110 480 1000 1330), t(150 62 46 54)], dry: 0.6, rough: 10}
  - {oval: [0, 0, 1..3.4, 1..3], colour: night, load: 0.7, ink: 0, count: 16, at: [fan(90 330), t(150 50) + -26..10], reserve: 0, pencil: 0}
