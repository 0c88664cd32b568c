# The low sun of early spring lays long blue shadows over the grass.
shown: ground
until: 02-roots
depth: 442
draw:
  - colour: cobalt with cerulean 0.4
    into: cerulean
    reserve: 0
    toward: 10
    fade: 0.5
    wet: 0.35
    pencil: 0
    with:
      - {wash: M 250 494 L 290 490 R 370 516 470 520 470 560 400 566 340 530 Z, load: 0.34, rough: 12}
      - {wash: M 912 446 H 1560 V 492 R 1300 486 1100 484 960 482 Z M 380 452 L 790 446 800 480 R 640 482 500 488 400 490 Z, load: 0.24, rough: 9}
