# The signs of diggings: what shows on a plot, the ground in section, and three cues.
parts:
  flint:
    - {wash: M -18 3 L -15 -7 -6 -13 5 -12 10 -7 17 -4 19 5 11 11 -2 12 -13 10 Z, colour: stone with cerulean 0.3, into: slate with indigo 0.4, load: 0.75, fade: 1.4, grain: 0.8, ink: 0.7, rough: 0.8}
    - {wash: M 2 -2 L 10 -6 17 -3 18 5 11 11 -2 11 Z, colour: slate, into: indigo, load: 0.65, reserve: 0, rough: 0.5}
    - {wash: M -15 -1 L -13 -7 -6 -12 4 -11 1 -4 -7 -2 Z, colour: white, into: cerulean, load: 0.25, reserve: 0.85, ink: 0, dry: 0.15, rough: 0.5}
    - {line: M -12 6 L -4 2 2 -2 9 -6, brush: pen, load: 0.6}
  cobble:
    - {wash: M -17 2 R -13 -9 -2 -11 8 -14 17 -6 17 5 6 12 -9 11 Z, colour: stone with shadow 0.3, into: slate with indigo 0.4, load: 0.75, fade: 1.5, shade: 6, grain: 0.9, ink: 0.7, rough: 0.8}
    - {wash: M -13 -1 R -10 -7 -1 -8 7 -11 6 -6 -4 -3 Z, brush: lift}
    - {line: M 3 11 R 4 4 10 -1 12 -9, width: 1.3, colour: white, reserve: 0.7}
  pebble:
    - {oval: [1, 1.4, 5.4, 3.6], colour: sepia, load: 0.5, reserve: 0}
    - {wash: M -5 0 R -2 -3.4 3 -3 5 0.5 1 3 Z, colour: cream or stone or ochre or stone with rose 0.4, into: stone with shadow 0.5, load: 0.4..0.9, ink: 0.3, rough: 0.4}
  clod:
    - {wash: M -10 3 L -9 -3 -4 -8 2 -7 6 -8 10 -2 10 4 2 6 -5 6 Z, shade: 4, grain: 0.8, ink: 0.6, rough: 0.9}
    - {stroke: [-6, -2, 0, -5], width: 2.4, belly: 0.8, brush: lift, reserve: 0.45}
  rootlet:
    - {trace: 1.8, tip: 0.2, colour: cream, load: 0.7, reserve: 0.75}
    - {count: 3, on: t(0.25 0.75), stem: 7..20, lean: odd(-45 45), curl: -70..70, with: [{trace: 0.9, tip: 0.3, colour: cream, load: 0.7, reserve: 0.65}]}
  root:
    - {trace: 7, tip: 0.15, at: [2, 1], colour: sepia, load: 0.35, reserve: 0}
    - {every: 17, on: 0.08, stem: 8..22, lean: odd(-58 58), curl: -70..70, with: [{trace: 1.5, tip: 0.25, colour: cream, load: 0.7, reserve: 0.9}]}
    - {trace: 7, tip: 0.12, colour: cream, into: cream, load: 0.6, reserve: 1, ink: 0.15, edge: 0.3}
    - {count: 4, on: t(0.03 0.2), stroke: [-2.6, 0, 1.5, 0.6], width: 0.8, colour: sienna, reserve: 0}
  ammonite:
    - {wash: M 22 6 R 12 19 -6 21 -20 9 -20 -9 -6 -20 11 -16 17 -4 12 4 Z, colour: cream, into: ochre with sienna 0.4, load: 0.8, shade: 4, ink: 0.6}
    - {line: M 12 4 R 4 11 -7 10 -11 0 -6 -9 4 -9 7 -2 2 4 -3 2 -2 -2, brush: pen, width: 1.5, tip: 0.5}
    - {along: M 16 7 R 6 15 -9 14 -16 1 -10 -12 3 -14 12 -7, with: [{every: 5, stroke: [-4, 0, 4, 1], width: 1, bend: 0.2, colour: umber, load: 0.9, reserve: 0}]}
  cockle:
    - {wash: M 0 9 L -11 -1 Q -10 -11 0 -11 Q 10 -11 11 -1 Z, colour: white, into: cream with rose 0.4, load: 0.7, ink: 0.6}
    - {count: 5, stroke: [0, 8, t(-9 9), t(-3 -9 -10 -9 -3)], width: 0.8, colour: umber, reserve: 0}
  urchin:
    - {wash: M 0 -10 R 8 -12 14 -3 9 9 0 14 -9 9 -14 -3 -8 -12 Z, colour: cream, into: ochre with stone 0.5, load: 0.7, shade: 4, ink: 0.6}
    - {count: 5, turn: t(36 324), with: [{leaf: [0, -1, 0, -10], width: 3, colour: umber, load: 0.6, reserve: 0}]}
  fish:
    - {line: M -26 0 R -4 -3 18 0 32 4, width: 1.8, tip: 0.5}
    - {count: 10, at: [t(-19 25), t(-1 -3 -2 2)], scale: t(0.9 1.1 0.8 0.35), with: [{line: M 5 -10 Q 0 -6 0 0 Q 0 6 5 10, width: 1.1}]}
    - {wash: M -23 -8 Q -34 -7 -41 2 Q -33 9 -23 8 Q -20 0 -23 -8 Z M -33 -3 h 4 v 4 h -4 Z, ink: 0.3}
    - {count: 5, stroke: [31, 4, t(46 40 44), t(-5 17)], width: 1.1}
  numeral:
    - {stroke: [0, -7, 0, 7], width: 1.7, belly: 0}
    - {count: 2, stroke: [-3, t(-7 7), 3, t(-7 7)], width: 0.9}
  star:
    - {glow: [0, 0, 13, 13], colour: gamboge, load: 0.9, reserve: 0.8}
    - {wash: M 0 -9 Q 1 -1 7 0 Q 1 1 0 9 Q -1 1 -7 0 Q -1 -1 0 -9 Z, colour: white, ink: 0, rough: 0.1}

  # The bands are painted from the bottom up, so that each one's foot is the line between two.
  clay:
    - {wash: M -466 380 L 468 380 R 476 450 450 512 330 534 180 522 20 540 -160 526 -330 536 -452 506 -474 440 Z, colour: cerulean with slate 0.5, into: shadow, load: 0.3, mingle: 1, wet: 0.8, rough: 14, grain: 0.9, ink: 0}
    - {wash: M -452 366 L 452 366 R 460 420 448 470 436 503 340 514 200 507 60 519 -110 510 -260 517 -400 508 -446 486 -458 430 Z, colour: cerulean with slate 0.6, into: slate with dusk 0.3, load: 0.85, mingle: 0.7, toward: 90, wet: 0.2, dry: 0.06, rough: 7, grain: 1, ink: 0}
    - {wash: M -452 380 L 452 380 452 404 R 300 414 140 402 -30 418 -220 408 -360 420 -452 406 Z, colour: indigo, into: dusk, load: 0.4, reserve: 0, wet: 0.45, rough: 6, grain: 0.9}
    - {wash: M -430 470 R -280 458 -120 472 60 462 250 474 420 460 300 492 90 486 -100 496 -300 484 Z, colour: stone, into: umber, load: 0.35, mingle: 1, reserve: 0, wet: 0.3, edge: 1, rough: 5, grain: 1}
    - {count: 6, glow: [t(-360 370), 430..480, 50..90, 22..32], colour: slate or dusk or ochre, load: 0.25, reserve: 0}
    # Cracks and rust, without which blue clay reads as water.
    - count: 17
      at: [t(-415 415) + -12..12, 412 + fan(0 62)]
      stretch: [odd(-1 1), 1]
      turn: -30..30
      scale: 0.7..1.25
      with:
        - {wash: M -24 -8 L -6 -12 3 0 -2 14 -22 10 Z, brush: lift, reserve: 0.2, wet: 0.4}
        - {line: M -10 -20 L -5 -10 4 0 -1 14 3 25 M 4 0 L 16 -2 27 4, brush: pen, colour: indigo, into: indigo, width: 1.2, load: 0.6}
    - {count: 9, foliage: [t(-400 400) + -20..20, 410..496, 10..22, 4..7], dab: 3, loose: 0.8, colour: ochre, into: sienna, load: 0.7, reserve: 0.5}
    - {count: 70, oval: [-435..435, 400..505, 0.6..1.7, 0.6..1.3], colour: indigo, load: 0.6, reserve: 0}
    - {line: M -420 516 R -200 524 0 520 220 521 410 512, width: 16, belly: 0.7, brush: scumble, colour: slate, load: 0.4}
    - {use: ammonite, at: [-272, 486], scale: 1.15, turn: -20}
    - {use: ammonite, at: [-232, 499], scale: 0.5, turn: 110}
    - {use: ammonite, at: [384, 414], scale: 0.6, turn: 60}
    - {oval: [142, 489, 66, 21], colour: umber, into: slate, load: 0.5, reserve: 0.3, rough: 5, grain: 1, ink: 0.3}
    - {use: fish, at: [140, 488], turn: -5, scale: 1.2, colour: cream, load: 0.5, reserve: 0.95}
    - {count: 3, at: [t(-56 -40 330), t(484 493 488)], turn: t(-16 10 -8), with: [{stroke: [-16, 0, 16, 0], width: 6, tip: 0.1, colour: ochre, into: sienna, reserve: 1, ink: 0.5}]}
  chalk:
    - {wash: M -466 270 L 468 270 474 330 464 392 -468 392 -476 330 Z, colour: stone, into: cream, load: 0.45, mingle: 1, wet: 0.8, rough: 10, grain: 0.9, ink: 0}
    - {wash: M -454 250 L 454 250 459 320 453 380 R 350 390 220 381 80 386 -60 394 -200 385 -330 391 -454 382 L -460 320 Z, colour: white with cream 0.3, into: stone with cream 0.4, load: 0.35, fade: 0.8, mingle: 0.6, toward: 90, rough: 4, grain: 1, ink: 0.15}
    - {wash: M -454 262 L 454 262 454 284 R 320 296 170 284 10 297 -150 288 -320 298 -454 286 Z, colour: shadow, into: ochre, mingle: 1, load: 0.35, reserve: 0, wet: 0.4, rough: 5, grain: 1}
    - {wash: M -450 322 R -330 314 -190 326 -40 318 110 328 -20 338 -200 342 -340 334 Z, colour: shadow, into: cerulean, load: 0.2, reserve: 0, wet: 0.3, rough: 4, grain: 1}
    - {wash: M 60 344 R 200 330 330 318 452 324 440 346 300 346 170 354 Z, colour: stone, into: shadow, load: 0.32, reserve: 0, wet: 0.3, rough: 4, grain: 1}
    - {line: M -450 372 R -200 378 60 378 260 372 450 374, width: 20, colour: stone, into: shadow, load: 0.3, reserve: 0, wet: 0.5, grain: 1}
    # Bedding planes, and the joints that break them into blocks.
    - brush: pen
      colour: slate
      into: umber
      load: 0.6
      dry: 0.3
      with:
        - {line: M -448 312 R -330 315 -200 309 -60 316 90 311 240 306 350 312 448 308, width: 1}
        - {line: M -448 342 R -320 346 -190 340 -40 347 100 343 250 337 448 342, width: 1}
        - {count: 30, at: [t(-430 430) + -10..10, odd(312 342)], stretch: [-1.5..1.5, 0.6..1], when: -1..4, with: [{line: M 0 0 L 3 9 1 17 5 28, width: 1}]}
    - along: M -436 368 R -330 373 -200 366 -60 376 80 368 220 363 350 372 440 364
      with:
        - {trace: 7, colour: ochre, load: 0.3, reserve: 0, wet: 0.5, dry: 0.3}
        - every: 24
          upright: true
          when: -1..4
          with:
            - at: [-6..6, -4..4]
              scale: 0.5..1.15
              turn: -25..25
              with: [{wash: M -10 0 R -7 -4 -1 -2.5 5 -5 10 -1 6 3.5 0 2.5 -6 4 Z, colour: slate with sepia 0.5, into: slate, load: 0.6..1.2, spared: 1, rough: 1, ink: 0}]
    - {count: 70, oval: [-440..440, 285..380, 0.6..1.6, 0.6..1.2], colour: slate or ochre, load: 0.6, reserve: 0}
    - {use: urchin, at: [-110, 298], turn: 14}
    - {use: urchin, at: [328, 349], turn: -30, scale: 0.75}
    - {use: cockle, at: [164, 296], turn: 28}
    - {use: cockle, at: [-382, 300], turn: -40, scale: 0.8}
  subsoil:
    - {wash: M -466 150 L 468 150 476 210 464 272 -466 272 -476 210 Z, colour: ochre, into: amber, load: 0.45, mingle: 1, wet: 0.8, rough: 10, grain: 0.9, ink: 0}
    - {wash: M -455 136 L 455 136 460 200 452 266 R 390 274 300 268 240 279 160 267 40 272 -40 281 -130 269 -250 274 -340 283 -400 270 -453 272 L -461 205 Z, colour: ochre with sienna 0.6, into: ochre with gamboge 0.2, load: 1.05, fade: 0.85, mingle: 0.4, toward: 90, dry: 0.05, rough: 5, grain: 1, ink: 0}
    - {wash: M -455 146 L 455 146 455 176 R 330 188 190 174 30 190 -120 178 -300 192 -455 178 Z, colour: sienna, into: brick, mingle: 1, load: 0.45, reserve: 0, wet: 0.45, rough: 6, grain: 1}
    - {wash: M -450 224 R -330 212 -190 222 -50 216 -170 234 -320 232 Z, colour: sienna, load: 0.35, reserve: 0, edge: 1, rough: 3, grain: 1}
    - {wash: M 10 214 R 150 202 300 212 450 204 330 228 170 222 Z, colour: brick, into: sienna, load: 0.3, reserve: 0, edge: 1, rough: 3, grain: 1}
    - {line: M -440 246 R -280 250 -110 240 60 248 240 240 440 246, width: 15, belly: 0.7, brush: lift, reserve: 0.55, dry: 0.55}
    - {count: 30, at: [t(-420 420), 180 + fan(0 60)], with: [{stroke: [-18..-8, -3, 8..18, 3], width: 1, belly: 1, bend: 0.1, colour: umber, load: 0.5, reserve: 0}]}
    - {count: 64, at: [-442..442, 266 + -7..0 * 0..7], scale: 0.4..1.3, turn: 0..360, with: [{wash: M -5 -2 L 0 -4 5 -2 4 3 -3 4 Z, colour: white, into: cream, load: 0.5, ink: 0.25, rough: 0.8}]}
    - {along: M -340 186 R -260 180 -170 188, with: [{every: 11, upright: true, with: [{use: pebble, at: [-3..3, -6..6], scale: 0.5..1.3, turn: -30..30}]}]}
    - {along: M 130 178 R 230 184 350 176, with: [{every: 12, upright: true, with: [{use: pebble, at: [-3..3, -6..6], scale: 0.5..1.3, turn: -30..30}]}]}
    - {count: 110, oval: [-445..445, 165..262, 0.6..1.6, 0.6..1.3], colour: umber or brick, load: 0.7, reserve: 0}
    - {use: cockle, at: [0, 244], turn: -150, scale: 0.85}
  loam:
    - {wash: M -468 30 L 470 30 476 100 464 158 -466 158 -477 96 Z, colour: umber, into: sienna, load: 0.45, mingle: 1, wet: 0.8, rough: 10, grain: 0.9, ink: 0}
    - {wash: M -456 24 L 456 24 461 90 453 150 R 380 160 290 152 200 162 90 153 0 163 -100 154 -200 160 -290 151 -380 163 -454 154 L -462 92 Z, colour: sepia with umber 0.45, into: umber with sienna 0.5, load: 1.05, fade: 0.95, mingle: 0.45, toward: 90, dry: 0.03, rough: 6, grain: 1, ink: 0}
    - {count: 7, glow: [t(-380 380), 80..125, 50..80, 26..36], colour: plum or brick or dusk, load: 0.25, reserve: 0}
    - {foliage: [t(-320 320), 156, 90, 10], count: 5, dab: 5, loose: 0.8, colour: umber, into: sienna, load: 0.55, reserve: 0, grain: 0.9}
    - {foliage: [t(-320 310), 80..120, 90, 22], count: 5, dab: 5, loose: 0.9, colour: sepia, load: 0.22, reserve: 0, grain: 0.9}
    - {wash: M -456 28 L 456 28 456 56 R 310 64 150 55 0 66 -170 56 -320 65 -456 55 Z, colour: sepia, into: indigo, mingle: 1, load: 0.6, reserve: 0, wet: 0.4, rough: 5}
    - {count: 90, oval: [-445..445, 56..150, 0.6..1.5, 0.6..1.2], colour: ochre or cream, load: 0.8, reserve: 0.7, ink: 0}
    - {count: 20, use: pebble, at: [t(-430 430) + -14..14, 70 + fan(0 80)], scale: 0.45..1.05, turn: -40..40}
    - {count: 32, at: [t(-440 440) + -9..9, 36], turn: 180, stem: 18..62, lean: -22..22, curl: -70..70, with: [{use: rootlet}]}
    # A worm in its burrow, a sleeping bulb and a chip of blue china.
    - {line: M -186 50 R -176 84 -166 116 -150 134 -128 130, width: 7, colour: sepia, load: 0.5, reserve: 0}
    - along: M -170 104 R -165 122 -152 135 -136 130 -122 138 -108 132
      with:
        - {trace: 6, tip: 0.7, colour: rose, into: rose with brick 0.4, load: 0.9, reserve: 1, ink: 0.4}
        - {every: 4.5, stroke: [-2.4, 0, 2.4, 0], width: 0.7, colour: madder, load: 0.7, reserve: 0}
    - at: [219, 82]
      with:
        - {count: 5, at: [t(-3 3), 8], turn: t(215 145), stem: 10..18, curl: -50..50, with: [{trace: 1, colour: cream, reserve: 0.9}]}
        - {leaf: [0, -8, 2, -30], width: 4, colour: white, into: lime, load: 1, reserve: 1}
        - {wash: M 0 -14 Q 2 -7 8 -2 Q 11 9 0 9 Q -11 9 -8 -2 Q -2 -7 0 -14 Z, colour: cream, into: ochre with umber 0.3, shade: 3, ink: 0.5}
    - {wash: M 44 130 L 60 124 68 135 55 143 Z, colour: white, ink: 0.5, with: [{line: M 49 131 q 4 -5 6 0 q 2 5 6 -1 M 53 138 l 10 -4, width: 1.5, colour: dusk, load: 1.2}]}
  turf:
    - {wash: M -466 22 R -440 8 -300 11 -150 7 0 11 160 7 310 11 442 8 468 24 450 40 330 38 200 43 60 38 -80 43 -220 38 -350 43 -450 39 Z, colour: viridian with cerulean 0.3, into: pine with olive 0.3, load: 0.5, fade: 1.8, toward: 90, mingle: 0.3, rough: 4, grain: 0.9, ink: 0}
    - {foliage: [t(-410 410), 38, 58, 6], count: 9, dab: 4, loose: 0.6, colour: pine, into: olive, load: 0.9}
    - {foliage: [t(-410 410), 13..17, 58, 7], count: 9, dab: 4, loose: 0.6, colour: white, into: cerulean, load: 0.25, reserve: 0.9, dry: 0.25}
    - {count: 130, at: [t(-458 458) + -4..4, 24..38], with: [{stroke: [0, 0, -6..6, -17..-8], width: 1.4..2.2, tip: 0.1, bend: -0.2..0.2, colour: pine or viridian or olive, load: 0.6..1.1}]}
    - {count: 120, at: [t(-458 458) + -4..4, 16..34], with: [{stroke: [0, 0, -6..6, -16..-7], width: 1.2..2, tip: 0.1, bend: -0.2..0.2, colour: white, reserve: 0.95}]}
  # A layer not yet reached, about its middle.
  unopened:
    - {box: [-440, -44, 880, 96], round: 40, load: 0.06, reserve: 0, wet: 0.8, dry: 0.5, rough: 9, grain: 1}
    - {line: M -452 57 R -330 62 -200 55 -60 63 80 56 220 61 350 54 452 59, brush: pen, colour: slate, into: slate, width: 1.1, load: 0.7, dry: 0.35}
    - {count: 14, at: [t(-410 410) + -14..14, fan(-34 38)], with: [{count: 4, stroke: [t(-9 9), 6, t(-2 16), -8..-4], width: 0.8, belly: 0.7, colour: slate, load: 0.5, reserve: 0, dry: 0.2}]}

# A spade-cut along the front of the plot, with a notch for each layer.
trench:
  - flat: true
    draw:
      - {line: M -52 38 R -30 39 -10 37 12 39, width: growth(2.5 4), belly: 0.7, colour: umber, into: sepia, load: 0.45, reserve: 0, dry: 0.2}
      - count: growth(0.25:1 1:4)
        at: [t(0 1) * growth(0.25:0 1:39) + -42, 37]
        with:
          - {stroke: [0, 1, 1, -8], width: 3.2, tip: 0.6, colour: sepia, load: 0.55, reserve: 0}
          - {stroke: [3, 1, 3.6, -7], width: 1.6, colour: cream, load: 0.8, reserve: 0.5}
clod_loam:
  - {flat: true, draw: [{oval: [41, 39, 11, 4], brush: shadow}, {use: clod, at: [37, 34], scale: 0.8, colour: sienna, into: umber, load: 1.05}]}
clod_chalk:
  - {flat: true, draw: [{oval: [61, 38, 11, 4], brush: shadow}, {use: clod, at: [57, 33], scale: 0.8, turn: 20, colour: white, into: cream, load: 0.4}]}
clod_clay:
  - {flat: true, draw: [{oval: [80, 36, 11, 4], brush: shadow}, {use: clod, at: [76, 31], scale: 0.8, turn: -15, colour: cerulean, into: dusk, load: 1}]}
stone:
  - at: [-70, 8]
    draw:
      - {oval: [6, 8, 22, 6], colour: sepia with dusk 0.4, load: 0.6, reserve: 0, wet: 0.3}
      - {use: flint, turn: -10..10}
      - {foliage: [0, 11, 19, 3.5], dab: 3, loose: 0.5, colour: umber, into: sepia, load: 0.9}

# The cut face. Its layers are 115 deep from y = 40, and `growth` says how many are open.
strata:
  - flat: true
    draw:
      - {use: unopened, at: [0, 442], colour: cerulean, when: growth(1 0) + -0.1}
      - {use: unopened, at: [0, 327], stretch: [-1, 1], colour: stone, when: growth(1 0) + -0.35}
      - {use: unopened, at: [0, 212], colour: ochre, when: growth(1 0) + -0.6}
      - {use: clay, when: growth(0 1) + -0.9}
      - {use: chalk, when: growth(0 1) + -0.65}
      - {use: subsoil, when: growth(0 1) + -0.4}
      - {use: loam}
      # Water lifts both ends of the face back to paper.
      - {count: 2, at: [t(-468 468), 0], with: [{count: 7, glow: [-4..4, t(120 490) + -14..14, 26..44, 40..60], colour: white, reserve: 0.75}]}
      - {use: turf}
      # The scale in the margin, as on a surveyor's plate.
      - brush: pen
        width: 1.2
        with:
          - {line: M -481 72 R -482 200 -480 350 -481 500, width: 0.9}
          - {count: 4, stroke: [-487, t(155 500), -475, t(155 500)]}
          - {count: 1, use: numeral, at: [-497, 104]}
          - {count: 2, use: numeral, at: [t(-500 -494), 212]}
          - {count: 3, use: numeral, at: [t(-503 -491), 327]}
          - {use: numeral, at: [-505, 442]}
          - {line: M -500 435 L -495 449 -490 435, width: 1.6}

# A glaze, so that the layers still show when every plot is dug.
shaft:
  - flat: true
    draw:
      - {box: [-16, 30, 32, growth(0.25:120 1:465)], round: 13, colour: umber with shadow 0.2, into: umber with shadow 0.4, load: 0.38, toward: 90, reserve: 0.12, edge: 1, rough: 5, grain: 0.9, ink: 0}
      - {stroke: [-11, 34, -11, growth(0.25:146 1:491)], width: 10, tip: 0.6, colour: sepia with dusk 0.4, load: 0.5, reserve: 0, wet: 0.5, rough: 3}
      - count: growth(0.25:4 1:16)
        at: [0, t(0 1) * growth(0.25:72 1:417) + 56..64]
        with:
          - {stroke: [15..18, -11, 14..18, 12], width: 1.6..3, belly: 0.9, bend: -0.1..0.1, colour: cream, load: 0.7, reserve: 0.55, dry: 0.3}
          - {stroke: [-17..-15, -13, -18..-14, 13], width: 1.2..2.4, belly: 0.9, bend: -0.1..0.1, colour: sepia, load: 0.7, reserve: 0}
          - {stroke: [-12, 0, 0..10, 1], width: 1.4, belly: 1, bend: 0.2, colour: sepia, load: 0.4, reserve: 0}
      - {foliage: [0, growth(0.25:147 1:492), 15, 4], dab: 3, loose: 0.6, colour: umber, into: sepia, load: 0.6, reserve: 0}
      - {wash: M -17 24 L -9 27 3 25 17 23 15 38 16 54 -16 54 -14 38 Z, colour: sepia, into: sepia with dusk 0.3, toward: 90, load: 1, fade: 0.9, wet: 0.3, reserve: 0.85, rough: 2.5, ink: 0}
# Every plot shares one painting, so two motions, each shifted by chance, make the stones differ.
stone_below:
  - at: [-1 * -17..17, -17..15]
    draw:
      - {use: cobble, at: [0, growth(0.25:113 1:458)], scale: 0.45, turn: 10}
  - at: [-5..5, -17..15]
    draw:
      - at: [0, growth(0.25:100 1:445)]
        turn: growth(0.25:12 0.5:-24 0.75:8 1:-10)
        with:
          - {oval: [2, 4, 20, 13], colour: sepia with dusk 0.4, load: 0.45, reserve: 0, wet: 0.3}
          - {use: cobble, when: growth(0.25:-1 0.5:1 0.75:-1 1:1)}
          - {use: flint, when: growth(0.25:1 0.5:-1 0.75:1 1:-1)}
find_below:
  - at: [0, -8..8]
    draw:
      - at: [0, growth(0.25:106 1:451)]
        with:
          - {glow: [0, 0, 46, 42], colour: amber, into: gamboge, load: 0.7, reserve: 0.7}
          - {wash: M -23 5 L -19 -8 -9 -16 4 -18 16 -11 23 -1 19 12 5 16 -13 14 Z, colour: sepia with brick 0.4, into: sienna, load: 1.1, rough: 2.5, wet: 0.2, ink: 0}
          - {glow: [1, 3, 23, 17], count: 2, colour: gamboge, into: gamboge, load: 0.8, reserve: 1}
          - {use: star, at: [1, 2], scale: 1.3}
          - {count: 5, oval: [t(-14 15), 12..15, 2..3.4, 1.4..2.2], colour: sienna, load: 1, ink: 0}
taproot:
  - at: [-4..4, -4..3]
    turn: -1..1
    draw:
      - {when: growth(0:1 0.2:-1), along: M 0 26 R 2 44 -1 64 3 86, with: [{use: root}]}
      - {when: growth(0:-1 0.25:1 0.5:-1), along: M 0 26 R 3 58 -3 94 3 122 0 146, with: [{use: root}]}
      - {when: growth(0.25:-1 0.5:1 0.75:-1), along: M 0 26 R -3 70 4 124 -4 176 4 222 -1 260, with: [{use: root}]}
      - {when: growth(0.5:-1 0.75:1 1:-1), along: M 0 26 R 3 84 -4 150 4 214 -5 276 4 330 0 376, with: [{use: root}]}
      - {when: growth(0.75:-1 1:1), along: M 0 26 R -3 92 4 166 -4 240 5 312 -5 380 4 440 -1 490, with: [{use: root}]}
      - {count: 4, leaf: [0, 27, t(-12 12), t(12 4 4 12)], width: 5, colour: sap, into: pine, load: 1}

# Rings go down into the ground, each smaller than the last.
sounded:
  - {count: 3, seconds: 1.8, at: [0, phase(-4 40)], scale: phase(1.25 0.4), opacity: phase(0 1 1 0.7 0), draw: [{along: M 0 -15 R 36 -11 52 0 36 11 0 15 -36 11 -52 0 -36 -11 Z, with: [{trace: 6, at: [0, 2], colour: dusk, load: 0.7, reserve: 0}, {trace: 3.4, colour: white, into: cerulean, load: 0.5, reserve: 1, dry: 0.15}]}]}
dug:
  - {flat: true, seconds: 1.6, at: [0, 10], scale: phase(0:0.3 0.15:0.9 1:1), opacity: phase(1 1 0), draw: [{foliage: [0, 0, 52, 22], dab: 8, loose: 0.6, colour: sepia, into: umber, load: 0.9}]}
  - {count: 9, seconds: 1.1, at: [t(-78 84) * phase(0 1), 6 + -100..-50 * phase(0 0.64 0.96 0.96 0.64 0)], turn: phase(0 1) * -260..260, scale: 0.4..0.9, opacity: phase(1 1 1 1 1 0), draw: [{use: clod, colour: umber or sienna, into: sepia, load: 1.1}]}
found:
  - seconds: 2.8
    at: [0, phase(0:0 0.25:-40 1:-54)]
    scale: phase(0:0.2 0.15:1.1 0.3:0.95 1:1)
    opacity: phase(0:1 0.7:1 1:0)
    draw:
      - {glow: [0, 0, 66, 60], colour: gamboge, into: amber, load: 0.8, reserve: 0.9}
      - {count: 12, turn: t(0 330), with: [{stroke: [0, -22, 0, odd(-62 -44)], width: 3.4, belly: 1, colour: white, reserve: 1}]}
      - {use: star, scale: 3}
  - {count: 6, seconds: 2.2, at: [t(-70 70) * phase(0 0.8 1), t(-40 -110 -110 -40) * phase(0 0.8 1)], scale: 0.6..1.1, opacity: phase(0 1 1 0), draw: [{use: star}]}

# Soils lie along the bottom right. The stone and a ring that grows with depth are on the right edge.
plain:
  trench:
    - {at: [38, 18], radius: 1, grows: 4, colour: '#7d6f58'}
    - {at: [38, 18], radius: 6.5, ring: true, colour: '#7d6f58'}
  clod_loam:
    - {at: [18, 38], radius: 4, colour: '#a9744a'}
  clod_chalk:
    - {at: [28, 38], radius: 4, colour: '#f2efe6'}
  clod_clay:
    - {at: [38, 38], radius: 4, colour: '#6f9bd1'}
  stone:
    - {at: [38, -3], radius: 6, colour: '#9aa0aa'}
    - {at: [35, 2], radius: 4.5, colour: '#9aa0aa'}
  strata: []
  shaft: []
  taproot: []
  stone_below: []
  find_below: []
