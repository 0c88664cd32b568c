# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season5.depth.stick
    paints: doctors-stick
  - id: season5.depth.ball
    paints: perished-ball
  - id: season5.depth.drawing
    paints: sparrow-drawing
  - id: season5.depth.shrew
    paints: matchbox
  - id: season5.depth.hoop
    paints: hoop
  - id: season5.depth.spoon
    paints: honey-spoon
  - id: season5.depth.buoy
    paints: old-lifebuoy
  - id: season5.depth.hands
    paints: two-hands
  - id: season5.depth.badge
    paints: cap-badge
  - id: season5.depth.rocker
    paints: rocker
  - id: season5.depth.comb
    paints: comb
  - id: season5.depth.mould
    paints: bell-mould
  - id: season5.depth.beads
    paints: beads
  - id: season5.depth.sandal
    paints: sandal
  - id: season5.depth.dog
    paints: old-dog
  - id: season5.depth.antler
    paints: antler-pick
  - id: season5.depth.tin
    paints: tin-of-pages
  - id: season5.depth.boots
    paints: small-boots
  - id: season5.depth.clock
    paints: kitchen-clock
  - id: season5.depth.rung
    paints: top-rung
  - id: season5.depth.plate
    paints: two-plates
  - id: season5.depth.candle
    paints: candle-end
  - id: season5.depth.needles
    paints: knitting-needles
  - id: season5.depth.ninth
    paints: the-place
  - id: season5.depth.trowel
    paints: worn-trowel
  - id: season5.depth.spectacles
    paints: spectacles
  - id: season5.depth.glove
    paints: cut-glove
  - id: season5.depth.key
    paints: door-key
  - id: season5.depth.ink
    paints: ink-bottle
  - id: season5.depth.ring
    paints: gold-ring
  - id: season5.depth.label
    paints: lead-label
  - id: season5.depth.root
    paints: root-end
