# Rain, scratched out of the dry wash.
page: 04-storm
at: [0, 0]
shown: ground
depth: 900
draw:
  - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 260, at: [130..1520, 70..720], scale: 0.6..1.7, dry: 0.25, edge: 0}
life:
  - seconds: 2.6
    at: [phase(240 190), phase(180 298)]
    opacity: wave(0 1)
    draw:
      - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 6, at: [-50..50, -40..40], scale: 0.6..1.7, dry: 0.25, edge: 0}
  - seconds: 2.9
    at: [phase(720 670), phase(150 268)]
    opacity: wave(0 1)
    draw:
      - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 6, at: [-50..50, -40..40], scale: 0.6..1.7, dry: 0.25, edge: 0}
  - seconds: 3.2
    at: [phase(1150 1100), phase(130 248)]
    opacity: wave(0 1)
    draw:
      - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 6, at: [-50..50, -40..40], scale: 0.6..1.7, dry: 0.25, edge: 0}
  - seconds: 3.5
    at: [phase(1370 1320), phase(440 558)]
    opacity: wave(0 1)
    draw:
      - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 6, at: [-50..50, -40..40], scale: 0.6..1.7, dry: 0.25, edge: 0}
  - seconds: 3.8
    at: [phase(740 690), phase(440 558)]
    opacity: wave(0 1)
    draw:
      - {stroke: [0, 0, -17, 40], colour: moonlit, load: 0.6, width: 0.7..1.5, belly: 0.9, reserve: 0.25..0.5, pencil: 0, count: 6, at: [-50..50, -40..40], scale: 0.6..1.7, dry: 0.25, edge: 0}
