# The shop front: the darkest paint on the page, round the brightest.
page: 01-soil
shown: ground
depth: 110
parts:
  cob:
    - {wash: M -16 0 C -22 -24 22 -24 16 0 Z, colour: amber with sienna 0.3..0.7, into: sienna with umber 0.3, load: 0.75..1, shade: 3, rough: 1, ink: 0.3}
    - {stroke: [t(-9 5), -7, t(-4 10), -15], count: 3, width: 2.4, belly: 1, colour: cream, load: 0.6, reserve: 0.9, pencil: 0.4}
  cottage-loaf:
    - {wash: M -18 0 C -26 -12 -16 -21 -9 -21 C -16 -40 16 -40 9 -21 C 18 -21 26 -10 18 0 Z, colour: amber with sienna 0.4, into: sienna with umber 0.4, load: 0.9, shade: 4, rough: 1, ink: 0.3}
    - {line: M -9 -21 Q 0 -17 9 -21, brush: pen, colour: umber, width: 1.4}
    - {stroke: [-15, -9, -8, -16], width: 3, belly: 1, brush: lift}
  tin-loaf:
    - {wash: M -11 0 L -12 -20 C -20 -36 20 -36 12 -20 L 11 0 Z, colour: sienna, into: amber with ochre 0.5, toward: 90, load: 1, fade: 0.7, shade: 3, rough: 1, ink: 0.3}
draw:
  - wash: M 281 777 Q 287 560 282 343 Q 535 361 731 351 Q 728 518 730 684 Z
    colour: dusk with cobalt 0.2
    into: indigo with sepia 0.25
    load: 0.95
    fade: 1.35
    toward: 80
    mingle: 0.45
    grain: 0.7
    dry: 0.05
    rough: 2
    ink: 0.4
  - {line: M 274 339 Q 536 356 744 349, width: 7, tip: 0.7, colour: cobalt, into: shadow, load: 0.4, reserve: 0.95, ink: 0.4, dry: 0.1, pencil: 0.8}
  - {line: M 357 365 R 347 369 345 379 347 389 358 394 368 390 370 380 368 369 357 365 M 384 394 L 384 365 399 367 409 374 409 385 399 392 384 394 M 434 393 L 435 366 M 428 393 L 440 393 M 429 366 L 441 366 M 459 366 L 459 393 480 393 M 515 368 L 495 367 494 393 514 394 M 495 380 L 509 380 M 539 382 L 541 382 M 562 396 L 563 371 575 371 580 377 573 383 582 389 576 397 562 396 M 562 382 L 573 383 M 594 397 L 605 372 614 397 M 598 388 L 610 388 M 624 396 L 625 372 M 641 371 L 625 385 M 631 381 L 642 395 M 671 369 L 655 370 654 394 670 393 M 654 382 L 666 381 M 682 392 L 683 368 693 367 698 372 693 378 682 380 M 690 379 L 699 390, width: 3, colour: gamboge with cream 0.4, into: ochre, load: 0.7, reserve: 0.95, dry: 0.08, rough: 0.4, pencil: 0.9}
  - {line: M 323 754 Q 324 734 325 715 Q 399 703 465 690 Q 465 708 465 726 Z M 484 723 Q 483 705 483 687 Q 542 678 598 667 Q 598 683 599 700 Z M 296 760 L 297 414 M 622 695 L 619 415 M 286 405 L 730 398, width: 2, colour: cobalt, load: 0.6, reserve: 0.7, dry: 0.3, pencil: 0.5}
  # The window.
  - wash: M 313 695 Q 314 569 311 443 Q 465 443 600 439 Q 599 544 602 648 Z
    colour: amber with sienna 0.35
    into: gamboge with cream 0.3
    load: 0.95
    fade: 0.7
    toward: 50
    mingle: 0.3
    grain: 0.3
    rough: 1.5
    ink: 0.5
    with:
      - {glow: [516, 552, 130, 110], colour: cream with gamboge 0.25, load: 0.45, reserve: 0.95}
  - {wash: M 313 695 L 311 443 600 439 599 465 369 484 348 686 Z, brush: drop, colour: sienna with umber 0.5, load: 0.6, wet: 0.75, rough: 8}
  - {foliage: [400, 644, 70, 30], dab: 12, brush: drop, colour: sienna, load: 0.4}
  # The lamp.
  - at: [548, 510]
    with:
      - {glow: [0, 8, 44, 40], colour: white, reserve: 0.95}
      - {line: M 0 -12 V -66, brush: pen, width: 1.4}
      - {oval: [0, 5, 7, 8], colour: white, ink: 0.15, pencil: 0.5}
      - {wash: M -19 1 Q -14 -12 0 -14 Q 14 -13 19 -1 Z, colour: viridian with olive 0.5, into: pine, load: 0.9}
  - {line: M 314 553 L 591 531 M 315 620 L 498 598, width: 5, colour: sienna, into: umber, load: 0.9, dry: 0.1, pencil: 0.7}
  - {use: tin-loaf, count: 4, at: [t(336 410) + -2..2, t(548 542)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {use: cottage-loaf, count: 2, at: [t(440 481) + -2..2, t(539 535)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 3, at: [t(360 418) + -2..2, t(599 592)], scale: t(0.95 0.81) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 4, at: [t(338 443) + -2..2, t(614 601)], scale: t(1.1 0.94) * 0.9..1.1, turn: -8..2}
  - {use: cottage-loaf, count: 1, at: [t(473 476) + -2..2, t(597 597)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {petal: [0, 0, 0, -62..-50], count: 4, at: [450, 664], turn: t(-22 20), width: 12, colour: amber with sienna 0.4, into: sienna, load: 0.9, reserve: 1, ink: 0.3, pencil: 0.6}
  - {box: [-20, -26, 40, 28], at: [450, 664], round: 5, turn: -6, colour: sienna with umber 0.5, load: 0.9, dry: 0.25, shade: 5}
  - {use: cob, count: 2, at: [t(354 387) + -2..2, t(666 661)], scale: t(1.1 0.94) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 3, at: [t(337 407) + -2..2, t(683 671)], scale: t(1.2 1.02) * 0.9..1.1, turn: -8..2}
  - {line: M 393 682 Q 391 564 387 443 M 465 670 Q 461 557 458 440 M 531 660 Q 527 551 526 439 M 312 493 Q 468 487 599 480 M 315 585 Q 471 570 599 557, width: 3, colour: umber with indigo 0.4, into: sienna, load: 0.9, reserve: 0.6, dry: 0.2, rough: 1, pencil: 0.7}
  - {line: M 307 703 L 617 651, width: 7, tip: 0.8, colour: ochre with shadow 0.4, into: amber, load: 0.55, reserve: 1, ink: 0.4, pencil: 0.8}
  # The open door, with the oven at the back.
  - wash: M 634 689 Q 629 564 630 437 Q 673 434 714 428 Q 712 551 714 673 Z
    colour: sienna with umber 0.4
    into: gamboge with amber 0.3
    load: 1.1
    fade: 0.65
    toward: 90
    grain: 0.3
    ink: 0.5
    with:
      - {glow: [670, 570, 36, 90], colour: cream with gamboge 0.4, load: 0.6, reserve: 0.8}
  - {wash: M 637 639 L 635 506 689 499 689 629 Z, brush: glaze, colour: sienna, load: 0.3, wet: 0.4, with: [{stroke: [-5, 0, 5, -1], count: 16, inside: true, width: 4, colour: sienna, load: 0.3, reserve: 0, pencil: 0.3}]}
  - {wash: M 643 592 L 643 563 Q 662 528 681 557 L 681 585 Z, colour: sepia, into: amber with scarlet 0.3, toward: 90, load: 1, wet: 0.15, ink: 0.2}
  - {wash: M 632 464 Q 632 451 632 438 Q 673 435 712 430 Q 712 442 712 454 Z, colour: gamboge, into: amber, load: 0.8, ink: 0}
  - {wash: M 634 689 L 632 640 712 631 714 673 Z, brush: glaze, colour: sienna, load: 0.3, wet: 0.4}
  - {wash: M 714 673 L 714 457 688 456 688 668 Z, colour: sienna with umber 0.4, into: amber, load: 0.85, ink: 0.4}
  - {line: M 630 466 L 714 457 M 673 461 L 652 435 M 673 461 L 695 430 M 673 461 L 674 433, width: 3, colour: indigo, load: 1.1, pencil: 0.8}
  # The step.
  - {wash: M 616 693 L 726 671 756 679 645 702 Z, colour: cream with gamboge 0.4, into: ochre with shadow 0.3, load: 0.6, dry: 0.1, ink: 0.4}
  - {wash: M 616 693 L 645 702 756 679 756 693 646 716 617 706 Z, colour: dusk with violet 0.4, into: indigo, load: 0.9, ink: 0.3}
