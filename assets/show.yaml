tray:
  corners: [[205, 410], [865, 410], [975, 790], [85, 790]]
  plant_scale: 0.85
barred:
  - draw: [{oval: [0, -10, 20, 14], colour: brick}]
rosettes:
  - [{draw: [{oval: [0, 0, 20, 20], colour: scarlet}]}]
  - [{draw: [{oval: [0, 0, 20, 20], colour: cobalt}]}]
  - [{draw: [{oval: [0, 0, 20, 20], colour: gamboge}]}]
on_the_table: [950, 800, 1]
seasons: []
