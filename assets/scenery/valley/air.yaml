# Morning haze behind the near bank. The sky itself belongs to a later season.
shown: ground
depth: 100
draw:
  - {wash: M 200 150 R 330 84 520 60 700 52 860 84 960 124 800 200 500 230 200 240 Z, colour: cerulean with cobalt 0.2, into: gamboge with rose 0.4, load: 0.22, fade: 1.5, toward: 86, reserve: 0, rough: 24, wet: 0.42, dry: 0.15, grain: 0.55}
  - {foliage: [t(380 800), t(200 178 182), 50..80, 16..26], count: 7, dab: 13, loose: 0.3, colour: shadow with cerulean 0.4, into: cerulean, load: 0.3, mingle: 1, reserve: 0.85, wet: 0.35, edge: 0.4, pencil: 0}
