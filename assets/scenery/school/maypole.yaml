# Plaited, with one red ribbon over.
page: 02-roots
at: [1364, 752]
scale: 0.92
spreads: [150, 190]
draw:
  - {use: noon-shadow, at: [24, 2], stretch: [1.3, 0.9]}
  - {line: M 0 0 L 2 -262, width: 9, tip: 0.65, colour: white, into: cream, load: 0.3, reserve: 1, ink: 0.45, pencil: 0.9}
  - width: 4
    load: 1
    reserve: 0.9
    with:
      - {stroke: [-3, 0, 6, 6], count: 6, at: [0, t(-236 -146)], colour: azure}
      - {stroke: [6, 0, -3, 6], count: 6, at: [0, t(-230 -140)], colour: rose}
      - {stroke: [-3, 0, 6, 6], count: 6, at: [0, t(-224 -134)], colour: gamboge}
  - width: 3.6
    load: 0.9
    reserve: 0.95
    dry: 0.1
    belly: 0.4
    with:
      - {line: M -20 -226 Q -26 -110 -74 -6, colour: white, into: azure}
      - {line: M -10 -222 Q -12 -90 -38 12, colour: gamboge, into: amber}
      - {line: M 13 -222 Q 16 -90 42 12, colour: rose with white 0.3, into: rose with scarlet 0.3}
      - {line: M 23 -226 Q 30 -110 76 -4, colour: cream, into: gamboge}
  - {line: M -26 -230 L 2 -260 29 -230, brush: pen, colour: olive, width: 1}
  - along: M -28 -229 R -14 -236 14 -236 30 -229 14 -221 -14 -221 Z
    with:
      - {every: 8, upright: true, with: [{foliage: [0, 0, 7, 5], dab: 3, colour: sap, into: bottle, load: 1, pencil: 0.5}]}
      - {every: 10, upright: true, with: [{oval: [0, -3..3, 3.4, 3], colour: rose or white or white, load: 1, ink: 0}]}
  - {oval: [2, -266, 5, 5], colour: gamboge, into: amber, load: 1.1}
  - {use: tuft, count: 2, at: [t(-6 8), 3], scale: 0.7}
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
