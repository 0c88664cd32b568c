# Beds of dark leaves in the two near corners, for whatever stands there to be seen against.
shown: ground
depth: 720
parts:
  currant:
    - {foliage: [8, -22, 52, 28], dab: 9, loose: 0.7, colour: viridian with pine 0.5, into: pine with indigo 0.45, load: 0.75, fade: 1.5, toward: 80, reserve: 0.7, wet: 0.35, pencil: 0}
    - {use: leaf-mass, count: 2, at: [t(-18 14), t(-40 -48)], scale: 0.55..0.7}
    - {use: loose-leaf, count: 16, at: [-50..50, -72..-14], colour: sap or lime or viridian, load: 0.6..1, pencil: 0}
draw:
  - {foliage: [t(150 190 1440 1410), t(778 836 764 822), t(104 90 124 120), t(26 10 26 12)], count: 4, dab: 7, loose: 0.3, colour: viridian with sap 0.3, into: pine with dusk 0.3, load: 0.32, fade: 1.3, mingle: 1, reserve: 0, wet: 0.4, edge: 0.8, pencil: 0}
  - {use: currant, count: 2, at: [t(92 150), t(764 744)], scale: t(0.95 0.8)}
  - {use: currant, count: 3, at: [t(1380 1440 1504), t(742 712 730)], scale: t(0.8 1.05 0.9)}
