# The two that bend a rule yield less than others at about their price.
mendings:
  - {id: gumboots, price: "1.3e13", yields: 3.5}
  - {id: rain-gauge, price: "2.9e14", yields: 3.5}
  - {id: windbreak, price: "4.1e15", yields: 2}
  - {id: log-pile, price: "8.1e15", yields: 3.5}
  - {id: turning-table, price: "7.8e16", yields: 2}
  - {id: bonfire, price: "9.3e16", yields: 3.5}
  - {id: clothes-prop, price: "5.8e17", yields: 3.5}
  - {id: apple-rack, price: "2.3e18", yields: 3.5}
