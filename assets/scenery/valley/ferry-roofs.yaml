# The landing from above: a huddle of roofs, the bakery's smoke, the jetty and the boat.
shown: ground
depth: 180
draw:
  - {foliage: [t(950 1000 1060), t(262 262 274), 30, 14], count: 3, dab: 6, loose: 0.5, colour: viridian with cerulean 0.4, into: cobalt with viridian 0.5, load: 0.5, mingle: 1, reserve: 0.85, wet: 0.3, pencil: 0.15}
  - {wash: M 1104 297 L 1160 290 1164 297 1112 306 Z, brush: shadow, colour: dusk with viridian 0.4, load: 0.4, pencil: 0}
  - {stroke: [0, -5, 0, 9], count: 3, at: [t(1128 1140 1159), t(291 289 286)], width: 1.8, tip: 0.6, colour: sepia with dusk 0.5, load: 0.8, pencil: 0.4}
  - {wash: M 1096 289 L 1152 281 1162 285 1108 296 Z, colour: cream with ochre 0.5, into: ochre with umber 0.3, load: 0.7, shade: 2, rough: 0.6, ink: 0.3}
  - {wash: M 1060 274 R 1096 282 1118 293 1124 303 1090 312 Z, colour: lime with ochre 0.4, into: viridian, load: 0.5, wet: 0.2, ink: 0, pencil: 0}
  - {line: M 1160 283 Q 1174 282 1187 273, brush: pen, load: 0.4, pencil: 0}
  - {wash: M 1186 272 Q 1198 275 1211 271 L 1207 277 H 1190 Z, colour: dusk with sienna 0.4, load: 1, ink: 0}
  - {stroke: [1194, 273, 1194, 265], width: 2.4, tip: 0.6, colour: dusk, load: 1}
  - {use: town-house, at: [984, 280], scale: 0.6, colour: slate with cobalt 0.4}
  - {use: town-gable, at: [1014, 280], scale: 0.62, colour: sienna with rose 0.5}
  - {use: town-house, at: [1088, 298], scale: 0.58, colour: slate with cerulean 0.4}
  - {use: town-house, at: [1046, 302], scale: 0.92, colour: brick with sienna 0.3}
  - {use: town-gable, at: [972, 300], scale: 0.66, colour: brick with rose 0.5}
  - {use: town-house, at: [1004, 308], scale: 0.72, turn: -1, colour: ochre with amber 0.4}
  - {use: town-gable, at: [1074, 316], scale: 0.66, colour: sienna with rose 0.4}
  - {glow: [1038, 291, 9, 6], colour: amber, load: 0.8, reserve: 0.4}
  - {line: M 1044 258 R 1048 246 1060 238 1066 226 1084 218, width: 3, tip: 3, colour: white, into: shadow, load: 0.25, reserve: 0.8, wet: 0.6, pencil: 0}
  # The willow.
  - {foliage: [t(1124 1146), t(312 320), 19, 18], count: 2, dab: 5, loose: 0.5, colour: lime, into: viridian, load: 0.5, fade: 1.3, reserve: 0.9, wet: 0.25, pencil: 0.25}
  - {stroke: [0, 0, 1..3, 12..20], count: 10, at: [t(1110 1162), 308..318], width: 1.2, tip: 0.3, colour: viridian, load: 0.5, reserve: 0, pencil: 0.3}
  - {foliage: [t(962 1030 1094), t(308 318 324), 24, 7], count: 3, dab: 5, loose: 0.5, colour: viridian with cerulean 0.3, into: sap, load: 0.5, reserve: 0.8, wet: 0.35, pencil: 0}
  - {glow: [1040, 296, 130, 44], colour: cerulean with cobalt 0.3, load: 0.16, reserve: 0.12}
