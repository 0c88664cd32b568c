pools:
  - {at: [800, 450], radii: [1200, 760]}
