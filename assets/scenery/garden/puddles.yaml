# Puddles with the sky in them, and leaves drifted against whatever stopped them.
shown: ground
from: 04-storm
until: 05-depth
depth: 489
parts:
  # 130 across.
  puddle:
    - {foliage: [2, 1, 76, 16], dab: 5, loose: 0.7, colour: umber with pine 0.4, load: 0.4, reserve: 0, wet: 0.5, edge: 0.1, pencil: 0}
    - {wash: M -66 0 R -48 -7 -22 -5 -4 -12 34 -13 36 -6 68 -2 50 5 22 5 26 12 -14 13 -24 7 -50 7 Z, colour: slate with dusk 0.4, into: cerulean with white 0.4, load: 0.75, fade: 0.5, toward: 90, rough: 3, wet: 0.15, edge: 0.6, ink: 0, pencil: 0.4}
    - {stroke: [t(-40 -8), t(1 6), t(6 34), t(1 6)], count: 2, width: 2.6, belly: 1, colour: cream, load: 0.5, reserve: 0.95, pencil: 0}
    - {use: fallen-leaf, count: 2, at: [-50..50, -6..8]}
    - {use: tuft, count: 3, at: [t(-56 -10 50), t(9 17 8)], scale: 0.6}
  drift:
    - {foliage: [4, 2, 62, 10], dab: 6, loose: 0.8, colour: sepia with madder 0.3, load: 0.5, reserve: 0, wet: 0.3, pencil: 0}
    - {foliage: [0, -2, 54, 9], dab: 5, loose: 1, colour: ochre with amber 0.4, into: sienna with umber 0.3, load: 0.8, mingle: 1, reserve: 0.9, pencil: 0}
    - {use: fallen-leaf, count: 20, at: [-40..40 + -36..36, -9..7 + -6..6], scale: 0.7..1.15}
  ring:
    - {line: M -12 0 R -8 -2.4 0 -3.2 8 -2.4 12 0 8 2.4 0 3.2 -8 2.4 Z, width: 1, colour: white, reserve: 0.9}
draw:
  - {use: puddle, count: 5, at: [t(250 110 1270 850 1330), t(800 650 768 474 846)], stretch: [t(0.7 1.15 -0.7 0.6 1.15), t(0.9 1.3 1.1 0.6 1.3)]}
  - {use: drift, count: 8, at: [t(250 340 440 1400 1490 80 1540 190), t(512 520 496 508 520 570 660 868)], scale: t(1 1.1 0.7 0.9 1 0.9 0.9 1.1)}
  - {use: drift, count: 4, at: [t(390 640 1010 1190), 872], stretch: [t(1.2 0.8 1.3 0.8), 0.8]}
  - {use: fallen-leaf, count: 130, at: [odd(190 1410) + -170..170, 520..870], scale: 0.6..1.1}
  - {use: fallen-leaf, count: 22, at: [420..1180, 490..850], scale: 0.6..0.8}
life:
  - {seconds: 2.6, count: 2, at: [t(98 128), t(652 644)], scale: phase(0.15 1.3), opacity: phase(0 1 0.6 0), draw: [{use: ring}]}
  - {seconds: 3.1, count: 2, at: [t(1312 1356), t(848 842)], scale: phase(0.15 1.3), opacity: phase(0 1 0.6 0), draw: [{use: ring}]}
  - {seconds: 3.7, at: [1268, 767], scale: phase(0.15 1.1), opacity: phase(0 1 0.6 0), draw: [{use: ring}]}
  - {seconds: 2.9, at: [420, phase(0:336 0.7:338 0.85:390 1:490)], opacity: phase(0 1 1 1 1 1 0), draw: [{oval: [0, 0, 1.3, 2.4], colour: white, ink: 0.3}]}
