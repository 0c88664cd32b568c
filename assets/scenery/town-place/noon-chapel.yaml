# The tower, in honey stone. Its bell, clock, rope and weathercock are earned.
page: 02-roots
shown: ground
at: [0, 0]
depth: 600
parts:
  ashlar:
    - {box: [-8, -4, 12..22, 7..9], colour: honey or sienna with honey 0.5 or stone, load: 0.2..0.45, reserve: 0, dry: 0.2, rough: 1.2, edge: 0.9, pencil: 0.3}
draw:
  # The nave runs back behind the yew.
  - {wash: M 790 610 V 500 H 930 V 612 Z, colour: honey with violet 0.4, into: honey, toward: 90, load: 0.6, ink: 0.15}
  - {wash: M 780 504 L 806 432 930 424 V 504 Z, colour: stone with terracotta 0.4, into: violet, load: 0.55, dry: 0.15, ink: 0.2}
  - {use: town-lancet, count: 2, at: [t(866 902), 575], scale: 2}
  - {wash: M 1030 618 L 1027 170 1068 186 1074 470 1084 490 1086 606 Z, colour: violet with dusk 0.3, into: sienna with violet 0.4, toward: 90, load: 0.95, fade: 1, grain: 0.7, rough: 2, ink: 0.3}
  - wash: M 914 616 L 916 500 924 484 931 174 1028 168 1033 482 1040 500 1042 619 Z
    colour: honey with cream 0.3
    into: cream
    toward: 110
    mingle: 0.35
    load: 0.8
    fade: 0.45
    grain: 0.6
    dry: 0.17
    rough: 2
    ink: 0.4
    with:
      - {use: ashlar, count: 46, at: [938..1016, 190..600]}
  - {oval: [1000, 450, 26, 50], brush: drop, colour: terracotta, load: 0.2}
  - {use: ashlar, count: 16, at: [t(1019 1026) + odd(-5 0), t(196 590)]}
  - {stroke: [0, 0, 12..26, 3], count: 16, at: [1036..1046, t(200 590) + -8..8], width: 1..4, colour: dusk, load: 0.3, reserve: 0, dry: 0.3, pencil: 0.4}
  # The cap and the battlements.
  - {wash: M 944 166 Q 978 136 994 100 L 1018 164 Z, colour: terracotta with honey 0.4, into: terracotta, load: 0.75, dry: 0.14, ink: 0.35}
  - {wash: M 994 100 Q 1022 146 1058 176 L 1018 166 Z, colour: madder with violet 0.6, load: 1, ink: 0.3}
  - {wash: M 1031 178 V 146 L 1042 151 V 161 L 1052 165 V 155 L 1061 159 V 169 L 1072 164 V 192 Z, colour: violet with dusk 0.3, load: 0.9, ink: 0.3}
  - {wash: M 926 184 V 152 L 944 151 V 163 H 956 V 150 L 972 149 V 161 H 985 V 148 H 1001 V 160 H 1013 V 147 L 1031 146 V 178 Z, colour: cream, into: honey, load: 0.7, rough: 1.2, ink: 0.45}
  # Each ledge throws its shadow straight down.
  - count: 3
    at: [0, t(182 308 404)]
    with:
      - {wash: M 929 3 L 1030 -2 1031 10 R 1000 9 970 14 932 11 Z, colour: violet with sienna 0.3, load: 0.7, reserve: 0, rough: 2}
      - {line: M 924 1 L 1032 -3, width: 4, colour: cream, load: 0.4, reserve: 1, ink: 0.3}
      - {line: M 1033 -2 L 1072 7, width: 3, colour: dusk, load: 0.6, reserve: 0, pencil: 0.6}
  # The bell chamber.
  - {wash: M 942 302 V 240 Q 944 204 979 198 Q 1014 202 1016 238 V 299 Z, colour: cream, load: 0.45, ink: 0.3}
  - {wash: M 948 301 V 240 Q 950 210 979 205 Q 1008 208 1010 238 V 299 Z, brush: dark, colour: indigo with sepia 0.5, into: sepia with plum 0.3, toward: 90, load: 2, fade: 0.7}
  - {wash: M 1042 300 V 240 Q 1050 204 1059 246 V 304 Z, brush: dark, load: 1.1}
  - {stroke: [1042, 0, 1059, 7], count: 5, at: [0, t(246 290)], width: 2, colour: violet, load: 0.7, reserve: 0.9}
  - {use: town-lancet, at: [978, 476], scale: 1.5}
  # The door.
  - {wash: M 942 617 V 556 Q 944 518 978 510 Q 1012 518 1014 556 V 618 Z, colour: cream, load: 0.4, ink: 0.35}
  - {wash: M 950 617 V 556 Q 952 526 978 519 Q 1004 526 1006 556 V 618 Z, brush: dark, into: sepia with sienna 0.3, toward: 90, load: 1.9, fade: 0.7}
  - {wash: M 914 500 L 924 484 936 484 932 502 931 617 M 1024 502 L 1022 484 1033 483 1040 500 Z, colour: violet with sienna 0.3, load: 0.3, reserve: 0}
  # Ivy, and the grass of the churchyard.
  - {foliage: [t(1040 1062 1056), t(590 560 510), t(26 18 9), t(24 28 22)], count: 3, dab: 4, loose: 0.9, colour: sap, into: bottle, load: 0.9, reserve: 0.8, pencil: 0.3}
  - {wash: M 800 606 R 880 604 980 614 1090 606 1130 620 L 1130 650 800 650 Z, colour: meadow with gamboge 0.3, into: sap, load: 0.75, dry: 0.12, ink: 0, pencil: 0.3}
  - {use: turf-shadow, at: [1076, 616], scale: 0.8}
