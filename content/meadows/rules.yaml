# Every other file here but wards.yaml and pests.yaml is a meadow. They open in the order of their names.
flames: 20
most_pests: 512
most_shots: 512

# Pests painted within this many seconds of each other make a run.
run: {within: 2, pays_every: 5, bonus: 2}

# After the last wave the final few come round again, tougher by this much for each wave since.
endless: {repeats_last: 4, health_growth: 1.16}
