# The houses down both sides of the lane, darker as they come nearer.
page: 04-storm
at: [0, 0]
shown: ground
depth: 10
draw:
  - {wash: M 1046 538 V 478 L 1074 452 1104 478 V 542 Z, colour: night with pitch 0.5, into: night with violet 0.25, load: 0.72, ink: 0, toward: 85, fade: 1.1, rough: 2, wet: 0.12, grain: 0.7, pencil: 0.6}
  - {wash: M 1040 482 L 1073 447 1088 449 1088 436 1096 436 1097 450 1124 454 1124 484 1104 482 1074 456 Z, colour: pitch, into: pitch with night 0.5, load: 0.72, ink: 0, rough: 2, mingle: 0.6, dry: 0.04, pencil: 0.6}
  - at: [1076, 540]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [0.72, 0.78]}
  - {wash: M 1102 566 L 1103 466 1140 422 1184 468 V 574 Z, colour: night with pitch 0.5, into: night with violet 0.25, load: 0.86, ink: 0, toward: 85, fade: 1.1, rough: 2, wet: 0.12, grain: 0.7, pencil: 0.6}
  - {wash: M 1094 472 L 1139 415 1170 418 1170 400 1182 400 1183 420 1214 424 1214 474 1184 472 1140 428 Z, colour: pitch, into: pitch with night 0.5, load: 0.86, ink: 0, rough: 2, mingle: 0.6, dry: 0.04, pencil: 0.6}
  - at: [1140, 570]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [0.92, 0.87]}
  - {wash: M 1182 606 L 1184 450 1232 392 1290 452 V 620 Z, colour: night with pitch 0.5, into: night with violet 0.25, load: 0.98, ink: 0, toward: 85, fade: 1.1, rough: 2, wet: 0.12, grain: 0.7, pencil: 0.6}
  - {wash: M 1172 458 L 1231 382 1280 388 1280 362 1285 362 1285 353 1291 353 1291 362 1298 362 1298 390 1330 394 1330 458 1290 456 1232 398 Z, colour: pitch, into: pitch with night 0.5, load: 0.98, ink: 0, rough: 2, mingle: 0.6, dry: 0.04, pencil: 0.6}
  - at: [1220, 610]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1, 0.9]}
  - {wash: M 1292 646 L 1294 464 1470 456 1472 664 Z, colour: night with pitch 0.5, into: night with violet 0.25, load: 1.12, ink: 0, toward: 85, fade: 1.1, rough: 2, wet: 0.12, grain: 0.7, pencil: 0.6}
  - {wash: M 1276 474 L 1322 384 Q 1350 386 1372 381 L 1372 346 1368 345 1368 338 1406 337 1406 344 1402 346 1403 378 1450 372 1490 462 Q 1380 462 1276 474 Z, colour: pitch, into: pitch with night 0.5, load: 1.12, ink: 0, rough: 2, mingle: 0.6, dry: 0.04, pencil: 0.6}
  - at: [1380, 656]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.92, 1.2]}
  - {line: M 1042 480 L 1073 448 M 1096 470 L 1139 416 M 1174 456 L 1231 383 M 1278 472 L 1322 385 1370 382 M 1312 420 L 1420 412 M 1330 444 L 1450 438, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {wash: M 772 548 V 492 H 866 V 544 Z, colour: night, into: night, load: 0.9, ink: 0, rough: 1.5}
  - {wash: M 760 502 Q 766 462 786 452 Q 820 456 852 452 Q 870 468 876 502 Q 856 506 842 500 Q 826 474 808 500 Q 786 508 760 502 Z, colour: pitch with umber 0.3, into: night, load: 1.05, ink: 0, rough: 2.5}
  - {line: M 788 456 Q 820 461 852 456 Q 866 470 872 496, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - at: [820, 546]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.08, 0.94]}
  - {wash: M 640 596 V 440 L 704 384 764 452 762 580 Z, colour: night with pitch 0.5, into: night with violet 0.25, load: 0.98, ink: 0, toward: 85, fade: 1.1, rough: 2, wet: 0.12, grain: 0.7, pencil: 0.6}
  - {wash: M 630 392 L 660 386 660 356 676 356 677 382 706 374 776 458 764 458 704 390 640 446 Z, colour: pitch, into: pitch with night 0.5, load: 0.98, ink: 0, rough: 2, mingle: 0.6, dry: 0.04, pencil: 0.6}
  - {line: M 706 375 L 775 456, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - at: [704, 588]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.28, 1.03]}
  - {wash: M 1316 606 H 1346 V 650 H 1316 Z M 1400 612 H 1444 V 660 H 1400 Z M 1118 546 H 1134 V 568 H 1118 Z M 1150 546 H 1168 V 570 H 1150 Z M 664 556 H 690 V 592 H 664 Z M 716 552 H 744 V 584 H 716 Z M 1196 566 H 1216 V 606 H 1196 Z, colour: pitch, load: 0.55, ink: 0, reserve: 0, wet: 0.15, rough: 1.5}
  - {wash: M 1294 472 L 1470 464 V 490 L 1294 490 Z M 744 436 L 763 456 V 580 L 748 584 Z, colour: pitch, load: 0.35, ink: 0, reserve: 0, wet: 0.4}
