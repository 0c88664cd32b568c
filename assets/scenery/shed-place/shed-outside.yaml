# The day round the shed, and the apple tree behind it.
page: shed
shown: ground
depth: 2
draw:
  - {wash: M 20 250 R 90 150 280 110 470 70 700 30 960 44 1200 96 1440 120 1570 220 1590 420 1580 640 800 660 20 640 10 440 Z, colour: cerulean with cobalt 0.3, into: rose with ochre 0.5, load: 0.55, fade: 0.8, toward: 0, wet: 0.4, dry: 0.08, edge: 0.9, rough: 26, ink: 0, pencil: 0}
  - {glow: [170, 200, 220, 130], colour: gamboge with cream 0.6, load: 0.45, reserve: 0.8}
  - {foliage: [t(1200 1320 1450 1530), t(236 250 286 340), t(90 100 90 50), t(62 70 66 60)], count: 4, dab: 14, loose: 0.6, colour: sap with ochre 0.3, into: viridian with dusk 0.3, load: 0.6, wet: 0.4, reserve: 0.6, ink: 0}
  - {foliage: [t(80 170 290 400), t(320 250 208 196), t(56 80 96 70), t(50 66 68 60)], count: 4, dab: 13, loose: 0.7, colour: lime, into: viridian, load: 0.7, wet: 0.25, reserve: 0.8, ink: 0}
  - {foliage: [t(130 250 370), t(314 272 240), 66, 30], count: 3, dab: 10, loose: 0.7, colour: viridian, into: pine, load: 0.65, wet: 0.2, reserve: 0.3, ink: 0}
  - {line: M 240 300 Q 236 250 200 216 M 236 262 Q 270 230 310 214, width: 7, tip: 0.2, colour: umber, load: 0.9}
  - {use: loose-leaf, count: 60, at: [t(80 200 420) + -30..30, t(280 190 160) + -34..50], scale: 1.4, colour: sap or lime or viridian, load: 0.8}
  - {oval: [t(130 380), t(250 180) + -26..36, 5, 5], count: 9, colour: amber, into: scarlet, load: 0.8, ink: 0}
  - {wash: M 14 620 H 1586 R 1590 760 1572 872 1300 890 800 884 300 892 30 874 10 760 Z, colour: lime, into: sap with viridian 0.4, load: 0.5, toward: 0, wet: 0.35, rough: 14, ink: 0, pencil: 0}
