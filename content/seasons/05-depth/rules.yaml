roothold: {most: 2000, levels_off_at: "2e14"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 18

# The finds come quickly to whoever can work them out, so the rest come a little slower.
soil: {rises_every_ticks: 1020}

deeds:
  season5.depth.trowel: find-1
  season5.depth.spectacles: find-2
  season5.depth.glove: find-3
  season5.depth.key: find-4
  season5.depth.ink: find-5
  season5.depth.ring: find-6
  season5.depth.label: find-7
  season5.depth.root: find-8

wind: rests

diggings:
  harvests_to_a_spadeful: 8
  sounds: {parsnip: touching, comfrey: in-line, bryony: distance}
  per_depth: {parsnip: 0.4}
  wants:
    parsnip: {soil: loam, yields: 1.5}
    comfrey: {soil: chalk, yields: 2.5}
    bryony: {soil: clay, yields: 3}
  lifts_soil: [comfrey]
  solitary: {bryony: 2}
  quickened_by: pickaxe
  widened_by: windlass
  # From the top down. Each is four rows from the back, with `*` for a stone. A find is under a stone.
  layers:
    # Parsnips alone will tell.
    - ground:
        - loam loam chalk chalk
        - loam loam* chalk chalk
        - chalk* chalk loam loam*
        - chalk* chalk loam* loam
      finds: [5, 14]
    # This needs comfrey too.
    - ground:
        - loam clay chalk* chalk
        - loam loam* chalk* chalk*
        - chalk chalk loam clay*
        - chalk chalk* loam loam*
      finds: [6, 15]
    # This needs bryony.
    - ground:
        - loam clay* chalk chalk*
        - loam* chalk* chalk chalk*
        - chalk* chalk* loam clay*
        - clay chalk* loam loam
      finds: [1, 7]
    # No two of the roots are enough.
    - ground:
        - loam clay chalk* chalk*
        - loam* chalk* clay* chalk*
        - chalk* chalk* loam clay*
        - clay* chalk* chalk loam
      finds: [9, 12]
