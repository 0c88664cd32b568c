# They are over by the time the cow parsley comes.
shown: ground
until: 02-roots
depth: 604
parts:
  daffodil:
    - stem: 24..36
      lean: -14..14
      with:
        - {trace: 1.2, colour: viridian, into: sap, load: 0.9, pencil: 0}
        - on: 1
          with:
            - {petal: [0, 0, 0, -5], count: 5, turn: t(0 288), width: 3.6, colour: cream with gamboge 0.2..0.7, load: 0.7, reserve: 1, pencil: 0}
            - {oval: [-1, 0, 1.8, 1.8], colour: gamboge, into: amber, load: 1.2, ink: 0, pencil: 0}
  drift:
    - {foliage: [6, -2, 28, 6], dab: 5, loose: 0.8, colour: viridian, into: pine, load: 0.5, reserve: 0, wet: 0.4, pencil: 0}
    - {stroke: [-16..16, 1, -22..22, -28..-14], count: 14, width: 1.6..2.4, tip: 0.2, bend: -0.15..0.15, colour: viridian or pine, into: sap, load: 0.6..1, reserve: 0.6, pencil: 0}
    - {use: daffodil, count: 5, at: [t(-17 17), -3..3]}
draw:
  - {use: drift, count: 6, at: [t(62 236 300 396 428 372), t(594 504 500 590 574 606)], scale: t(0.9 0.75 0.75 1.15 0.85 0.9)}
  - {use: drift, count: 4, at: [t(1274 1540 1256 1232), t(520 596 772 790)], scale: t(0.75 0.9 1.25 1)}
  - {use: primrose, count: 6, at: [t(92 120 326 1262 1280 1270), t(590 598 698 640 648 796)], scale: 0.8..1, pencil: 0}
