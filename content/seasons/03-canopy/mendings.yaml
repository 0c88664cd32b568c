mendings:
  - {id: trug, price: "100000000000", yields: 3}
  - {id: leaf-mould, price: "400000000000", yields: 3}
  - {id: picking-ladder, price: "1600000000000", yields: 3}
  - {id: hammock, price: "6400000000000", yields: 3}
  - {id: sawhorse, price: "25600000000000", yields: 3}
  - {id: fruit-cage, price: "102400000000000", yields: 3}
  - {id: tea-table, price: "409600000000000", yields: 3}
  - {id: cider-press, price: "1638400000000000", yields: 3}
