pools:
  - {at: [800, 450], radii: [900, 520], pencil: true}
