# A tick is 200 ms, so 300 ticks are a minute.

# This holds in every season.
garden:
  starter: {plot: 9, species: rosemary, ready_in_ticks: 100}
  # A species can depart from the first three under `ways` in its plants.yaml.
  bed:
    # Added to a multiplier of 1 for each other species next to a plant.
    company_step: 0.25
    with_bees: 1.5
    in_rich: 1.5
    most_rich_plots: 4
    tend_at_fragments: 3
  soil:
    most_memories: 3
    rises_every_ticks: 900
    most_pressed_unread: 3
  lura_leans: {every_ticks: 2100, for_ticks: 450}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 14
