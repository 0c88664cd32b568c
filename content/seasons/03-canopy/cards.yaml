# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # A crown, and what likes its edge.
  - id: light-cover
    from: mr-dunnock
    stems:
      - {count: 2, species: honeysuckle, grown: [dappled]}
    bed:
      - . . . .
      - honeysuckle crab-apple honeysuckle .
      - . . . .
      - . . . .

  # One tree has bees for all its sides.
  - id: forwarding-address
    from: mrs-tapp
    comes_at: 11
    stems:
      - {count: 3, species: honeysuckle, grown: [bees]}
      - {species: crab-apple}
    bed:
      - . . . .
      - honeysuckle crab-apple honeysuckle .
      - . honeysuckle . .
      - . . . .

  # Two crowns meet.
  - id: dark-places
    from: constable-budd
    comes_at: 16
    stems:
      - {count: 2, species: wood-sorrel, grown: [deep]}
    bed:
      - . . . .
      - . crab-apple wood-sorrel .
      - . wood-sorrel hazel .
      - . . . .

  # Trees keep their distance.
  - id: new-members
    from: wilfred
    comes_at: 21
    stems:
      - {species: crab-apple, grown: [sunny]}
      - {species: hazel, grown: [sunny]}
      - {species: rowan, grown: [sunny]}
    bed:
      - . . . .
      - . crab-apple . hazel
      - . . . .
      - . . rowan .

  # The four sides of one tree do not touch.
  - id: night-patrol
    from: mr-dunnock
    comes_at: 25
    stems:
      - {count: 4, species: honeysuckle, grown: [dappled, apart]}
    bed:
      - . honeysuckle . .
      - honeysuckle crab-apple honeysuckle .
      - . honeysuckle . .
      - . . . .

  # Both kinds of shade from one pair.
  - id: both-sides
    from: mrs-tapp
    comes_at: 29
    stems:
      - {count: 2, species: wood-sorrel, grown: [deep]}
      - {count: 2, species: honeysuckle, grown: [dappled, bees]}
    bed:
      - . honeysuckle wood-sorrel .
      - honeysuckle crab-apple wood-sorrel hazel
      - . . . .
      - . . . .

  # Company, with only two kinds to ask for it.
  - id: identity-parade
    from: constable-budd
    comes_at: 30
    stems:
      - {count: 4, species: honeysuckle, company: 3}
      - {count: 2, species: wood-sorrel, company: 3}
    bed:
      - rosemary honeysuckle yarrow rosemary
      - yarrow wood-sorrel foxglove honeysuckle
      - honeysuckle foxglove wood-sorrel yarrow
      - rosemary yarrow honeysuckle rosemary

  # Crowns that meet, on trees that do not.
  - id: peace-terms
    from: mr-dunnock
    comes_at: 31
    stems:
      - {species: crab-apple, grown: [sunny]}
      - {species: hazel, grown: [sunny]}
      - {species: rowan, grown: [sunny]}
      - {count: 3, species: wood-sorrel, grown: [deep]}
      - {count: 2, species: honeysuckle, grown: [dappled], company: 3}
    bed:
      - rosemary honeysuckle wood-sorrel .
      - honeysuckle crab-apple wood-sorrel hazel
      - yarrow wood-sorrel . .
      - . . rowan .
