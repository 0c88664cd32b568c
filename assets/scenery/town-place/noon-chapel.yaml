# The tower, nearly bare paper where the sun is on it. Its bell, clock, rope and weathercock are earned.
page: 02-roots
shown: ground
at: [0, 0]
depth: 600
parts:
  ashlar:
    - {stroke: [0, 0, 10..22, -1.5], count: 3, at: [odd(0 9) + -4..4, t(0 19)], width: 6..8, colour: honey or sienna with honey 0.6 or honey with violet 0.3, load: 0.15..0.42, reserve: 0, dry: 0.3, wet: 0.2, rough: 1.4, edge: 0.9, pencil: 0.3}
  ivy:
    - {foliage: [0, 0, 16..22, 20..28], dab: 5, loose: 0.9, colour: bottle with sap 0.1..0.5, into: bottle with indigo 0.6, load: 1.1, fade: 1.4, wet: 0.25, reserve: 0.8, pencil: 0.25}
draw:
  - {wash: M 1028 620 L 1025 166 1066 188 1075 470 1087 492 1090 610 Z, colour: violet with azure 0.25, into: dusk with bottle 0.3, toward: 88, load: 0.7, fade: 1.9, grain: 0.7, rough: 3, wet: 0.24, ink: 0}
  - {oval: [1046, 340, 14, 90], brush: drop, colour: honey with terracotta 0.4, load: 0.6, reserve: 0.45, pencil: 0}
  - {wash: M 911 616 L 914 504 923 486 Q 929 330 934 182 L 1026 166 Q 1028 330 1033 480 L 1040 500 1043 621 Z, colour: cream, into: honey with cream 0.5, toward: 90, mingle: 0.4, load: 0.3, fade: 1.6, grain: 0.5, dry: 0.1, rough: 3, edge: 0.3, ink: 0.1}
  - {oval: [t(946 1012 1000), t(216 330 440), t(16 16 30), t(40 34 36)], count: 3, brush: drop, colour: honey, load: 0.4, wet: 0.6, rough: 10, pencil: 0}
  - {use: ashlar, count: 9, at: [t(1000 936 1002 932 998 1004 934 1008 940), t(186 318 322 380 420 446 430 490 196)]}
  - {stroke: [0, 0, 12..26, 7], count: 9, at: [1033..1044, t(200 500) + -12..12], width: 2..6, colour: dusk, load: 0.25, reserve: 0, dry: 0.4, wet: 0.3, pencil: 0.4}
  # The cap and the battlements.
  - {wash: M 946 172 Q 980 140 994 100 L 1018 162 Z, colour: honey with cream 0.4, into: terracotta, load: 0.6, fade: 1.3, dry: 0.06, rough: 2, ink: 0.1}
  - {wash: M 994 100 Q 1022 146 1058 176 L 1016 166 Z, colour: madder with violet 0.6, into: dusk, load: 0.9, wet: 0.25, ink: 0}
  - {wash: M 1029 174 V 141 L 1041 148 V 159 L 1051 164 V 154 L 1060 159 V 170 L 1070 166 V 196 Z, colour: violet with azure 0.2, into: violet with honey 0.3, load: 0.8, wet: 0.15, ink: 0}
  - {wash: M 928 192 L 929 160 945 157 V 168 L 957 166 V 155 L 972 152 V 163 L 985 161 V 149 L 1000 146 V 158 L 1012 156 V 144 L 1030 141 V 175 Z, colour: white, into: honey with cream 0.6, toward: 180, load: 0.4, rough: 1.8, dry: 0.1, ink: 0.14}
  # Each ledge is told only by the shadow under it.
  - colour: violet with azure 0.15
    into: honey with sienna 0.3
    toward: 90
    load: 0.7
    fade: 0.7
    reserve: 0
    rough: 3
    wet: 0.22
    dry: 0.12
    pencil: 0.6
    with:
      - {wash: M 932 192 L 1028 175 1068 196 V 210 L 1028 192 R 1006 190 984 196 956 198 933 208 Z}
      - {wash: M 929 314 L 1030 303 1071 317 V 326 L 1030 315 R 1004 313 980 319 950 318 Z}
      - {wash: M 926 408 L 1032 402 1074 410 V 419 L 1032 412 R 1010 409 990 411 960 415 925 421 Z}
  # The bell chamber.
  - {wash: M 947 307 L 948 246 Q 950 214 979 204 Q 1008 206 1010 236 L 1011 300 Z, brush: dark, colour: indigo with sepia 0.4, into: plum with sienna 0.4, toward: 80, load: 2.1, fade: 0.55, rough: 2.4, wet: 0.12}
  - {line: M 942 250 Q 944 208 979 198 Q 1010 199 1016 228, width: 3, belly: 0.9, colour: sienna with honey 0.4, load: 0.5, reserve: 0, dry: 0.45}
  - {wash: M 1042 300 V 240 Q 1049 206 1058 250 L 1059 306 Z, brush: dark, colour: indigo, load: 1.1, fade: 0.5, toward: 90, wet: 0.3}
  - {stroke: [1041, 0, 1059, 8], count: 4, at: [0, t(248 286)], width: 2, colour: violet, load: 0.6, reserve: 0.7, dry: 0.3}
  - {wash: M 975 472 V 448 L 979 440 983 448 V 471 Z, brush: dark, load: 1.1, wet: 0.2}
  # The trees' shade slants across its foot and joins it to the school.
  - {wash: M 924 392 L 948 430 944 444 980 478 978 494 1016 530 1044 574 1046 624 908 622 912 502 922 484 Z, colour: violet with azure 0.35, into: dusk with violet 0.4, toward: 120, load: 0.42, fade: 2.3, reserve: 0.2, rough: 9, wet: 0.5, edge: 0.2, grain: 0.7, ink: 0, pencil: 0}
  - {stroke: [0, 0, 20..34, 22..34], count: 5, at: [t(930 944 972 996), t(404 446 470 512)], width: 7..13, belly: 1, colour: violet with azure 0.3, load: 0.3, reserve: 0, wet: 0.35, dry: 0.25, rough: 3, pencil: 0}
  - {oval: [1020, 596, 20, 26], brush: drop, colour: honey, load: 0.6, reserve: 0.4, pencil: 0}
  - {wash: M 950 619 V 558 Q 952 528 978 519 Q 1004 526 1006 556 V 620 Z, brush: dark, into: sepia with plum 0.3, toward: 90, load: 1.8, fade: 0.65, wet: 0.22, rough: 2.4}
  - {line: M 944 560 Q 946 520 978 512 Q 1008 518 1013 550, width: 4, belly: 0.9, colour: honey, load: 0.5, reserve: 0.6, dry: 0.35}
  # Ivy takes both edges near the ground.
  - {use: ivy, count: 5, at: [t(922 908 910 916), t(600 470)], scale: t(1.2 0.5)}
  - {use: ivy, count: 6, at: [t(1070 1078 1074 1078), t(590 420)], scale: t(1.4 0.5)}
  - {wash: M 800 612 R 880 612 980 618 1070 610 1130 612 L 1130 650 800 650 Z, colour: bottle with violet 0.3, into: meadow with gamboge 0.3, toward: 0, load: 1.2, fade: 0.6, rough: 4, wet: 0.2, ink: 0, pencil: 0.3}
  # The drawing underneath.
  - {line: M 911 612 L 914 504 923 486 Q 929 330 934 190 M 1027 180 Q 1028 330 1033 480 L 1040 500 1042 600 M 1067 196 L 1075 470 M 926 408 L 1032 402 1074 410 M 950 618 V 558 Q 952 528 978 519 Q 1004 526 1006 556 V 618, width: 0.6, load: 0, reserve: 0, pencil: 0.9}
