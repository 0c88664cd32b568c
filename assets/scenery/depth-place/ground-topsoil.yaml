# Black topsoil, sagging into a pocket where the nine nights lie.
page: 05-depth
shown: ground
at: [0, 0]
depth: 30
draw:
  - {wash: M 116 215 R 172 213 228 210 283 209 339 207 395 205 451 204 506 204 562 204 618 205 674 205 729 206 785 206 841 206 897 206 952 206 1008 205 1064 204 1120 203 1175 201 1231 199 1287 198 1343 198 1398 199 1454 200 1510 201 L 1490 265 R 1433 269 1376 267 1320 266 1263 278 1206 299 1150 316 1093 326 1036 341 979 357 922 364 866 361 809 357 752 355 696 344 639 326 582 317 525 316 468 316 412 314 355 316 298 320 242 316 185 304 128 297 Z, colour: sepia with umber 0.4, load: 1.15, into: peat, fade: 1.05, toward: 0, mingle: 0.6, grain: 0.9, rough: 5, wet: 0.15, dry: 0.04, ink: 0, pencil: 0}
  - {line: M 130 293 R 187 301 244 312 301 316 358 312 415 310 472 312 529 312 586 313 643 324 700 341, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9}
  - {line: M 1130 316 R 1190 300 1250 278 1310 263 1370 263 1430 265 1490 261, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9}
  - {wash: M 150 250 R 230 226 400 222 600 226 660 260 600 300 420 298 250 304 Z, colour: umber, load: 0.95, into: sienna with sepia 0.5, mingle: 1, reserve: 0.6, wet: 0.55, grain: 1, rough: 9, ink: 0, pencil: 0}
  - {wash: M 650 210 L 1250 206 R 1176 262 1128 330 1104 404 1030 446 950 482 850 470 756 428 700 330 650 210 Z, colour: peat, load: 1.3, into: peat with indigo 0.35, fade: 1.15, mingle: 0.7, reserve: 0.85, wet: 0.3, grain: 0.8, rough: 10, ink: 0, pencil: 0}
  - {line: M 700 330 R 756 428 850 470 950 482 1030 446 1104 404 1128 330, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.8}
  - {oval: [0, 0, 0.8..2.6, 0.7..1.7], count: 170, at: [150..1470, 216..280], colour: ochre or stone, load: 0.8, reserve: 0.3..0.6, ink: 0, pencil: 0.3}
  - {oval: [0, 0, 0.7..2, 0.7..1.5], count: 70, at: [750..1090, 260..450], colour: ochre, load: 0.8, reserve: 0.2..0.5, ink: 0, pencil: 0}
  - {stroke: [0, 0, -7..7, 10..34], count: 130, at: [140..1490, 207], width: 0.9, tip: 0.2, bend: -0.3..0.3, colour: cream, load: 0.7, reserve: 0.5, pencil: 0.35}
