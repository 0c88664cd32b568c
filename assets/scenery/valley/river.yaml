# Blue only near this bank; further out it is the morning's light, and then paper.
shown: ground
depth: 150
effect: ripple
draw:
  - wash: M 760 166 R 860 150 1000 146 1250 156 1600 190 1760 204 L 1760 370 1200 330 900 290 760 230 Z
    colour: cream with cerulean 0.3
    into: cerulean with cobalt 0.12
    load: 0.3
    fade: 1.8
    toward: 101
    dry: 0.17
    wet: 0.05
    rough: 5
    reserve: 0.7
    ink: 0
    pencil: 0
  - {foliage: [860..1400, t(176 290), 60..150, t(2.5 7)], count: 26, turn: 1..3, dab: 10, loose: 0.35, colour: cerulean or cobalt with cerulean 0.5 or viridian with cerulean 0.5, load: t(0.14 0.34), reserve: 0, wet: 0..0.5, dry: 0.2..0.4, edge: 1}
  # The far bank, upside down and shaken by the current.
  - count: 7
    at: [t(830 880 905 1058 1128 1160 1280), t(156 150 149 146 152 154 164)]
    with:
      - {stroke: [-14..-5 * t(1.2 0.5), t(0 32), 5..14 * t(1.2 0.5), t(0 32)], count: 8, at: [-3..3, 0], width: 2..4, belly: 1, colour: shadow with viridian 0.4, load: t(0.42 0.14), reserve: 0, wet: 0.4, rough: 0.8}
  - {foliage: [880..1380, 190..290, 20..70, 1..2], count: 34, dab: 6, brush: lift, reserve: 0.9, dry: 0.35}
  - {stroke: [-16..-6, 0, 6..16, 0], count: 16, at: [t(850 1330) + -20..20, t(218 268 286 304) + -9..3], width: 0.9..1.8, belly: 1, bend: 0..0.15, colour: dusk with viridian 0.4, load: 0.55, reserve: 0, pencil: 0.3}
