# Docks and dark grass close the corners, and grow over the feet of what stands there.
shown: ground
until: 05-depth
depth: 880
parts:
  clump:
    - {foliage: [6, -2, 34..50, 7..10], dab: 7, loose: 0.7, colour: viridian with sap 0.4, into: pine with dusk 0.25, load: 0.4, fade: 1.5, reserve: 0, wet: 0.45}
    - {stroke: [-22..22, 2, -30..36, -34..-12], count: 16, width: 1.6..3, tip: 0.1, bend: -0.3..0.3, colour: pine or pine with indigo 0.3 or olive, into: sap, load: 0.7..1.2, reserve: 0.3, pencil: 0.35}
    - {use: daisy, count: 0..4, at: [-26..26, 0], scale: 0.8..1.2}
  dock:
    - {foliage: [4, -6, 36, 12], dab: 7, loose: 0.7, colour: pine, into: indigo, load: 0.7, reserve: 0, wet: 0.45, pencil: 0}
    - {leaf: [0, 0, 0, -52..-30], count: 8, turn: fan(-78 78), width: 12..17, bend: fan(-0.2 0.2), colour: pine or pine with indigo 0.3 or viridian, into: sap, load: 0.7..1.1, fade: 0.7, reserve: 0.85, wet: 0.12, pencil: 0.2}
draw:
  - {use: clump, count: 3, at: [t(80 128 180), t(832 836 850)], scale: t(0.8 0.6 0.45)}
  - {use: clump, count: 2, at: [t(1352 1530), t(850 852)], scale: t(0.55 0.7)}
  - {use: dock, count: 2, at: [t(60 1552), t(830 836)], scale: 0.9}
