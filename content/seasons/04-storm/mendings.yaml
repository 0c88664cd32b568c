mendings:
  - {id: gumboots, price: "1000000000000000", yields: 3}
  - {id: rain-gauge, price: "4000000000000000", yields: 3}
  - {id: windbreak, price: "16000000000000000", yields: 3}
  - {id: log-pile, price: "64000000000000000", yields: 3}
  - {id: turning-table, price: "256000000000000000", yields: 3}
  - {id: bonfire, price: "1024000000000000000", yields: 3}
  - {id: clothes-prop, price: "4096000000000000000", yields: 3}
  - {id: apple-rack, price: "16384000000000000000", yields: 3}
