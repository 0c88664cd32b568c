# The rafters and the tie beam. The string is for rosettes.
page: shed
shown: ground
depth: 236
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
draw:
  - {line: M 470 252 L 850 112 1230 252, width: 15, colour: sepia with indigo 0.3, into: sepia, load: 1.4, reserve: 0.9, rough: 3}
  - {line: M 470 250 L 150 224 M 1230 250 L 1456 215 M 660 180 L 470 112 M 1040 180 L 1082 96 M 850 112 L 822 72, width: 13, tip: 1.5, colour: sepia, into: sepia with plum 0.3, load: 1.3, reserve: 0.7, wet: 0.15, rough: 3}
  - {stroke: [t(196 346 1314 1424), t(228 241 239 221), t(560 810 866 1090), t(86 68 72 90)], count: 4, width: 20, colour: umber with sienna 0.3, into: sepia with plum 0.3, load: 1.25, fade: 1, reserve: 0.95, grain: 0.4, rough: 3}
  # The roof runs out into damp paper.
  - {wash: M 400 78 R 600 54 820 46 1060 70 1240 84 1180 100 1080 108 980 82 860 90 740 82 620 84 500 114 400 88 Z, colour: cobalt with plum 0.3, into: rose with umber 0.4, load: 0.4, toward: 0, reserve: 0.95, wet: 0.55, edge: 0.9, rough: 14, ink: 0, pencil: 0}
  - {line: M 364 244 L 740 104 M 1300 243 L 940 110 M 214 231 L 500 120 M 1408 225 L 1160 128, width: 4, belly: 1, colour: ochre with amber 0.3, load: 0.9, reserve: 0.7, dry: 0.35}
  - {foliage: [900, 233, 84, 8], dab: 5, loose: 0.6, colour: ochre, into: sienna, load: 1, reserve: 1}
  - {stroke: [-9, 0, 9, 0], count: 22, at: [820..980, 224..238], turn: -50..50, width: 1.2, colour: ochre or sienna, load: 0.9, reserve: 0.9}
  - {use: apple-tray, count: 2, at: [t(690 1050), 238], scale: t(1 0.85)}
  - {wash: M 470 256 H 1230 V 284 H 470 Z, colour: indigo, load: 0.55, fade: 0.2, toward: 90, reserve: 0, wet: 0.5, ink: 0}
  - {wash: M 440 238 R 650 235 850 238 1060 235 1252 238 L 1250 259 R 1040 256 850 259 640 256 442 260 Z, colour: umber with dusk 0.3, into: sienna with ochre 0.3, load: 1.15, fade: 0.95, toward: 0, grain: 0.4, rough: 3, ink: 0.35}
  - {stroke: [-90..-40, 0, 40..90, -1..1], count: 8, at: [t(540 1150), 241..255], width: 1.2, belly: 1, colour: sepia, load: 0.7, reserve: 0, dry: 0.35}
  - {line: M 668 252 R 716 263 766 271 816 276 866 278 916 276 966 271 1016 263 1066 252 M 668 252 q -5 12 -1 24 M 1066 252 q 6 10 3 20, width: 2, colour: ochre, into: cream, load: 0.9, reserve: 1}
  - {oval: [t(668 1066), 251, 3, 3], count: 2, brush: dark}
  - {use: bunch, at: [1296, 226], colour: cobalt with plum 0.3}
  - {use: bunch, at: [1350, 212], scale: 1.25, colour: gamboge with ochre 0.4}
  - {use: bunch, at: [1408, 218], scale: 1.2, colour: rose with madder 0.3}
  - {line: M 206 226 V 350, width: 2.4, colour: ochre, load: 1, reserve: 1}
  - {use: onion, count: 8, at: [odd(197 215), t(280 386)], turn: odd(20 -20), scale: 1.2..1.5}
