mendings:
  - {id: snow-shovel, price: "100000000000000000000000", yields: 3}
  - {id: suet-bell, price: "400000000000000000000000", yields: 3}
  - {id: soaking-trough, price: "1600000000000000000000000", yields: 3}
  - {id: willow-obelisk, price: "6400000000000000000000000", yields: 3}
  - {id: basket-stool, price: "25600000000000000000000000", yields: 3}
  - {id: loom, price: "102400000000000000000000000", yields: 3}
  - {id: eel-trap, price: "409600000000000000000000000", yields: 3}
  - {id: snow-folk, price: "1638400000000000000000000000", yields: 3}
