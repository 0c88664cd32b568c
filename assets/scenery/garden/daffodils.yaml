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
  - {use: drift, count: 4, at: [t(70 290 356 384), t(590 494 612 596)], scale: t(0.9 0.65 1 0.8)}
  - {use: drift, count: 4, at: [t(1500 1536 1238 1214), t(560 580 690 836)], scale: t(0.75 0.9 0.9 1)}
  - {use: primrose, count: 3, at: [t(110 134 1420), t(590 596 590)], scale: 0.8..1, pencil: 0}
