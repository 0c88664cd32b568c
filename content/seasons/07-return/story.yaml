threads:
  - tone: warm
    fragments:
      - season7.return.gate
      - season7.return.steps
      - season7.return.school
      - season7.return.wood
      - season7.return.lanes
      - season7.return.bakery
      - season7.return.ferry
      - season7.return.last-pot
  - tone: contemplative
    fragments:
      - season7.return.window
      - season7.return.step
      - season7.return.bell
      - season7.return.glasses
      - season7.return.basket
      - season7.return.cocoa
      - season7.return.cat
      - season7.return.clock
  - tone: heavy
    fragments:
      - season7.return.cap
      - season7.return.handbook
      - season7.return.bag
      - season7.return.key
      - season7.return.sack
      - season7.return.boots
      - season7.return.oilskin
      - season7.return.stamp

discoveries:
  - fragment: season7.return.catkins
    deed: rule
  - fragment: season7.return.floes
    deed: rule
    species: winter-aconite
  - fragment: season7.return.spawn
    deed: rule
    species: sweet-violet
  - fragment: season7.return.lambs
    deed: rule
    species: snowdrop
  - fragment: season7.return.rooks
    deed: rule
  - fragment: season7.return.crocuses
    deed: rule
  - fragment: season7.return.bees
    deed: bees
    species: sweet-violet
  - fragment: season7.return.geese
    deed: mend
