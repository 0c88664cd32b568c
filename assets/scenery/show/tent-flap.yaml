# The flap is tied back on daylight, the one cool note, and the judge stands against it.
page: show
shown: always
depth: 25
draw:
  - ink: 0
    pencil: 0
    with:
      - {wash: M 930 160 L 1110 166 Q 1120 290 1166 350 L 1168 432 H 872 L 876 340 Q 920 270 930 160 Z, colour: cerulean, into: white, load: 0.45, fade: 0.1, toward: 90, grain: 0.2, rough: 2}
      - {foliage: [1040, 236, 60, 16], dab: 12, colour: white, reserve: 0.7, wet: 0.7}
      - {wash: M 1076 318 V 282 L 1083 252 1090 282 V 318 Z, colour: cobalt with cerulean 0.5, load: 0.55, rough: 0.4}
      - {foliage: [t(930 1020 1106), t(310 306 320), t(36 50 36), t(28 30 22)], count: 3, dab: 9, colour: cerulean with sap 0.4, into: viridian with cobalt 0.4, load: 0.5, wet: 0.3}
      - {wash: M 878 338 Q 1020 330 1156 340 L 1168 434 H 872 Z, colour: lime with gamboge 0.2, into: cream with lime 0.3, load: 0.5, fade: 0.6, toward: 90, dry: 0.15, wet: 0.2}
      - {stroke: [0, 332, 0, 350], count: 9, at: [t(1040 1140), 0], width: 2.4, colour: white, reserve: 0.9}
      - {stroke: [1030, 338, 1148, 339], width: 1.8, colour: white, reserve: 0.9}
  - colour: honey with sienna 0.3
    into: violet with honey 0.35
    load: 0.55
    fade: 1.2
    toward: 80
    grain: 0.35
    wet: 0.15
    ink: 0.15
    with:
      - {wash: M 1050 160 L 1176 166 Q 1190 260 1178 336 Q 1200 390 1196 436 L 1152 434 Q 1150 380 1160 340 Q 1080 280 1050 160 Z}
      - {wash: M 960 156 L 868 152 Q 856 250 866 330 L 850 430 H 890 L 884 336 Q 946 270 960 156 Z}
  - {line: M 1082 168 Q 1104 270 1164 334 M 1120 170 Q 1134 260 1169 332 M 1156 172 Q 1166 260 1173 330 M 1168 346 L 1164 430 M 1175 346 L 1186 430 M 926 162 Q 916 260 878 328 M 896 160 Q 892 250 874 324, width: 10, belly: 1, colour: sienna with violet 0.5, load: 0.3, reserve: 0, wet: 0.6, edge: 0.1}
  - {line: M 1052 164 Q 1082 280 1158 338 M 958 160 Q 944 270 886 334, width: 4, belly: 0.8, brush: lift}
  - {line: M 1156 340 Q 1170 346 1182 335 Q 1192 356 1186 376, width: 3, colour: umber, load: 1}
  - {line: M 868 154 Q 1020 154 1176 166, width: 12, belly: 0.4, colour: honey with sienna 0.5, into: sienna with violet 0.5, load: 0.7, reserve: 0.9, wet: 0.15}
