# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season7.return.gate
    paints: open-gate
  - id: season7.return.steps
    paints: cart-on-steps
  - id: season7.return.school
    paints: school-pots
  - id: season7.return.wood
    paints: wood-snowdrops
  - id: season7.return.lanes
    paints: step-pots
  - id: season7.return.bakery
    paints: bakery-rosemary
  - id: season7.return.ferry
    paints: ferry-crossing
  - id: season7.return.last-pot
    paints: last-pot
  - id: season7.return.window
    paints: ardens-chair
  - id: season7.return.step
    paints: ardens-step
  - id: season7.return.bell
    paints: handbell
  - id: season7.return.glasses
    paints: field-glasses
  - id: season7.return.basket
    paints: bun-basket
  - id: season7.return.cocoa
    paints: cocoa-cup
  - id: season7.return.cat
    paints: ardens-cat
  - id: season7.return.clock
    paints: ardens-clock
  - id: season7.return.cap
    paints: luras-cap
  - id: season7.return.handbook
    paints: handbook
  - id: season7.return.bag
    paints: luras-bag
  - id: season7.return.key
    paints: box-key
  - id: season7.return.sack
    paints: mailbag
  - id: season7.return.boots
    paints: luras-boots
  - id: season7.return.oilskin
    paints: oilskin-packet
  - id: season7.return.stamp
    paints: the-stamp
  - id: season7.return.catkins
    paints: catkins
  - id: season7.return.floes
    paints: ice-floes
  - id: season7.return.spawn
    paints: frogspawn
  - id: season7.return.lambs
    paints: lambs
  - id: season7.return.rooks
    paints: rookery
  - id: season7.return.crocuses
    paints: crocuses
  - id: season7.return.bees
    paints: first-bees
  - id: season7.return.geese
    paints: geese-north
