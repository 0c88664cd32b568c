# The studio's swatch sheet. Each column paints each row's `mark`, about the middle of a cell that
# is 150 wide and 84 high.
rows:
  - {name: wash, parts: {mark: [{wash: M -52 -20 R -10 -30 44 -24 52 14 4 28 -46 22 Z}]}}
  - {name: oval, parts: {mark: [{oval: [0, 0, 46, 27]}]}}
  - {name: stroke, parts: {mark: [{stroke: [-54, 4, 54, -8], width: 24, tip: 0.4, bend: 0.15}]}}
  - {name: line, parts: {mark: [{line: M -54 14 R -24 -18 6 14 32 -14 54 4, width: 10, belly: 0.7}]}}
  - {name: leaf, parts: {mark: [{leaf: [-54, 8, 54, -10], width: 38, bend: 0.12, teeth: 0.3}]}}
  - {name: petal, parts: {mark: [{petal: [-46, 4, 46, -4], width: 50, widest: 0.62, veins: 0.5}]}}
  - {name: foliage, parts: {mark: [{foliage: [0, 0, 46, 26], dab: 7}]}}
  - {name: glow, parts: {mark: [{glow: [0, 0, 62, 38]}]}}
columns:
  - {name: plain, draw: [{use: mark, colour: cerulean, into: cerulean, load: 0.6, ink: 0}]}
  - {name: mingled, draw: [{use: mark, colour: rose, into: ochre, load: 0.7, toward: 0, ink: 0}]}
  - {name: wet, draw: [{use: mark, colour: sap, into: cerulean, load: 0.7, wet: 0.6, ink: 0}]}
  - {name: dry, draw: [{use: mark, colour: sienna, into: umber, dry: 0.6, ink: 0}]}
  - {name: granulated, draw: [{use: mark, colour: indigo, into: slate, load: 0.55, grain: 1, ink: 0}]}
  - {name: rough, draw: [{use: mark, colour: olive, into: ochre, load: 0.6, rough: 4, edge: 1, ink: 0}]}
  - {name: inked, draw: [{use: mark, colour: ochre, into: cream, load: 0.6, ink: 0.8, shade: 9}]}
  - name: glazed
    draw:
      - {use: mark, at: [-8, -5], scale: 0.85, brush: glaze, colour: rose, into: rose, load: 0.55}
      - {use: mark, at: [10, 6], scale: 0.85, brush: glaze, colour: cerulean, into: cerulean, load: 0.55}
