# White grass, with the shadows of sunrise drawn out across it.
shown: ground
from: 05-depth
until: 06-loom
depth: 431
draw:
  - {wash: M -70 436 H 1670 V 600 R 1656 780 1560 880 1200 898 700 902 200 896 10 868 -56 760 -70 600 Z, colour: rose with stone 0.6, into: '#b4bfb8', load: 0.3, fade: 1.8, toward: 90, mingle: 0.4, rough: 22, wet: 0.3, dry: 0.3, ink: 0, pencil: 0}
  - {foliage: [odd(130 1440) + -170..170, 520..870, 40..90, 4..9], count: 24, dab: 3, loose: 0.9, colour: stone or olive or cerulean, load: 0.4, reserve: 0, dry: 0.6, wet: 0.2, pencil: 0}
  - colour: '#9db4dc'
    into: '#b4bce0'
    load: 0.55
    fade: 0.6
    reserve: 0
    wet: 0.42
    edge: 0.25
    dry: 0.22
    pencil: 0
    with:
      - {wash: M -60 440 H 790 L 810 490 500 500 200 506 -60 512 Z M 916 440 H 1660 V 526 L 1300 512 950 492 Z, toward: 90, rough: 6}
      - {wash: M 244 494 H 300 L 400 548 470 560 450 574 410 570 440 610 420 622 374 566 Z}
      - {wash: M -60 540 L 40 530 250 690 330 770 280 790 120 690 Z, load: 0.42}
      - {wash: M 1416 496 H 1456 L 1660 590 V 630 Z}
      - {wash: M 1250 520 L 1330 516 1480 640 1640 730 1600 756 1420 664 Z, load: 0.42}
      - {wash: M -60 690 L 60 740 230 860 120 860 Z M 1216 700 L 1330 750 1500 870 1380 870 Z, load: 0.4}
  - {foliage: [odd(130 1440) + -170..170, 540..870, 30..60, 3..6], count: 18, dab: 2.4, loose: 1, brush: lift, reserve: 0.9}
  - {use: tuft, count: 90, at: [odd(130 1440) + -170..170, 540..880], scale: 0.6..1.3}
  - {use: seed-stalk, count: 13, at: [odd(50 1550) + -56..56, 820..870], scale: 1..1.6}
