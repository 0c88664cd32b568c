# The apple tree's shade falls across what stands under it, and dark grass closes the corners.
shown: ground
depth: 880
parts:
  clump:
    - {foliage: [6, -2, 34..50, 7..10], dab: 7, loose: 0.7, colour: viridian with sap 0.4, into: pine with dusk 0.25, load: 0.4, fade: 1.5, reserve: 0, wet: 0.45}
    - {stroke: [-22..22, 2, -30..36, -34..-12], count: 16, width: 1.6..3, tip: 0.1, bend: -0.3..0.3, colour: pine or pine with indigo 0.3 or olive, into: sap, load: 0.7..1.2, reserve: 0.3, pencil: 0.35}
    - {use: daisy, count: 0..4, at: [-26..26, 0], scale: 0.8..1.2}
draw:
  - {foliage: [t(150 270 350), t(540 566 528), t(120 110 70), t(44 26 18)], count: 3, turn: 6, dab: 19, loose: 0.7, colour: cobalt with viridian 0.4, into: viridian, load: 0.2, reserve: 0, wet: 0.35, edge: 0.9}
  - {use: clump, count: 2, at: [t(296 1176), t(862 866)], scale: 0.75}
