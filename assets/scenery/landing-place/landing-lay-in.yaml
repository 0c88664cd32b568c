# The first drawing. It carries no pigment, so it goes wherever the paint arrives.
page: 01-soil
shown: ground
depth: 112
draw:
  - colour: white
    load: 0
    reserve: 0
    ink: 0
    pencil: 1
    width: 0.6
    rough: 2
    with:
      # The bakery, gone over twice.
      - {line: M 234 790 L 239 226 M 95 684 Q 97 460 86 273 L 147 66 228 234 M 147 66 Q 270 100 376 123 L 487 74 M 534 142 L 637 148 793 281 M 300 251 L 487 74 628 283 M 760 284 L 759 680 M 230 786 L 764 675 M 282 343 L 281 777 M 311 443 L 600 439 602 648 313 695 311 443, count: 2}
      # The jetty and the ferry.
      - {line: M 1150 668 L 955 539 1005 526 1250 642 M 954 522 V 568 M 982 540 V 592 M 1018 560 V 620 M 1062 586 V 656 M 1108 616 V 684 M 1046 598 L 1112 582 M 1000 569 L 1060 554 M 1096 632 L 1180 610, count: 2}
      - {line: M 989 469 Q 1078 511 1180 487 L 1172 518 Q 1092 527 1016 517 Q 995 504 989 469 Q 1092 461 1180 487 M 1088 496 V 394, count: 2}
      # The hut, the willow and the skiff.
      - {line: M 1282 572 L 1287 435 1357 363 1437 432 1434 575 M 1357 363 L 1411 350 1495 423 1480 554 M 1300 570 V 450 H 1420 V 572, count: 2}
      - {line: M 1548 560 Q 1510 520 1494 440 Q 1480 380 1440 330 M 1486 400 Q 1496 340 1480 280}
      - {foliage: [t(1362 1410 1470), t(290 250 268), 34, 30], count: 3, dab: 7, loose: 0.5, pencil: 0.45}
      - {line: M 0 0 Q -14 8 -16 76, count: 26, at: [t(1324 1440), t(290 220 216) + 0..70], stretch: [0.5..1.2, 0.5..1.1], pencil: 1}
      - {line: M 0 0 Q 12 8 13 90, count: 22, at: [t(1450 1520), t(226 290) + 0..110], stretch: [0.5..1.2, 0.5..1.2], pencil: 1}
      - {line: M 1214 784 Q 1372 818 1498 755 Q 1496 814 1450 838 Q 1340 852 1235 838 Q 1216 818 1214 784 L 1241 755 Q 1372 732 1498 755}
      - {line: M 1218 806 Q 1366 834 1486 782 M 1226 822 Q 1362 844 1474 806 M 1314 757 L 1294 796 M 1344 757 L 1328 796 M 995 486 Q 1078 522 1177 500, pencil: 0.7}
