# The lower town and the river, seen past the end of the school.
page: 02-roots
shown: ground
at: [0, 0]
depth: 10
parts:
  roof:
    - {wash: M -16 12 V 0 L -8 -11 0 0 V 12 Z, colour: white, into: cream, load: 0.4, wet: 0.2, ink: 0, pencil: 0.5}
    - {wash: M -8 -12 L 16 -12 24 0 23 10 H 0 V 0 Z, colour: cobalt with rose 0..0.7, into: cobalt with azure 0.3, toward: 90, load: 0.55..0.8, wet: 0.18, ink: 0, pencil: 0.55}
    - {stroke: [2..12, -11, 8, -18], width: 3, colour: violet, load: 0.6}
    - {stroke: [-8, 2, -8, 7], width: 2.6, colour: violet, load: 0.7}
draw:
  - {wash: M 110 496 R 160 486 230 492 360 470 420 490 L 380 600 110 600 Z, colour: cobalt with azure 0.4, into: cerulean with cream 0.4, toward: 90, load: 0.5, fade: 0.6, wet: 0.3, ink: 0, pencil: 0.35}
  - {wash: M 110 540 R 160 530 230 518 320 526 400 560 L 360 650 110 650 Z, colour: viridian with cerulean 0.6, into: meadow with cerulean 0.4, toward: 90, load: 0.55, wet: 0.3, ink: 0, pencil: 0.4}
  - {foliage: [t(110 320), 552..566, 26, 10], count: 6, dab: 6, colour: viridian with cobalt 0.6, load: 0.55, wet: 0.35, reserve: 0.5, pencil: 0.2}
  - {use: roof, count: 5, at: [t(150 300) + -6..6, 560..572], scale: 0.7..0.9}
  - {use: roof, count: 5, at: [t(130 290) + -8..8, 584..598], scale: 1..1.35}
  - {foliage: [t(110 300), 612..620, 36, 14], count: 5, dab: 7, colour: viridian with cerulean 0.3, into: bottle with cobalt 0.6, load: 0.6, wet: 0.3, reserve: 0.8, pencil: 0.25}
  - {oval: [96, t(526 590), 40, 30], count: 2, brush: drop, colour: cerulean with viridian 0..0.5, load: 0.3, dry: 0.3, rough: 12, pencil: 0}
