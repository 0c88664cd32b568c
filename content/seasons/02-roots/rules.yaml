# The turn into this season multiplies Roothold by 1 + (most - 1) * (g / (g + levels_off_at))^0.25,
# rounded down, where g is the pigment gathered in the season before.
roothold: {most: 8000, levels_off_at: "100000000"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 14

# The rule that this season adds. The parents of each cross are in plants.yaml.
crosses: {form_in_ticks: 300}
