# Beds of dark leaves in the two near corners, for whatever stands there to be seen against.
shown: ground
until: 05-depth
depth: 720
parts:
  currant:
    - {foliage: [8, -22, 52, 28], dab: 9, loose: 0.7, colour: viridian with pine 0.5, into: pine with indigo 0.45, load: 0.55, fade: 1.5, toward: 80, reserve: 0.7, wet: 0.35, pencil: 0}
    - {use: leaf-mass, count: 2, at: [t(-18 14), t(-40 -48)], scale: 0.55..0.7}
    - {use: loose-leaf, count: 8, at: [-50..50, -72..-14], colour: sap or lime or viridian, load: 0.6..1, pencil: 0}
draw:
  # One pool of shade under each group.
  - {oval: [t(176 1420), t(812 826), t(128 150), t(36 32)], count: 2, colour: viridian with sap 0.2, into: viridian with dusk 0.35, load: 0.4, mingle: 1, reserve: 0, wet: 0.55, edge: 0.7, rough: 16, ink: 0, pencil: 0}
  - {use: currant, count: 3, at: [t(84 130 196), t(790 752 752)], scale: t(0.95 1.15 0.7)}
  - {use: currant, count: 2, at: [t(1540 1512), t(800 832)], scale: t(0.8 0.7)}
