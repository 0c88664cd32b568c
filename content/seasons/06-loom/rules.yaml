roothold: {most: 2000, levels_off_at: "7e17"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 18

# A tied pair draws two fragments with one memory, so memories rise more slowly.
soil: {rises_every_ticks: 1400, told_in_halves: true}

deeds:
  season6.loom.bench: first-tie
  season6.loom.fence: first-crossing
  season6.loom.slide: long-tie
  season6.loom.snowmen: woven
  season6.loom.line: matched

withies:
  gives: {osier: 4}
  tied: 1.5
  per_crossing: 0.3
  per_crossing_of: {dogwood: 0.8}
  per_length: {travellers-joy: 0.3}
  soaked_by: soaking-trough
  touches_counted_by: loom
  long_from: 4
  woven_from: 3
