valley: [[560, 130], [1300, 330]]
pools:
  - {at: [800, 500], radii: [700, 380], pencil: true}
