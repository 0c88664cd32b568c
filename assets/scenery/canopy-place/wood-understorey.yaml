# Lower crowns, which close round the glade and set off the trunks.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 20
draw:
  # Trees further off lean in to the same point.
  - {wash: M 1158 449 R 1167 422 1179 384 1187 345 1192 301 1204 250 1225 185 1241 137 L 1259 143 R 1239 191 1215 253 1202 303 1195 346 1186 386 1172 424 1162 451 Z, colour: teal with cobalt 0.5, load: 0.42, reserve: 0, pencil: 0, ink: 0, wet: 0.25, dry: 0.15}
  - {wash: M 848 471 R 839 442 826 400 812 354 798 308 780 257 763 207 751 173 L 769 167 R 778 202 793 252 808 305 821 351 833 398 845 440 852 469 Z, colour: teal with cobalt 0.5, load: 0.42, reserve: 0, pencil: 0, ink: 0, wet: 0.25, dry: 0.15}
  - {wash: M 688 652 R 658 626 616 590 578 559 541 528 515 506 L 525 494 R 550 517 586 550 622 583 662 621 692 648 Z, colour: teal with cobalt 0.5, load: 0.42, reserve: 0, pencil: 0, ink: 0, wet: 0.25, dry: 0.15}
  - {wash: M 1043 380 R 1046 349 1051 304 1053 251 1054 182 1054 130 L 1066 130 R 1064 182 1061 251 1057 305 1050 350 1045 380 Z, colour: teal with cobalt 0.5, load: 0.42, reserve: 0, pencil: 0, ink: 0, wet: 0.25, dry: 0.15}
  - {foliage: [400, 262, 160, 120], dab: 22, loose: 0.5, colour: teal with green 0.4, into: deep, load: 1.05, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [424, 298, 96, 54], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.53, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [670, 110, 150, 100], dab: 22, loose: 0.5, colour: shoot, into: teal, load: 0.6, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [692.5, 140, 90, 45], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.3, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [1160, 110, 130, 150], dab: 22, loose: 0.5, colour: green with teal 0.5, into: deep with teal 0.3, load: 0.85, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [1179.5, 155, 78, 67.5], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.42, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [1130, 300, 62, 70], dab: 22, loose: 0.5, colour: teal, into: cerulean, load: 0.5, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [1139.3, 321, 37.2, 31.5], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.25, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [1000, 60, 90, 70], dab: 22, loose: 0.5, colour: shoot, into: green, load: 0.6, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [1013.5, 81, 54, 31.5], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.3, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [1290, 70, 90, 80], dab: 22, loose: 0.5, colour: green, into: teal, load: 0.5, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [1303.5, 94, 54, 36], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.25, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [1470, 290, 56, 70], dab: 22, loose: 0.5, colour: shoot, into: teal, load: 0.45, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [1478.4, 311, 33.6, 31.5], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.23, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [790, 240, 50, 70], dab: 22, loose: 0.5, colour: teal, into: cerulean, load: 0.4, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [797.5, 261, 30, 31.5], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.2, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {foliage: [470, 570, 90, 40], dab: 22, loose: 0.5, colour: teal, into: deep, load: 0.6, reserve: 0.5, wet: 0.5, pencil: 0, ink: 0, mingle: 0.7, edge: 0.7}
  - {foliage: [483.5, 582, 54, 18], dab: 12, loose: 0.8, colour: teal, into: deep, load: 0.3, reserve: 0, wet: 0.35, pencil: 0, ink: 0, mingle: 0.7}
  - {use: oak-spray, count: 6, at: [t(300 430 370 470 330 410), t(300 250 190 300 240 330)], colour: teal or green, into: deep, load: 0.25..0.5, reserve: 0..0.5, scale: 0.55..0.75, turn: 0..360, pencil: 0, wet: 0.2}
  - {foliage: [760, 150, 60, 40], dab: 11, loose: 0.9, colour: green, into: teal, load: 0.5, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1010, 290, 40, 40], dab: 10, loose: 0.9, colour: teal, into: shoot, load: 0.4, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [620, 600, 60, 26], dab: 8, loose: 1, colour: green, into: teal, load: 0.4, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  # Sun on the tops of the lower boughs.
  - {foliage: [720, 190, 64, 40], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [712, 184, 38.4, 22], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {foliage: [1010, 170, 44, 50], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [1002, 164, 26.4, 27.5], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {foliage: [1330, 220, 56, 50], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [1322, 214, 33.6, 27.5], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {foliage: [590, 240, 40, 44], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [582, 234, 24, 24.2], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {foliage: [60, 470, 70, 90], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [52, 464, 42, 49.5], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {foliage: [240, 170, 60, 50], dab: 12, loose: 0.8, colour: lemon, into: shoot, load: 0.5, reserve: 0.85, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [232, 164, 36, 27.5], dab: 9, loose: 1, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.2, pencil: 0, ink: 0}
  - {wash: M 940 60 L 1020 50 1030 560 1000 570 Z, colour: white, into: lemon, load: 0.2, reserve: 0.5, wet: 0.7, dry: 0.15, ink: 0, pencil: 0, edge: 0}
  - {wash: M 700 120 L 770 110 930 580 900 590 Z, colour: white, into: lemon, load: 0.2, reserve: 0.5, wet: 0.7, dry: 0.15, ink: 0, pencil: 0, edge: 0}
