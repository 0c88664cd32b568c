# Rinsed blue overhead, running down into gold where the sun is.
page: 07-return
shown: ground
at: [0, 0]
depth: 1
draw:
  - {wash: M 60 250 R 90 110 260 52 560 40 860 30 1200 44 1330 120 1260 300 900 260 560 230 280 270 Z, reserve: 0, ink: 0, wet: 0.62, edge: 0.4, colour: rinse with cobalt 0.25, into: cerulean, load: 0.58, toward: 100, fade: 0.12, rough: 26, grain: 0.4, dry: 0.06, pencil: 0}
  - {wash: M 50 440 R 46 290 200 210 520 190 900 200 1240 210 1250 440 700 450 Z, reserve: 0, ink: 0, wet: 0.9, edge: 0.4, colour: honey with cream 0.3, into: rose with cream 0.3, load: 0.55, toward: 0, fade: 0.75, rough: 24, grain: 0.2, pencil: 0}
  - {wash: M 780 70 R 960 40 1200 50 1250 150 1080 170 900 130 Z, reserve: 0, ink: 0, wet: 0.9, edge: 0.4, colour: cobalt, into: violet, load: 0.35, rough: 24, pencil: 0}
  - {glow: [150, 300, 210, 130], reserve: 0, colour: gamboge, load: 0.18}
  - {glow: [168, 292, 110, 100], reserve: 0.85, colour: white, load: 0.1}
  - {oval: [168, 292, 25, 25], ink: 0, colour: white, into: cream, load: 0.15, wet: 0.7, edge: 0, pencil: 0.3}
  - {foliage: [450, 168, 130, 20], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [510, 138, 74, 26], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [580, 160, 60, 18], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [1010, 204, 160, 26], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [1050, 168, 76, 28], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [1120, 190, 60, 24], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {foliage: [640, 84, 110, 14], pencil: 0, colour: white, into: honey with rose 0.4, load: 0.26, dab: 13, loose: 0.5, reserve: 0.9, wet: 0.62, edge: 0, toward: 90}
  - {wash: M 300 192 R 400 176 500 170 600 178 520 196 420 194 Z, reserve: 0, ink: 0, wet: 0.85, edge: 0.4, colour: rose with violet 0.3, into: honey, load: 0.26, rough: 9, dry: 0.2, pencil: 0}
  - {wash: M 900 222 R 1000 208 1100 206 1190 214 1120 234 1000 232 Z, reserve: 0, ink: 0, wet: 0.85, edge: 0.4, colour: rose with violet 0.3, into: honey, load: 0.26, rough: 9, dry: 0.2, pencil: 0}
  - {stroke: [0, 0, 170..260, -8], width: 9..16, pencil: 0, colour: white, load: 0.1, count: 4, at: [t(70 180 250 90), t(304 250 330 346)], belly: 1, reserve: 0.6, wet: 0.7, dry: 0.25}
  - {wash: M 60 464 Q 40 436 80 420 Q 130 388 210 400 Q 330 360 440 372 L 1000 300 Q 1120 268 1240 290 V 470 H 70 Z, ink: 0, colour: cobalt with rose 0.35, into: cobalt with cerulean 0.4, load: 0.36, reserve: 0.85, wet: 0.55, rough: 5, toward: 0, fade: 1.3, pencil: 0.4}
