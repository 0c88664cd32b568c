# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # Any spadeful will do.
  - id: straight-sides
    from: the-sexton
    stems:
      - {count: 2, species: parsnip, grown: [dug-ground]}
    bed:
      - parsnip parsnip . .
      - . . . .
      - . . . .
      - . . . .

  # A soil.
  - id: advent
    from: the-curate
    comes_at: 11
    stems:
      - {count: 2, species: comfrey, grown: [chalk]}
    bed:
      - . . comfrey comfrey
      - . . . .
      - . . . .
      - . . . .

  # Comfrey shares what it stands on.
  - id: mill-soup
    from: the-miller
    comes_at: 16
    stems:
      - {count: 3, species: parsnip, grown: [loam]}
      - {species: comfrey}
    bed:
      - . . . .
      - . . parsnip .
      - . parsnip comfrey parsnip
      - . . . .

  # Rows and columns.
  - id: keeps-itself
    from: the-sexton
    comes_at: 21
    stems:
      - {count: 3, species: bryony, grown: [solitary]}
    bed:
      - . bryony . .
      - . . . .
      - . . . bryony
      - bryony . . .

  # Three round one.
  - id: the-crib
    from: the-curate
    comes_at: 26
    stems:
      - {species: parsnip, grown: [rich], beside: comfrey}
      - {count: 2, species: parsnip, beside: comfrey}
    bed:
      - . . . .
      - . . parsnip .
      - . parsnip comfrey parsnip*
      - . . . .

  # Clay is scarce.
  - id: blue-clay
    from: the-miller
    comes_at: 29
    stems:
      - {count: 2, species: bryony, grown: [clay, solitary]}
    bed:
      - . bryony . .
      - . . . .
      - . . . bryony
      - . . . .

  # The last layer.
  - id: full-depth
    from: the-sexton
    comes_at: 30
    stems:
      - {count: 2, species: parsnip, grown: [deepest]}
      - {species: comfrey, grown: [chalk]}
    bed:
      - parsnip . . comfrey
      - parsnip . . .
      - . . . .
      - . . . .

  # Each in its own ground.
  - id: longest-night
    from: the-curate
    comes_at: 31
    stems:
      - {species: parsnip, grown: [loam]}
      - {species: comfrey, grown: [chalk]}
      - {species: bryony, grown: [clay]}
      - {count: 3, species: parsnip, grown: [dug-ground]}
      - {count: 2, species: winter-rose, grown: [shade]}
    bed:
      - parsnip bryony comfrey .
      - parsnip parsnip . .
      - winter-rose winter-rose parsnip .
      - yarrow yarrow . .
