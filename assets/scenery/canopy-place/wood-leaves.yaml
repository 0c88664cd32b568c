# The nearest leaves: dark where they overlap, and lemon where the sun comes through one alone.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 60
draw:
  - {foliage: [150, 20, 260, 70], dab: 20, loose: 0.6, colour: deep, into: green, load: 1.1, reserve: 0.7, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [480, 10, 170, 46], dab: 18, loose: 0.6, colour: deep, into: green, load: 1, reserve: 0.7, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [70, 850, 200, 90], dab: 20, loose: 0.6, colour: deep, into: indigo, load: 1.1, reserve: 0.7, wet: 0.25, pencil: 0, ink: 0}
  - {use: oak-spray, count: 9, at: [t(20 110 220 330 430 540 640 0 10), t(120 40 30 20 30 20 10 260 560)], turn: 120..220, scale: 1.1..1.5, colour: deep or deep with green 0.4, into: deep with indigo 0.3, load: 1..1.4, pencil: 0.5}
  - {use: oak-spray, count: 6, at: [t(170 290 390 30 590 0), t(70 60 70 200 50 380)], turn: 110..200, scale: 1..1.3, colour: green or green with teal 0.4, into: shoot or deep with green 0.5, load: 0.8..1.1, pencil: 0.6}
  - {use: oak-spray, count: 5, at: [t(240 480 70 350 16), t(84 62 130 96 310)], turn: t(190 120 140 170 110), scale: 0.9..1.15, colour: lemon or shoot, into: shoot, load: 0.7..1, reserve: 0.9, pencil: 0.7}
  - {line: M 60 740 R 140 780 220 790 290 830, width: 16, colour: bark with deep 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: oak-spray, count: 6, at: [t(20 60 170 290 120 400), t(720 860 880 900 790 930)], turn: -10..80, scale: 1.5..1.9, colour: deep or deep with green 0.4, into: deep with indigo 0.3, load: 1..1.4, pencil: 0.5}
  - {use: oak-spray, count: 4, at: [t(30 210 130 10), t(800 800 900 640)], turn: 10..90, scale: 1.4..1.7, colour: green or green with teal 0.4, into: shoot or deep with green 0.5, load: 0.8..1.1, pencil: 0.6}
  - {use: oak-spray, count: 2, at: [t(110 230), t(770 850)], turn: t(30 50), scale: t(2 1.6), colour: lemon or shoot, into: shoot, load: 0.7..1, reserve: 0.9, pencil: 0.7}
  - {line: M 590 130 R 610 96 640 88 690 96, width: 10, colour: bark with deep 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 1580 790 R 1500 812 1420 834 1340 826, width: 13, colour: bark with deep 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: oak-spray, count: 3, at: [t(1540 1480 1440), t(800 830 860)], turn: t(-20 10 -100), scale: 1.1, colour: deep or deep with green 0.4, into: deep with indigo 0.3, load: 1..1.4, pencil: 0.5}
  - {use: oak-spray, count: 2, at: [t(1500 1350), t(810 828)], turn: t(-20 -100), scale: t(1 0.7), colour: green or green with teal 0.4, into: shoot or deep with green 0.5, load: 0.8..1.1, pencil: 0.6}
  - {line: M 400 560 R 380 600 340 630 300 640, width: 9, colour: bark with deep 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: oak-spray, count: 2, at: [t(372 310), t(606 636)], turn: t(150 250), scale: t(0.85 0.95), colour: green or green with teal 0.4, into: shoot or deep with green 0.5, load: 0.8..1.1, pencil: 0.6}
  - {use: oak-spray, count: 1, at: [340, 622], turn: 200, scale: 0.8, colour: lemon or shoot, into: shoot, load: 0.7..1, reserve: 0.9, pencil: 0.7}
