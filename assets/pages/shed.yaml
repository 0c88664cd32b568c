pools:
  - {at: [800, 470], radii: [700, 400]}
