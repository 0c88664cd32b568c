shown: ground
depth: 150
draw:
  - wash: M 640 160 R 800 146 1000 142 1250 152 1600 186 L 1600 370 1200 330 900 290 640 220 Z
    colour: cerulean with cream 0.45
    into: cerulean with dusk 0.3
    load: 0.42
    fade: 1.75
    toward: 80
    dry: 0.2
    rough: 3
    reserve: 0.9
    ink: 0
    pencil: 0.3
    with:
      - {stroke: [-60..-16, 0, 16..60, 0], count: 60, inside: true, width: 2..6, belly: 1, colour: cerulean with dusk 0..0.6 or viridian, load: 0.2..0.45, reserve: 0, dry: 0.2, rough: 1.4}
      - {stroke: [-40..-8, 0, 8..40, 0], count: 60, inside: true, width: 1..2.6, belly: 1, brush: lift, reserve: 0.9, pencil: 0.35}
