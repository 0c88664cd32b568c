threads:
  - tone: warm
    fragments:
      - season5.depth.stick
      - season5.depth.ball
      - season5.depth.drawing
      - season5.depth.shrew
      - season5.depth.hoop
      - season5.depth.spoon
      - season5.depth.buoy
      - season5.depth.hands
  - tone: contemplative
    fragments:
      - season5.depth.badge
      - season5.depth.rocker
      - season5.depth.comb
      - season5.depth.mould
      - season5.depth.beads
      - season5.depth.sandal
      - season5.depth.dog
      - season5.depth.antler
  - tone: heavy
    fragments:
      - season5.depth.tin
      - season5.depth.boots
      - season5.depth.clock
      - season5.depth.rung
      - season5.depth.plate
      - season5.depth.candle
      - season5.depth.needles
      - season5.depth.ninth

discoveries:
  - fragment: season5.depth.trowel
    deed: rule
  - fragment: season5.depth.spectacles
    deed: rule
  - fragment: season5.depth.glove
    deed: rule
  - fragment: season5.depth.key
    deed: rule
  - fragment: season5.depth.ink
    deed: rule
  - fragment: season5.depth.ring
    deed: rule
  - fragment: season5.depth.label
    deed: rule
  - fragment: season5.depth.root
    deed: rule
