# The room's own washes make its edge, so the colour reaches the whole sheet.
pools:
  - {at: [800, 450], radii: [1200, 760]}
