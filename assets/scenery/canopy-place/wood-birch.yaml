# The birch is paper, with black scars and trailing twigs.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 32
draw:
  - {line: M 1150 190 R 1200 160 1250 150 1290 120, width: 7, colour: sepia, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 1160 100 R 1110 66 1060 70, width: 7, colour: sepia, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {foliage: [1102, 494, 44, 16], dab: 6, loose: 0.8, colour: teal, into: cobalt with teal 0.5, load: 0.5, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - at: [1092, 490]
    scale: 0.42
    turn: 11
    with:
      - {wash: M -13 -26 Q -13 -4 -28 6 Q -14 6 -8 3 Q -8 12 -4 15 Q 4 4 10 5 Q 18 9 28 7 Q 13 -4 13 -26 Z, colour: cream with stone 0.4, into: teal, load: 0.62, ink: 0, rough: 1, wet: 0.35, edge: 0.2, toward: 90}
  - {wash: M 1087 489 R 1093 462 1103 424 1107 386 1106 345 1113 298 1124 246 1137 196 1141 151 1139 105 1147 54 1159 -1 1170 -40 L 1231 -20 R 1214 17 1196 67 1184 109 1183 154 1172 204 1153 255 1137 304 1128 346 1123 388 1115 427 1105 465 1097 491 Z, colour: white, into: cream with stone 0.4, load: 0.4, toward: 102, fade: 0.55, grain: 0.65, ink: 0.25, rough: 2.5, dry: 0.06}
  - {wash: M 1095 483 R 1103 452 1114 414 1118 376 1119 335 1132 292 1143 242 1158 193 1167 147 1168 104 1177 59 1195 9 1206 -28 L 1232 -20 R 1215 16 1196 64 1185 105 1181 148 1174 196 1157 246 1139 294 1129 336 1124 377 1119 415 1109 453 1099 484 Z, colour: deep with dusk 0.5, into: teal, load: 0.22, reserve: 0, pencil: 0, ink: 0, toward: 102, fade: 0.6, wet: 0.45}
  - {wash: M 1103 418 R 1110 405 1112 415 1122 392 L 1127 353 R 1119 377 1114 367 1106 395 Z, colour: deep with dusk 0.4, into: teal, load: 0.13, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1118 271 R 1131 255 1134 270 1158 243 L 1173 200 R 1153 228 1147 213 1124 246 Z, colour: deep with dusk 0.4, into: teal, load: 0.13, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1143 75 R 1160 60 1170 75 1201 51 L 1230 -17 R 1203 -1 1189 -17 1157 9 Z, colour: deep with dusk 0.4, into: teal, load: 0.13, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {foliage: [1088, 498, 18, 8], dab: 4, loose: 1, colour: green, into: teal, load: 0.7, reserve: 0.4, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [1102, 502], colour: teal, into: deep, load: 0.6, scale: 0.8}
  - {line: M 1103 427 R 1104 430 1107 428 M 1095 472 R 1096 475 1099 474 M 1113 338 R 1117 341 1121 340 M 1111 341 R 1115 344 1120 343 M 1102 436 R 1104 439 1106 438 M 1110 310 R 1115 314 1121 313 M 1108 390 R 1110 393 1112 391 M 1111 335 R 1114 338 1117 336, width: 2.2, colour: sepia with indigo 0.4, load: 1.2, reserve: 0.95, belly: 0.9, dry: 0.25, rough: 1}
  - {line: M 1118 275 R 1121 279 1125 278 M 1163 62 R 1169 66 1176 66 M 1127 246 R 1133 251 1140 251 M 1153 173 R 1157 176 1162 175 M 1167 49 R 1177 55 1189 56 M 1143 120 R 1153 123 1163 121 M 1142 177 R 1151 181 1161 180 M 1152 139 R 1158 142 1165 141, width: 2, colour: sepia with indigo 0.4, load: 1.2, reserve: 0.95, belly: 0.9, dry: 0.25, rough: 1}
  - {line: M 1153 101 R 1159 104 1165 103 M 1165 81 R 1173 85 1182 85 M 1152 63 R 1156 67 1162 66 M 1170 11 R 1179 17 1189 18 M 1158 89 R 1167 93 1176 92 M 1136 249 R 1140 254 1145 253 M 1155 71 R 1163 76 1173 76 M 1150 108 R 1161 112 1172 111, width: 5.5, colour: sepia with indigo 0.4, load: 1.2, reserve: 0.95, belly: 0.9, dry: 0.25, rough: 1}
  - {use: birch-trail, count: 9, at: [t(1062 1090 1116 1226 1256 1284 1262 1076 1300), t(68 60 70 20 30 110 60 130 40)], colour: lemon or shoot, into: shoot, load: 0.6..0.9, turn: -4..18, scale: 0.85..1.2}
