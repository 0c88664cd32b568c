# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # Shelter from two sides.
  - id: for-a-brush
    from: the-cooper
    stems:
      - {count: 2, species: teasel}
      - {species: michaelmas-daisy, grown: [flanked]}
    bed:
      - teasel michaelmas-daisy teasel .
      - . . . .
      - . . . .
      - . . . .

  # A whole row.
  - id: a-new-line
    from: miss-pells
    comes_at: 10
    stems:
      - {count: 4, species: reed, grown: [in-a-row]}
    bed:
      - . . . .
      - . . . .
      - . . . .
      - reed reed reed reed

  # Gaps, which it will try to fill.
  - id: a-tonic
    from: the-doctor
    comes_at: 15
    stems:
      - {count: 3, species: willowherb, grown: [alone]}
    bed:
      - willowherb . . willowherb
      - . . . .
      - . . . .
      - willowherb . . .

  # A row, with the ground made ready first.
  - id: caulking
    from: the-cooper
    comes_at: 20
    stems:
      - {count: 2, species: reed, grown: [in-a-row, rich]}
      - {count: 2, species: reed, grown: [in-a-row]}
      - {count: 2, species: teasel}
    bed:
      - teasel . . teasel
      - . . . .
      - . . . .
      - reed reed* reed* reed

  # Tall plants can be shared.
  - id: screens
    from: miss-pells
    comes_at: 24
    stems:
      - {count: 3, species: michaelmas-daisy, grown: [flanked]}
      - {count: 3, species: teasel}
    bed:
      - teasel michaelmas-daisy teasel .
      - michaelmas-daisy teasel michaelmas-daisy .
      - . . . .
      - . . . .

  # Old tricks, with new seed.
  - id: convalescent
    from: the-doctor
    comes_at: 29
    stems:
      - {count: 3, species: michaelmas-daisy, grown: [bees]}
      - {count: 2, species: willowherb, grown: [again]}
    bed:
      - michaelmas-daisy rosemary michaelmas-daisy .
      - michaelmas-daisy rosemary . .
      - . . . .
      - willowherb willowherb . .

  # Company in the middle, and shelter round it.
  - id: wedding-barrel
    from: the-cooper
    comes_at: 30
    stems:
      - {species: teasel, company: 3}
      - {species: michaelmas-daisy, company: 3}
      - {species: reed, company: 3}
      - {species: willowherb, company: 3}
      - {count: 2, species: michaelmas-daisy, grown: [flanked]}
    bed:
      - teasel michaelmas-daisy teasel michaelmas-daisy
      - rosemary yarrow rosemary teasel
      - teasel willowherb reed michaelmas-daisy
      - yarrow . . rosemary

  # Three rows, each with its own work.
  - id: whole-wash
    from: miss-pells
    comes_at: 31
    stems:
      - {count: 4, species: reed, grown: [in-a-row]}
      - {count: 2, species: michaelmas-daisy, grown: [flanked]}
      - {count: 2, species: willowherb, beside: reed}
    bed:
      - teasel michaelmas-daisy teasel michaelmas-daisy
      - . . . teasel
      - willowherb willowherb . .
      - reed reed reed reed
