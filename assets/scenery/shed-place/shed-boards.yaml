# The gable end from inside: limewashed boards, blue in the shade and gold where the sun comes back
# off the floor.
page: shed
shown: ground
depth: 10
draw:
  - {wash: M 296 240 V 604 L 190 684 R 204 480 196 262 Z, colour: cobalt with viridian 0.4, into: cerulean with rose 0.3, load: 0.62, fade: 0.15, toward: 180, wet: 0.25, dry: 0.12, rough: 12, ink: 0, pencil: 0}
  - {wash: M 1304 240 V 604 L 1416 686 R 1400 480 1408 262 Z, colour: ochre with rose 0.35, into: cream, load: 0.55, fade: 0.3, toward: 0, wet: 0.25, dry: 0.12, rough: 12, ink: 0, pencil: 0}
  - {wash: M 296 604 V 240 L 800 78 1304 240 V 604 Z, colour: viridian with cerulean 0.5, into: cerulean with cream 0.55, load: 0.74, fade: 0.55, toward: 10, mingle: 0.25, rough: 5, wet: 0.12, grain: 0.5, ink: 0}
  - {glow: [t(760 980 1170), t(450 490 470), t(170 260 190), t(120 180 190)], count: 3, colour: gamboge with cream 0.5, into: amber with cream 0.5, load: 0.55, reserve: 0.75, grain: 0.2}
  - {wash: M 310 236 L 800 80 1290 236 Z, colour: dusk with cobalt 0.4, into: plum with cobalt 0.6, load: 0.62, fade: 0.6, toward: 70, mingle: 0.5, reserve: 0.3, wet: 0.2, rough: 5, ink: 0, pencil: 0}
  - {oval: [t(380 450 720 1240), t(520 310 290 300), t(90 130 150 80), t(100 80 50 70)], count: 4, brush: drop, colour: cobalt with dusk 0.3, into: viridian, load: t(0.36 0.34 0.24 0.2), wet: 0.6, edge: 0.7, rough: 24}
  - {glow: [t(330 440 700 1290), t(480 330 300 330), t(120 150 170 120), t(190 130 80 170)], count: 4, colour: dusk with cobalt 0.3, load: t(0.4 0.34 0.22 0.3), grain: 0.3, reserve: 0}
  # Each board has taken the lime differently.
  - count: 23
    at: [t(320 1280), 0]
    with:
      - {stroke: [0, t(240 90 240), -2..2, 600], width: 36..42, colour: cerulean or viridian or ochre or cobalt or rose, load: 0.03..0.16, reserve: 0, dry: 0.15..0.45, rough: 2.4, edge: 0.8}
      - {stroke: [22, t(240 90 240) + 0..80, 20..24, 480..602], width: 1..2.4, belly: 0.9, bend: -0.006..0.006, colour: dusk, into: umber, load: 0.25..0.65, reserve: 0, dry: 0.3, rough: 1}
      - {stroke: [-12..12, 260..400, -12..12, 420..580], width: 5..12, belly: 1, brush: lift, reserve: 0.3, dry: 0.6}
      - {oval: [-8..8, 280..570, 2.4, 4.6], when: -2..1, colour: umber, load: 0.45, reserve: 0, wet: 0.3}
  - {stroke: [0, t(256 290), 0, t(620 660)], count: 3, at: [t(270 214), 0], width: 2, belly: 1, colour: dusk, load: t(0.5 0.2), reserve: 0, dry: 0.35}
  - {stroke: [0, t(256 290), 0, t(620 660)], count: 3, at: [t(1332 1392), 0], width: 2, belly: 1, colour: sienna, load: t(0.5 0.2), reserve: 0, dry: 0.35}
  - {line: M 298 244 V 604 M 1302 244 V 604, width: 13, colour: ochre with umber 0.4, into: umber with dusk 0.3, load: 0.65, reserve: 0.8, wet: 0.2, dry: 0.2, rough: 2}
