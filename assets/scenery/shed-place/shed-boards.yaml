# Tarred boards. It is cold on the window's side and warm where the sun comes back off the floor.
page: shed
shown: ground
depth: 10
draw:
  - {wash: M 432 350 V 208 L 590 92 800 44 1010 92 1168 208 V 350 Z, colour: indigo with plum 0.25, into: sepia with plum 0.35, load: 1.2, fade: 0.95, toward: 0, mingle: 0.5, grain: 0.32, rough: 4, ink: 0}
  - {wash: M 470 312 V 216 L 606 114 800 70 994 114 1130 216 V 312 Z, colour: dusk with umber 0.5, into: umber with sienna 0.4, load: 1, fade: 0.85, toward: 0, mingle: 0.4, grain: 0.32, rough: 3, ink: 0}
  - {glow: [800, 200, 250, 130], colour: amber with ochre 0.5, load: 0.8, reserve: 0.6, grain: 0.2}
  - {stroke: [t(496 1104), t(200 114 92 72 92 114 200), t(496 1104) + -2..2, 310], count: 19, width: 1.4..2.6, belly: 0.9, colour: sepia, load: 0.3..0.7, reserve: 0, dry: 0.25}
  - {wash: M 432 350 H 482 V 680 L 432 850 Z, colour: indigo with pine 0.4, into: indigo with plum 0.25, load: 1.25, grain: 0.32, rough: 3, ink: 0}
  - {wash: M 1118 350 H 1168 V 850 L 1118 680 Z, colour: umber with plum 0.25, into: ochre with sienna 0.4, load: 1.15, fade: 0.7, toward: 80, grain: 0.32, rough: 3, ink: 0}
  - {box: [480, 350, 640, 332], colour: indigo with pine 0.35, into: viridian with umber 0.45, load: 1.2, fade: 0.75, toward: 15, mingle: 0.3, grain: 0.32, rough: 3, ink: 0}
  - {glow: [t(880 1040), t(520 490), t(170 120), 130], count: 2, colour: ochre with amber 0.3, into: ochre with viridian 0.3, load: 0.8, reserve: 0.5, grain: 0.2}
  - {oval: [t(540 720 1060), t(600 470 400), t(60 80 60), t(60 70 30)], count: 3, brush: drop, grain: 0.2, colour: dusk, into: plum, load: 0.4, wet: 0.55, edge: 0.9, rough: 24}
  - count: 21
    at: [t(496 1104), 0]
    with:
      - {stroke: [0, 360, -2..2, 678], width: 24..29, colour: dusk or pine or umber or plum, load: 0.03..0.2, reserve: 0, dry: 0.15..0.45, rough: 2.4, edge: 0.8}
      - {stroke: [15, 360..390, 13..17, 600..680], width: 1.2..2.4, belly: 0.9, colour: indigo, into: sepia, load: 0.4..0.9, reserve: 0, dry: 0.25, rough: 1}
      - {stroke: [-8..8, 390..480, -8..8, 520..660], width: 4..9, belly: 1, brush: lift, reserve: 0.16, dry: 0.6}
  - {stroke: [t(480 1120), 360, t(480 1120), 680], count: 2, width: 10, colour: sepia with indigo 0.4, load: 1.1, reserve: 0.6, wet: 0.2}
  - {stroke: [480, t(400 660), 434, t(396 810)], count: 8, width: 2, colour: cerulean, load: 0.7, reserve: 0.3, dry: 0.3}
  - {stroke: [1120, t(400 660), 1166, t(396 810)], count: 8, width: 1.6, colour: sepia, load: 0.5, reserve: 0, dry: 0.3}
