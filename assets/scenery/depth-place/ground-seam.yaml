# The band of seam, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 14
draw:
  - {wash: M 150 533 R 206 524 262 515 317 510 373 503 429 493 485 485 541 489 596 503 652 519 708 537 764 557 820 572 875 579 931 576 987 569 1043 564 1099 554 L 1093 570 R 1036 588 979 592 921 591 864 586 806 574 749 558 691 540 634 527 577 517 519 504 462 498 404 507 347 521 290 531 232 536 175 543 Z, colour: cream, load: 0.25, into: stone, fade: 1, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 160 543 R 218 536 276 530 334 522 392 508 450 497 508 500 566 513 624 523 682 535 740 552 798 570 856 583 914 589 971 590 1029 587 1087 571, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {wash: M 1084 595 R 1139 579 1194 556 1249 537 1304 521 1360 507 1415 491 1470 482 L 1462 501 R 1398 512 1334 528 1270 545 1206 563 1142 588 1078 614 Z, colour: cream, load: 0.25, into: stone, fade: 1, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1078 612 R 1141 586 1205 561 1269 543 1333 527 1396 511 1460 500, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
