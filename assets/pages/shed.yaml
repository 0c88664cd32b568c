# The room is always painted, and loses its own edges.
pools:
  - {at: [800, 460], radii: [720, 420]}
