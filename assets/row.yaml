# The companion along the foot of the screen. Its controls lie to the right of the last plot.
bed:
  corners: [[24, 0], [1336, 0], [1336, 30], [24, 30]]
  plant_scale: 0.54

view: [[0, -112], [1600, 48]]

# Each plot's wash runs into the next, and makes one long border.
soil:
  - flat: true
    draw:
      - {box: [-122, -74, 244, 34], round: 16, colour: sap with lime 0.5, into: lime, load: 0.35, wet: 0.7, rough: 5, ink: 0}
      - {box: [-104, -50, 208, 104], round: 22, colour: sienna with umber 0.6, into: sepia with dusk 0.3, load: 0.95, grain: 0.9, wet: 0.15, rough: 3, ink: 0}
      - {foliage: [0, 6, 80, 30], dab: 9, loose: 0.4, colour: sepia, into: umber, load: 0.35, dry: 0.3, grain: 0.8}
      - {line: M -108 58 R -40 61 40 57 108 59, width: 9, colour: ochre with sienna 0.4, into: umber, load: 0.9, reserve: 0.8, dry: 0.2}
