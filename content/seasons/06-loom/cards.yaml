# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # Two ends, and one over.
  - id: something-red
    from: mrs-sykes
    stems:
      - {count: 2, species: dogwood}
      - {species: travellers-joy}
    bed:
      - . . . .
      - . dogwood dogwood .
      - . travellers-joy . .
      - . . . .

  # Opposite plots, whose ties all cross in the middle.
  - id: a-pair
    from: the-cobbler
    comes_at: 12
    stems:
      - {species: dogwood, grown: [matched]}
      - {species: travellers-joy, grown: [matched]}
    bed:
      - dogwood . . .
      - . . . .
      - . . . .
      - . . . travellers-joy

  # Osiers out of the way.
  - id: for-tuesday
    from: mr-pym
    comes_at: 19
    stems:
      - {count: 3, species: osier, grown: [apart]}
    bed:
      - . osier . .
      - . . . osier
      - osier . . .
      - . . . .

  # Rich ground for what is not tied.
  - id: egg-basket
    from: mrs-sykes
    comes_at: 25
    stems:
      - {count: 2, species: osier, grown: [rich]}
      - {count: 2, species: dogwood, beside: osier}
    bed:
      - . . . .
      - dogwood osier* osier* dogwood
      - . . . .
      - . . . .

  # Two that cross.
  - id: two-pairs
    from: the-cobbler
    comes_at: 29
    stems:
      - {count: 2, species: dogwood, grown: [matched], beside: osier}
      - {count: 2, species: travellers-joy, grown: [matched], beside: osier}
    bed:
      - dogwood osier osier dogwood
      - . . . .
      - . . . .
      - travellers-joy osier osier travellers-joy

  # Company along an edge.
  - id: long-distance
    from: mr-pym
    comes_at: 30
    stems:
      - {count: 3, species: travellers-joy, grown: [again], company: 2}
    bed:
      - travellers-joy dogwood . .
      - osier . . .
      - osier . osier .
      - travellers-joy dogwood travellers-joy dogwood

  # Four matches, and room for bees.
  - id: school-sheet
    from: mrs-sykes
    comes_at: 31
    stems:
      - {count: 4, species: dogwood, grown: [matched]}
      - {count: 2, species: osier, grown: [bees]}
    bed:
      - dogwood dogwood dogwood dogwood
      - osier rosemary osier .
      - . . . .
      - travellers-joy travellers-joy travellers-joy travellers-joy

  # A whole weave.
  - id: outdoor-shoes
    from: the-cobbler
    comes_at: 31
    stems:
      - {count: 3, species: dogwood, grown: [matched]}
      - {count: 3, species: travellers-joy, grown: [matched]}
      - {count: 2, species: osier, company: 3}
    bed:
      - dogwood rosemary . .
      - dogwood osier yarrow travellers-joy
      - dogwood yarrow osier travellers-joy
      - . . rosemary travellers-joy
