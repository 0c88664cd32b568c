# By late spring the grass has run out to the borders, and nobody has cut it.
shown: ground
from: 02-roots
depth: 431
parts:
  buttercups:
    - {foliage: [4, -1, 34..56, 7..11], dab: 6, loose: 0.7, colour: sap, into: viridian, load: 0.26, fade: 1.6, reserve: 0, wet: 0.45}
    - {use: tuft, count: 4, at: [-32..32, -3..6], scale: 0.8..1.6}
    - {oval: [-34..34, -24..-4, 2..3, 1.7..2.4], count: 5..12, colour: gamboge, into: amber, load: 1.15, edge: 0.9, ink: 0, pencil: 0}
draw:
  - {foliage: [t(1450 1500 1560 1470 170), t(650 720 790 850 850), 110, 34], count: 5, dab: 15, loose: 0.3, colour: lime with cream 0.3, into: sap with viridian 0.5, load: 0.32, mingle: 1, reserve: 0.8, dry: 0.15, wet: 0.15, pencil: 0}
  - {foliage: [odd(110 1500) + -50..50, t(560 850), 80..120, 16..28], count: 26, turn: -3..3, dab: 15, loose: 0.4, colour: lime with cream 0.3, into: sap with viridian 0.5, load: 0.34, mingle: 1, reserve: 0.8, rough: 7, dry: 0.22, wet: 0.15, edge: 0.7, pencil: 0}
  - {foliage: [t(60 1540) + -40..40, 874..892, 100..150, 12..18], count: 11, dab: 14, loose: 0.45, colour: lime with cream 0.3, into: sap with viridian 0.5, load: 0.34, mingle: 1, reserve: 0.8, rough: 7, dry: 0.22, wet: 0.15, edge: 0.7, pencil: 0}
  - {foliage: [odd(60 1560) + -170..170, t(490 880), 50..110, 6..14], count: 10, turn: -4..4, dab: 11, colour: sap or viridian or gamboge, into: sap, load: 0.14..0.28, reserve: 0, rough: 6, wet: 0.05..0.55, dry: 0.15..0.5, edge: 0.9}
  - {use: buttercups, count: 3, at: [t(60 140 270), t(600 606 618)]}
  - {use: buttercups, count: 3, at: [t(1570 1490 1270), t(584 600 800)]}
  - {use: buttercups, count: 3, at: [t(560 900), 892], scale: 0.8}
