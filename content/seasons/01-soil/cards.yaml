# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # Leaving things standing.
  - id: for-the-counter
    from: odile
    stems:
      - {count: 2, species: rosemary}
      - {species: yarrow}
    bed:
      - . . . .
      - . . . .
      - . . . .
      - rosemary yarrow rosemary .

  # Bees go sideways, and one rosemary serves two.
  - id: for-the-bow
    from: abel
    comes_at: 9
    stems:
      - {count: 2, species: yarrow, grown: [bees]}
    bed:
      - yarrow rosemary yarrow .
      - . . . .
      - . . . .
      - . . . .

  # Shade falls backwards.
  - id: for-comparison
    from: mr-oakes
    comes_at: 13
    stems:
      - {count: 2, species: winter-rose, grown: [shade]}
    bed:
      - winter-rose . winter-rose .
      - yarrow . yarrow .
      - . . . .
      - . . . .

  # A plant that is left blooms again.
  - id: twice-risen
    from: odile
    comes_at: 18
    stems:
      - {count: 3, species: rosemary, grown: [again]}
    bed:
      - . . rosemary .
      - . . rosemary .
      - . rosemary . .
      - . . . .

  # Room costs plots, and corners cost the fewest.
  - id: goat-proof
    from: abel
    comes_at: 23
    stems:
      - {count: 4, grown: [alone]}
    bed:
      - rosemary . . yarrow
      - . . . .
      - . . . .
      - yarrow . . rosemary

  # A plant must be given up to make its plot rich.
  - id: soil-sample
    from: mr-oakes
    comes_at: 28
    stems:
      - {count: 2, species: yarrow, grown: [rich]}
      - {species: winter-rose, grown: [rich, bees]}
    bed:
      - winter-rose* rosemary yarrow* .
      - yarrow* . . .
      - . . . .
      - . . . .

  # Stems can be one another's company.
  - id: mixed-party
    from: abel
    comes_at: 29
    stems:
      - {count: 2, species: rosemary, company: 2}
      - {count: 2, species: yarrow, company: 2}
      - {count: 2, species: winter-rose, company: 2}
    bed:
      - . . . .
      - . . . .
      - rosemary yarrow winter-rose .
      - winter-rose yarrow rosemary .

  # Shade and bees together, with every helper shared.
  - id: the-whole-window
    from: odile
    comes_at: 30
    stems:
      - {count: 4, species: winter-rose, grown: [shade, bees]}
      - {count: 4, species: yarrow, grown: [bees]}
    bed:
      - winter-rose rosemary winter-rose .
      - yarrow rosemary yarrow .
      - winter-rose rosemary winter-rose .
      - yarrow rosemary yarrow .
