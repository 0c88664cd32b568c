# The room runs out into pencil, and then paper.
pools:
  - {at: [800, 450], radii: [620, 330]}
  - {at: [800, 200], radii: [400, 150]}
  - {at: [380, 450], radii: [210, 270]}
  - {at: [1220, 450], radii: [210, 270]}
  - {at: [800, 240], radii: [640, 70]}
  - {at: [800, 710], radii: [660, 150]}
