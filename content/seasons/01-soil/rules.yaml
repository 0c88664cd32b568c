# A tick is 200 ms, so 300 ticks are a minute.

starter: {plot: 9, species: rosemary, ready_in_ticks: 100}

bed:
  # Added to a multiplier of 1 for each other species next to a plant.
  company_step: 0.25
  # Shade falls on the plot behind. A species that is not listed does not mind it.
  shade:
    cast_by: [yarrow]
    yields:
      - {species: winter-rose, times: 2}
      - {species: yarrow, times: 0.75}
      - {species: rosemary, times: 0.5}
  # Bees visit other species to the left and right.
  bees: {drawn_by: [rosemary], times: 1.5}
  richness: {times: 1.5, most_plots: 4}
  tend_at_fragments: 3

soil:
  most_memories: 3
  rises_every_ticks: 900
  most_pressed_unread: 3

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 14
  leans_every_ticks: 2100
  leans_for_ticks: 450
