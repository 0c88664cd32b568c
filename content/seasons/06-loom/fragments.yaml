# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season6.loom.pram
    paints: pram
  - id: season6.loom.bath
    paints: tin-bath
  - id: season6.loom.stool
    paints: yard-stool
  - id: season6.loom.tray
    paints: tea-tray
  - id: season6.loom.packets
    paints: seed-boxes
  - id: season6.loom.blanket
    paints: blanket
  - id: season6.loom.offcuts
    paints: red-offcuts
  - id: season6.loom.pan
    paints: porridge-pan
  - id: season6.loom.cobbler
    paints: cobblers-door
  - id: season6.loom.egg
    paints: sykes-door
  - id: season6.loom.mill
    paints: mill-door
  - id: season6.loom.vestry
    paints: curates-door
  - id: season6.loom.school
    paints: crakes-door
  - id: season6.loom.nine
    paints: door-nine
  - id: season6.loom.station
    paints: constables-door
  - id: season6.loom.bakery
    paints: side-door
  - id: season6.loom.cup
    paints: cup-on-step
  - id: season6.loom.towel
    paints: towel
  - id: season6.loom.ribbon
    paints: ribbon
  - id: season6.loom.tracks
    paints: hill-tracks
  - id: season6.loom.chair
    paints: kept-chair
  - id: season6.loom.door
    paints: coal-house-door
  - id: season6.loom.gate
    paints: snowy-gate
  - id: season6.loom.lamp
    paints: held-lamp
  - id: season6.loom.bench
    paints: swept-bench
  - id: season6.loom.fence
    paints: fence-gap
  - id: season6.loom.lantern
    paints: two-lanterns
  - id: season6.loom.slide
    paints: ice-slide
  - id: season6.loom.snow-dog
    paints: keepers-tracks
  - id: season6.loom.snowmen
    paints: snow-chief
  - id: season6.loom.wire
    paints: telegraph-pole
  - id: season6.loom.line
    paints: empty-line
