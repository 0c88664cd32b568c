roothold: {most: 2000, levels_off_at: "5e7"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 16

deeds:
  season3.canopy.stump: first-ring
  season3.canopy.wasps: dappled
  season3.canopy.glow-worms: deep
  season3.canopy.dormouse: every-tree
  season3.canopy.owl: full-crown

trees:
  # These are the trees. Each ring adds so much to a multiplier of 1.
  per_ring: {crab-apple: 0.25, hazel: 0.2, rowan: 0.4}
  # The second ring takes twice as many, the third three times, and so on.
  harvests_to_first_ring: 3
  spreads_to_corners_at_rings: 5
  light:
    crab-apple: {dappled: 0.4, deep: 0.25}
    hazel: {dappled: 0.85, deep: 0.5}
    rowan: {dappled: 0.5, deep: 0.3}
    honeysuckle: {dappled: 2.5}
    wood-sorrel: {sun: 0.5, deep: 3.5}
  quickened_by: leaf-mould
  thinned_by: sawhorse
  usual_harvests: 140
