# The nave: tiles and wall in the school's shade, low in tone so that the tower tells.
page: 02-roots
shown: ground
at: [0, 0]
depth: 595
draw:
  - {wash: M 790 630 V 506 H 930 V 630 Z, colour: indigo with violet 0.4, into: dusk with violet 0.5, toward: 0, load: 1.25, fade: 0.85, wet: 0.15, grain: 0.7, ink: 0}
  - {wash: M 800 516 L 826 462 930 450 V 510 Z, colour: plum with dusk 0.5, into: brick with plum 0.35, toward: -10, load: 1.2, fade: 0.7, wet: 0.15, dry: 0.12, rough: 3, ink: 0}
  - {line: M 840 518 L 926 513, width: 7, brush: dark, load: 0.7, reserve: 0, wet: 0.3, pencil: 0}
  - {use: town-lancet, count: 2, at: [t(858 882), 580], scale: 1.6}
