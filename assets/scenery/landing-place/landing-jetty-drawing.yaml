# The river is painted round the jetty's drawing, which waits with one thin wash on it.
page: 01-soil
shown: later
after: 9
depth: 79
spreads: [20, 20]
draw:
  - {wash: M 1148 666 L 957 539 1005 528 1246 641 Z, colour: cream with ochre 0.3, into: cream with violet 0.3, mingle: 1, load: 0.3, reserve: 0.92, dry: 0.1, rough: 2, ink: 0}
  - {line: M 954 524 V 566 M 982 541 V 590 M 1018 562 V 619 M 1062 587 V 654 M 1108 618 V 683, width: 4.5, colour: cream with violet 0.4, load: 0.4, reserve: 0.9, ink: 0.4}
  - {line: M 1148 666 L 957 539 1005 528 1246 641 M 957 545 L 1146 676 M 976 551 L 1026 538 M 998 566 L 1054 551 M 1022 582 L 1084 565 M 1050 601 L 1120 582 M 1082 622 L 1160 601 M 1116 645 L 1204 621, width: 1, belly: 0.4, colour: slate, load: 0.6, reserve: 0, dry: 0.2, edge: 0, rough: 0.8}
