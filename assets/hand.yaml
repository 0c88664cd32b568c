# Tam's letter: his pencil, a page of his exercise book, and the envelope with its penny stamp.
parts:
  lead:
    - {trace: 2.1..2.7, tip: 0.75..1.05, belly: 0, colour: '#55525a', into: '#5c5654', load: 1.15..1.5, fade: 0.95, reserve: 0.4, dry: 0.1, grain: 0.6, edge: 0, rough: 0.55, ink: 0}
  sheet:
    - wash: M 14 10 L 200 10.5 L 380 13 L 560 13 L 734 15 Q 749 16 749 30 L 748 160 L 745.5 303 L 747 440 L 745 574 Q 744 589 729 589 L 560 588 L 378 585.5 L 190 586 L 30 585 L 14.2 582 9.9 573 12.4 567 14 561 10.9 553 13.7 541 13.6 535 10.2 525 10.3 517 10.2 510 10.5 499 10.6 489 9.7 478 10.2 469 13.8 462 19.8 449 13.7 436 13.2 428 13 421 15.3 416 12.8 407 12.9 394 15.1 388 13.3 383 13.4 371 17.3 365 15.2 356 14.7 348 12.7 339 12.7 330 15.4 318 11.4 307 15.1 299 15 292 13.7 283 14 273 11.6 267 14 257 11.7 245 11.1 236 12.8 228 9.3 221 9.4 212 9.2 207 10.9 198 9.7 189 12.6 184 13.3 176 13.3 171 10.5 159 23.9 154 20.2 146 11 139 12.2 126 14 121 14.1 113 15.6 100 13.6 93 14.2 80 13.1 69 14.1 63 13.4 57 16.6 51 13.5 43 13.4 36 15.2 30 Z
  fox:
    - {oval: [0, 0, 0.8..2.2, 0.8..2], brush: glaze, colour: sienna, load: 0.12..0.35, wet: 0.4}
    - {glow: [0, 0, 4..10, 4..9], colour: ochre, load: 0.08..0.22, reserve: 0}
  kiss:
    - {along: M -6 -7 Q 0 -1 6 7, with: [{use: lead}]}
    - {along: M 6 -7 Q 0 1 -6 6, with: [{use: lead}]}
  thumbprint:
    - {wash: M -13 -6 R -8 -18 4 -20 13 -9 13 8 4 19 -8 15 Z, brush: glaze, colour: rose, into: madder, load: 0.3, wet: 0.3, dry: 0.3}
    - colour: madder with plum 0.3
      load: 0.55
      reserve: 0
      dry: 0.35
      edge: 0
      rough: 0.3
      with:
        - {line: M -1 5 R -1.6 -2 0.6 -4 2 0 1.6 7, width: 1.1}
        - {line: M -4 11 R -4.6 0 -2.6 -6.6 2.4 -7.4 5 -1 4.4 12, width: 1.1}
        - {line: M -7 12 R -7.6 0 -5 -9 2 -11 7.4 -5 7.6 11, width: 1.1}
        - {line: M -10.4 7 R -10 -5 -5 -13 3 -14.4 9.6 -8 10.6 6, width: 1.1}
        - {line: M -10 -12 R -4 -17 4 -17.6 10 -13, width: 1.1}
    - {oval: [5, 15, 3.4, 2.2], turn: -10, brush: glaze, colour: madder, load: 0.6}
    - {oval: [7, 14, 1.2, 0.7], brush: glaze, colour: sienna, load: 1.2}
  # Mum up her ladder, one rung higher than she needs to be.
  mum:
    - reserve: 0
      dry: 0.42
      grain: 1
      edge: 0
      rough: 0.6
      ink: 0
      with:
        - {line: M -150 1 L -146 -9 L -141 2 L -134 -10 L -130 1 L -122 -8 L -118 2 L -109 -11 L -105 1 L -97 -8 L -92 2 L -84 -10 L -80 1 L -71 -8 L -67 2 L -58 -11 L -54 1 L -45 -8 L -40 2 L -31 -9 L -26 2 L -16 -6 L -10 2 L 0 -6 L 6 2 L 16 -7 L 21 2 L 30 -10 L 34 1 L 43 -9 L 47 2 L 56 -11 L 60 1, width: 3, colour: sap, load: 1.1}
        - {line: M -20 0 Q -18 -40 -14 -74, width: 3.2, colour: sienna with umber 0.5, load: 1.2}
        - {line: M 17 1 Q 18 -40 18 -75, width: 3.2, colour: sienna with umber 0.5, load: 1.2}
        - {line: M -22 -13 L 20 -15 M -21 -27 L 21 -26 M -20 -39 L 21 -42 M -18 -54 L 21 -53, width: 2.8, colour: sienna with umber 0.5, load: 1.2}
        - {wash: M -7 -108 R -24 -98 -33 -78 -26 -67 2 -65 30 -68 35 -80 26 -99 9 -108 Z, colour: cerulean, into: cobalt, load: 0.45, reserve: 0.9, dry: 0.3, pencil: 0}
        - {line: M -12 -104 L -29 -78 L -4 -106 L -25 -68 L 6 -106 L -14 -67 L 13 -104 L -3 -65 L 20 -101 L 9 -67 L 26 -96 L 19 -66 L 33 -86 L 29 -69, width: 3.4, colour: cobalt, load: 0.8}
        - {line: M -86 -8 Q -89 -24 -86 -36 M -87 -17 Q -78 -28 -75 -22 M -122 -6 L -121 -27, width: 2.4, colour: sap with pine 0.3, load: 1.1}
        - {line: M -86 -42 R -91 -52 -82 -52 -86 -42 -76 -46 -77 -37 -86 -42 -83 -32 -92 -34 -86 -42 -97 -41 -94 -48 -86 -42, width: 3, colour: scarlet, load: 0.7}
        - {line: M -121 -32 R -125 -40 -117 -40 -121 -32 -113 -32 -116 -25 -121 -32 -126 -25 -129 -33 -121 -32, width: 3, colour: amber, load: 1}
        - {oval: [1, -121, 13, 13], colour: rose, load: 0.35, reserve: 0.8, pencil: 0}
        - {line: M -15 -116 R -14 -127 -6 -134 4 -135 13 -130 16 -117 M -11 -126 R -4 -131 5 -131 12 -126 M -2 -137 R -4 -143 3 -145 6 -139 0 -138 2 -142, width: 3.6, colour: umber, load: 1.2}
    - colour: sepia with indigo 0.4
      load: 1.05
      reserve: 0
      dry: 0.2
      edge: 0
      rough: 0.3
      with:
        - {line: M -6 -108 R -24 -98 -33 -78 -26 -67 2 -65 30 -68 35 -80 26 -99 7 -109, width: 1.5}
        - {line: M 3 -134 R -8 -131 -12.6 -120 -7 -110 4 -108 13 -115 13 -127 5 -133 -2 -133, width: 1.5}
        - {line: M -6 -118 R -3 -113.6 3 -113 8 -118.6, width: 1.5}
        - {line: M -4 -124.4 L -3.8 -123.4 M 5.4 -125 L 5.5 -124, width: 2.4, dry: 0}
        - {line: M -22 -99 Q -38 -106 -46 -121 M -46 -121 L -55 -122 M -46 -121 L -53 -128 M -46 -121 L -47 -131 M -46 -121 L -41 -129 M -46 -121 L -38 -123, width: 1.5}
        - {line: M 25 -99 Q 38 -98 49 -90 M 49 -90 L 54 -97 M 49 -90 L 58 -92 M 49 -90 L 57 -85 M 49 -90 L 51 -81, width: 1.5}
        - {line: M -6 -65 L -6 -56 L -13 -56 M 8 -65 L 8 -56 L 15 -55.6, width: 2.8}
  tooth:
    - {wash: M -13 -12 R -7 -19 0 -16 8 -19 14 -11 11 4 8 17 4 15 0 4 -4 15 -8 17 -11 3 Z, colour: white, reserve: 0.8, ink: 0}
    - {along: M -13 -12 R -7 -19 0 -16 8 -19 14 -11 11 4 8 17 4 15 0 4 -4 15 -8 17 -11 3 -13 -14, with: [{use: lead}]}
    - {line: M -9 17 L -5 19 L -8 13 M 5 18 L 9 15 L 8 20, width: 3, colour: scarlet, load: 0.8, reserve: 0, dry: 0.4, edge: 0}
    - {along: M -66 -8 Q -46 -9 -26 -3, with: [{use: lead}]}
    - {along: M -35 -13 L -25 -3 L -38 2, with: [{use: lead}]}
  sun:
    - reserve: 0
      dry: 0.4
      grain: 1
      edge: 0
      colour: gamboge with amber 0.3
      load: 0.95
      with:
        - {line: M 0 0 R 4 -2 2 4 -5 2 -4 -6 6 -7 9 3 1 10 -10 5 -9 -8 2 -12 12 -5 10 8 0 13, width: 4.4}
        - {count: 9, turn: t(0 320) + -7..7, with: [{line: M 0 -17 L 1 -27, width: 2.8}]}

paper:
  - {use: sheet, at: [3, 4], brush: glaze, colour: shadow with umber 0.4, load: 0.4, edge: 0.1, rough: 1}
  - {use: sheet, colour: cream, into: cream with ochre 0.3, load: 0.26, fade: 1.2, mingle: 0.8, grain: 0.25, edge: 1, rough: 0.6, ink: 0.3}
  # The ruling slopes a little, to meet his lines halfway as they droop.
  - {count: 17, at: [0, t(67.5 563.5)], with: [{line: M 19 0 L 380 3.4 L 744 6.2, width: 1, colour: cerulean, into: cobalt, load: 0.55..0.75, fade: 0.8, reserve: 0, dry: 0.12, edge: 0, rough: 0.15}]}
  - {line: M 34 12 L 32 300 L 29.5 584, width: 1, colour: rose, load: 0.7, reserve: 0, dry: 0.15, edge: 0, rough: 0.15}
  # Folded in eight: each panel leans a little into or out of the light.
  - brush: glaze
    colour: shadow with ochre 0.4
    into: white
    toward: 0
    load: 0.085
    fade: 0
    edge: 0
    grain: 0.2
    rough: 0.6
    with:
      - {wash: M 380 14 L 470 14 L 470 302 L 379 301 Z}
      - {wash: M 379 301 L 440 302 L 440 585 L 378 585 Z}
      - {wash: M 194 300 L 270 300 L 270 585 L 191 585 Z}
      - {wash: M 564 14 L 630 15 L 630 302 L 563 302 Z}
      - {wash: M 17 299 L 745 303 L 745 360 L 17 360 Z, toward: 90}
  - colour: umber with shadow 0.5
    load: 0.3
    reserve: 0
    dry: 0.3
    edge: 0
    with:
      - {line: M 380 13 L 379 301 L 378 585 M 15 299 L 379 301 L 745 303, width: 1.2}
      - {line: M 196 11 L 194 300 L 191 585 M 564 14 L 563 302 L 560 587, width: 0.9, load: 0.22}
      - {line: M 706 15 L 748 52 M 368 292 L 379 301 L 393 296 M 379 301 L 371 313, width: 0.9}
  - {glow: [379, 301, 34, 26], colour: ochre, load: 0.16, reserve: 0}
  - {glow: [700, 300, 44, 70], colour: ochre, load: 0.13, reserve: 0}
  - {glow: [70, 545, 52, 38], colour: ochre, load: 0.16, reserve: 0}
  - {use: fox, count: 9, at: [560..735, 26..70]}
  - {use: fox, count: 7, at: [30..150, 520..574]}
  - {use: fox, count: 14, at: [30..735, 26..574]}
  # Where he rubbed out, and had another go.
  - {glow: [285, 311, 76, 14], colour: slate, load: 0.16, reserve: 0}
  - {use: thumbprint, at: [650, 47], turn: 52, scale: 1.1}
  - {use: kiss, count: 3, at: [t(70 126), 512 + -3..3], turn: -12..12, scale: 0.9..1.2}
  - {use: tooth, at: [292, 540], turn: -10}
  - {use: mum, at: [678, 579], turn: 1.5, scale: 0.86}
  - {use: sun, at: [528, 492], scale: 0.9}

envelope:
  - {wash: M 16 18 L 426 14 L 434 24 L 432 140 L 435 248 L 414 271 L 220 272 L 22 275 L 13 266 Z, brush: glaze, colour: shadow with umber 0.4, load: 0.42, edge: 0.1, rough: 1.5}
  - {wash: M 22 12 Q 120 14 230 10 L 233 12.5 L 237 10 Q 330 9 419 7 Q 427 8 428 17 Q 425 140 430 240 Q 422 256 408 266 Q 310 264 220 268 Q 120 265 19 270 Q 10 269 9 260 Q 12 200 10 153 L 12 150 L 10 146 Q 11 80 8 26 Q 13 16 22 12 Z, colour: cream, into: ochre with cream 0.55, load: 0.48, fade: 0.95, toward: 50, mingle: 0.5, grain: 0.5, edge: 0.8, rough: 1.2, ink: 0.3}
  - {wash: M 430 240 Q 422 256 408 266 Q 409 254 406 244 Q 418 244 430 240 Z, colour: cream, load: 0.35, ink: 0.35, shade: 2, rough: 0.5}
  # The thickness of one sheet, folded small.
  - {wash: M 56 90 L 286 96 L 290 228 L 52 232 Z, brush: lift, reserve: 0.25, dry: 0, wet: 0.6}
  - {glow: [150, 130, 120, 70], colour: white, reserve: 0.35}
  - {count: 4, at: [t(0:30 0.34:408 0.66:408 1:31), t(0:31 0.34:29 0.66:246 1:248)], with: [{glow: [0, 0, 25, 24], colour: ochre with umber 0.25, load: 0.18, reserve: 0}]}
  - colour: umber
    load: 0.4
    reserve: 0
    dry: 0.3
    edge: 0
    with:
      - {line: M 10 48 Q 26 32 46 13 M 11 33 L 29 14 M 26 32 L 39 37, width: 0.9}
      - {line: M 384 265 Q 396 250 402 238 L 428 220, width: 0.8}
      - {line: M 11 232 Q 24 250 42 267 M 10 150 Q 26 153 44 149 M 232 11 Q 229 26 233 44, width: 0.8}
  - {use: fox, count: 18, at: [24..414, 24..254]}
  # Jam, from the flap.
  - {wash: M 142 13 R 150 18 163 19 172 23 180 18 192 12 Z, brush: glaze, colour: rose with amber 0.3, into: plum, load: 0.28, wet: 0.4, dry: 0.2}
  # He ruled himself some lines.
  - {line: M 62 138 L 250 141 M 64 169 L 282 175 M 61 200 L 280 203, width: 0.8, colour: slate, load: 0.35, reserve: 0, dry: 0.3, edge: 0}
  # The penny stamp, with red fluff under one corner.
  - at: [366, 68]
    turn: 13
    with:
      - {glow: [-4, 6, 50, 52], colour: umber, load: 0.14, reserve: 0}
      - {foliage: [-29, 37, 8, 5], dab: 1.6, loose: 0.6, colour: scarlet, into: madder, load: 0.7, reserve: 0, wet: 0.4, ink: 0}
      - {line: M -26 35 R -33 39 -35 44 -31 46 -29 50, width: 0.8, colour: scarlet, load: 0.9, reserve: 0, edge: 0, rough: 0.3}
      - {glow: [-29, 37, 11, 8], colour: scarlet, load: 0.5, reserve: 0}
      - {box: [-29, -35, 62, 74], brush: shadow, load: 0.5, fade: 1, rough: 0.4}
      - {wash: M -31 -37 L -29.6 -37 Q -27.6 -32.6 -25.6 -37 L -22.7 -37 Q -20.7 -32.6 -18.7 -37 L -15.8 -37 Q -13.8 -32.6 -11.8 -37 L -8.9 -37 Q -6.9 -32.6 -4.9 -37 L -2 -37 Q 0 -32.6 2 -37 L 4.9 -37 Q 6.9 -32.6 8.9 -37 L 11.8 -37 Q 13.8 -32.6 15.8 -37 L 18.7 -37 Q 20.7 -32.6 22.7 -37 L 25.6 -37 Q 27.6 -32.6 29.6 -37 L 31 -37 L 31 -35.6 Q 26.6 -33.6 31 -31.6 L 31 -28.9 Q 26.6 -26.9 31 -24.9 L 31 -22.2 Q 26.6 -20.2 31 -18.2 L 31 -15.5 Q 26.6 -13.5 31 -11.5 L 31 -8.7 Q 26.6 -6.7 31 -4.7 L 31 -2 Q 26.6 0 31 2 L 31 4.7 Q 26.6 6.7 31 8.7 L 31 11.5 Q 26.6 13.5 31 15.5 L 31 18.2 Q 26.6 20.2 31 22.2 L 31 24.9 Q 26.6 26.9 31 28.9 L 31 31.6 Q 26.6 33.6 31 35.6 L 31 37 L 29.6 37 Q 27.6 32.6 25.6 37 L 22.7 37 Q 20.7 32.6 18.7 37 L 15.8 37 Q 13.8 32.6 11.8 37 L 8.9 37 Q 6.9 32.6 4.9 37 L 2 37 Q 0 32.6 -2 37 L -4.9 37 Q -6.9 32.6 -8.9 37 L -11.8 37 Q -13.8 32.6 -15.8 37 L -18.7 37 Q -20.7 32.6 -22.7 37 L -25.6 37 Q -27.6 32.6 -29.6 37 L -31 37 L -31 35.6 Q -26.6 33.6 -31 31.6 L -31 28.9 Q -26.6 26.9 -31 24.9 L -31 22.2 Q -26.6 20.2 -31 18.2 L -31 15.5 Q -26.6 13.5 -31 11.5 L -31 8.7 Q -26.6 6.7 -31 4.7 L -31 2 Q -26.6 0 -31 -2 L -31 -4.7 Q -26.6 -6.7 -31 -8.7 L -31 -11.5 Q -26.6 -13.5 -31 -15.5 L -31 -18.2 Q -26.6 -20.2 -31 -22.2 L -31 -24.9 Q -26.6 -26.9 -31 -28.9 L -31 -31.6 Q -26.6 -33.6 -31 -35.6 L -31 -37 Z, colour: white, into: cream, load: 0.2, rough: 0.1, ink: 0.25}
      - {box: [-25, -31, 50, 62], colour: madder with scarlet 0.4, into: madder, load: 0.8, rough: 0.3, ink: 0.2, grain: 0.5}
      - {line: M -22 -28 H 22 V 28 H -22 V -28, width: 0.8, brush: lift, dry: 0.1, rough: 0.1}
      - {oval: [0, -6, 17, 19], colour: rose, into: cream, load: 0.45, rough: 0.2, ink: 0.3}
      - {wash: M -9 10 Q -3 6 -3.6 2 L -7.4 1.6 L -8 -2.6 L -10.4 -4 L -7.6 -8.6 L -7 -13 L -8.6 -20 L -4 -16.6 L -1 -22 L 2 -16.6 L 6.6 -20 L 5.6 -13 Q 8 -11 7.6 -8 Q 12.6 -7 11 -3 Q 9 -0.6 5 -2 Q 4 5 9.6 9.4 Q 0 15 -9 10 Z, colour: madder, load: 1.05, rough: 0.1, ink: 0}
      - {line: M -6.4 18 L -4 16 V 25 M 5.4 20.6 R 2 19.6 0.4 22.4 2.4 25 5.4 23.6 M 5.6 16 V 25 M -18 21 H -11 M 11 21 H 18, width: 1.4, brush: lift, reserve: 0.95, dry: 0, rough: 0.1}
  # Cancelled so gently that it only just touches the stamp.
  - at: [326, 50]
    turn: -9
    colour: indigo with plum 0.3
    load: 0.55
    reserve: 0
    dry: 0.42
    edge: 0
    rough: 0.3
    with:
      - {line: M 0 -29 R 20.5 -20.5 29 0 20.5 20.5 0 29 -20.5 20.5 -29 0 -20.5 -20.5 Z, width: 1.8}
      - {line: M 0 -24 R 17 -17 24 0 17 17 0 24 -17 17 -24 0 -17 -17 Z, width: 0.9}
      - {line: M -8 -12 L -5 -15 V -3 M 0 -12 Q 3 -17 6.6 -13.6 Q 8 -10 0 -3 H 8, width: 1.5, dry: 0.2, load: 0.7}
      - {line: M -12 13 V 3 H -6 M -12 8 H -7 M 3 3 H -3 V 13 H 3 M -3 8 H 2 M 6.6 8 Q 13 7.6 12 5 Q 11 3 6.6 3 V 13 Q 13 13.4 13 10.4 Q 12.6 8 6.6 8, width: 1.3, dry: 0.2, load: 0.7}
      - {count: 3, at: [0, t(-10 10)], with: [{line: M -34 0 R -45 -3 -57 2 -69 -3 -82 1, width: 1.5, tip: 0.5}]}

# The common letters come out two or three ways, as he has not settled on one.
glyphs:
  "a":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 12.9 -10.7 R 8 -13.2 2.4 -9.8 1.7 -3.7 5.6 0.3 10.7 -1.7 14 -8.1, with: [{use: lead}]}, {along: M 13.8 -13.3 R 13.3 -6.9 14.5 -2.2 16.4 0.5, with: [{use: lead}]}]
          - with: [{along: M 14.1 -10.2 R 8.8 -12.2 3.8 -11.1 0.7 -5.8 4.7 -0.7 10.8 -0.9 13.5 -4.8, with: [{use: lead}]}, {along: M 14.4 -12.1 R 14.4 -6 14.9 1, with: [{use: lead}]}]
          - with: [{along: M 13 -11.5 R 6.4 -14.1 2.4 -9.2 2.8 -2.9 7.9 0 12.8 -4.8, with: [{use: lead}]}, {along: M 13.2 -13.3 R 13.8 -6.4 14.9 0.4, with: [{use: lead}]}]
  "b":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 3 -22.5 R 2.6 -11.5 2.6 0.9, with: [{use: lead}]}, {along: M 3.1 -9.2 R 8.5 -13.1 14.6 -10 15.2 -4.1 10 -0.1 3.5 -2.3, with: [{use: lead}]}]
          - with: [{along: M 2.3 -20.6 R 3.2 -9.6 2.2 0.3, with: [{use: lead}]}, {along: M 3.7 -10 R 9.2 -11.8 15.5 -8.4 14 -1.7 8 0.7 2.4 -1.9, with: [{use: lead}]}]
  "c":
    width: 16.1
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 12.8 -10.9 R 8.5 -13.6 2.9 -10.1 1.6 -4.6 7.3 0.1 13.6 -2.2, with: [{use: lead}]}]
          - with: [{along: M 12.6 -12.4 R 6.8 -12.8 2.1 -8.2 3.6 -1.3 9 -0.1 13.4 -1.4, with: [{use: lead}]}]
  "d":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 13.7 -10.5 R 8.3 -12.6 2.1 -10.5 1.8 -3.9 6.4 0.3 13.4 -3.3, with: [{use: lead}]}, {along: M 14.8 -21.6 R 14.5 -11.4 14.2 -2.6 16.2 0.3, with: [{use: lead}]}]
          - with: [{along: M 14.1 -9.7 R 6.9 -12 1.2 -7.1 3.1 -1.1 9.3 -0.4 14.4 -4.4, with: [{use: lead}]}, {along: M 13.4 -22.9 R 14.7 -10.6 14.8 1, with: [{use: lead}]}]
  "e":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 2.2 -6.1 Q 7.6 -5.9 14.7 -7.6, with: [{use: lead}]}, {along: M 14.7 -8 R 12.3 -12 6.5 -13 2.7 -9.6 2.6 -3.5 7.3 0.4 13.8 -1.7, with: [{use: lead}]}]
          - with: [{along: M 2.8 -7.2 Q 8.5 -7.8 14.8 -7.2, with: [{use: lead}]}, {along: M 15 -7.1 R 13.1 -12.5 7.1 -13.7 2.4 -10 1.6 -4.3 6.8 -0.4 14.3 -0.7, with: [{use: lead}]}]
          - with: [{along: M 3.2 -5.4 R 9 -6.8 13.8 -9.8 9.9 -13 4.1 -12 1.3 -6 4.1 -0.8 9.5 -0.2 14.4 -2.7, with: [{use: lead}]}]
  "f":
    width: 14.9
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 13.7 -19.8 R 9.6 -21.9 6.4 -18.6 5.4 -9.2 5.5 0.7, with: [{use: lead}]}, {along: M 1.2 -11.4 Q 6.6 -11.8 12.3 -12.7, with: [{use: lead}]}]
          - with: [{along: M 13.7 -18.5 R 9.8 -20.8 6 -16.9 6.5 -8.1 5.5 1.5, with: [{use: lead}]}, {along: M 0.9 -11.4 L 12.2 -11.1, with: [{use: lead}]}]
  "g":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 13.3 -10.7 R 7.7 -13.2 1.9 -10.6 1.6 -4.5 7.6 -1.7 13.9 -4.6, with: [{use: lead}]}, {along: M 14.3 -13.4 R 14.7 -3.6 13.7 4.7 8.4 8 3.2 5.2, with: [{use: lead}]}]
          - with: [{along: M 14.2 -10.7 R 7.1 -12.8 2 -8.2 4.5 -2.3 10.7 -1.7 14.5 -6.3, with: [{use: lead}]}, {along: M 14.4 -13.2 R 15.2 -2.8 14.3 5.2 8.2 7.9 3 6.1, with: [{use: lead}]}]
  "h":
    width: 17.8
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 1.8 -22.1 R 2.4 -10.6 1.8 0.8, with: [{use: lead}]}, {along: M 3.4 -7.6 R 7.9 -13 12.7 -12.1 14.3 -6.5 15 -0, with: [{use: lead}]}]
          - with: [{along: M 3.3 -23.2 R 1.9 -12.1 2.4 0.5, with: [{use: lead}]}, {along: M 2.9 -6.4 R 7 -11.3 12.2 -11.8 13.9 -6.1 14.9 0.7, with: [{use: lead}]}]
          - with: [{along: M 2.1 -20.4 R 3 -9.7 3 0.4, with: [{use: lead}]}, {along: M 3.3 -8.5 R 8.9 -13.2 14 -10.3 14.2 0.1, with: [{use: lead}]}]
  "i":
    width: 8.6
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 4.5 -12.7 Q 4.1 -5.6 4.7 0.1, with: [{use: lead}]}, {along: M 3.4 -18.7 R 4.8 -19.1 4.9 -18.1 3.6 -18.1, with: [{use: lead}]}]
          - with: [{along: M 4.5 -11.7 Q 5 -6.4 3.6 0, with: [{use: lead}]}, {along: M 4.5 -19.5 R 5.8 -19.9 5.8 -18.7 4.6 -18.8, with: [{use: lead}]}]
  "j":
    width: 11.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 8.1 -12.3 R 8.1 -2.6 7.7 5.3 3 7.8 -1.1 5.7, with: [{use: lead}]}
          - {along: M 6.9 -18.7 R 8.3 -19.3 8.4 -17.9 7 -17.9, with: [{use: lead}]}
  "k":
    width: 16.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.4 -22.3 R 2.9 -14.9 1.8 -7.8 2.7 0.8, with: [{use: lead}]}
          - {along: M 13.6 -13.6 L 3.1 -6.3 L 14.4 0.7, with: [{use: lead}]}
  "l":
    width: 9.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 4.2 -21.8 R 4.4 -10.9 4.6 -3.2 5.9 0.6, with: [{use: lead}]}]
          - with: [{along: M 4.4 -22.1 R 4 -11.4 4.3 0.7, with: [{use: lead}]}]
          - with: [{along: M 3.3 -20.9 R 4 -9.7 4.2 0.7, with: [{use: lead}]}]
  "m":
    width: 25.9
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 1.9 -12.8 Q 2.8 -6.1 2 0.3, with: [{use: lead}]}, {along: M 3.3 -8.9 R 6.8 -13.3 12 -10.5 12.8 -0.2, with: [{use: lead}]}, {along: M 12.2 -8.9 R 17.5 -12.9 22.3 -10.6 22.9 0.4, with: [{use: lead}]}]
          - with: [{along: M 2.5 -12.4 L 2.3 0.5, with: [{use: lead}]}, {along: M 2.7 -7.5 R 7.8 -14.1 12.2 -10.8 12.8 -0.1, with: [{use: lead}]}, {along: M 13.3 -7.5 R 17.3 -12.3 21.2 -10.5 22.2 -0.2, with: [{use: lead}]}]
  "n":
    width: 17.8
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 2.2 -13.4 Q 3.2 -5.8 2.9 0, with: [{use: lead}]}, {along: M 3.2 -7.9 R 7.4 -12.4 13 -11.9 14.4 -5.6 14.4 0.3, with: [{use: lead}]}]
          - with: [{along: M 2.3 -13.6 L 3 -0.1, with: [{use: lead}]}, {along: M 3.1 -8.5 R 8.9 -13.3 13.6 -10.5 15.7 0.8, with: [{use: lead}]}]
          - with: [{along: M 3 -12.3 L 2.3 0.6, with: [{use: lead}]}, {along: M 3.2 -7.2 R 6.8 -11.7 12.9 -11.4 14.9 -6.3 13.8 0.1, with: [{use: lead}]}]
  "o":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 9.7 -13 R 3.9 -11.8 1.5 -5.6 5.8 -0.7 12.4 -1.5 15.9 -7.2 13 -12.1 7.7 -12.8, with: [{use: lead}]}]
          - with: [{along: M 9 -12.6 R 3 -9.8 2.9 -3.7 8 -0.2 15 -2.6 15.1 -8.7 10.5 -12.2 6.6 -11.4, with: [{use: lead}]}]
          - with: [{along: M 10.6 -14.4 R 3.8 -12.1 2.3 -6.4 5.1 -0.9 11.1 -0.8 15.2 -6.3 14.1 -11.7 9.9 -13.5, with: [{use: lead}]}]
  "p":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 2.5 -13.4 R 3.1 -2.3 2.2 8.2, with: [{use: lead}]}, {along: M 3.4 -10 R 8.9 -13.3 15.2 -10.3 15.5 -3.9 9.4 0 3.5 -2.7, with: [{use: lead}]}]
          - with: [{along: M 2.9 -12.9 R 2.1 -1.9 3.9 7.9, with: [{use: lead}]}, {along: M 3.2 -10.8 R 10.3 -13.1 15.5 -8.2 13.2 -1.8 7.5 -0.7 2.8 -2.3, with: [{use: lead}]}]
  "q":
    width: 19.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 13.8 -11.4 R 8.4 -13.5 2.4 -9.8 2 -4.2 7.3 -0.1 13.3 -3.6, with: [{use: lead}]}
          - {along: M 14.4 -13 L 13.9 8.5 L 18.7 5.1, with: [{use: lead}]}
  "r":
    width: 14.4
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 2.5 -13.1 Q 2.9 -5.6 2.7 -0, with: [{use: lead}]}, {along: M 3.1 -7.8 R 6.1 -11.8 10 -13 13.2 -11.1, with: [{use: lead}]}]
          - with: [{along: M 2.9 -12.5 L 2.3 0.5, with: [{use: lead}]}, {along: M 2.6 -7.6 R 7 -12.9 12.3 -12.3, with: [{use: lead}]}]
  "s":
    width: 15.5
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 12.5 -12.1 R 7.9 -13.9 2.5 -11.5 4.7 -7.5 10.3 -5.4 12.6 -2.9 8.1 -0.1 1.4 -2.1, with: [{use: lead}]}]
          - with: [{along: M 12.7 -13.1 R 6.3 -14.1 2.4 -10.7 5.9 -7.8 11.2 -5.3 12.3 -1.6 6.6 0.9 2.3 -0.4, with: [{use: lead}]}]
          - with: [{along: M 12.6 -10.7 R 7.6 -12.2 3.8 -11 4.6 -7.2 11 -5.7 12.7 -2.4 7 0.6 1.4 -2.2, with: [{use: lead}]}]
  "t":
    width: 14.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 5.7 -18.7 R 5.8 -10.5 5.8 -2.4 9 0.3 12.2 -2, with: [{use: lead}]}, {along: M 0.7 -12.5 Q 5.5 -12.3 12.3 -12.8, with: [{use: lead}]}]
          - with: [{along: M 6.5 -20 R 5.7 -9.6 6.3 -1.6 9.6 0.4 11.7 -0.6, with: [{use: lead}]}, {along: M 0.9 -12.8 L 12.6 -12.3, with: [{use: lead}]}]
          - with: [{along: M 5.2 -18.7 R 5.7 -9.1 6.7 -1.8 9.5 0.2 12.6 -2.5, with: [{use: lead}]}, {along: M 0.7 -11.2 L 12.1 -12.5, with: [{use: lead}]}]
  "u":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 2.6 -12.8 R 2.6 -5 5.4 -0.9 9.9 -1 14 -6.5, with: [{use: lead}]}, {along: M 14 -13.4 R 14.5 -5.7 15 0.3, with: [{use: lead}]}]
          - with: [{along: M 2.6 -12.8 R 2.1 -5.1 5 -0.8 10.2 -0.8 14.4 -5.4, with: [{use: lead}]}, {along: M 15.1 -13.5 R 14.8 -5.9 15.1 0.3, with: [{use: lead}]}]
  "v":
    width: 16.7
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        with:
          - {along: M 1.7 -13.3 Q 4.2 -5.5 7.6 0.1 Q 11.8 -6.3 15.3 -13.3, with: [{use: lead}]}
  "w":
    width: 24.1
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        one_of:
          - with: [{along: M 1.5 -12.9 L 6.8 -0.2 L 12.1 -10 L 17.4 0.2 L 22.1 -13.9, with: [{use: lead}]}]
          - with: [{along: M 1.3 -12.7 Q 3.2 -4.7 6.6 0 L 12 -9.4 L 16.4 0.3 Q 20.2 -6.1 21.8 -13, with: [{use: lead}]}]
  "x":
    width: 16.7
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        with:
          - {along: M 2.2 -13.2 R 5.6 -9.1 10.7 -4.2 14.2 0.8, with: [{use: lead}]}
          - {along: M 14 -13.2 R 9.5 -9.2 6.4 -4.4 2 -0.2, with: [{use: lead}]}
  "y":
    width: 17.8
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 1.9 -12.6 R 2.2 -5.8 6 -1.1 10.3 -2.1 14.4 -7.5, with: [{use: lead}]}, {along: M 13.8 -12.8 R 14.7 -2.8 13.8 5.1 8.2 8.1 2.5 6.2, with: [{use: lead}]}]
          - with: [{along: M 2.7 -12.9 R 2 -7 5.2 -1.4 10.1 -1.6 14.4 -5.7, with: [{use: lead}]}, {along: M 14.3 -12.3 R 14.2 -2.8 12.7 4.4 8.1 7.4 3.5 6, with: [{use: lead}]}]
  "z":
    width: 16.7
    draw:
      - stretch: [0.88..1, 0.84..1.12]
        turn: -4..4
        with:
          - {along: M 2.1 -12.5 L 13.6 -12.5 L 2.2 -0.2 L 14.6 -0.3, with: [{use: lead}]}
  "A":
    width: 23
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 1.4 0.9 L 10.7 -21.9 L 21.1 0.2, with: [{use: lead}]}
          - {along: M 4.5 -7.6 L 18 -8.3, with: [{use: lead}]}
  "B":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.9 -21.9 R 3.3 -15.5 3.1 -7.8 2.7 -0.1, with: [{use: lead}]}
          - {along: M 3.2 -21.8 R 11.9 -21.2 15.1 -17.4 11.2 -12.5 4.8 -12, with: [{use: lead}]}
          - {along: M 6 -12.4 R 13.3 -11.1 17.9 -5.7 13.1 -0.2 3.2 0.1, with: [{use: lead}]}
  "C":
    width: 22.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 19 -19 R 12.7 -21.6 4.9 -18.4 2.2 -9.7 5.8 -2 12.7 0.9 20.2 -3.7, with: [{use: lead}]}
  "D":
    width: 23
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3 -22.2 R 3.6 -15.8 3.5 -7.6 3.1 0.6, with: [{use: lead}]}
          - {along: M 1.8 -22.2 R 11.4 -21.6 19.3 -15.9 19.9 -7 12.6 -1.2 2.7 -0.1, with: [{use: lead}]}
  "E":
    width: 19.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 16.7 -22.2 L 2.6 -21.9 L 3.4 0.3 L 17.1 -0.5, with: [{use: lead}]}
          - {along: M 3.3 -11.1 L 14.2 -11.6, with: [{use: lead}]}
  "F":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 16.5 -22.3 L 3 -21.6 L 2.9 -0, with: [{use: lead}]}
          - {along: M 3.3 -10.9 L 13.7 -11.7, with: [{use: lead}]}
  "G":
    width: 25.3
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 20 -19 R 13.1 -22.5 4.2 -18.1 1.7 -10.3 5.5 -1.6 13.8 0.3 20.1 -2.8 21.3 -9.3, with: [{use: lead}]}
          - {along: M 13.1 -9.4 L 23.4 -10.1, with: [{use: lead}]}
  "H":
    width: 22.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3.5 -22.3 R 2.7 -15.8 2.8 -7.2 2.9 0.9, with: [{use: lead}]}
          - {along: M 18.5 -22.2 R 18 -15.9 19.5 -7.7 19.6 -0, with: [{use: lead}]}
          - {along: M 2.4 -10.5 R 7.8 -11 12.9 -11.3 19.5 -11.7, with: [{use: lead}]}
  "I":
    width: 15.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 7.8 -20.9 R 8.2 -15 8.4 -7.4 8.4 0.3, with: [{use: lead}]}, {along: M 4.1 -21.1 L 12.2 -21.9, with: [{use: lead}]}, {along: M 4.1 0.2 L 12 -0.2, with: [{use: lead}]}]
          - with: [{along: M 8.9 -21.2 R 9.1 -14.3 8.8 -7.6 8.2 0.4, with: [{use: lead}]}, {along: M 4.4 -21.5 L 12.3 -21, with: [{use: lead}]}, {along: M 4.1 0.3 L 11.9 -0.5, with: [{use: lead}]}]
  "J":
    width: 19.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 13 -21.5 R 12.7 -11 11.8 -2.6 7.2 0.8 1.4 -4.1, with: [{use: lead}]}
          - {along: M 5.8 -21.5 L 18.5 -22, with: [{use: lead}]}
  "K":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3 -21.9 R 3.2 -15.3 3.1 -7.5 3 0.4, with: [{use: lead}]}
          - {along: M 17.7 -22.2 L 4.1 -10.6 L 18.3 0.6, with: [{use: lead}]}
  "L":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3.4 -21.6 Q 3.6 -11.2 3.1 -0.2 L 16.3 -0.6, with: [{use: lead}]}
  "M":
    width: 27.6
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 2.8 -0.1 Q 3.3 -10.8 4.5 -21.9 L 13.3 -7 L 23.3 -22.3 Q 24.1 -11.1 24.8 0.3, with: [{use: lead}]}]
          - with: [{along: M 2.4 0.1 Q 3.2 -11.5 3.3 -21.3 L 13.7 -8.4 L 22 -22 Q 23.9 -10.6 24.8 1.1, with: [{use: lead}]}]
  "N":
    width: 23
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3.3 0.1 L 3.6 -22.3 L 18.9 -0.1 L 20.5 -22.2, with: [{use: lead}]}
  "O":
    width: 25.3
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 13.5 -21.7 R 5.1 -18.7 2.1 -10.4 5.7 -1.9 13.4 0.6 20.7 -3.3 22.8 -12.4 18.5 -19.6 10.7 -21.7, with: [{use: lead}]}
  "P":
    width: 20.1
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.9 -22 R 3 -15.3 3 -7.3 3.4 0.7, with: [{use: lead}]}
          - {along: M 2.6 -21 R 11 -22 17 -18.3 15.9 -12.2 9 -9.4 3.5 -10.1, with: [{use: lead}]}
  "Q":
    width: 25.3
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 13.9 -21.5 R 5 -18.8 1.9 -10.4 6.2 -1.5 13.7 -0 21 -4 23.1 -11.8 18.9 -20.1 11.2 -21.6, with: [{use: lead}]}
          - {along: M 14.2 -6.3 L 23.4 2, with: [{use: lead}]}
  "R":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3.3 -21.9 R 3.4 -15.4 3.3 -7.4 3.1 0.4, with: [{use: lead}]}
          - {along: M 2.8 -21.1 R 11.3 -22.5 16.6 -18.1 14 -12.3 3.6 -10.8, with: [{use: lead}]}
          - {along: M 6.9 -10.5 L 18.2 0.3, with: [{use: lead}]}
  "S":
    width: 20.1
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 16.7 -19.2 R 10 -22 3.8 -19.1 5.3 -13.7 13.4 -10.3 16.9 -5.1 11 -0.2 2.4 -2.9, with: [{use: lead}]}
  "T":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        one_of:
          - with: [{along: M 10.3 -21.8 R 10 -15 11.1 -7 10.2 0.6, with: [{use: lead}]}, {along: M 1.1 -20.6 R 7.2 -21.4 13.5 -21.5 20 -22.4, with: [{use: lead}]}]
          - with: [{along: M 11.2 -21.4 R 10 -14.7 10.4 -7.6 9.8 0.2, with: [{use: lead}]}, {along: M 1.3 -22.1 R 6.8 -21.5 12.8 -22.1 20.4 -21.6, with: [{use: lead}]}]
  "U":
    width: 23.6
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.9 -22.2 R 2.4 -10.6 4.4 -3.2 11.5 0.6 18 -2.6 20.6 -10.9 20.6 -22, with: [{use: lead}]}
  "V":
    width: 21.8
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 1.3 -22.2 L 11.3 0 L 20.7 -22.1, with: [{use: lead}]}
  "W":
    width: 29.9
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 1.5 -21.8 L 8 0.5 L 14.8 -16 L 21 0 L 28.5 -22.9, with: [{use: lead}]}
  "X":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.3 -21.9 R 6.6 -15.4 12.5 -7.4 18.4 0.5, with: [{use: lead}]}
          - {along: M 18.1 -21.9 R 13.8 -15.4 7.2 -7.4 2.1 0.3, with: [{use: lead}]}
  "Y":
    width: 20.1
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 1.6 -21.8 L 9.6 -10.6 L 19.1 -22.6, with: [{use: lead}]}
          - {along: M 10.1 -10.5 L 9.8 0.5, with: [{use: lead}]}
  "Z":
    width: 20.7
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.2 -21.8 L 17.6 -22.1 L 2.3 0.4 L 18.6 -0.7, with: [{use: lead}]}
  "0":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 10 -20.1 R 3.5 -17.4 2.5 -8.8 4.3 -2.3 9.3 0.1 15.3 -3.8 16.2 -11.7 13.3 -18.9 7.7 -20.1, with: [{use: lead}]}
  "1":
    width: 11.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.3 -16.1 L 7.2 -20.2 L 6.5 0.5, with: [{use: lead}]}
  "2":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.2 -15.2 R 8.1 -20.1 14.3 -16.4 11.8 -9.2 2.7 0.1, with: [{use: lead}]}
          - {along: M 2.2 0.1 L 16.1 -0.5, with: [{use: lead}]}
  "3":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.3 -17.3 R 8.2 -19.9 13.2 -16.1 7 -11.1, with: [{use: lead}]}
          - {along: M 6.4 -10.9 R 13.2 -9.4 14.2 -3.8 8.3 -0.1 1.7 -2.9, with: [{use: lead}]}
  "4":
    width: 18.4
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 7.2 -19.9 L 2.1 -6.5 L 17.3 -7.2, with: [{use: lead}]}
          - {along: M 11.6 -14 L 11.4 0.5, with: [{use: lead}]}
  "5":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 14.1 -19.8 L 4.5 -19.9 L 3.3 -10.6, with: [{use: lead}]}
          - {along: M 3.7 -10.5 R 9.6 -12.3 14.2 -7.7 11.5 -1.3 6.3 -0.3 2.4 -2.4, with: [{use: lead}]}
  "6":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 12.6 -20.3 R 5.3 -16.1 2.6 -6.8 6.1 -0.5 11.7 -0.7 14.2 -6.3 9.4 -11.3 3.4 -7.2, with: [{use: lead}]}
  "7":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 1.8 -19.8 L 14.6 -20.4 Q 8.7 -10.2 6.2 0.8, with: [{use: lead}]}
  "8":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 13.2 -16.5 R 8 -20.3 3 -15.5 8.1 -10.5 14.4 -5.2 8.4 0.2 2.7 -4.4 8.2 -11 13.3 -17.3, with: [{use: lead}]}
  "9":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 14 -17.5 R 7.9 -20 2.5 -15.7 5 -10.4 10.3 -10.6 13.8 -14.2, with: [{use: lead}]}
          - {along: M 14 -19.6 R 14.5 -13.6 13.9 -6.5 13.5 0.4, with: [{use: lead}]}
  ".":
    width: 9.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3 -1.5 R 4.6 -2 5 -0.5 3.4 -0.3 3.2 -1.7, with: [{use: lead}]}
  ",":
    width: 8
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 4.3 -1.8 R 4.9 0.5 4 3.3 2.1 5, with: [{use: lead}]}
  "(":
    width: 11.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 9.6 -22.6 R 4.3 -15.6 2.7 -8.4 4.9 -0.6 9.3 4.5, with: [{use: lead}]}
  ")":
    width: 11.5
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2 -22.7 R 6.8 -16.2 8.9 -7.7 6.3 0.2 2.7 4.5, with: [{use: lead}]}
  "!":
    width: 9.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 4.7 -22.1 R 4.5 -17.4 4 -12.2 4.4 -7.1, with: [{use: lead}]}
          - {along: M 3.7 -1.2 R 5.2 -1.8 5.2 -0.4 3.9 -0.2, with: [{use: lead}]}
  "?":
    width: 17.2
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2.2 -17.7 R 8.1 -21.5 14.2 -17.7 11.7 -12.8 7.7 -9.9 7.8 -6.6, with: [{use: lead}]}
          - {along: M 7.1 -1.2 R 8.5 -1.8 8.8 -0.4 7.4 -0.2, with: [{use: lead}]}
  "’":
    width: 6.9
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 3.7 -22.8 R 4.6 -19.8 3 -18 2.3 -16.2, with: [{use: lead}]}
  "-":
    width: 13.8
    draw:
      - stretch: [0.88..1, 0.88..1.04]
        turn: -4..4
        with:
          - {along: M 2 -7.5 L 11.6 -8.2, with: [{use: lead}]}
