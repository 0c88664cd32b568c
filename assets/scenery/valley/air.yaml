# Morning haze behind the near bank. The sky itself belongs to a later season.
shown: ground
depth: 100
draw:
  - {oval: [700, 160, 260, 46], brush: drop, colour: rose with cream 0.4, into: gamboge, load: 0.3, wet: 0.9, rough: 12}
  - {wash: M 200 150 R 330 84 520 60 700 52 860 62 1040 76 1060 112 860 128 700 170 500 200 200 220 Z, colour: cerulean with cobalt 0.15, into: cerulean with rose 0.4, load: 0.36, fade: 0.35, toward: 88, reserve: 0, rough: 24, wet: 0.26, dry: 0.18, grain: 0.55}
  - {foliage: [t(380 800), t(200 178 182), 50..80, 16..26], count: 7, dab: 13, loose: 0.3, colour: shadow with cerulean 0.4, into: cerulean, load: 0.3, mingle: 1, reserve: 0.85, wet: 0.35, edge: 0.4, pencil: 0}
