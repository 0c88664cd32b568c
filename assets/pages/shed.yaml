# The room runs out into pencil, and then paper.
pools:
  - {at: [800, 450], radii: [470, 300]}
  - {at: [790, 230], radii: [300, 150]}
  - {at: [520, 400], radii: [190, 220]}
  - {at: [1090, 400], radii: [170, 200]}
  - {at: [810, 700], radii: [450, 116]}
  - {at: [800, 600], radii: [470, 120]}
