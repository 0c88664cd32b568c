# The two that bend a rule yield less than others at about their price.
mendings:
  - {id: brazier, price: "4.9e16", yields: 3.5}
  - {id: pickaxe, price: "1.5e18", yields: 2}
  - {id: straw-bales, price: "4.5e18", yields: 3.5}
  - {id: potato-clamp, price: "4.8e19", yields: 3.5}
  - {id: windlass, price: "3e20", yields: 2}
  - {id: finds-table, price: "3.6e20", yields: 3.5}
  - {id: bird-table, price: "2.2e21", yields: 3.5}
  - {id: storm-lamp, price: "8.8e21", yields: 3.5}
