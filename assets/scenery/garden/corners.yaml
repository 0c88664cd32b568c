# Beds of dark leaves in the two near corners, for whatever stands there to be seen against.
shown: ground
depth: 720
parts:
  currant:
    - {foliage: [8, -22, 52, 28], dab: 9, loose: 0.7, colour: viridian with pine 0.5, into: pine with indigo 0.45, load: 0.65, fade: 1.5, toward: 80, reserve: 0.7, wet: 0.35, pencil: 0}
    - {use: leaf-mass, count: 2, at: [t(-18 14), t(-40 -48)], scale: 0.55..0.7}
    - {use: loose-leaf, count: 16, at: [-50..50, -72..-14], colour: sap or lime or viridian, load: 0.6..1, pencil: 0}
draw:
  - {foliage: [t(130 170 1470 1430), t(800 846 790 836), t(130 120 150 140), t(44 22 44 24)], count: 4, dab: 13, loose: 0.55, colour: viridian with sap 0.3, into: pine with dusk 0.3, load: 0.36, fade: 1.3, mingle: 1, reserve: 0, wet: 0.4, edge: 0.8, pencil: 0}
  - {use: currant, count: 3, at: [t(10 60 120), t(810 778 760)], scale: t(1.1 1.15 0.85)}
  - {use: currant, count: 4, at: [t(1420 1500 1560 1620), t(742 722 770 810)], scale: t(0.85 1.1 1.2 1.1)}
