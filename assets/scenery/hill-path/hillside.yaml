# The shoulder of the hill, and the path that comes over it from the town to join the lane.
shown: ground
from: 02-roots
depth: 104
parts:
  bush:
    - {foliage: [14, 1, 26, 4], dab: 5, brush: shadow, colour: viridian with shadow 0.5, load: 0.4}
    - {foliage: [-8..8, t(-7 -14), t(20 11), 8], count: 3, dab: 5, loose: 0.55, colour: lime with viridian 0.3..0.8, into: viridian with cerulean 0.4, load: 0.5, mingle: 1, wet: 0.3, edge: 0.4, reserve: 0.9, pencil: 0.3}
    - {foliage: [6, -3, 14, 4], dab: 4, loose: 0.8, colour: pine, into: dusk with viridian 0.4, load: 0.4, reserve: 0, wet: 0.4}
draw:
  # A further ridge, blue with distance.
  - {wash: M -160 -6 R -100 -40 -30 -52 50 -38 130 -26 L 130 40 -160 70 Z, colour: cerulean with shadow 0.45, into: cerulean with lime 0.4, toward: 90, load: 0.36, fade: 0.4, reserve: 0.7, rough: 7, wet: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
  # Firm along the skyline, and lost where it runs into the town's hill.
  - {foliage: [t(270 310 290), t(44 110 190), 70, 44], count: 3, dab: 14, colour: lime with cream 0.3, into: viridian with cerulean 0.5, load: 0.3, reserve: 0.5, wet: 0.85, edge: 0, pencil: 0}
  - {wash: M -160 52 R -90 18 -10 -6 90 -22 180 -18 250 0 310 14 L 230 40 100 50 -160 120 Z, colour: lime with sap 0.3, into: lime with cream 0.5, toward: 80, load: 0.42, fade: 0.6, reserve: 0.9, rough: 4, wet: 0.1, dry: 0.2, ink: 0, pencil: 0.6}
  - wash: M -170 66 R -80 30 20 10 140 2 240 22 300 50 L 300 230 -170 290 Z
    colour: lime with cream 0.55
    into: sap with viridian 0.45
    load: 0.32
    fade: 1.1
    toward: 120
    mingle: 0.6
    reserve: 0.95
    rough: 10
    wet: 0.75
    edge: 0.1
    dry: 0.2
    ink: 0
    pencil: 0
    with:
      - {foliage: [0, 0, 22..52, 3..7], count: 34, inside: true, turn: -14..2, dab: 6, colour: sap or viridian or ochre, load: 0.12..0.3, reserve: 0, wet: 0.1..0.5, dry: 0.25}
      - {foliage: [0, 0, 20..46, 2..4], count: 14, inside: true, turn: -12..0, dab: 6, brush: lift, dry: 0.4}
      - {use: tuft, count: 30, inside: true, scale: 0.2..0.38}
      - {count: 14, inside: true, with: [{oval: [-12..12, -3..3, 1.1, 0.9], count: 6, colour: gamboge or white, load: 1, ink: 0, pencil: 0}]}
  # The side that is turned from the sun.
  - {foliage: [t(190 236 280), t(62 108 130), 46, 11], count: 3, turn: 14, dab: 9, loose: 0.5, brush: shadow, colour: viridian with cobalt 0.3, into: viridian, load: 0.26, wet: 0.5, dry: 0.2}
  - {use: bush, count: 6, at: [t(-128 -104 -92 -62 -44 -34), t(58 44 46 26 14 16)], scale: t(0.8 1.1 0.6 0.5 0.8 0.45), stretch: [0.8, 1.3]}
  - {use: bush, count: 3, at: [t(-112 -72 -40), t(268 258 270)], scale: t(1.5 1.9 1.2)}
  - {use: bush, count: 3, at: [t(236 270 306), t(4 16 126)], scale: t(0.55 0.85 1)}
