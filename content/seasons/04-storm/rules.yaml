roothold: {most: 2000, levels_off_at: "3e10"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 16

deeds:
  season4.storm.man-in-tree: veer
  season4.storm.washing: flanked
  season4.storm.geese: in-a-row
  season4.storm.moon: full-circle

wind:
  first_from: left
  veers_every_harvests: 32
  tall: [teasel, crab-apple, hazel, rowan]
  lee_plots: 2
  in_lee: {michaelmas-daisy: 5}
  exposed: {reed: 1.5}
  per_one_in_row: {reed: 1}
  per_open_plot: {teasel: 1, willowherb: 2}
  sows_itself: [willowherb]
  lengthened_by: windbreak
  layouts_turned_by: turning-table
