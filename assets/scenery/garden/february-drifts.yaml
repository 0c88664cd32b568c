# Snowdrops and aconites, in drifts under the trees and in the near corners.
shown: ground
from: 07-return
depth: 520
parts:
  snowdrops:
    - {foliage: [0, -6, 56, 15], dab: 6, loose: 0.7, colour: viridian with pine 0.35, into: viridian, load: 0.75, reserve: 0.5, wet: 0.45, pencil: 0}
    - {use: daisy, count: 26, at: [-48..48, t(-6 12)], scale: 0.7..1, stretch: [odd(-1 1), 1]}
  aconites:
    - {foliage: [0, 0, 40, 9], dab: 4, loose: 0.9, colour: sap, into: pine with sap 0.5, load: 0.7, reserve: 0.3, wet: 0.3, pencil: 0}
    - {oval: [-36..36, -9..6, 3, 2.6], count: 22, colour: gamboge, into: gamboge, load: 1.05, ink: 0, pencil: 0}
draw:
  - {use: snowdrops, count: 7, at: [t(250 330 420 30 1400 1490 1330), t(512 548 506 570 516 506 548)], scale: 0.85..1}
  - {use: aconites, count: 7, at: [t(310 400 130 1360 1310 170 1420), t(512 566 596 586 612 836 850)], scale: t(0:0.9 0.7:1 1:1.4)}
  - {use: snowdrops, count: 5, at: [t(40 90 1540 1440 1510), t(770 838 770 790 840)], scale: t(1.3 1.7 1.3 1.2 1.7)}
