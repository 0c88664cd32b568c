# The loft: its floor, the collar that serves as a shelf, and the roofs, cut through.
page: shed
shown: always
depth: 80
parts:
  onion:
    - {wash: M 0 -12 Q 3 -7 8 -4 C 14 8 -14 8 -8 -4 Q -3 -7 0 -12 Z, colour: ochre with gamboge 0.3, into: sienna with brick 0.3, load: 0.75, fade: 1.3, shade: 4, ink: 0.4}
  # Hung by the stalks to dry, with its flowers in the caller's colour.
  bunch:
    - {foliage: [14, 62, 17, 26], dab: 7, brush: shadow, load: 0.3}
    - {line: M 0 0 V 22, width: 1.2, colour: umber, load: 0.9}
    - {stroke: [t(3 -3), 14, t(-16 16), 58..76], count: 9, width: 1.3, colour: olive, into: sap, load: 0.9}
    - {leaf: [0, 0, 0, 12..18], count: 14, at: [-9..9, 30..52], turn: -30..30, width: 4.4, colour: sap or viridian or olive, into: pine, load: 0.7, reserve: 0.8}
    - {foliage: [t(-17 17), 64..78, 4, 9], count: 7, dab: 3, loose: 0.7, load: 0.85, reserve: 0.9}
    - {stroke: [-4, 24, 4, 24], width: 4, colour: ochre, load: 0.9, reserve: 1}
  apple-tray:
    - {oval: [t(-34 34), -19 + -2..1, 7.6, 7], count: 6, colour: gamboge or lime or amber, into: scarlet with rose 0.4, load: 0.75, shade: 3, ink: 0.3}
    - {box: [-46, -17, 92, 17], brush: wood, colour: ochre with umber 0.5, load: 1, shade: 4}
    - {stroke: [-38, -8, 38, -8], width: 2, belly: 0.6, brush: dark, load: 0.8}
  flag:
    - {wash: M -8 0 H 8 L 0 18 Z, colour: rose or cream or viridian or ochre or cerulean, load: 0.7..0.9, ink: 0.2}
  tile:
    - {box: [-15, -5, 30, 10], round: 3, brush: clay, colour: brick or sienna or rose with sienna 0.5, load: 0.55..0.9, ink: 0.35}
  rafter:
    - {trace: 17, colour: ochre with sienna 0.4, into: umber, load: 0.85, reserve: 1, rough: 2, ink: 0.3}
draw:
  - {wash: M 470 308 H 1130 L 1168 344 H 432 Z, colour: umber with plum 0.3, into: ochre with sienna 0.3, toward: 90, load: 1, fade: 0.85, grain: 0.4, rough: 2, ink: 0}
  - {glow: [830, 328, 150, 18], colour: gamboge with cream 0.5, load: 0.6, reserve: 0.7}
  - {stroke: [t(490 1110), 309, t(456 1144), 343], count: 19, brush: pen, load: 0.5, width: 1.1}
  - {line: M 470 310 V 216 L 606 114 800 70 994 114 1130 216 V 310, width: 8, colour: sepia with indigo 0.3, load: 1.2, reserve: 0.9, rough: 2}
  - {line: M 470 216 L 436 208 M 606 114 L 592 94 M 994 114 L 1008 94 M 1130 216 L 1164 208 M 538 165 L 512 152 M 1062 165 L 1088 152 M 702 92 L 694 70 M 898 92 L 906 70, width: 8, colour: sienna, into: umber, load: 1.1, reserve: 1}
  - {oval: [t(540 700 1050), t(270 140 260), 60, 36], count: 3, brush: drop, colour: dusk, into: viridian, load: 0.35, wet: 0.55, edge: 0.9, rough: 20}
  # Bunting from some fete.
  - {line: M 590 212 Q 700 246 812 212 Q 940 250 1080 212, width: 1.3, colour: cream, load: 0.7, reserve: 0.9}
  - {use: flag, count: 8, at: [t(606 796), t(216 226 229 226 216)], turn: t(14 -14)}
  - {use: flag, count: 10, at: [t(830 1062), t(217 228 231 228 217)], turn: t(14 -14)}
  - {line: M 1126 262 Q 1112 240 1088 216 M 1126 244 Q 1116 228 1104 216 M 1126 216 L 1104 236 M 1126 216 L 1117 250, width: 0.7, colour: cream, load: 0.5, reserve: 0.6}
  - {box: [490, 210, 620, 14], colour: indigo, load: 0.45, reserve: 0, wet: 0.5}
  - {wash: M 490 198 Q 800 195 1110 198 L 1126 212 Q 800 208 474 212 Z, colour: ochre with sienna 0.4, into: umber, toward: 90, load: 0.9, rough: 2, ink: 0.35}
  - {foliage: [510, 330, 56, 8], dab: 5, loose: 0.6, colour: ochre with gamboge 0.3, into: sienna, load: 0.9, reserve: 1}
  - {stroke: [-8, 0, 8, 0], count: 26, at: [456..600, 320..340], turn: -50..50, width: 1.2, colour: ochre or gamboge, load: 0.9, reserve: 0.9}
  - {use: apple-tray, count: 2, at: [t(590 1012), 198], scale: t(0.62 0.56)}
  - {box: [440, 360, 720, 34], colour: indigo, load: 0.6, fade: 0.2, toward: 90, reserve: 0, wet: 0.5, ink: 0}
  - {box: [t(478 1108), 360, 14, 13], count: 10, colour: sienna, into: sepia, load: 1.1}
  - {wash: M 420 343 R 620 341 800 344 1000 341 1180 343 L 1180 363 R 1000 361 800 364 620 361 420 363 Z, colour: ochre with sienna 0.3, into: sienna with umber 0.4, load: 0.85, toward: 0, grain: 0.4, rough: 2, ink: 0.35}
  - {stroke: [-70..-30, 0, 30..70, -1..1], count: 8, at: [t(510 1090), 347..359], width: 1.2, belly: 1, colour: sepia, load: 0.6, reserve: 0, dry: 0.35}
  - {along: M 12 350 L 428 221, with: [{use: rafter}]}
  - {along: M 1588 350 L 1172 221, with: [{use: rafter}]}
  - {along: M 404 222 L 586 86 800 38, with: [{use: rafter}]}
  - {along: M 1196 222 L 1014 86 800 38, with: [{use: rafter}]}
  - {use: tile, count: 21, at: [t(20 416), t(338 214)], turn: -10 + -2..2}
  - {use: tile, count: 21, at: [t(1580 1184), t(338 214)], turn: 10 + -2..2}
  - {use: tile, count: 11, at: [t(404 574), t(209 82)], turn: -30 + -2..2}
  - {use: tile, count: 11, at: [t(1196 1026), t(209 82)], turn: 30 + -2..2}
  - {use: tile, count: 10, at: [t(594 786), t(73 30)], turn: -6 + -2..2}
  - {use: tile, count: 10, at: [t(1006 814), t(73 30)], turn: 6 + -2..2}
  - {oval: [800, 34, 13, 9], brush: clay, load: 0.9}
  - {foliage: [0, 0, 20, 6], at: [t(120 330 500), t(304 238 135)], count: 3, turn: t(-17 -17 -36), dab: 4, loose: 0.7, colour: lime, into: olive, load: 0.9, reserve: 1}
  - {use: bunch, at: [1196, 268], scale: 0.62, colour: cobalt with plum 0.3}
  - {use: bunch, at: [1228, 277], scale: 0.7, colour: gamboge with ochre 0.4}
  - {use: bunch, at: [1262, 287], scale: 0.62, colour: rose with madder 0.3}
  - {line: M 404 268 V 370, width: 1.8, colour: ochre, load: 1, reserve: 1}
  - {use: onion, count: 8, at: [odd(398 410), t(304 378)], turn: odd(20 -20), scale: 0.85..1.05}
  # A cat has the warm side of the roof.
  - at: [1330, 260]
    turn: 17
    with:
      - {line: M 20 -5 Q 40 -4 36 18, width: 6, colour: amber, into: sienna, load: 0.9, reserve: 1, ink: 0.3}
      - {wash: M -30 0 Q -36 -10 -31 -18 L -31 -28 -24 -22 -18 -22 -12 -28 -11 -18 C 4 -30 30 -24 26 0 Z, colour: amber with cream 0.4, into: sienna, load: 0.9, shade: 4, ink: 0.5}
      - {stroke: [t(-2 16), t(-22 -23 -19), t(0 16), -10], count: 4, width: 2.6, tip: 0.2, brush: glaze, colour: brick, load: 0.6}
      - {line: M -29 -13 q 2 2 4 0 M -20 -13 q 2 2 4 0, brush: pen, width: 1}
