valley: [[300, -80], [1100, 125]]
pools:
  - {at: [800, 500], radii: [700, 380], pencil: true}
