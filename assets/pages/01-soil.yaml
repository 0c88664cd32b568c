valley: [[560, 130], [1300, 330]]
pools:
  - {at: [800, 470], radii: [860, 500], pencil: true}
  - {at: [800, 450], radii: [1100, 700], after: 32}
palette:
  violet: "9c94c4"
