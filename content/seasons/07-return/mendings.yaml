# The two that bend a rule yield less than others at about their price.
mendings:
  - {id: doormat, price: "2e24", yields: 3.5}
  - {id: seed-trays, price: "4.5e25", yields: 3.5}
  - {id: handcart, price: "4.8e26", yields: 3.5}
  - {id: wind-harp, price: "4.4e27", yields: 2}
  - {id: withy-bundle, price: "6e27", yields: 2}
  - {id: second-chair, price: "7.1e27", yields: 3.5}
  - {id: airing-bed, price: "8.9e28", yields: 3.5}
  - {id: letter-box, price: "3.5e29", yields: 3.5}
