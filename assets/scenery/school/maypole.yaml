# Plaited, with one red ribbon over.
page: 02-roots
at: [1340, 776]
scale: 1
spreads: [150, 170]
draw:
  - width: 4
    load: 1
    reserve: 0.9
    with:
      - {stroke: [-3, 0, 6, 6], count: 6, at: [0, t(-236 -146)], colour: azure}
      - {stroke: [6, 0, -3, 6], count: 6, at: [0, t(-230 -140)], colour: rose}
      - {stroke: [-3, 0, 6, 6], count: 6, at: [0, t(-224 -134)], colour: gamboge}
  - {line: M -3 -140 Q -12 -100 -7 -66, width: 3.4, tip: 0.5, colour: azure, load: 0.8, reserve: 0.9}
  - {line: M 5 -136 Q 10 -106 20 -84, width: 3.4, tip: 0.5, colour: gamboge, load: 0.9, reserve: 0.9}
  - {line: M -26 -230 L 2 -260 29 -230, brush: pen, colour: olive, width: 1}
  - along: M -28 -229 R -14 -236 14 -236 30 -229 14 -221 -14 -221 Z
    with:
      - {every: 8, upright: true, with: [{foliage: [0, 0, 7, 5], dab: 3, colour: sap, into: bottle, load: 1, pencil: 0.5}]}
      - {every: 10, upright: true, with: [{oval: [0, -3..3, 3.4, 3], colour: rose or white or white, load: 1, ink: 0}]}
  - {oval: [2, -266, 5, 5], colour: gamboge, into: amber, load: 1.1}
life:
  - seconds: 2.6
    frames: 12
    at: [28, -229]
    draw:
      - stem: 40
        lean: 102 + swing(-12 12)
        curl: swing(50 -50) + wave(40 -40)
        with:
          - {trace: 4.4, colour: scarlet, load: 1.1, reserve: 1}
          - {on: 1, with: [{stem: 44, curl: wave(-110 100), with: [{trace: 4.4, tip: 0.4, colour: scarlet, into: madder, load: 1.1, reserve: 1}]}]}
