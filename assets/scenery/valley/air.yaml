# Morning haze behind the near bank. The sky itself belongs to a later season.
shown: ground
depth: 20
draw:
  - {wash: M 250 110 R 420 66 640 48 860 76 1100 84 1400 130 1500 240 800 260 200 250 Z, colour: cerulean with cobalt 0.3, into: gamboge with rose 0.45, load: 0.3, toward: 90, reserve: 0, rough: 20, wet: 0.3, dry: 0.15, grain: 0.55}
