# Clipped box, lighter and squarer than a thicket, so that what the player made stands out.
parts:
  top:
    - {foliage: [0, 0, 20, 16], dab: 6, loose: 0.55, colour: viridian with sap 0.5, into: viridian with dusk 0.35, load: 1.3, mingle: 0.7, reserve: 1, edge: 0.15, wet: 0.2}
    - {leaf: [0, 0, 0, -7], count: 15, at: [fan(-18 18), t(-11 14)], turn: -90..90, width: 3.8, colour: viridian with lime 0..0.4 or pine or viridian with cerulean, load: 0.9..1.4, reserve: 0.8}
  flank:
    - {foliage: [0, 0, 21, 9], dab: 5, loose: 0.4, colour: pine, into: indigo, load: 1.6, reserve: 1, edge: 0.2}

stands:
  painted:
    - turn: -9..9
      scale: 0.94..1.08
      draw:
        - {box: [-22, -21, 45, 46], round: 12, colour: pine, into: indigo, load: 1.6, toward: 80, rough: 2.5, ink: 0}
        - {use: flank, at: [1, 16]}
        - {use: top, at: [-1, -6], scale: 1.08}
  plain:
    - {size: [40, 40], round: 2, colours: ["4f7a52"]}

joins:
  - painted:
      - turn: -5..5
        draw: [{use: flank, at: [0, 15]}, {use: top, at: [0, -6]}]
    plain:
      - {size: [22, 28], colours: ["4f7a52"]}
  - painted:
      - turn: -8..8
        draw: [{use: flank, at: [15, 0], turn: 90}, {use: top, at: [-2, -5], stretch: [0.95, 1.4]}]
    plain:
      - {size: [28, 22], colours: ["4f7a52"]}
