# The holly is the dark behind the children.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 38
draw:
  - {foliage: [838, 616, 44, 16], dab: 6, loose: 0.8, colour: teal, into: cobalt with teal 0.5, load: 0.5, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - at: [828, 612]
    scale: 0.54
    turn: -20
    with:
      - {wash: M -13 -26 Q -13 -4 -28 6 Q -14 6 -8 3 Q -8 12 -4 15 Q 4 4 10 5 Q 18 9 28 7 Q 13 -4 13 -26 Z, colour: slate with teal 0.4, into: teal, load: 0.62, ink: 0, rough: 1, wet: 0.35, edge: 0.2, toward: 90}
  - {wash: M 822 615 R 805 589 784 552 764 510 739 462 718 417 L 751 403 R 768 449 788 500 804 543 820 581 835 608 Z, colour: slate with deep 0.6, into: slate with teal 0.4, load: 1.1, toward: 65, fade: 0.55, grain: 0.65, ink: 0.25, rough: 2.5, dry: 0.06}
  - {wash: M 827 609 R 811 580 795 543 776 502 759 451 739 408 L 751 403 R 768 447 787 497 802 540 818 576 833 606 Z, colour: deep with dusk 0.5, into: teal, load: 0.6, reserve: 0, pencil: 0, ink: 0, toward: 65, fade: 0.6, wet: 0.45}
  - {wash: M 808 592 R 809 584 814 586 816 573 L 809 558 R 809 570 802 569 802 583 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 779 539 R 782 531 789 533 794 518 L 789 502 R 786 516 778 515 775 531 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 741 461 R 745 449 755 451 762 432 L 751 404 R 746 417 734 417 728 435 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {foliage: [824, 620, 21, 8], dab: 4, loose: 1, colour: green, into: teal, load: 0.7, reserve: 0.4, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [841, 624], colour: teal, into: deep, load: 0.6, scale: 0.8}
  - {foliage: [650, 280, 40, 48], dab: 10, loose: 0.7, colour: deep with green 0.3, into: deep with indigo 0.4, load: 1.2, reserve: 0.9, wet: 0.12, pencil: 0.25, ink: 0, mingle: 1}
  - {foliage: [690, 350, 84, 62], dab: 10, loose: 0.7, colour: deep with green 0.3, into: deep with indigo 0.4, load: 1.2, reserve: 0.9, wet: 0.12, pencil: 0.25, ink: 0, mingle: 1}
  - {foliage: [630, 410, 66, 50], dab: 10, loose: 0.7, colour: deep with green 0.3, into: deep with indigo 0.4, load: 1.2, reserve: 0.9, wet: 0.12, pencil: 0.25, ink: 0, mingle: 1}
  - {foliage: [750, 400, 70, 62], dab: 10, loose: 0.7, colour: deep with green 0.3, into: deep with indigo 0.4, load: 1.2, reserve: 0.9, wet: 0.12, pencil: 0.25, ink: 0, mingle: 1}
  - {foliage: [740, 480, 66, 34], dab: 10, loose: 0.7, colour: deep with green 0.3, into: deep with indigo 0.4, load: 1.2, reserve: 0.9, wet: 0.12, pencil: 0.25, ink: 0, mingle: 1}
  - {foliage: [720, 410, 70, 70], dab: 10, loose: 0.6, colour: deep, into: indigo, load: 0.35, reserve: 0, wet: 0.5, pencil: 0, ink: 0}
  - {line: M 770 470 R 810 456 850 452 880 440, width: 10, colour: bark with deep 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: holly-sprig, count: 11, at: [t(632 618 676 596 576 700 760 806 800 690 770), t(236 284 262 372 420 300 330 380 440 506 506)], colour: deep, into: deep with green 0.4, load: 1.15, scale: 0.75..1.05, turn: t(-25 -70 20 -70 -100 10 40 70 100 200 160)}
  - {use: holly-sprig, count: 13, at: [t(644 640 664 626 660 676 606 720 776 790 740 880 640), t(262 310 296 360 350 384 396 322 372 490 500 442 400)], colour: green or green with deep 0.5, into: deep, load: 0.8..1.1, scale: 0.7..1, turn: -70..50}
  - {oval: [-4..4, -4..4, 2.4, 2.4], colour: scarlet, load: 1.1, ink: 0, rough: 0.1, count: 6, at: [t(650 652 654 784 786 782), t(318 320 317 372 374 370)]}
