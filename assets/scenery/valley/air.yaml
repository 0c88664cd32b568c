# Morning haze behind the near bank.
shown: ground
depth: 100
draw:
  - {oval: [700, 160, 260, 46], brush: drop, colour: rose with cream 0.4, into: gamboge, load: 0.3, wet: 0.9, rough: 12}
  - {foliage: [t(380 800), t(200 178 182), 50..80, 16..26], count: 7, dab: 13, loose: 0.3, colour: shadow with cerulean 0.4, into: cerulean, load: 0.3, mingle: 1, reserve: 0.85, wet: 0.35, edge: 0.4, pencil: 0}
