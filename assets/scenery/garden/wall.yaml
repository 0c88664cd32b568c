# Low and dry-laid, so that the valley shows over it. Its face is in shade and its top in the sun.
shown: ground
depth: 436
parts:
  course:
    - every: 22..36
      upright: true
      with:
        - {use: stone, at: [0, -2..2], stretch: [0.8..1.35, 0.75..1.05], turn: -5..5, when: -1..4, reserve: 0.45, pencil: 0.5}
        - {stroke: [-12..0, 7, 8..18, 6], width: 1.4..2.8, belly: 1, bend: -0.2..0.2, brush: dark, load: 0.45..1, reserve: 0, dry: 0.22, rough: 1.2, wet: 0.2, when: -1..1.3}
  coping:
    - {trace: 9, at: [2, 8], brush: shadow, load: 0.5, fade: 1, rough: 5, wet: 0.35}
    - {every: 27..38, with: [{use: stone, turn: -90 + -5..5, stretch: [1..1.3, 0.7..0.95], brush: stone, with: [{box: [-14, -6, 24, 5], round: 2, brush: lift}]}]}
draw:
  - {wash: M -160 410 R 0 402 240 394 520 390 790 391 L 790 442 R 500 445 240 448 0 452 -160 458 Z M 910 391 R 1150 392 1400 398 1600 408 1760 419 L 1760 463 R 1600 454 1380 447 1150 443 910 442 Z, colour: ochre with cream 0.4, into: stone with shadow 0.3, load: 0.4, fade: 0.95, mingle: 0.9, grain: 0.75, rough: 2, ink: 0}
  - {foliage: [odd(420 1230) + -300..300, 412..432, 30..70, 9..16], count: 26, dab: 9, colour: sienna or olive or shadow or ochre, load: 0.12..0.28, reserve: 0, wet: 0.5, dry: 0.25, grain: 0.8}
  - count: 3
    at: [0, t(39 13)]
    with:
      - {along: M 0 402 R 240 394 520 390 782 391, with: [{use: course}]}
      - {along: M 924 391 R 1150 392 1400 398 1600 408, with: [{use: course}]}
  - {foliage: [odd(420 1250) + -320..320, 396..400, 8..22, 3..5], count: 14, dab: 4, loose: 0.9, colour: olive with lime 0.4, into: pine, load: 0.6, pencil: 0}
  - {along: M 0 400 R 240 392 520 388 786 389, with: [{use: coping}]}
  - {along: M 920 389 R 1150 390 1400 396 1600 406, with: [{use: coping}]}
  - {foliage: [t(190 360), 418, t(150 90), 24], count: 2, dab: 15, loose: 0.7, brush: shadow, load: 0.3}
  # Its two ends, beyond the first season's sheet.
  - count: 3
    at: [0, t(39 13)]
    with:
      - {along: M -160 410 L 4 402, with: [{use: course}]}
      - {along: M 1606 408 L 1760 419, with: [{use: course}]}
  - {along: M -160 408 L 2 400, with: [{use: coping}]}
  - {along: M 1606 406 L 1760 417, with: [{use: coping}]}
