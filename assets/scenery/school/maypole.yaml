page: 02-roots
at: [648, 66]
scale: 0.5
depth: 86
spreads: [90, 95]
draw:
  - {foliage: [4, 1, 44, 8], dab: 6, loose: 0.7, colour: lime, into: sap, load: 0.5, reserve: 0.5, wet: 0.35, pencil: 0}
  - {stroke: [2, 0, 56, 5], width: 4, tip: 0.4, brush: shadow}
  - {line: M 0 0 L 1 -176, width: 6.5, tip: 0.65, colour: white, into: cream, load: 0.3, reserve: 1, ink: 0.4, pencil: 0.9}
  - width: 2.6
    load: 0.95
    reserve: 0.9
    with:
      - {stroke: [-3, 0, 4, 5], count: 5, at: [0, t(-148 -88)], colour: cobalt}
      - {stroke: [4, 0, -3, 5], count: 5, at: [0, t(-143 -83)], colour: scarlet with rose 0.4}
      - {stroke: [-3, 0, 4, 5], count: 5, at: [0, t(-138 -78)], colour: gamboge}
  - width: 3.2
    load: 0.85
    reserve: 0.9
    dry: 0.14
    belly: 0.3
    with:
      - {line: M -14 -150 Q -18 -70 -42 -4, colour: cobalt, into: cerulean}
      - {line: M -7 -148 Q -8 -60 -22 4, colour: gamboge, into: amber}
      - {line: M 8 -148 Q 9 -60 22 4, colour: rose, into: plum}
      - {line: M 15 -150 Q 18 -70 41 -3, colour: gamboge with lime 0.5, into: sap}
  - {line: M -19 -154 L 1 -174 20 -154, brush: pen, colour: olive}
  - along: M -20 -153 R -10 -158 10 -158 21 -153 10 -147 -10 -147 Z
    with:
      - {every: 6, upright: true, with: [{foliage: [0, 0, 5, 3.6], dab: 3, colour: sap, into: pine, load: 0.8, pencil: 0.5}]}
      - {every: 8, upright: true, with: [{oval: [0, -2..2, 2.6, 2.4], colour: rose or white or gamboge, load: 1, ink: 0}]}
  - {oval: [1, -179, 4, 4], colour: gamboge, into: amber, load: 1.1}
  - {use: tuft, count: 3, at: [t(-40 40), t(0 5 1)], scale: 0.5}
life:
  - seconds: 2.6
    frames: 12
    at: [18, -153]
    draw:
      - stem: 36
        lean: 92 + swing(-12 12)
        curl: swing(50 -50) + wave(40 -40)
        with:
          - {trace: 3.6, colour: scarlet, load: 1.1, reserve: 1}
          - {on: 1, with: [{stem: 40, curl: wave(-110 100), with: [{trace: 3.6, tip: 0.4, colour: scarlet, into: madder, load: 1.1, reserve: 1}]}]}
