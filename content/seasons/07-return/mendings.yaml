mendings:
  - {id: doormat, price: "1000000000000000000000000000", yields: 3}
  - {id: seed-trays, price: "4000000000000000000000000000", yields: 3}
  - {id: handcart, price: "16000000000000000000000000000", yields: 3}
  - {id: wind-harp, price: "64000000000000000000000000000", yields: 3}
  - {id: withy-bundle, price: "256000000000000000000000000000", yields: 3}
  - {id: second-chair, price: "1024000000000000000000000000000", yields: 3}
  - {id: airing-bed, price: "4096000000000000000000000000000", yields: 3}
  - {id: letter-box, price: "16384000000000000000000000000000", yields: 3}
