# Tarred boards, seen from the door. All lines run to (980, 290), and a metre is half as many units as
# its foot is below that. It is cold on the window's side and warm where the sun comes back off the floor.
page: shed
shown: ground
depth: 10
draw:
  # A first thin wash, which shows round the edge of the dark ones.
  - {wash: M 130 130 R 300 84 700 60 1100 84 1440 120 1512 300 1504 600 1480 800 800 800 150 780 130 460 Z, colour: cobalt with shadow 0.5, into: ochre with rose 0.4, load: 0.5, toward: 0, wet: 0.5, dry: 0.2, rough: 26, ink: 0, pencil: 0}
  - {wash: M 470 254 L 850 110 1230 254 1480 214 R 1440 140 1280 100 1040 80 780 66 500 86 280 112 140 160 L 130 228 Z, colour: indigo with plum 0.2, into: sepia with plum 0.35, load: 1.25, fade: 0.95, toward: 0, mingle: 0.5, wet: 0.22, grain: 0.32, edge: 1, rough: 14, ink: 0}
  - {wash: M 474 246 V 594 L 130 792 V 220 Z, colour: indigo with pine 0.4, into: indigo with plum 0.25, load: 1.2, fade: 1.15, toward: 60, mingle: 0.5, grain: 0.32, rough: 5, ink: 0}
  - {wash: M 1226 246 L 1482 208 R 1494 400 1484 620 1474 850 L 1440 846 1226 594 Z, colour: umber with plum 0.25, into: ochre with sienna 0.4, load: 1.15, fade: 0.55, toward: 30, mingle: 0.25, wet: 0.2, grain: 0.32, edge: 1, rough: 10, ink: 0}
  - {wash: M 470 594 V 250 L 850 110 1230 250 V 594 Z, colour: indigo with pine 0.35, into: viridian with umber 0.45, load: 1.25, fade: 0.75, toward: 15, mingle: 0.3, grain: 0.32, rough: 4, ink: 0}
  - {glow: [t(930 1120 1350), t(440 420 480), t(190 170 130), t(130 150 220)], count: 3, colour: ochre with amber 0.3, into: ochre with viridian 0.3, load: 0.8, reserve: 0.5, grain: 0.2}
  - {oval: [t(560 720 900 1180), t(340 500 200 300), t(80 110 170 50), t(90 70 40 50)], count: 4, brush: drop, grain: 0.2, colour: dusk, into: plum, load: 0.4, wet: 0.55, edge: 0.9, rough: 24}
  - {foliage: [t(330 620 1260), t(150 400 170), t(70 60 80), t(26 70 26)], count: 3, dab: 16, colour: cobalt, into: viridian, load: 0.8, reserve: 0.3, wet: 0.4, edge: 1, ink: 0}
  # Each board has taken the tar differently.
  - count: 19
    at: [t(490 1210), 0]
    with:
      - {stroke: [0, t(250 120 250), -2..2, 590], width: 32..38, colour: dusk or pine or umber or plum, load: 0.03..0.2, reserve: 0, dry: 0.15..0.45, rough: 2.4, edge: 0.8}
      - {stroke: [19, t(250 120 250) + 0..40, 17..21, 500..592], width: 1.4..3, belly: 0.9, colour: indigo, into: sepia, load: 0.4..0.9, reserve: 0, dry: 0.25, rough: 1}
      - {stroke: [-10..10, 280..400, -10..10, 420..570], width: 5..12, belly: 1, brush: lift, reserve: 0.16, dry: 0.6}
  - {stroke: [470, t(290 560), 140, t(290 736)], count: 8, width: 2, tip: 2, colour: indigo with sepia 0.5, load: 0.5..0.9, reserve: 0, dry: 0.3}
  - {stroke: [466, t(308 540), 160, t(318 690)], count: 7, width: 8, tip: 2, belly: 0.8, colour: cerulean, load: 0.7, reserve: 0.2, dry: 0.55}
  - {stroke: [1232, t(290 560), 1440..1476, t(290 800)], count: 8, width: 1.6, tip: 2, colour: sepia, load: 0.3..0.55, fade: 0.2, belly: 0.6, reserve: 0, dry: 0.3}
  # Daylight, where the boards have shrunk.
  - {line: M 709 196 V 226 M 989 176 V 204 M 590 300 V 352, colour: cream, load: 0.6, reserve: 0.85, width: 2, belly: 1, dry: 0.3}
  - {line: M 472 250 V 592 M 1228 250 V 592, width: 16, colour: sepia with indigo 0.4, into: sepia, load: 1.15, reserve: 0.6, wet: 0.2, rough: 2}
