# The two that bend a rule yield less than others at about their price.
mendings:
  - {id: snow-shovel, price: "2.6e20", yields: 3.5}
  - {id: suet-bell, price: "5.8e21", yields: 3.5}
  - {id: soaking-trough, price: "8.1e22", yields: 2}
  - {id: willow-obelisk, price: "1.6e23", yields: 3.5}
  - {id: basket-stool, price: "1.2e24", yields: 3.5}
  - {id: loom, price: "6.5e24", yields: 2}
  - {id: eel-trap, price: "7.5e24", yields: 3.5}
  - {id: snow-folk, price: "4.6e25", yields: 3.5}
