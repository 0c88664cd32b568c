# Lemon light, laid before anything else.
page: 03-canopy
shown: always
at: [0, 0]
depth: 0
draw:
  - {foliage: [410, 270, 100, 66], dab: 16, loose: 0.9, colour: lemon, into: shoot, load: 0.2, reserve: 0, wet: 0.3, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
  - {foliage: [640, 570, 90, 44], dab: 16, loose: 0.9, colour: lemon, into: shoot, load: 0.2, reserve: 0, wet: 0.3, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
  - {foliage: [1010, 380, 70, 90], dab: 16, loose: 0.9, colour: lemon, into: shoot, load: 0.2, reserve: 0, wet: 0.3, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
  - {foliage: [860, 640, 80, 56], dab: 16, loose: 0.9, colour: lemon, into: shoot, load: 0.2, reserve: 0, wet: 0.3, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
  - {foliage: [1160, 640, 70, 90], dab: 16, loose: 0.9, colour: lemon, into: shoot, load: 0.2, reserve: 0, wet: 0.3, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
