# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season3.canopy.door
    paints: oak-door
  - id: season3.canopy.rope
    paints: knotted-rope
  - id: season3.canopy.tin
    paints: society-tin
  - id: season3.canopy.telescope
    paints: drainpipe
  - id: season3.canopy.dam
    paints: dam
  - id: season3.canopy.bat
    paints: cricket-bat
  - id: season3.canopy.glass
    paints: green-glass
  - id: season3.canopy.flag
    paints: vest-flag
  - id: season3.canopy.notice
    paints: keepers-notice
  - id: season3.canopy.boots
    paints: keepers-boots
  - id: season3.canopy.bridge
    paints: plank-bridge
  - id: season3.canopy.pit
    paints: pit
  - id: season3.canopy.spaniel
    paints: major
  - id: season3.canopy.raspberries
    paints: raspberry-canes
  - id: season3.canopy.badgers
    paints: badgers
  - id: season3.canopy.hat
    paints: keepers-hat
  - id: season3.canopy.post-office
    paints: beech-post
  - id: season3.canopy.frog
    paints: frog-parcel
  - id: season3.canopy.stamps
    paints: leaf-stamps
  - id: season3.canopy.basket
    paints: foreign-mail
  - id: season3.canopy.penknife
    paints: penknife
  - id: season3.canopy.complaints
    paints: complaints-kettle
  - id: season3.canopy.satchel
    paints: first-postbag
  - id: season3.canopy.oak-letter
    paints: sunday-letter
  - id: season3.canopy.stump
    paints: elm-stump
  - id: season3.canopy.wasps
    paints: wasps-nest
  - id: season3.canopy.glow-worms
    paints: glow-worms
  - id: season3.canopy.dormouse
    paints: dormouse
  - id: season3.canopy.sock
    paints: jackdaw-sock
  - id: season3.canopy.owl
    paints: owl
  - id: season3.canopy.bun-tree
    paints: bun-tree
  - id: season3.canopy.helmet
    paints: helmet
