# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season1.soil.low-shelf
    paints: low-shelf
  - id: season1.soil.chimney
    paints: bakery-chimney
  - id: season1.soil.cat
    paints: bakery-cat
  - id: season1.soil.sign
    paints: bakery-sign
  - id: season1.soil.flour-sacks
    paints: flour-sacks
  - id: season1.soil.awning
    paints: bakery-awning
  - id: season1.soil.bicycle
    paints: delivery-bicycle
  - id: season1.soil.half-fare
    paints: ferry
  - id: season1.soil.goat
    paints: goat
  - id: season1.soil.rope
    paints: ferry-rope
  - id: season1.soil.hut
    paints: ferry-hut
  - id: season1.soil.tin
    paints: fare-tin
  - id: season1.soil.lifebuoy
    paints: lifebuoy
  - id: season1.soil.jetty
    paints: jetty
  - id: season1.soil.skiff
    paints: skiff
  - id: season1.soil.spades
    paints: two-spades
  - id: season1.soil.pears
    paints: pear-tree
  - id: season1.soil.scarecrow
    paints: scarecrow
  - id: season1.soil.ladder
    paints: ladder
  - id: season1.soil.swing
    paints: swing
  - id: season1.soil.trough
    paints: stone-trough
  - id: season1.soil.lantern
    paints: lantern
  - id: season1.soil.signpost
    paints: signpost
  - id: season1.soil.willow
    paints: willow
  - id: season1.soil.cottage
    paints: thatched-cottage
  - id: season1.soil.ivy
    paints: ivy
  - id: season1.soil.washing
    paints: washing-line
  - id: season1.soil.marrow
    paints: marrow
  - id: season1.soil.pillar-box
    paints: pillar-box
  - id: season1.soil.geese
    paints: geese
  - id: season1.soil.cake
    paints: birthday-cake
  - id: season1.soil.mittens
    paints: mittens
