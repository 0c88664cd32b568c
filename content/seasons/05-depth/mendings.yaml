mendings:
  - {id: brazier, price: "10000000000000000000", yields: 3}
  - {id: pickaxe, price: "40000000000000000000", yields: 3}
  - {id: straw-bales, price: "160000000000000000000", yields: 3}
  - {id: potato-clamp, price: "640000000000000000000", yields: 3}
  - {id: windlass, price: "2560000000000000000000", yields: 3}
  - {id: finds-table, price: "10240000000000000000000", yields: 3}
  - {id: bird-table, price: "40960000000000000000000", yields: 3}
  - {id: storm-lamp, price: "163840000000000000000000", yields: 3}
