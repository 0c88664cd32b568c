# It comes round the far bank with the sky in it, and deepens towards the landing.
shown: ground
depth: 150
effect: ripple
draw:
  - wash: M 1090 181 R 990 186 900 196 868 212 910 240 1020 272 1120 330 L 1200 380 H 1690 V 270 R 1420 254 1220 236 1060 220 974 205 1010 193 Z
    colour: cerulean with cobalt 0.1
    into: cerulean with cobalt 0.3
    load: 0.32
    fade: 1.9
    toward: 80
    dry: 0.12
    rough: 3
    reserve: 1
    ink: 0
    pencil: 0
  - {foliage: [t(940 1300) + -50..70, t(214 330), 40..110, t(2 6)], count: 18, turn: 1..3, dab: 9, loose: 0.35, colour: cerulean or cobalt with cerulean 0.5, load: t(0.16 0.36), reserve: 0, wet: 0..0.5, dry: 0.2..0.4, edge: 1, pencil: 0}
  - {line: M 1060 185 R 990 189 906 199 876 211 M 980 208 R 1060 224 1220 240 1400 256, width: 4, belly: 0.8, colour: cobalt with viridian 0.4, into: cerulean, load: 0.4, reserve: 0, wet: 0.3, dry: 0.2, pencil: 0}
  - {stroke: [-26..-10, 0, 10..30, 0], count: 8, at: [t(950 915 980) + -20..20, t(198 244)], width: 1.6, belly: 1, brush: lift, reserve: 0.9}
  # The poplars, upside down and shaken by the current.
  - count: 3
    at: [t(1196 1216 1244), t(238 240 243)]
    with:
      - {stroke: [-8..-3, t(0 30), 3..8, t(0 30)], count: 8, at: [-2..2, 0], width: 2..3.4, belly: 1, colour: dusk with viridian 0.5, load: t(0.4 0.14), reserve: 0, wet: 0.4, rough: 0.8}
  - {foliage: [t(1020 1340) + -60..60, t(236 322), 20..60, 1..2], count: 18, dab: 6, brush: lift, reserve: 0.9, dry: 0.35}
