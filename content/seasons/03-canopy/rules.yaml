roothold: {most: 8000, levels_off_at: "100000000"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 14
