# Late spring: a higher, warmer sun, deep grass, and the town on its hill.
sheet: [[-160, -160], [1760, 920]]
over_wall: [[-110, -150], [1150, 385]]
light: "f6d873"

palette:
  lime: "c3d05c"
  sap: "7ba650"
  viridian: "5f9c80"
  pine: "3a6852"
  cream: "f6e1a8"
  cerulean: "7db8de"
