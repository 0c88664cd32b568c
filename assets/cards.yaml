# What each sender writes on, what their posy stands in, and how they lean on the wall.
# The words go from x 56 to 464 and y 46 to 290 of the stationery, so that stays pale and even.
parts:
  sheet-shadow:
    - {count: 3, at: [t(-2 3), t(-2 3)], wash: M 22 26 L 506 20 510 390 Q 260 388 20 392 Z, brush: shadow, colour: shadow with umber 0.3, into: shadow, load: 0.17, fade: 1, wet: 0, edge: 0.1, rough: 1}
  vessel-shadow:
    - {oval: [13, 0, 38, 5.5], brush: shadow, load: 0.7, fade: 0.4}
    - {oval: [3, 0, 24, 3], brush: shadow, colour: dusk, load: 0.6}
  gleam:
    - {trace: 4, belly: 1, brush: lift, reserve: 0.85, dry: 0.15, rough: 0.3}
  star:
    - {wash: M 0 -20 L 5 -7 19 -6 8 3 12 17 0 9 -12 17 -8 3 -19 -6 -5 -7 Z, colour: gamboge, into: gamboge with ochre 0.6, load: 1, toward: 40, rough: 0.2, ink: 0.5}
    - {wash: M 0 0 L 0 -20 5 -7 Z M 0 0 L 19 -6 8 3 Z M 0 0 L 12 17 0 9 Z M 0 0 L -12 17 -8 3 Z, brush: glaze, colour: ochre with olive 0.2, load: 0.55, rough: 0.1}
    - {line: M -3 -7 L -1 -14 M -13 -4 L -5 -4, width: 1.6, brush: lift, dry: 0, rough: 0}
  paw-print:
    - colour: sienna with umber 0.4
      load: 0.5..0.7
      reserve: 0
      dry: 0.25
      rough: 0.5
      with:
        - {wash: M 0 -3 R 5 1 7 6 0 6 -7 6 -5 1 Z}
        - {oval: [0, -10, 2.3, 3.2], count: 4, turn: t(-56 56)}
  thumbprint:
    - {line: M 0 -2 L -1 9 M -4 12 C -4 -10 4 -10 2 13 M -7 10 C -8 -15 8 -16 5 14 M -10 6 C -11 -19 12 -22 8 11 M -8 -12 Q 2 -22 10 -8, width: 1.6, rough: 0.3, dry: 0.3}
    - {oval: [0, -1, 11, 16], load: 0.2, reserve: 0.3, wet: 0.4, ink: 0}
  bun:
    - {oval: [8, 0, 27, 4], brush: shadow}
    - {wash: M -21 -4 R -18 -19 0 -27 18 -19 21 -4 0 1 Z, colour: cream with ochre 0.5, into: sienna with amber 0.35, toward: -80, load: 0.7, fade: 1.6, shade: 5, rough: 0.4, ink: 0.5}
    - {along: M -14 -15 Q -9 -23 0 -23, with: [{use: gleam}]}
    - {oval: [t(-10 3 12 -2 8), t(-9 -16 -9 -6 -21), 1.6, 1.2], count: 5, turn: -8..8, brush: dark, colour: plum with sepia 0.6}
  alderman:
    - {oval: [2, 1, 78, 7], brush: shadow, load: 0.8}
    - {wash: M -46 -2 R -50 -26 -28 -48 6 -60 46 -56 70 -32 66 -6 30 1 -10 1 Z, colour: amber with gamboge 0.3, into: sienna with brick 0.4, load: 0.7, fade: 1.2, toward: 50, mingle: 0.4, shade: 8, rough: 1.4, ink: 0.45}
    - {count: 6, at: [t(-14 56), t(-54 -59 -58 -47)], turn: t(-4 26), with: [{leaf: [0, 0, 2, 20..28], width: 6..8, bend: -0.25, colour: brick with sienna 0.5, load: 0.5, reserve: 0, wet: 0.25, dry: 0.15, ink: 0}]}
    - {line: M 42 -36 Q 16 -36 16 -12, brush: pen, colour: sienna, width: 1.1}
    - {line: M -22 -36 Q -12 -18 -26 -4, width: 12, belly: 1, brush: drop, colour: brick with plum 0.3, wet: 0.5}
    - along: M 64 -14 R 60 -2 34 2 6 0 -6 -6
      with:
        - {trace: 14, tip: 0.7, colour: sienna with amber 0.5, into: amber with cream 0.6, load: 0.85, reserve: 1, ink: 0.6, rough: 0.8}
        - {on: t(0.2 0.85), count: 5, stroke: [-6, 0, 6, 0], width: 4, belly: 0.6, bend: 0.2, colour: brick, load: 0.5, reserve: 0}
    - {wash: M -40 -10 R -58 -11 -74 -8 -76 0 -58 2 -36 0 Z M -31 -9 R -18 -9 -14 -2 -22 2 -33 1 Z, colour: cream, into: ochre, load: 0.5, rough: 0.4, ink: 0.55}
    - {line: M -75 -4 H -70 M -73 0 L -68 -1, brush: pen}
    - at: [-44, -26]
      turn: -9
      with:
        - {wash: M -23 -6 Q -26 -20 -22 -33 Q -13 -29 -8 -21 Q 0 -23 8 -21 Q 14 -29 23 -32 Q 26 -19 23 -6 Q 30 6 20 14 Q 0 24 -20 14 Q -30 6 -23 -6 Z, colour: amber with gamboge 0.4, into: sienna with amber 0.5, load: 0.65, fade: 1.2, toward: 10, shade: 3, rough: 0.6, ink: 0.55}
        - {wash: M -20 -27 L -12 -19 -20 -14 Z M 20 -26 L 20 -14 13 -19 Z, colour: rose, into: madder, load: 0.6, ink: 0, rough: 0.2}
        - {wash: M 0 -2 R 5 4 12 9 8 16 0 18 -8 16 -12 9 -5 4 Z, colour: cream, load: 0.3, ink: 0, wet: 0.2, rough: 0.4}
        - {line: M 0 -21 V -9 M -6 -20 L -4 -11 M 6 -20 L 4 -11 M -25 2 L -18 4 M 25 2 L 18 4, width: 2.6, belly: 0.8, colour: brick, load: 0.6, reserve: 0, rough: 0.2}
        - {wash: M 6 -3 L 17 -4 Q 13 4 6 -3 Z, colour: lime, into: sap, load: 1.2, rough: 0, ink: 0.3}
        - {line: M -17 -3 Q -11 2 -6 -2 M 5 -2.6 L 18 -4 M 11.6 -3 V 0, brush: pen, width: 1.7, load: 1.4, rough: 0}
        - {wash: M -3 4 H 3 L 0 8 Z, colour: madder with rose 0.4, load: 1, ink: 0, rough: 0}
        - {line: M -6 12 Q -1 13 0 8 Q 1 13 6 12 M -11 8 L -34 5 M -11 10 L -33 14 M 11 8 L 34 5 M 11 10 L 33 14, brush: pen, rough: 0.1}
  wheat:
    - stem: 66
      curl: 22
      with:
        - {trace: 1.3, colour: ochre with sienna 0.5, load: 1, reserve: 1}
        - on: t(0.5 1)
          count: 12
          turn: odd(-28 28)
          with:
            - {leaf: [0, 0, 0, -11], width: 5.4, colour: gamboge with ochre 0.5, into: sienna, load: 0.85, reserve: 1, ink: 0.4}
            - {stroke: [0, -10, 0, -20], width: 0.6, colour: sienna, load: 0.8}
  bee:
    - {petal: [0, -2, t(-5 3), -11], count: 2, width: 5, colour: cerulean, load: 0.4, ink: 0.6}
    - {oval: [0, 0, 6, 4], colour: gamboge, into: amber, load: 1.1, rough: 0.2}
    - {line: M -2.6 -3 V 3 M 1 -3.4 V 3.4 M 5.4 -1 V 1, width: 2, brush: dark, rough: 0}
  tally:
    - {stroke: [0, 0..2, -1..1, 15..17], count: 4, at: [t(0 15), 0], width: 1.3, belly: 0.4, colour: sepia, load: 1, reserve: 0}
  leek:
    - {leaf: [0, -6, t(-13 13), t(-36 -44 -36)], count: 4, width: 6, bend: t(0.3 -0.3), colour: sap, into: pine, load: 0.9, reserve: 1, ink: 0.3}
    - {wash: M -3 -14 H 3 L 3 18 Q 6 27 0 28 Q -6 27 -3 18 Z, colour: white, into: lime with sap 0.5, toward: -90, load: 0.9, rough: 0.1, ink: 0.7}
    - {line: M -2 28 L -5 34 M 0 28 V 35 M 2 28 L 5 34, brush: pen}
  laurel:
    - along: M -8 36 R -40 30 -62 10 -66 -18
      with:
        - {trace: 1.2, colour: ochre with umber 0.4, load: 1}
        - {on: t(0.08 1), count: 13, turn: odd(-34 34), leaf: [0, 0, 0, t(-18 -13)], width: 6, colour: gamboge with ochre 0.5, into: olive with sienna 0.3, load: 0.7..1, reserve: 1, ink: 0.3}
  flourish:
    - {line: M 0 0 R 22 3 46 -3 66 0 72 8 64 12 60 6 65 4, width: 2.2, belly: 0.9, colour: ochre with sienna 0.35, load: 1.1, rough: 0.1}
    - {leaf: [t(14 40), t(2 -2), t(27 53), t(-8 8)], count: 2, width: 5, colour: ochre, into: sienna, load: 0.9, ink: 0}
  rosette:
    - {wash: M -4 6 L 14 8 Q 12 36 22 58 L 10 53 3 63 Q -6 36 -4 6 Z M -16 4 L -1 10 Q -8 34 -14 60 L -20 50 -32 53 Q -20 30 -16 4 Z, colour: cobalt with dusk 0.4, into: dusk with indigo 0.5, load: 1, toward: -90, shade: 3, rough: 0.4, ink: 0.4}
    - {line: M 5 24 Q 5 40 10 52 M -13 24 L -20 49, width: 1.6, colour: gamboge, load: 0.9, reserve: 1}
    - {oval: [5, 6, 32, 32], brush: shadow}
    - {count: 22, turn: t(0 344), with: [{petal: [0, -8, 0, -31..-33], width: 11, widest: 0.85, colour: dusk, into: cobalt, load: 0.8..1.3, reserve: 1, ink: 0.35}]}
    - {count: 16, turn: t(8 345), with: [{petal: [0, -6, 0, -22], width: 9, widest: 0.85, colour: cobalt, into: white, load: 0.4..0.7, reserve: 1, ink: 0.35}]}
    - {oval: [0, 0, 13.5, 13.5], colour: gamboge, into: amber with ochre 0.5, load: 0.8, shade: 2, rough: 0.2, ink: 0.6}
    - {line: M -5 -4 Q -3 -9 2 -7.6 Q 7 -4 1 1 L -5 7 Q 0 5 6 7, brush: pen, width: 2, load: 1.3, rough: 0}
  marble:
    - {oval: [9, 11, 19, 7], brush: shadow, load: 0.8}
    - {oval: [0, 0, 16, 16], colour: cerulean with viridian 0.4, into: cerulean, load: 0.85, fade: 0.4, toward: 50, edge: 1, rough: 0.1, ink: 0.55}
    - {line: M -10 10 C -12 -4 12 4 9 -11, width: 8, belly: 1, colour: scarlet, into: amber, load: 1, reserve: 0.9, rough: 0.1}
    - {line: M -9 11 C -2 2 14 6 10 -10, width: 3.4, belly: 1, colour: gamboge, load: 1, reserve: 0.9, rough: 0.1}
    - {oval: [-6, -8, 3.6, 2.6], colour: white, ink: 0, rough: 0.1}
  crayon-child:
    - {wash: M -3 -29 H 3 L 12 -10 -12 -9 Z, ink: 0, rough: 1.2, reserve: 0.6}
    - {line: M -4 -9 L -6 0 -10 0 M 4 -9 L 7 -1 11 -2 M -16 -21 L 0 -26 15 -33, width: 1.8, colour: sepia}
    - {oval: [0, -37, 8, 8], colour: rose, load: 0.5, ink: 0, reserve: 0.8}
    - {line: M -2 -45 R 7 -42 7 -32 -2 -29 -8 -36 -4 -44 2 -45 M -4 -35 Q 0 -30 4 -35 M -3 -39 V -38 M 3 -39 V -38, width: 1.4, colour: sepia, dry: 0.1}
    - {line: M -10 -37 L -9 -46 -5 -44 -3 -50 1 -45 6 -49 6 -43 11 -41, width: 2.4, colour: amber or sienna or umber}
  # Callers are drawn at twice the size, from the top of the wall. They take their colour from where they are used.
  shoulders:
    - {wash: M -40 0 Q -42 -36 -24 -48 Q -4 -58 18 -50 Q 40 -40 43 0 Z, toward: 15, fade: 1.3, shade: 9, rough: 0.8, ink: 0.55}
  wall-shadow:
    - {oval: [6, 9, 46, 6], brush: shadow, load: 0.5}
  arm:
    - {trace: 17, tip: 0.72, reserve: 1, ink: 0.7, rough: 0.5}
  bare-arm:
    - {trace: 15, tip: 0.66, colour: rose with ochre 0.62, into: rose with ochre 0.5, load: 0.52, reserve: 1, grain: 0.15, ink: 0.55, rough: 0.3}
  fingers:
    - {wash: M -6 1 Q -8 -7 0 -7 Q 8 -7 6 2 Q 0 8 -6 1 Z, colour: rose with ochre 0.55, load: 0.55, rough: 0.1, ink: 0.6}
    - {line: M -2 -1 V 4 M 2 -1 V 4, brush: pen, colour: sienna, width: 1}

at_the_gate:
  - {seconds: 3.2, at: [818, 399], opacity: wave(0.55 1), draw: [{glow: [0, 0, 50, 42], colour: gamboge, load: 1.2, reserve: 0.7}]}
  - seconds: 3.2
    at: [824, 413]
    turn: phase(-11 -11 -11 -5 -14 -8 -11)
    draw:
      - {box: [-17, -22, 36, 26], brush: shadow, colour: indigo, load: 0.6}
      - {box: [-20, -25, 37, 26], colour: white, into: cream, load: 0.3, rough: 0.3, ink: 1}
      - {line: M -18.5 -23.5 H 15.5 V -0.5 H -18.5 Z, width: 1.5, colour: scarlet, into: madder, load: 0.9, rough: 0.1}
      - {line: M -14 -18 q 2 -3 3 0 t 3 0 t 3 0 t 3 0 M -14 -12.5 q 2 -2 3 0 t 3 0 t 3 0 t 3 0 t 3 0 M -14 -7 q 2 -2 3 0 t 3 0 t 3 0, brush: pen, colour: indigo, into: indigo, width: 1, load: 1.3, rough: 0}
      - {line: M 9 -14 Q 10 -9 8 -5 M 9.4 -8 L 12.6 -11, width: 1.3, colour: pine, load: 1, rough: 0}
      - {oval: [0, -2.5, 2, 2], count: 5, at: [8.6, -16.6], turn: t(0 288), colour: scarlet, load: 1, ink: 0, rough: 0}
      - {oval: [8.6, -16.6, 1.3, 1.3], colour: gamboge, load: 1.2, ink: 0, rough: 0}
  # One bar comes in front of its corner, to hold it.
  - {at: [838, 400], draw: [{stroke: [0.4, -1, 0, 14], width: 4.6, colour: viridian with pine 0.4, into: pine, load: 0.95, reserve: 1, ink: 0.5}]}

usual:
  stationery:
    - {use: sheet-shadow}
    - {wash: M 14 12 L 41 15 68 15 95 12 122 13 149 15 176 14 203 15 230 11 257 15 284 11 311 14 338 13 365 15 392 12 419 12 446 14 473 15 506 13 505 39 505 65 503 91 503 117 503 143 506 169 505 195 502 221 502 247 503 273 506 299 502 325 504 351 502 377 504 385 477 386 450 387 423 386 396 386 369 386 342 387 315 386 288 384 261 385 234 383 207 383 180 384 153 386 126 384 99 385 72 386 45 385 15 385 16 359 15 333 16 307 14 281 16 255 16 229 15 203 16 177 13 151 14 125 12 99 14 73 16 47 13 21 Z, colour: white, into: cream, load: 0.2, grain: 0.15, edge: 1, rough: 0.8, ink: 0}
    - {line: M 14 12 L 41 15 68 15 95 12 122 13 149 15 176 14 203 15 230 11 257 15 284 11 311 14 338 13 365 15 392 12 419 12 446 14 473 15 506 13 505 39 505 65 503 91 503 117 503 143 506 169 505 195 502 221 502 247 503 273 506 299 502 325 504 351 502 377 504 385 477 386 450 387 423 386 396 386 369 386 342 387 315 386 288 384 261 385 234 383 207 383 180 384 153 386 126 384 99 385 72 386 45 385 15 385 16 359 15 333 16 307 14 281 16 255 16 229 15 203 16 177 13 151 14 125 12 99 14 73 16 47 13 21 Z, brush: pen, colour: umber, into: umber, load: 0.6, belly: 0, rough: 0.8}
    - {line: M 32 28 L 488 25 490 369 33 372 Z, width: 1.2, colour: sap with stone 0.4, load: 0.6, reserve: 0, dry: 0.2}
    - {glow: [270, 338, 130, 32], colour: lime with cerulean 0.4, load: 0.35, reserve: 0}
    - along: M 160 352 R 220 345 290 336 356 334
      with:
        - {trace: 2.6, tip: 0.4, colour: umber, into: olive, load: 1}
        - {on: t(0.14 1), count: 44, turn: odd(-40 40) + -12..12, leaf: [0, 0, 0, t(-30 -17) + -3..3], width: 4.6, bend: -0.2..0.2, colour: sap or viridian, into: pine, load: 0.6..1, ink: 0.2}
        - {on: t(0.35 0.92), count: 7, with: [{at: [-12..12, 0], with: [{count: 4, turn: t(0 270) + -15..15, petal: [0, 0, 0, -6], width: 5, colour: cobalt, load: 0.8..1.2, ink: 0.2}]}]}
    - {line: M 180 350 R 168 334 178 332 181 349 194 364 183 366 180 350 166 366, width: 1.8, colour: madder, load: 0.9, reserve: 1}
  vessel:
    - {use: vessel-shadow, at: [0, 68]}
    - {wash: M -21 0 H 21 L 19 10 Q 34 24 30 46 Q 28 62 20 68 Q 0 72 -20 68 Q -28 62 -30 46 Q -34 24 -19 10 Z, brush: clay, shade: 9, rough: 0.4}
    - {wash: M -23 -2 Q 0 4 23 -2 L 20 10 Q 31 20 31 34 Q 24 40 19 34 Q 16 48 11 36 Q 0 40 -8 35 Q -13 44 -17 35 Q -26 38 -31 32 Q -30 19 -20 10 Z, colour: lime with viridian 0.5, into: pine, load: 0.7, toward: 0, rough: 0.3}
    - {along: M -16 15 Q -24 22 -24 31, with: [{use: gleam}]}

senders:
  odile:
    # A bakery bag. Alderman is keeping the spare bun's seat.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 13 17 L 21 9 29 17 37 9 45 17 53 9 61 17 69 9 76 17 84 9 92 17 100 9 108 17 116 9 124 17 132 9 140 17 148 9 156 17 164 9 172 17 180 9 188 17 196 9 203 17 211 9 219 17 227 9 235 17 243 9 251 17 259 9 267 17 275 9 283 17 291 9 299 17 307 9 315 17 322 9 330 17 338 9 346 17 354 9 362 17 370 9 378 17 386 9 394 17 402 9 410 17 418 9 426 17 434 9 442 17 449 9 457 17 465 9 473 17 481 9 489 17 497 9 505 17 L 507 200 504 387 Q 260 384 15 389 L 12 200 Z, colour: white, into: cream, load: 0.25, grain: 0.15, rough: 0.5, ink: 0}
      - {line: M 13 17 L 21 9 29 17 37 9 45 17 53 9 61 17 69 9 76 17 84 9 92 17 100 9 108 17 116 9 124 17 132 9 140 17 148 9 156 17 164 9 172 17 180 9 188 17 196 9 203 17 211 9 219 17 227 9 235 17 243 9 251 17 259 9 267 17 275 9 283 17 291 9 299 17 307 9 315 17 322 9 330 17 338 9 346 17 354 9 362 17 370 9 378 17 386 9 394 17 402 9 410 17 418 9 426 17 434 9 442 17 449 9 457 17 465 9 473 17 481 9 489 17 497 9 505 17 L 507 200 504 387 Q 260 384 15 389 L 12 200 Z, brush: pen, colour: slate, into: slate, belly: 0, rough: 0.2}
      - {count: 32, at: [t(20 499), 0], with: [{stroke: [0, 15, -1..1, 386], width: 8, colour: cerulean with cobalt 0.4, into: cobalt, load: 0.55..0.7, reserve: 0, edge: 0.9, dry: 0.08, rough: 0.7}]}
      - {wash: M 486 16 L 505 14 507 200 504 386 484 362 Z M 15 388 L 36 364 484 362 504 386 Z, brush: glaze, colour: shadow, load: 0.25}
      - {wash: M 56 31 H 464 Q 464 45 479 45 V 351 Q 464 351 464 365 H 56 Q 56 351 41 351 V 45 Q 56 45 56 31 Z, colour: white, into: cream, load: 0.15, grain: 0.1, rough: 0.4, ink: 0}
      - {line: M 56 31 H 464 Q 464 45 479 45 V 351 Q 464 351 464 365 H 56 Q 56 351 41 351 V 45 Q 56 45 56 31 Z, width: 2, colour: dusk, into: cobalt, load: 0.9, dry: 0.1, rough: 0.3}
      - {line: M 74 305 C 30 306 30 374 76 375 C 118 374 122 314 88 307, width: 3.6, belly: 0.8, colour: sienna with ochre 0.5, load: 0.55, reserve: 0, edge: 1, dry: 0.2}
      - {use: paw-print, count: 4, at: [t(126 192), t(338 334) + odd(-8 10)], turn: 76..100}
      - {oval: [27, 231, 12, 18], colour: white, reserve: 0.9, dry: 0.2, ink: 0, rough: 2}
      - {use: thumbprint, at: [27, 232], turn: -14, colour: stone with cobalt 0.5, load: 0.7, reserve: 0}
      - {oval: [-7..7, 196..270, 0.6..1.5, 0.6..1.5], count: 22, at: [26, 0], colour: white, ink: 0}
      - {use: wheat, count: 2, at: [t(276 280), 364], turn: t(-70 -48)}
      - {use: bun, at: [284, 368]}
      - {use: alderman, at: [408, 373], scale: 1.15}
    vessel:
      - {use: vessel-shadow, at: [0, 70]}
      - {line: M 21 10 R 38 6 47 20 42 38 28 50, width: 6.4, tip: 0.8, colour: cobalt, into: dusk, load: 0.9, reserve: 1, ink: 0.6, rough: 0.2}
      - {wash: M -32 -5 Q -22 -3 -16 0 Q 4 3 23 -2 Q 18 10 22 18 Q 36 34 31 52 Q 28 62 21 66 L 22 70 Q 0 75 -22 70 L -21 66 Q -30 60 -32 46 Q -33 30 -22 18 Q -19 8 -32 -5 Z, colour: white, into: shadow with cerulean 0.4, load: 0.4, toward: 0, shade: 7, rough: 0.2, ink: 0.7}
      - colour: cobalt with cerulean 0.3
        into: dusk
        load: 1
        toward: 0
        reserve: 0
        rough: 0.2
        with:
          - {wash: M -23 7 Q 0 12 20 6 L 20.6 13 Q 0 19 -21 14 Z}
          - {wash: M -26 23 Q 0 30 26 23 L 30 31 Q 0 39 -30 31 Z}
          - {wash: M -32 40 Q 0 48 32 40 L 32 48 Q 0 57 -31.6 48 Z}
          - {wash: M -28.6 57 Q 0 65 29 57 L 23 64.6 Q 0 71 -23 64.6 Z}
      - {along: M -15 21 Q -25 36 -20 55, with: [{use: gleam}]}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1.2, 1], colour: rose with brick 0.25, into: madder with plum 0.3, load: 0.6}
              - {wash: M -24 -50 L -19 -34 H 10 L 13 -52 18 -50 18 -30 24 0 H -32 L -26 -30 -29 -47 Z, colour: white, into: shadow with cerulean 0.3, load: 0.3, toward: 10, rough: 0.3, ink: 0.55}
              - {along: M 43 -14 Q 54 5 30 4 L -4 3, with: [{use: bare-arm}]}
              - {use: folk-hand, at: [-4, 3], stretch: [-1.5, 1.5]}
              - {line: M 37 -17 L 52 -21, width: 8, colour: rose, load: 0.5, reserve: 1, ink: 0.7}
              - {along: M -44 -16 Q -54 8 -56 -2 L -55 -26, with: [{use: bare-arm}]}
              - {use: folk-bun, at: [-53, -36], scale: 1.9, turn: 8}
              - {use: folk-fist, at: [-55, -24], turn: -80, scale: 1.4}
              - {wash: M 56 4 L 60 -4 84 -3 86 24 60 26 Z, colour: white, rough: 0.4, ink: 0.7}
              - {line: M 64 -3 V 25 M 72 -3 V 25 M 80 -3 L 81 24, width: 3.6, colour: cobalt, load: 0.9}
      - {seconds: 5, at: [1037, 362], turn: swing(-5 5), draw: [{use: folk-odile-head, stretch: [-0.43, 0.43]}]}

  abel:
    # A leaf of the log: nine over and nine back. The goat has had a corner.
    stationery:
      - {count: 3, at: [t(-2 3), t(-2 3)], wash: M 22 26 L 430 22 470 70 509 74 510 390 20 392 Z, brush: shadow, colour: shadow with umber 0.3, into: shadow, load: 0.17, fade: 1, wet: 0, edge: 0.1, rough: 1}
      - {wash: M 14 15 L 432 11 Q 430 28 448 27 Q 448 45 467 40 Q 468 59 485 53 Q 488 72 505 65 L 506 386 Q 260 384 16 389 L 12 330 17 300 12 240 16 200 11 140 16 100 Z, colour: cream, into: cream with ochre 0.3, load: 0.26, fade: 1, grain: 0.2, edge: 1, rough: 1, ink: 0.6}
      - {line: M 430 13 Q 428 30 446 29 Q 446 47 465 42 Q 467 61 483 55 Q 487 74 504 67, width: 4, brush: drop, wet: 0.3, colour: ochre with sienna 0.3, load: 0.5}
      - {wash: M 15 16 H 34 L 35 388 H 16 Z, brush: glaze, colour: ochre, into: sienna, load: 0.4, wet: 0.4, dry: 0.1}
      - {line: M 40 29 L 420 26 M 40 33 L 424 30, brush: pen, colour: dusk, into: dusk, load: 0.6}
      - count: 4
        at: [25, t(62 332)]
        with:
          - {oval: [0, t(0 1), 2.6, 2.6], brush: dark, load: 1}
          - {line: M 0 0 Q -8 -2 -13 3 M 0 0 Q 3 18 0 36, width: 2.2, colour: ochre with umber 0.5, load: 1, reserve: 1, ink: 0.3}
      - {wash: M 170 346 R 210 328 256 333 310 322 380 330 440 312 498 318 L 498 348 Z, colour: viridian with cobalt 0.4, into: sap, load: 0.35, reserve: 0, wet: 0.3}
      - {foliage: [464, 318, 28, 22], dab: 8, colour: sap, into: viridian with pine 0.4, load: 0.65}
      - {wash: M 130 350 Q 300 342 499 345 L 498 378 Q 380 384 260 379 Q 190 378 160 370 L 196 364 Z, colour: cerulean, into: cobalt with viridian 0.4, load: 0.65, toward: 0, reserve: 0, dry: 0.2, wet: 0.15, rough: 2.5}
      - {line: M 192 358 L 190 316 M 486 360 L 488 318, width: 5, colour: umber, into: sepia, load: 1, reserve: 1}
      - {line: M 190 321 Q 340 340 488 323, brush: pen, width: 1.2}
      - {stroke: [-44..-20, 0, 20..44, 0], count: 4, at: [330..346, t(366 377)], width: 2.6, belly: 1, colour: indigo, load: 0.5, reserve: 0}
      - at: [340, 352]
        with:
          - {line: M 22 0 L 21 -14 M 28 0 L 26 -14, width: 5, colour: umber with ochre 0.3, load: 0.9, reserve: 1}
          - {wash: M 18 -12 Q 17 -28 25 -33 Q 34 -31 32 -12 Z, colour: cerulean with dusk 0.5, into: indigo, load: 0.9, rough: 0.2}
          - {line: M 26 -27 L 17 -20 8 -21, width: 4.4, colour: dusk, load: 1.1, reserve: 1}
          - {oval: [6, -21, 2.2, 2.2], colour: rose with ochre 0.5, load: 0.7}
          - {use: folk-abel-head, at: [24, -33], stretch: [-0.27, 0.27]}
          - {line: M -36 0 V -12 M -31 0 L -32 -12 M -16 0 L -17 -12 M -12 0 L -14 -12, width: 2, colour: stone with umber 0.4, load: 0.9, reserve: 1}
          - {wash: M -10 -26 L -12 -21 Q -10 -10 -16 -9 H -34 Q -39 -14 -40 -23 L -47 -21 -49 -24 -42 -32 -37 -31 -32 -21 -15 -22 Z, colour: white, into: cream, rough: 0.2, ink: 0.9}
          - {oval: [-20, -17, 5, 4], brush: glaze, colour: sienna, load: 0.7}
          - {line: M -40 -32 Q -38 -40 -31 -37 M -38 -29 L -32 -29 M -46 -21 L -45 -16 M -43 -27.4 L -42.4 -27, brush: pen, width: 1.5, load: 1.1}
          - {wash: M -48 -23 L -58 -27 -59 -19 -53 -17 Z, colour: cream, rough: 0.2, ink: 0.8}
          - {wash: M -66 -6 Q 0 2 62 -6 L 52 11 Q 0 14 -54 11 Z, colour: umber with sienna 0.5, into: sepia with indigo 0.4, load: 1, fade: 1.3, toward: 90, rough: 0.4}
          - {line: M -65 -5 Q 0 3 61 -5, width: 2.6, colour: brick, load: 1, reserve: 1}
          - {line: M -58 4 Q 0 9 55 4, width: 1, brush: lift, reserve: 0.5}
      - {line: M 0 0 q 8 -3 16 0 t 16 0, count: 5, at: [t(204 450), odd(360 370)], width: 1.5, belly: 1, brush: lift, reserve: 0.9, dry: 0}
      - {use: bee, at: [236, 310], turn: 10, scale: 0.9}
      - count: 2
        at: [56, t(306 332)]
        with:
          - {use: tally, count: 2, at: [t(0 32), 0]}
          - {line: M -4 13 L 20 4, brush: pen, width: 1.4}
      - {wash: M 44 372 R 54 361 76 364 104 360 128 366 104 372 82 380 56 381 Z, brush: dark, load: 1.2, fade: 0.5, toward: 0, dry: 0.3, rough: 2}
      - {oval: [0, 0, 1..2.6, 1..2.4], count: 6, at: [110..156, 366..383], brush: dark}
      - {use: thumbprint, at: [488, 204], turn: 12, colour: sepia, load: 0.7, reserve: 0}
    vessel:
      - {use: vessel-shadow, at: [0, 66], stretch: [1.15, 1]}
      - {wash: M -26 0 Q 0 6 26 0 L 26 30 23 37 26 44 26 65 Q 0 73 -26 65 Z, brush: metal, load: 0.65, shade: 7, rough: 0.3}
      - {wash: M -26 21 Q 0 28 26 21 L 26 30 23 37 26 44 26 53 Q 0 61 -26 53 Z, colour: brick with amber 0.3, into: madder with umber 0.4, load: 0.8, toward: 0, dry: 0.15, shade: 6, rough: 0.5}
      - {oval: [-3, 41, 12, 12], colour: cream, load: 0.6, rough: 0.3}
      - {line: M -3 34 V 49 M -7 37 H 1 M -10 43 Q -3 55 4 43, width: 1.8, colour: indigo, load: 1.3, rough: 0}
      - {line: M -26 61 Q 0 69 26 61, brush: pen}
      - {along: M -19 14 V 62, with: [{use: gleam, reserve: 0.5}]}
      - {wash: M -28 -2 Q 0 4 28 -2 L 27 12 Q 22 9 20 14 L 19 31 Q 16 37 14 30 Q 14 12 8 13 Q 4 24 0 14 Q -8 10 -11 14 Q -13 28 -16 19 Q -17 8 -27 9 Z, brush: dark, rough: 0.2}
      - {line: M -22 3 Q -12 6 -2 6 M 16 20 V 29, width: 1.4, belly: 1, brush: lift}
      - along: M 27 12 R 38 26 39 52 46 68 60 69
        with:
          - {trace: 4, colour: ochre, into: ochre with umber 0.4, load: 0.9, reserve: 1, ink: 0.5}
          - {every: 4, stroke: [-1.8, 1, 1.8, -1], width: 0.7, colour: umber, load: 1}
      - {line: M 60 69 L 66 65 M 60 69 H 67 M 60 69 L 65 73, brush: pen, colour: umber}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [1, 1.06], colour: cerulean with dusk 0.45, into: indigo with dusk 0.4, load: 0.7}
              - {line: M -26 -30 l 5 5 5 -5 5 5 5 -5 5 5 5 -5 5 5 5 -5 5 5, width: 1.6, brush: lift, reserve: 0.5}
              - {wash: M -30 -45 Q -46 -32 -51 -4 Q -50 8 -34 8 L 4 5 V -8 L -28 -9 Q -24 -28 -30 -45 Z, colour: cerulean with dusk 0.4, into: dusk, load: 0.7, rough: 0.5, ink: 0.4}
              - {wash: M 24 -50 Q 46 -40 52 -4 Q 52 12 34 12 L -8 11 V -2 L 28 -7 Q 20 -28 24 -50 Z, colour: cerulean with dusk 0.5, into: indigo with dusk 0.5, load: 0.75, toward: 10, shade: 5, rough: 0.5, ink: 0.4}
              - {use: folk-fist, at: [-7, 5], stretch: [-1.7, 1.7]}
              - {use: folk-kerchief, at: [2, -48], stretch: [-1.6, 1.6]}
      - {seconds: 9, at: [1037, 360], turn: phase(0 0 9 9 0 -3 0), draw: [{use: folk-abel-head, stretch: [-0.44, 0.44]}]}
      # They are not together.
      - seconds: 1.3
        at: [1084, 384]
        turn: swing(-2 2)
        draw:
          - scale: 0.5
            with:
              - {line: M -3 -36 Q -2 -56 14 -53 M 3 -35 Q 8 -50 20 -44, width: 5, tip: 0.2, colour: ochre with umber 0.5, into: umber, load: 1, reserve: 1}
              - {wash: M -12 0 L -10 -16 -8 -34 Q 2 -42 10 -33 L 27 -20 Q 30 -11 21 -10 L 20 0 14 -11 9 -13 10 0 Z, colour: white, into: cream with ochre 0.3, load: 0.5, shade: 3, rough: 0.4, ink: 0.9}
              - {leaf: [-3, -31, -24, -25], width: 9, colour: sienna, into: cream, load: 0.9, reserve: 1, ink: 0.5}
              - {line: M -10 -7 Q 0 -2 9 -5, width: 4, colour: scarlet, load: 1, reserve: 1}
              - {oval: [8, -27, 2, 1.7], brush: dark}
              - {leaf: [23, -13, 38, -7], width: 6, colour: sap, into: pine, load: 1}

  mr-oakes:
    # The Horticultural Society's card. The rosette is a second.
    stationery:
      - {use: sheet-shadow}
      - {box: [12, 11, 494, 376], round: 10, colour: gamboge with ochre 0.55, into: ochre with sienna 0.55, load: 0.95, mingle: 0.8, grain: 0.7, rough: 0.3, ink: 0.5}
      - {line: M 40 15 H 170 M 16 40 V 150 M 300 383 H 400 M 502 170 V 250, width: 4, belly: 1, brush: lift}
      - {box: [20, 19, 478, 360], round: 5, colour: white, into: cream, load: 0.18, grain: 0.1, rough: 0.2, ink: 0.25}
      - {line: M 44 28 H 474 Q 474 43 489 43 V 355 Q 474 355 474 370 H 44 Q 44 355 29 355 V 43 Q 44 43 44 28 Z, width: 1.8, colour: pine, load: 0.95, rough: 0.1}
      - {oval: [t(32 486), 31, 3, 3], count: 2, colour: ochre, into: sienna, load: 1, ink: 0}
      - {oval: [t(32 486), 367, 3, 3], count: 2, colour: ochre, into: sienna, load: 1, ink: 0}
      - at: [250, 331]
        scale: 0.86
        with:
          - {use: laurel}
          - {use: laurel, stretch: [-1, 1]}
          - {use: leek, count: 2, at: [0, 2], turn: t(-52 52), scale: 1.22}
          - {wash: M -20 -26 Q 0 -20 20 -26 V 2 Q 18 20 0 29 Q -18 20 -20 2 Z, colour: madder, into: plum with sepia 0.3, load: 0.95, shade: 4, rough: 0.1}
          - {line: M -20 -26 Q 0 -20 20 -26 V 2 Q 18 20 0 29 Q -18 20 -20 2 Z, width: 2.4, colour: gamboge with ochre 0.5, load: 1, reserve: 1, rough: 0}
          - {wash: M -9 -14 H 9 Q 9 0 2 3 V 10 L 7 14 H -7 L -2 10 V 3 Q -9 0 -9 -14 Z, colour: gamboge, into: amber, load: 0.8, rough: 0, ink: 0}
          - {line: M -9 -11 Q -18 -9 -7 -1 M 9 -11 Q 18 -9 7 -1, width: 1.6, colour: gamboge, load: 0.9, reserve: 1, rough: 0}
      - {use: flourish, at: [318, 338]}
      - {use: flourish, at: [182, 338], stretch: [-1, 1]}
      - {use: rosette, at: [456, 327], turn: -8}
      # A snail, whom the Society has not noticed.
      - at: [74, 368]
        with:
          - {wash: M -22 0 Q -8 -7 8 -7 Q 10 -17 17 -15 Q 21 -10 14 0 Z, colour: stone with ochre 0.4, load: 0.7, rough: 0.2, ink: 0.5}
          - {oval: [-3, -13, 11, 10], colour: ochre, into: sienna, load: 0.9, shade: 3, rough: 0.2, ink: 0.5}
          - {line: M -3 -12 R -1 -15 -5 -17 -8 -11 -2 -7 4 -12 1 -20 M 14 -15 L 13 -24 M 17 -15 L 22 -22, brush: pen, width: 1.1}
    # A cup, so that he may be seen with one.
    vessel:
      - {use: vessel-shadow, at: [0, 73]}
      - {line: M 22 8 R 34 1 41 10 33 25 17 33 M -22 8 R -34 1 -41 10 -33 25 -17 33, width: 3.6, colour: stone with cerulean 0.4, into: slate, load: 0.9, reserve: 1, ink: 0.6, rough: 0.1}
      - {wash: M -26 -1 Q 0 4 26 -1 L 23 5 Q 25 34 5 42 L 3 47 6 50 3 53 Q 6 58 15 60 H -15 Q -6 58 -3 53 L -6 50 -3 47 -5 42 Q -25 34 -23 5 Z, brush: metal, load: 0.4, fade: 1.8, shade: 5, rough: 0.1, ink: 0.7}
      - {line: M 12 8 Q 13 28 2 39 M -20 7 Q -20 24 -12 34, width: 4, belly: 1, colour: indigo, load: 0.55, reserve: 0, rough: 0.2}
      - {along: M -13 7 Q -14 24 -6 36, with: [{use: gleam}]}
      - {line: M -23 5 Q 0 10 23 5, brush: pen}
      - {wash: M -18 59 H 18 L 21 73 Q 0 77 -21 73 Z, colour: sepia with madder 0.3, into: sepia with indigo 0.4, load: 1.2, toward: 0, rough: 0.1}
      - {box: [-8, 64, 16, 7], colour: gamboge, into: ochre, load: 0.9, rough: 0}
      - {use: rosette, at: [29, 26], scale: 0.36, turn: -8}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {line: M 27 -4 L 44 -72 M 58 -4 L 58 -72 M 85 -4 L 60 -70 M 40 -72 H 64 M 38 -48 H 58 M 32 -26 H 58 M 58 -30 Q 66 -22 75 -28, width: 4.4, brush: wood, load: 0.95, reserve: 1}
              - {wash: M -28 -24 H 28 Q 32 -12 27 -5 H 3 L 0 -10 -2 -5 H -27 Q -32 -12 -28 -24 Z, colour: ochre with olive 0.4, into: umber, load: 0.8, rough: 0.3}
              - {wash: M -32 -14 Q -38 -60 -20 -74 Q 0 -82 18 -74 Q 36 -62 33 -12 Q 0 -8 -32 -14 Z, colour: ochre with olive 0.5, into: olive with umber 0.6, load: 0.7, fade: 1.4, toward: 10, shade: 7, rough: 0.6, ink: 0.6}
              - {wash: M -17 -72 H 5 Q 10 -40 6 -16 L -10 -10 -15 -16 -22 -10 Q -42 -34 -17 -72 Z, colour: gamboge with ochre 0.3, into: amber, load: 0.75, shade: 4, rough: 0.3, ink: 0.6}
              - {wash: M -17 -74 H 4 L -12 -52 Z, colour: white, rough: 0.1}
              - {line: M -9 -70 L -12 -55, width: 4.4, colour: madder, load: 1.1, reserve: 1}
              - {oval: [t(-15 -18 -16), t(-46 -22), 1.5, 1.5], count: 4, brush: dark}
              - {oval: [14, -60, 4, 4], colour: scarlet, load: 1.1, ink: 0}
              - {along: M 26 -58 Q 48 -40 42 -38 L 40 -50, colour: olive with ochre 0.4, into: olive with umber 0.5, load: 0.8, with: [{use: arm}]}
              - {use: folk-fist, at: [41, -52], turn: -80, scale: 1.4}
              - {along: M -26 -60 Q -40 -36 -54 -42, colour: ochre with olive 0.5, into: olive, load: 0.7, with: [{use: arm}]}
              - {use: folk-fist, at: [-57, -43], stretch: [-1.5, 1.5], turn: 14}
      - {seconds: 7, at: [1037, 350.5], turn: phase(12 12 -12 -12 12), draw: [{use: folk-oakes-head, stretch: [-0.42, 0.42]}]}
      - seconds: 3.4
        at: [1007, 365]
        turn: swing(-4 4)
        draw:
          - along: M 0 0 R -1 14 1 30 -1 44
            with:
              - {trace: 3.6, colour: gamboge, load: 1, reserve: 1, ink: 0.6}
              - {every: 4, stroke: [-1.6, 0, 0.6, 0], width: 0.7, colour: sepia, load: 1.2}
          - {oval: [0, 0, 4, 4], colour: sienna, into: sepia, load: 1.1, rough: 0}

  miss-crake:
    # A page of the register, with one absence.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 20 16 L 509 15 508 390 19 389 Z, colour: madder with brick 0.3, into: madder with plum 0.3, load: 0.7, grain: 0.7, rough: 0.4}
      - {wash: M 12 10 L 501 9 502 383 12 384 Z, colour: white, into: cerulean with cream 0.6, load: 0.16, grain: 0.1, rough: 0.3, ink: 0}
      - {line: M 12 10 L 501 9 502 383 12 384 Z, brush: pen, colour: slate, into: slate, belly: 0, rough: 0.2}
      - {line: M 41 11 V 383 M 45 11 V 383, width: 1.2, colour: scarlet, into: madder, load: 0.8, reserve: 0, rough: 0.1}
      - {line: M 13 30 H 501 M 13 34 H 501, width: 1, colour: cobalt, load: 0.9, reserve: 0, rough: 0.1}
      - {line: M 22 0 l 3 4 7 -10, count: 8, at: [0, t(62 276)], width: 1.4, belly: 0.6, colour: madder, load: 0.6..0.9, rough: 0.2}
      - {wash: M 46 300 H 501 V 315 H 46 Z, brush: glaze, colour: cerulean, load: 0.3, rough: 0.3}
      - {stroke: [13, 0, 501, 0], count: 6, at: [0, t(300 375)], width: 0.9, colour: cobalt, load: 0.75, reserve: 0, rough: 0.1}
      - {stroke: [0, 300, 0, 383], count: 18, at: [t(140 480), 0], width: 0.8, colour: cobalt, load: 0.6, reserve: 0, rough: 0.1}
      - count: 4
        at: [0, t(326 371)]
        with:
          - {line: M 0 0 q 5 -13 5 -7 t -1 7 q 4 -6 5 -2 t 4 -1 t 4 1 t 4 -1 q 4 -10 3 -3 t 4 3 t 4 0 t 5 0, at: [54, 0], stretch: [1.1..1.9, 1], brush: pen, colour: indigo, into: indigo, width: 0.9, rough: 0.1}
          - {line: M -7 1 L -1 -8 M 1 -8 L 7 1, count: 11, at: [t(150 350), 0], turn: -4..4, width: 1.2, belly: 0.5, colour: indigo, load: 0.8..1.1, rough: 0.1}
      - {box: [262, 346.5, 17, 12.5], colour: white, ink: 0, rough: 0}
      - {line: M 271 347 C 263 347 263 358 270 358 C 277 358 277 347 269 347, width: 1.5, colour: scarlet, load: 1.1, rough: 0}
      - at: [420, 340]
        turn: -10
        with:
          - {line: M -3 3 C -3 26 -39 26 -39 3 M 47 3 C 47 26 11 26 11 3, width: 4, brush: shadow}
          - {oval: [t(-25 25), 0, 18, 17], count: 2, colour: cerulean, into: white, load: 0.4, reserve: 0.6, ink: 0, rough: 0}
          - {line: M -7 0 C -7 23 -43 23 -43 0 C -43 -23 -7 -23 -7 0 Q 0 -10 7 0 C 7 23 43 23 43 0 C 43 -23 7 -23 7 0 M -43 -2 L -49 -5 18 -30 Q 28 -32 30 -24 M 43 -2 L 49 -5 -14 -29 Q -25 -32 -28 -24, width: 2, colour: umber with ochre 0.3, into: sepia, load: 1.2, reserve: 1, rough: 0}
          - {line: M -12 -2 Q -10 -10 -2 -12, count: 2, at: [t(-25 25), 0], width: 2.6, belly: 1, brush: lift, reserve: 1, dry: 0}
      - at: [384, 374]
        turn: -4
        with:
          - {stroke: [-4, 5, 112, 5], width: 6, brush: shadow}
          - {wash: M 8 -4 L -10 0 8 4 Z, colour: ochre, load: 0.6, rough: 0, ink: 0.5}
          - {wash: M -4 -1.6 L -11 0 -4 1.6 Z, colour: scarlet, load: 1.2, rough: 0, ink: 0}
          - {box: [8, -4, 102, 8], colour: scarlet, into: madder, toward: 90, load: 1, rough: 0.1}
          - {stroke: [12, -1.6, 106, -1.6], width: 1.3, brush: lift}
      - {use: star, at: [482, 32], turn: 12, scale: 1.05}
    # The stoneware bottle that the inkwells are filled from.
    vessel:
      - {use: vessel-shadow, at: [0, 70], stretch: [1.1, 1]}
      - {wash: M -21 4 H 21 V 10 Q 29 14 29 24 V 66 Q 28 73 0 73 Q -28 73 -29 66 V 24 Q -29 14 -21 10 Z, colour: cream, into: stone with ochre 0.4, load: 0.7, toward: 0, grain: 0.7, shade: 8, rough: 0.2, ink: 0.6}
      - {wash: M -24 -1 Q 0 4 24 -1 Q 26 5 21 8 V 10 Q 29 14 29 25 Q 0 32 -29 25 Q -29 14 -21 10 V 8 Q -26 5 -24 -1 Z, colour: ochre with sienna 0.5, into: umber with sepia 0.3, load: 0.9, toward: 0, rough: 0.2, ink: 0.5}
      - {line: M -21 8 Q 0 13 21 8, brush: pen, width: 1.2}
      - {wash: M -20 35 Q -2 39 16 36 V 61 Q -2 64 -20 60 Z, colour: white, rough: 0.1, ink: 0.4}
      - {line: M -17.6 38 Q -2 41.4 13.6 39 V 58.6 Q -2 61.4 -17.6 58 Z, width: 1, colour: scarlet, load: 1, rough: 0}
      - {use: star, at: [-2, 50], scale: 0.42}
      - {wash: M 9 2 L 22 0 Q 20 14 23 22 L 23 44 Q 21 50 19 44 L 18 24 Q 15 18 14 26 Q 11 28 11 20 Z, colour: indigo, into: dusk, load: 1.3, ink: 0, rough: 0.2}
      - {oval: [38, 72, 8, 2], colour: indigo, load: 1.2, ink: 0}
      - {along: M -13 14 Q -22 16 -23 23, with: [{use: gleam}]}
    calling:
      # She does not lean.
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -18 -16 H 16 L 22 -2 H -22 Z, colour: viridian with pine 0.4, into: pine, load: 1, rough: 0.2}
              - {wash: M -8 -72 H 6 Q 24 -66 25 -54 L 15 -16 H -17 Q -28 -40 -25 -56 Q -22 -68 -8 -72 Z, colour: cream, into: shadow with cerulean 0.3, load: 0.4, fade: 1.5, toward: 10, shade: 5, rough: 0.3, ink: 0.5}
              - {box: [-18, -19, 34, 6], brush: dark, rough: 0.1}
              - {wash: M -9 -68 H -3 L -4 -40 -9 -35 -13 -41 Z, colour: plum, into: indigo, load: 1.1, rough: 0.1}
              - {wash: M -18 -67 Q -32 -66 -33 -50 L -36 -24 -24 -22 -20 -46 Z, colour: white, into: shadow with cerulean 0.3, load: 0.4, rough: 0.2, ink: 0.5}
              - {wash: M -56 -52 L -24 -48 -18 -8 -50 -11 Z, colour: madder with brick 0.4, into: plum with sepia 0.4, load: 0.95, rough: 0.1, ink: 0.6}
              - {wash: M -48 -43 L -31 -41 -30 -33 -47 -35 Z, colour: cream, load: 0.5, rough: 0, ink: 0}
              - {use: fingers, at: [-50, -18], turn: -80}
              - {wash: M 14 -67 Q 30 -69 31 -52 L 33 -26 Q 32 -18 22 -19 L -7 -23 V -32 L 19 -32 Q 12 -50 14 -67 Z, colour: white, into: shadow with cerulean 0.3, load: 0.55, toward: 20, shade: 3, rough: 0.2, ink: 0.5}
              - {use: folk-hand, at: [-7, -28], stretch: [-1.3, 1.3]}
      - {seconds: 8, at: [1039, 349.5], turn: phase(5 5 5 -15 -15 5), draw: [{use: folk-crake-head, stretch: [-0.41, 0.41]}]}

  mr-gedge:
    # A slip from the ringing chamber: Maud, her jackdaw, and the line of Plain Bob.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 40 12 L 504 10 506 387 14 388 12 42 Z, colour: cream with viridian 0.22, into: cream with viridian 0.12, load: 0.24, fade: 1, grain: 0.2, edge: 1, rough: 0.8, ink: 0.55}
      - {wash: M 40 12 L 44 44 12 42 Z, brush: shadow, at: [2, 2]}
      - {wash: M 40 12 Q 38 28 41 40 Q 26 39 12 42 Z, colour: cream, into: ochre, load: 0.6, rough: 0.2, ink: 0.55}
      - {oval: [260, 27, 7, 6], brush: shadow, at: [3, 3]}
      - {oval: [260, 26, 6.5, 6.5], colour: gamboge with ochre 0.5, into: umber, load: 1, shade: 2, rough: 0.1, ink: 0.6}
      - {oval: [258, 24, 1.8, 1.5], colour: white, ink: 0}
      - {oval: [29, 196, 9, 13], brush: glaze, colour: ochre, load: 0.4, edge: 1, rough: 2.5}
      - {oval: [33, 217, 3, 3.6], brush: glaze, colour: ochre, load: 0.5, edge: 1}
      - {stroke: [206, 0, 400, 0], count: 4, at: [0, t(312 348)], width: 0.8, colour: stone, load: 0.8, reserve: 0}
      - {line: M 210 312 L 236 348 H 245 L 271 312 H 280 L 306 348 H 315 L 324 336 333 348 H 342 L 368 312 H 377 L 396 338, width: 2, colour: dusk, load: 1, rough: 0.3}
      - {line: M 210 348 L 236 312 H 245 L 271 348 H 280 L 306 312 H 315 L 341 348 H 350 L 376 312, width: 1, colour: scarlet, load: 0.7, rough: 0.3}
      - {line: M 492 14 L 493 300 Q 494 372 420 374, width: 5, brush: shadow}
      - along: M 486 9 R 487 120 487 270 476 340 440 366 414 352 428 334 446 352 410 371 320 368 250 373 216 368
        with:
          - {trace: 5.4, colour: ochre with cream 0.4, into: ochre with umber 0.3, load: 0.9, reserve: 1, ink: 0.5, rough: 0.3}
          - {every: 6, stroke: [-2.4, 1.6, 2.4, -1.6], width: 0.9, colour: umber, load: 0.8}
      - {line: M 216 368 L 206 362 M 216 368 L 204 367 M 216 368 L 206 372, brush: pen, colour: umber, width: 1.2}
      - {line: M 495 112 V 262, width: 17, brush: shadow}
      - {wash: M 487 92 R 497 110 499 180 497 252 487 272 477 252 475 180 477 110 Z, colour: white, rough: 1.2, ink: 0.35}
      - count: 4
        at: [487, t(112 232)]
        with:
          - {wash: M -11 2 Q 0 -1 10 -11 L 11.6 3 Q 0 13 -11.6 16 Z, colour: scarlet, into: madder, toward: 0, load: 0.95, rough: 1.1, ink: 0}
          - {wash: M -11.6 29 Q 0 26 11.6 16 L 10 29 Q 0 38 -8 40 Z, colour: cobalt with dusk 0.4, into: indigo, toward: 0, load: 1, rough: 1.1, ink: 0}
      - {line: M 495 108 Q 498 180 494 258, width: 7, belly: 0.6, colour: shadow, load: 0.45, reserve: 0, wet: 0.3}
      - {glow: [104, 346, 84, 40], colour: cerulean, load: 0.45, reserve: 0}
      - {wash: M 36 301 L 186 299 187 310 35 312 Z, brush: wood, load: 0.95, shade: 3}
      - at: [98, 310]
        turn: -9
        with:
          - {box: [-8, -3, 16, 10], round: 3, brush: dark, load: 1.1}
          - {oval: [0, 60, 37, 8], brush: dark, colour: umber}
          - {oval: [9, 67, 5.5, 6], colour: slate, into: sepia, load: 1.2}
          - {wash: M 0 4 Q 19 4 20 18 Q 21 44 37 56 L 38 61 Q 0 53 -38 61 L -37 56 Q -21 44 -20 18 Q -19 4 0 4 Z, colour: gamboge with ochre 0.6, into: sienna with olive 0.5, load: 0.85, fade: 1.4, toward: 0, shade: 7, grain: 0.7, rough: 0.2, ink: 0.6}
          - {oval: [9, 32, 8, 13], brush: drop, colour: viridian, load: 0.6}
          - {line: M -20 17 Q 0 13 20 17 M -20 22 Q 0 18 20 22 M -30 49 Q 0 42 30 49, brush: pen}
          - {line: M -7 39 L -6 28 -1 36 4 28 5 39, brush: pen, width: 1.3, rough: 0}
          - {along: M -12 10 Q -13 34 -23 50, with: [{use: gleam}]}
      - {line: M 52 336 Q 45 352 52 370 M 42 332 Q 33 352 42 376, width: 1.6, belly: 1, colour: dusk, load: 0.7}
      - at: [170, 376]
        with:
          - {line: M -1 -10 L -3 0 H -8 M 4 -10 V 0 H -1, brush: pen, width: 1.3}
          - {wash: M -23 -36 L -14 -37 Q -8 -44 -2 -36 Q 2 -28 10 -23 L 28 -7 24 -4 10 -10 Q -12 -6 -13 -29 L -22 -30 -15 -33 Z, brush: dark, load: 1.25, rough: 0.2}
          - {oval: [-4, -32, 3.6, 5], colour: slate, load: 0.6, ink: 0, wet: 0.3}
          - {oval: [-10, -35, 1.3, 1.3], colour: white, ink: 0, rough: 0}
          - {line: M -3 -22 Q 4 -13 16 -12, width: 1.4, belly: 1, brush: lift, reserve: 0.5}
    # The ewer from the font.
    vessel:
      - {use: vessel-shadow, at: [0, 73]}
      - {line: M 20 5 R 34 -2 44 10 38 30 27 42 31 48, width: 4, tip: 0.6, colour: ochre with sienna 0.4, into: umber, load: 1.1, reserve: 1, ink: 0.5, rough: 0.1}
      - {wash: M -33 -8 Q -22 -2 -12 0 Q 6 3 23 -2 Q 15 10 17 19 Q 31 28 29 42 Q 26 56 8 62 Q 8 68 20 72 Q 0 78 -20 72 Q -8 68 -8 62 Q -26 56 -29 42 Q -31 28 -17 19 Q -16 6 -33 -8 Z, colour: gamboge with ochre 0.3, into: sienna with olive 0.4, load: 0.9, fade: 1.2, toward: 5, shade: 6, rough: 0.1, ink: 0.65}
      - {line: M 12 25 Q 24 40 8 57 M 10 4 L 9 17 M -24 40 Q -21 52 -10 57, width: 5, belly: 1, colour: umber, load: 0.7, reserve: 0, wet: 0.15}
      - {line: M -28 35 Q 0 43 28 35 M -29 39 Q 0 47 29 39 M -8 62 Q 0 64 8 62, brush: pen}
      - {along: M -10 25 Q -21 35 -14 51, with: [{use: gleam}]}
      - {along: M -13 3 L -9 15, with: [{use: gleam}]}
      - along: M -17 18 Q 0 24 17 18
        with:
          - {trace: 5.6, colour: white, reserve: 1, ink: 0.5}
          - {on: t(0.04 0.96), count: 4, stroke: [-2.6, 1, 2.6, -1], width: 3.4, colour: scarlet, load: 1, reserve: 1}
          - {on: t(0.15 0.77), count: 3, stroke: [-2.6, 1, 2.6, -1], width: 3.2, colour: dusk, load: 1.1, reserve: 1}
    calling:
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {use: wall-shadow}
              - {use: shoulders, stretch: [0.92, 1], colour: cream, into: shadow with cerulean 0.3, load: 0.4}
              - {wash: M -27 -44 L -17 -51 -7 -26 8 -52 22 -47 Q 20 -24 28 0 H -30 Q -24 -24 -27 -44 Z, colour: sienna with ochre 0.3, into: umber with sepia 0.5, load: 0.85, toward: 10, shade: 4, rough: 0.3}
              - {oval: [-7, t(-21 -8), 1.6, 1.6], count: 3, colour: gamboge, load: 1, ink: 0}
              - {along: M -34 -12 Q -44 6 -22 4 L 2 3, with: [{use: bare-arm}]}
              - {use: folk-hand, at: [3, 3], scale: 1.5}
              - {line: M -43 -16 L -28 -12, width: 8, colour: cream, load: 0.4, reserve: 1, ink: 0.8}
              - {along: M 28 -36 L 46 -20, colour: cream, into: shadow, load: 0.45, with: [{use: arm}]}
              - {wash: M -76 0 V -10 L -94 -32 -74 -16 Q -66 -23 -56 -15 V 0 Z, colour: gamboge with ochre 0.5, into: sienna, toward: 0, load: 1.1, rough: 0.1, ink: 0.6}
              - {line: M -56 -14 Q -44 -14 -56 -3 M -66 -19 V -25, width: 2.4, colour: umber, load: 1.2}
      - {seconds: 6, at: [1037.5, 363], turn: wave(4 15), draw: [{use: folk-gedge-head, stretch: [-0.44, 0.44]}]}
      # He said he would wave.
      - seconds: 1.8
        at: [1063, 377]
        turn: swing(-4 20)
        draw:
          - scale: 0.5
            with:
              - {along: M 0 0 L 3 -28, with: [{use: bare-arm}]}
              - {wash: M 2 -40 Q 12 -58 32 -56 Q 27 -44 32 -32 Q 16 -30 2 -40 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.3}
              - {oval: [t(14 24 22 15), t(-45 -50 -38 -38), 1.7, 1.7], count: 4, colour: white, ink: 0, rough: 0}
              - {use: folk-fist, at: [3, -30], turn: -84, scale: 1.5}

  wilfred:
    # Out of an exercise book. The blot was an accident, and then it was a spider.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 24 13 L 492 10 Q 504 10 504 22 L 506 374 Q 506 386 494 386 L 40 389 17 378 17 372 18 360 21 353 22 348 20 338 18 328 21 323 18 314 23 304 19 297 15 290 16 283 18 272 11 268 15 256 14 252 13 244 14 236 14 224 16 216 16 208 21 204 18 193 21 186 22 178 19 168 23 162 18 154 16 147 16 139 18 132 14 124 16 116 11 108 17 100 14 91 18 81 16 75 18 68 19 60 20 48 24 43 22 34 18 27 Z, colour: white, into: cream, load: 0.2, grain: 0.1, edge: 1, rough: 0.3, ink: 0}
      - {line: M 24 13 L 492 10 Q 504 10 504 22 L 506 374 Q 506 386 494 386 L 40 389 17 378 17 372 18 360 21 353 22 348 20 338 18 328 21 323 18 314 23 304 19 297 15 290 16 283 18 272 11 268 15 256 14 252 13 244 14 236 14 224 16 216 16 208 21 204 18 193 21 186 22 178 19 168 23 162 18 154 16 147 16 139 18 132 14 124 16 116 11 108 17 100 14 91 18 81 16 75 18 68 19 60 20 48 24 43 22 34 18 27 Z, brush: pen, colour: umber, into: slate, belly: 0, rough: 0.3}
      - {line: M 45 13 L 47 386, width: 1.2, colour: rose with scarlet 0.3, load: 0.8, reserve: 0}
      - {stroke: [26, 0, 503, -2], count: 4, at: [0, t(304 370)], width: 1, colour: cerulean, load: 0.85, reserve: 0}
      - {stroke: [26, 32, 503, 30], width: 1.2, colour: cerulean, load: 0.9, reserve: 0}
      - {count: 10, at: [0, t(58 280)], colour: cerulean, load: 0.8, reserve: 0, with: [{stroke: [26, 0, 50, 0], width: 1}, {stroke: [472, -2, 503, -2], width: 1, fade: 1}]}
      - {line: M 484 12 L 485 92 M 504 52 L 462 12 M 504 30 Q 496 28 496 12 M 485 34 Q 490 26 504 38 M 473 22 Q 484 24 485 12, brush: pen, colour: slate, into: slate}
      - at: [485, 106]
        with:
          - {wash: M 0 -13 R 5 -8 11 -7 9 0 11 7 4 9 -1 14 -5 8 -11 5 -8 -2 -9 -9 -3 -9 Z, colour: indigo, into: dusk, load: 1.5, fade: 0.7, edge: 1, ink: 0, rough: 1}
          - {line: M -8 -5 L -15 -13 -18 -6 M -8 0 L -16 -2 -18 6 M -8 4 L -15 8 -15 16 M -5 8 L -9 15 -7 22 M 8 -5 L 14 -14 18 -8 M 8 0 L 16 -2 18 6 M 8 4 L 15 9 15 16 M 5 8 L 9 15 7 22, brush: pen, colour: indigo, into: indigo, width: 1.1}
          - {oval: [t(-3.4 3.4), 3, 2.4, 2.6], count: 2, colour: white, ink: 0, rough: 0}
          - {oval: [t(-4 2.8), 3.6, 1, 1], count: 2, brush: dark, rough: 0}
      - {oval: [0, 0, 0.7..2, 0.7..2], count: 6, at: [474..498, 134..176], colour: indigo, load: 1.1, ink: 0}
      - {foliage: [104, 320, 46, 21], dab: 10, colour: sap with lime 0.4, into: viridian, load: 0.55, reserve: 0, dry: 0.3}
      - {wash: M 96 338 H 112 L 116 371 H 91 Z, brush: glaze, colour: sienna, load: 0.5, dry: 0.3}
      - {line: M 64 334 Q 50 322 64 315 Q 64 300 82 304 Q 94 294 108 302 Q 126 295 134 306 Q 154 306 149 321 Q 156 338 134 337 Q 120 345 108 337 Q 92 345 82 337 Q 70 342 64 334 M 96 340 Q 97 360 89 371 M 112 340 Q 111 360 118 371 M 128 339 V 360 M 142 337 V 360 M 124 360 H 146 M 60 371 l 4 -6 2 6 5 -7 2 7 M 128 372 l 4 -5 2 5 5 -6 2 6, brush: pen, colour: slate, into: sepia, width: 1.2, rough: 0.6}
      - along: M 150 368 R 164 356 180 367 198 355 214 364 226 348
        with:
          - {trace: 8, colour: rose, into: rose with sienna 0.4, load: 0.8, dry: 0.15, reserve: 0.8, ink: 0.8}
          - {every: 8, on: 0.06, stroke: [-3.4, 0, 3.4, 0], width: 0.7, colour: madder, load: 0.7}
      - {wash: M 220 344 Q 220 335 228 337 L 232 343 238 346 Z, colour: dusk, load: 1.1, rough: 0.2}
      - {oval: [227, 348, 1, 1], brush: dark}
      # Noughts and crosses, with only the noughts.
      - {line: M 282 312 L 280 362 M 299 311 L 300 361 M 265 328 L 316 327 M 264 345 L 317 346, brush: pen, colour: slate, width: 1.1, rough: 0.5}
      - {line: M 1 -5 C -7 -6 -7 6 0 5 C 7 5 6 -6 -1 -5, count: 2, at: [t(290 272), t(336 319)], brush: pen, colour: indigo, width: 1.3}
      - {wash: M 380 348 L 424 322 462 350 450 378 396 376 Z, colour: lime with viridian 0.5, into: lime, load: 0.7, fade: 0.4, toward: 30, reserve: 0, wet: 0.45}
      - {wash: M 356 352 Q 372 322 398 304 L 404 316 424 320 Q 412 332 408 350 L 386 348 Z, colour: lime with viridian 0.5, into: viridian, load: 0.95, reserve: 0.3, edge: 1, rough: 0.5, ink: 0.5}
      - {wash: M 424 320 Q 412 332 408 350 L 386 348 356 352 360 356 386 353 412 355 Q 416 336 426 325 Z, brush: glaze, colour: pine, load: 0.7}
      - {along: M 368 343 Q 380 324 396 313, with: [{use: gleam}]}
      - {use: marble, at: [464, 350], scale: 1.15}
    vessel:
      - {use: vessel-shadow, at: [0, 68], stretch: [1.1, 1]}
      - {wash: M -22 0 H 22 V 10 Q 28 14 28 22 V 62 Q 28 71 0 71 Q -28 71 -28 62 V 22 Q -28 14 -22 10 Z, colour: cerulean with viridian 0.3, load: 0.25, reserve: 0.85, edge: 1, rough: 0.2, ink: 0.75}
      - {stroke: [t(-9 9), 2, t(17 -17) + -3..3, 60..66], count: 5, width: 1.8, bend: -0.08..0.08, colour: sap, into: olive, load: 0.9}
      - {wash: M -26 28 Q 0 33 26 28 V 62 Q 24 68 0 68 Q -24 68 -26 62 Z, brush: glaze, colour: cerulean, into: viridian, load: 0.45, fade: 1.5, toward: 10, rough: 0.2}
      - {line: M -26 28 Q 0 23 26 28 M -22 1 Q 0 6 22 1 M -23 5 Q 0 10 23 5 M -24 64 Q 0 71 24 64, width: 1.3, colour: viridian with slate 0.4, load: 0.9, rough: 0.1}
      - {use: marble, at: [11, 59], scale: 0.44}
      - {along: M -21 19 L -21 60, with: [{use: gleam}]}
      - {line: M -23 9 Q 0 15 23 9 M -23 11 Q 0 17 23 11 M -23 10 R -33 28 -22 46 4 49 28 38 32 22 23 10 M 23 10 L 34 7 M 23 10 L 36 15, width: 1.6, colour: ochre with sienna 0.5, into: umber, load: 1, reserve: 1, rough: 0.2}
    calling:
      # On his toes, and then not.
      - seconds: 4.5
        at: [1040, phase(382 382 381.5 384 384 382)]
        turn: swing(-3 3)
        draw:
          - stretch: [-0.46, 0.46]
            with:
              - {wash: M -24 8 Q -20 -6 0 -6 Q 20 -6 24 8 Z, colour: sap with ochre 0.3, into: olive with pine 0.5, load: 0.8, rough: 0.2}
              - at: [0, -3]
                with:
                  - {use: folk-child-face}
                  - {wash: M 20 -38 L 23 -28 14 -33 10 -29 5 -33 -2 -29 -6 -31 -9 -22 -14 -8 -23 -12 -21 -36 Z, colour: amber with sienna 0.6, into: brick, load: 1, rough: 0.2, ink: 0.45}
                  - {oval: [-14, -18, 5, 6], colour: rose with ochre 0.6, into: rose with sienna 0.35, load: 0.56, rough: 0.15, ink: 0.3}
                  - {line: M 8 -7 Q 11 -8 14 -7, brush: pen, rough: 0.1, colour: madder, width: 1.6}
                  - {wash: M -22 -28 Q -24 -52 -2 -52 Q 14 -52 18 -42 L 31 -37 Q 22 -33 12 -36 Z, colour: dusk, into: indigo, load: 1.1, rough: 0.2, ink: 0.45}
                  - {line: M -20 -38 Q -2 -46 14 -45, width: 2.4, colour: gamboge, load: 0.8, reserve: 0.9, rough: 0}
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {oval: [4, 8, 32, 4], brush: shadow, load: 0.5}
              - {line: M -22 -4 Q -38 3 -8 2 M 22 -4 Q 38 3 8 2, width: 12, tip: 0.85, colour: sap with ochre 0.3, into: olive with pine 0.4, load: 0.85, reserve: 1, ink: 0.6}
              - {use: fingers, count: 2, at: [t(-6 6), 3]}
              - {glow: [-42, 6, 16, 10], colour: lime with viridian 0.5, load: 0.8, reserve: 0.3}
              - {wash: M -54 0 L -53 -12 -43 -17 -38 -7 -41 1 Z, colour: lime with viridian 0.6, into: viridian with pine 0.4, load: 1.3, rough: 0, ink: 0.6}
              - {line: M -50 -9 L -44 -13, width: 2.4, brush: lift}

  schoolchildren:
    # Sugar paper and wax crayon. The beetle is drawn to the scale of his importance.
    stationery:
      - {use: sheet-shadow}
      - {wash: M 12 14 L 180 10 184 13 380 9 506 13 503 150 507 154 504 386 330 389 326 385 120 389 14 385 16 220 11 216 Z, colour: rose with cream 0.35, into: rose with amber 0.2, load: 0.55, mingle: 0.6, grain: 0.7, rough: 1, ink: 0.45}
      - {wash: M 46 39 L 250 36 254 39 473 37 476 170 473 174 475 294 260 297 256 294 44 296 46 160 43 156 Z, at: [2, 2], brush: shadow, load: 0.35}
      - {wash: M 46 39 L 250 36 254 39 473 37 476 170 473 174 475 294 260 297 256 294 44 296 46 160 43 156 Z, colour: white, into: cream, load: 0.2, grain: 0.1, rough: 0.5, ink: 0.3}
      - dry: 0.55
        edge: 0
        load: 1.3
        reserve: 0.7
        rough: 0.7
        ink: 0
        with:
          - {line: M 70 26 L 110 18 96 29 160 18 140 29 220 18 200 28 280 17 262 28 340 17 322 28 400 18 384 28 440 20, width: 6, colour: cerulean with cobalt 0.4}
          - {oval: [483, 31, 15, 14], colour: gamboge, reserve: 1, dry: 0.15}
          - {line: M 463 26 L 450 28 M 467 40 L 463 43 M 480 50 L 479 64 M 493 48 L 500 60 M 468 17 L 460 13, width: 3.4, colour: amber}
          - {line: M 476 34 Q 483 42 491 33 M 479 26 V 28 M 487 26 V 28, width: 1.8, colour: brick, dry: 0.1}
          - {line: M 22 380 L 32 373 37 380 46 372 54 382 64 371 71 380 80 369 84 382 94 372 102 384 112 371 117 382 125 371 134 384 142 371 151 380 156 373 165 382 176 370 182 381 190 370 199 380 204 373 214 382 221 372 229 380 238 370 248 383 254 370 260 380 272 370 278 384 285 371 294 380 304 371 312 381 319 371 328 382 335 371 343 382 351 373 359 380 367 370 373 380 383 373 392 383 400 370 404 383 416 371 424 382 429 369 440 382 444 370 452 380 464 370 471 384 476 369 487 380 493 373, width: 4, colour: sap with pine 0.2}
          - {line: M 190 306 Q 140 316 79 343, width: 3, colour: scarlet}
          - {line: M 190 306 Q 168 330 147 346, width: 3, colour: dusk}
          - {line: M 190 306 Q 206 330 229 345, width: 3, colour: gamboge, reserve: 1}
          - {line: M 190 306 Q 240 312 286 342, width: 3, colour: viridian}
          - {line: M 188 378 L 190 305, width: 6, colour: sienna}
          - {foliage: [190, 305, 12, 7], dab: 5, colour: sap, dry: 0.1, reserve: 1}
          - {use: crayon-child, at: [64, 376], colour: dusk}
          - {use: crayon-child, at: [132, 377], scale: 0.94, turn: 4, colour: gamboge}
          - {use: crayon-child, at: [243, 376], stretch: [-0.95, 0.95], colour: scarlet}
          - {use: crayon-child, at: [301, 375], stretch: [-1, 1], turn: 7, colour: viridian}
          - {line: M 392 354 L 380 366 384 376 M 414 358 L 410 370 416 378 M 440 356 L 450 366 446 376 M 394 326 L 384 312 391 305 M 416 320 L 416 308 424 303 M 440 324 L 452 312 461 314 M 366 330 Q 362 310 350 312 M 360 334 Q 348 322 340 328, width: 3, colour: sepia}
          - {oval: [420, 340, 43, 23], colour: viridian with pine 0.3, into: dusk, dry: 0.45, rough: 2}
          - {line: M 380 338 R 396 320 436 318 463 338 440 361 398 360 378 342 M 382 341 L 462 339, width: 2.6, colour: indigo}
          - {oval: [t(398 446), odd(330 350), 4.4, 4], count: 5, colour: gamboge, reserve: 1, dry: 0.1}
          - {oval: [369, 343, 14, 13], colour: indigo, dry: 0.2}
          - {line: M 362 347 Q 368 354 375 348 M 364 339 V 340 M 372 338 V 339, width: 2.6, colour: white, reserve: 1, dry: 0}
          - {line: M -5 -5 L 5 5 M 5 -5 L -5 5, count: 4, at: [490 + -2..2, t(130 260)], turn: -16..16, width: 2.6, colour: scarlet or plum}
          - count: 3
            at: [29, t(80 240)]
            with:
              - {line: M 0 6 L 1 34 M 1 26 L 8 19 M 1 28 L -6 22, width: 2.4, colour: sap with pine 0.3}
              - {oval: [0, -6, 4, 4.4], count: 5, turn: t(0 288), colour: white, reserve: 1, dry: 0.1}
              - {oval: [0, 0, 3.6, 3.6], colour: amber, reserve: 1}
    # Somebody is going home in one boot.
    vessel:
      - {use: vessel-shadow, at: [12, 70], stretch: [1.25, 1]}
      - {wash: M -22 0 Q 0 5 22 0 Q 18 22 20 38 Q 28 46 42 47 Q 56 50 54 65 H -21 Q -25 54 -20 42 Q -19 20 -22 0 Z, colour: scarlet with amber 0.2, into: madder, load: 0.85, toward: 30, shade: 6, rough: 0.3, ink: 0.6}
      - {wash: M -23 -1 Q 0 4 23 -1 L 22 7 Q 0 12 -22 7 Z, colour: gamboge, into: amber, load: 0.9, toward: 0, rough: 0.2, ink: 0.5}
      - {wash: M -22 63 Q 16 66 55 62 L 54 69 Q 30 73 6 69 L 0 68 V 72 H -21 Z, brush: dark, colour: sepia, load: 1.1, rough: 0.2}
      - {line: M 20 38 Q 12 40 8 45 M 19 32 Q 13 33 10 36 M 36 47 Q 30 54 32 63, brush: pen, colour: madder}
      - {along: M -13 14 L -12 44, with: [{use: gleam}]}
      - {along: M 38 51 Q 46 51 49 56, with: [{use: gleam}]}
      - {foliage: [-2, 61, 19, 4], dab: 4, colour: umber, load: 0.7, reserve: 0.4}
      - at: [5, 26]
        turn: 24
        with:
          - {line: M -6 -4 L 6 4 M 6 -4 L -6 4 M -6.6 0 H 6.6 M -3 -10 L 0 -6 3 -10, brush: pen, load: 1.3}
          - {oval: [0, 0, 4, 5.6], colour: viridian, into: indigo, load: 1.4, rough: 0}
          - {oval: [0, -5.6, 2.2, 2], brush: dark, rough: 0}
          - {oval: [-1.4, -1.6, 0.8, 1.6], colour: white, ink: 0, rough: 0}
    calling:
      - seconds: 3
        at: [1040, 384]
        turn: swing(-5 5)
        draw:
          - stretch: [-0.44, 0.44]
            with:
              - {use: folk-child-face, at: [0, -1]}
              - {wash: M 24 -27 Q 16 -31 14 -37 Q 6 -30 -5 -29 Q -6 -16 -11 -7 Q -18 -4 -22 -9 Q -30 -8 -34 -16 Q -24 -20 -23 -34 Q -16 -54 6 -50 Q 24 -46 24 -27 Z, colour: ochre, into: sienna with umber 0.3, toward: 110, load: 0.9, ink: 0.45, rough: 0.6}
              - {wash: M -6 -48 Q -24 -70 -30 -54 Q -30 -40 -6 -48 Q 18 -50 12 -65 Q -2 -72 -6 -48 Z, colour: scarlet, into: madder, load: 0.9, rough: 0.2, ink: 0.45}
              - {oval: [11, -8, 2.2, 2.4], colour: madder, load: 1, ink: 0, rough: 0}
      - at: [1040, 387]
        draw:
          - scale: 0.5
            with:
              - {wash: M -24 -5 Q 0 -10 24 -5 L 22 7 H -22 Z, colour: stone, into: stone with shadow 0.4, load: 0.3, grain: 0.7, rough: 0.5, ink: 0}
              - {line: M -24 -5 Q 0 -10 24 -5, brush: pen, width: 1.4, load: 0.6}
              - {use: fingers, count: 2, at: [t(-21 21), -3]}
              # The bean that is beating yours.
              - {oval: [-42, 1, 16, 3], brush: shadow}
              - {box: [-57, -24, 20, 24], round: 4, colour: cerulean, load: 0.5, rough: 0.1, ink: 0.9}
              - {oval: [-47, -8, 4.4, 3], colour: madder, load: 1, ink: 0}
              - {line: M -47 -9 R -49 -28 -44 -44 -49 -60 -44 -68 -41 -63, width: 2.4, tip: 0.6, colour: sap with pine 0.5, load: 1.1, reserve: 1}
              - {leaf: [-46, t(-34 -56), odd(-64 -30), t(-42 -64)], count: 3, width: 11, colour: sap, into: pine, load: 1, ink: 0.4}
