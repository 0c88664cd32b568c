# What stands in the same place in every season. The rest is in seasons/.
bed:
  corners: [[520, 488], [1250, 488], [1168, 846], [292, 846]]
  plant_scale: 0.88

section: [[195, 500], [1235, 1390]]

gate: [[772, 340], [930, 462]]
