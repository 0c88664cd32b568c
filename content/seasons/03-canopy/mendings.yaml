# The two that bend a rule yield less than others at about their price.
mendings:
  - {id: trug, price: "2e9", yields: 3.5}
  - {id: leaf-mould, price: "5.8e10", yields: 2}
  - {id: picking-ladder, price: "1.8e11", yields: 3.5}
  - {id: hammock, price: "1.9e12", yields: 3.5}
  - {id: sawhorse, price: "1.2e13", yields: 2}
  - {id: fruit-cage, price: "1.4e13", yields: 3.5}
  - {id: tea-table, price: "8.9e13", yields: 3.5}
  - {id: cider-press, price: "3.5e14", yields: 3.5}
