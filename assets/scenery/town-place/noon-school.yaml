# The gable is bleached, and the long side is one shade with the yew. The porch and the window wait for their things.
page: 02-roots
shown: ground
at: [0, 0]
depth: 690
parts:
  bricks:
    - {stroke: [0, 0, 8..17, 0.8], count: 4, at: [odd(0 8) + -5..5, t(0 19)], width: 4.4, colour: brick or madder with terracotta 0.5 or sienna, load: 0.15..0.45, reserve: 0, dry: 0.3, wet: 0.2, edge: 0.9, pencil: 0.35, when: -1..4}
  side-window:
    - {wash: M 0 0 L 22 1 V 80 L 0 86 Z, brush: dark, colour: indigo, into: azure with dusk 0.6, toward: 90, load: 1.5, fade: 0.55, reserve: 0.7, wet: 0.3, rough: 2.5}
    - {line: M 11 14 V 82 M 0 44 L 22 42 M -3 89 L 24 82, width: 1.8, belly: 0.7, colour: violet, load: 0.5, reserve: 0.6, dry: 0.3}
  eave-shade:
    - {colour: violet with plum 0.35, into: violet with rose 0.4, toward: 80, load: 0.9, fade: 0.7, reserve: 0, rough: 4, wet: 0.2, edge: 0.9, with: [{wash: M -82 82 L 0 0 80 80 V 98 L 4 28 R -16 52 -38 72 -56 102 -80 122 Z}]}
draw:
  # The long side, and the shade that runs out from it and from the tower. The up end of the see-saw is in it.
  - {wash: M 684 690 L 830 640 900 656 985 660 R 1010 674 994 686 1014 712 1002 728 1020 756 984 770 940 782 856 786 800 762 740 736 L 690 720 Z, colour: dusk with plum 0.25, into: violet with azure 0.2, toward: 10, load: 1.3, fade: 0.55, reserve: 0.6, rough: 7, wet: 0.3, dry: 0.14, grain: 0.35, edge: 0.35, ink: 0, pencil: 0}
  - {stroke: [0, 0, 90..130, -3..3], count: 7, at: [t(930 950 950 920 850 780 730), t(680 716 748 772 786 774 746)], width: 14..22, belly: 0.8, colour: violet with azure 0.2, load: 0.34, reserve: 0, wet: 0.3, dry: 0.6, edge: 0, rough: 5, pencil: 0}
  - {oval: [0, 0, 9..20, 2..3.4], count: 6, at: [t(780 812 984 1000 968 990), t(738 752 704 738 762 752)], brush: lift, colour: cream, into: honey, load: 0.4, wet: 0.4, rough: 3}
  - {oval: [0, 0, 50, 14], at: [770, 722], turn: 12, brush: drop, colour: terracotta with rose 0.5, load: 0.5, reserve: 0.3, rough: 8, pencil: 0}
  - {wash: M 686 468 L 842 484 844 664 688 712 Z, colour: brick with plum 0.45, into: indigo with plum 0.25, toward: -20, load: 1, fade: 1.55, grain: 0.35, rough: 4, wet: 0.3, edge: 0.2, ink: 0}
  - {oval: [724, 650, 40, 56], brush: drop, colour: terracotta with rose 0.4, load: 0.6, reserve: 0.4, rough: 10, pencil: 0}
  - {wash: M 690 476 L 856 486 860 660 826 660 820 540 692 520 Z, brush: drop, colour: indigo, into: indigo with bottle 0.6, toward: 0, load: 0.45, fade: 1.6, wet: 0.6, rough: 10, pencil: 0}
  - {use: bricks, count: 4, at: [694..760, 610..660], turn: -12}
  - {use: side-window, count: 3, at: [t(712 760 802), 510], scale: t(1 0.76)}
  # The chimney and the slates.
  - {wash: M 690 352 L 691 296 712 294 V 366 Z, colour: honey with cream 0.4, into: terracotta, load: 0.65, dry: 0.18, rough: 2, ink: 0}
  - {wash: M 712 294 L 726 301 V 364 L 712 366 Z, colour: plum with brick 0.4, into: dusk, load: 1, wet: 0.2, ink: 0}
  - {line: M 688 298 L 712 296 727 303 M 701 293 V 280 M 716 295 V 284, width: 5.5, colour: honey with terracotta 0.4, into: sienna, load: 0.7, reserve: 1, dry: 0.2}
  - {wash: M 560 298 Q 646 338 738 350 Q 790 424 856 486 Q 780 488 704 478 Z, colour: cerulean with cream 0.4, into: dusk with slate 0.4, toward: 30, mingle: 0.15, load: 0.25, fade: 3.4, grain: 0.8, dry: 0.14, rough: 3.5, wet: 0.22, ink: 0}
  - {stroke: [0, 0, 30..80, 9..14], count: 9, at: [t(596 706) + 0..30, t(330 462)], width: 3..8, belly: 0.7, colour: violet or slate or azure, load: 0.3, reserve: 0, dry: 0.5, pencil: 0.45}
  - {line: M 738 350 Q 790 424 856 486, width: 4, belly: 0.6, colour: cream, load: 0.4, reserve: 0.9, dry: 0.25, rough: 2, pencil: 0}
  - {line: M 704 481 Q 770 490 846 489, width: 6, belly: 0.6, brush: dark, load: 1, reserve: 0, wet: 0.25}
  # The gable: one thin wash, with brick dropped in while it is wet.
  - {wash: M 432 684 L 434 472 560 308 689 466 691 712 Z, colour: terracotta with rose 0.3, into: cream with honey 0.2, toward: 80, mingle: 0.3, load: 0.52, fade: 0.4, grain: 0.7, dry: 0.2, rough: 4, edge: 0.4, ink: 0}
  - {oval: [t(556 480 660 656), t(392 540 486 668), t(40 30 24 30), t(32 56 32 28)], count: 4, brush: drop, colour: terracotta with brick 0..0.6, load: t(0.35 0.4 0.3 0.35), wet: 0.8, rough: 14, grain: 0.8, pencil: 0}
  - {oval: [540, 664, 44, 20], brush: drop, colour: honey, load: 0.45, wet: 0.5, rough: 12, pencil: 0}
  - {stroke: [0, 0, 46, 80], count: 3, at: [t(590 628 620), t(384 490 580)], width: 26, belly: 1, brush: lift, reserve: 0.6, wet: 0.6, dry: 0.4}
  - {use: bricks, count: 13, at: [t(516 580 596 470 478 650 660 640 654 470 520 600 664), t(396 390 404 470 496 470 500 644 660 640 652 660 600)]}
  - {stroke: [odd(668 677), 0, 690, 1], count: 7, at: [0, t(520 690)], width: 10, colour: white, reserve: 0.7, dry: 0.3, pencil: 0.4}
  - {wash: M 430 480 L 560 310 690 468 V 494 L 566 352 R 540 384 506 424 484 470 470 520 L 432 530 Z, colour: violet with plum 0.35, into: madder with violet 0.5, toward: 110, load: 0.85, fade: 0.8, reserve: 0, rough: 5, wet: 0.2, edge: 0.9}
  - {line: M 420 482 Q 498 398 560 303 Q 626 398 703 477, width: 6.5, belly: 0.4, colour: white, into: cream, load: 0.3, reserve: 1, dry: 0.28, wet: 0.15, rough: 2.6, pencil: 0.9}
  - {oval: [564, 388, 8, 9], brush: dark, load: 1.1, wet: 0.25, rough: 1.5}
  # The big window, with its casements thrown open.
  - {line: M 510 500 Q 510 432 566 425 Q 622 428 626 490, width: 10, belly: 0.5, colour: cream, load: 0.35, reserve: 0.85, dry: 0.3, wet: 0.25}
  - {wash: M 514 612 L 515 488 Q 518 440 566 431 Q 616 434 620 482 L 621 621 Z, brush: dark, colour: indigo with dusk 0.4, into: plum with sienna 0.5, toward: 80, load: 1.45, fade: 0.75, grain: 0.6, wet: 0.18, rough: 3}
  - {wash: M 522 524 L 524 496 580 462 612 470 614 522 Z, colour: azure, into: cerulean with cream 0.4, load: 0.55, reserve: 0.7, wet: 0.55, dry: 0.25, rough: 7, ink: 0, pencil: 0}
  - {line: M 515 526 L 620 527 M 524 485 L 619 481 M 548 448 L 547 526 M 585 440 L 586 526, width: 2.8, belly: 0.7, colour: white, reserve: 0.85, dry: 0.25, rough: 1.2, pencil: 0.7}
  - {wash: M 622 534 L 650 534 678 580 676 660 650 634 622 622 Z M 504 620 L 634 628 652 654 R 610 646 570 648 520 640 Z, colour: violet with rose 0.25, load: 0.55, reserve: 0, rough: 4, wet: 0.25, pencil: 0}
  - {wash: M 514 526 L 490 527 V 620 L 514 612 Z M 620 526 L 648 528 V 634 L 620 620 Z, colour: azure, into: white, load: 0.4, reserve: 0.55, wet: 0.3, dry: 0.25, ink: 0}
  - {line: M 514 526 L 490 527 V 620 M 490 573 L 514 570 M 620 526 L 648 528 V 634 L 620 620 M 620 572 L 648 579, width: 3, belly: 0.4, colour: white, reserve: 0.9, dry: 0.22, rough: 1.2, pencil: 0.8}
  - {line: M 500 616 L 634 625, width: 8, belly: 0.3, colour: white, into: cream, load: 0.3, reserve: 1, dry: 0.15, rough: 2}
  # The porch, and its shadow on the gable.
  - {wash: M 440 546 L 482 546 R 490 600 504 650 520 696 L 500 716 440 714 Z, colour: plum with dusk 0.55, into: brick with violet 0.5, toward: 80, load: 1, fade: 0.8, reserve: 0.6, wet: 0.25, rough: 5, ink: 0}
  - {wash: M 366 471 Q 400 479 432 478 L 484 548 450 554 Z, colour: cerulean with cream 0.4, into: violet, load: 0.4, fade: 1.9, dry: 0.22, wet: 0.2, rough: 3, ink: 0}
  - {wash: M 296 697 L 295 552 366 478 442 550 443 712 Z, colour: terracotta with rose 0.3, into: honey with cream 0.6, toward: 60, mingle: 0.4, load: 0.6, fade: 0.55, dry: 0.2, wet: 0.25, rough: 4, ink: 0}
  - {use: bricks, count: 4, at: [t(420 424 296 420), t(570 620 650 676)], stretch: [0.7, 1]}
  - {use: eave-shade, at: [367, 478], scale: 0.92}
  - {line: M 290 552 Q 332 518 366 473 Q 404 520 451 555, width: 5.5, belly: 0.4, colour: white, into: cream, load: 0.3, reserve: 1, dry: 0.28, rough: 2.4, pencil: 0.9}
  - {wash: M 313 698 V 596 Q 317 552 367 545 Q 418 550 422 596 V 710 Z, colour: indigo with plum 0.3, into: sienna with violet 0.5, toward: 90, load: 1.6, fade: 0.5, wet: 0.25, rough: 3.5, ink: 0}
  - {line: M 350 542 Q 420 534 427 600 V 660, width: 6, belly: 0.8, colour: cream, load: 0.4, reserve: 0.8, dry: 0.3}
  - {line: M 300 702 L 432 714, width: 8, belly: 0.5, colour: cream, load: 0.5, reserve: 0.9, dry: 0.25, rough: 2.5}
  - {line: M 294 710 R 430 722 520 710 600 712 700 718, width: 11, belly: 0.5, colour: violet with dusk 0.3, load: 0.7, reserve: 0, wet: 0.3, rough: 5, pencil: 0}
  # Wallflowers and a rose hide where the walls end.
  - {foliage: [t(510 530 650 674), t(692 702 702 696), t(22 16 14 18), t(20 8 6 12)], count: 4, dab: 7, loose: 0.8, colour: meadow with sap 0.5, into: bottle with violet 0.3, load: 0.65, fade: 1.6, wet: 0.35, reserve: 0.85, pencil: 0.35}
  - {foliage: [t(506 512 650 668 684) + -8..8, 674..692, 5, 3], count: 13, dab: 2.4, colour: gamboge or amber, load: 0.85, reserve: 0.9, wet: 0.2, pencil: 0.2}
  - {foliage: [t(284 284 294 320), t(670 610 560 524), t(26 18 22 18), t(34 36 26 13)], count: 4, dab: 7, loose: 0.85, colour: sap with meadow 0.4, into: bottle with azure 0.2, load: 0.65, fade: 1.5, wet: 0.35, reserve: 0.85, pencil: 0.35}
  - {foliage: [t(284 284 294 326) + -12..12, t(640 596 550 516) + -10..10, 4, 3], count: 12, dab: 2.4, colour: white or rose, load: 0.6, reserve: 0.9, pencil: 0.3}
  - {line: M 694 710 L 836 664, width: 22, belly: 0.8, brush: drop, colour: indigo, load: 0.25, wet: 0.9, rough: 4, pencil: 0}
  - {wash: M 316 660 V 596 Q 320 556 367 548 Q 416 554 420 596 V 640 Z, colour: indigo, into: plum, toward: 90, load: 0.7, fade: 0.2, reserve: 0, wet: 0.35, rough: 3, pencil: 0}
  # The drawing underneath.
  - {line: M 570 304 Q 646 338 738 350 Q 790 424 856 486 L 704 480 M 690 490 V 710 M 372 472 L 432 478 484 548 450 554 M 442 566 V 712 L 690 712 M 296 566 V 698 M 313 698 V 596 Q 317 552 367 545 M 515 526 V 488 Q 518 440 566 431 Q 616 434 620 482 V 526, width: 0.6, load: 0, reserve: 0, pencil: 0.85}
  # The shade deepens behind where Miss Crake stands, towards the nave, and along the wall behind the see-saw.
  - {wash: M 444 556 L 484 552 492 610 506 680 444 700 Z, brush: drop, colour: indigo with plum 0.4, into: plum, toward: 90, load: 0.55, fade: 0.3, wet: 0.5, rough: 3, pencil: 0}
  - {wash: M 760 492 L 842 492 900 520 900 626 840 664 770 686 Z, brush: drop, colour: dusk, into: indigo, toward: 0, load: 0.2, fade: 1.7, wet: 0.85, rough: 8, pencil: 0}
  - {wash: M 690 400 L 750 372 850 484 706 478 Z, brush: drop, colour: violet, into: dusk, toward: 20, load: 0.12, fade: 3.4, wet: 0.7, grain: 0.8, pencil: 0}
  - {line: M 836 644 L 970 646, width: 40, brush: drop, colour: dusk, into: violet, load: 0.45, wet: 0.6, rough: 5, pencil: 0}
