# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # The new seed, with an old trick and its own.
  - id: nature-table
    from: miss-crake
    stems:
      - {species: foxglove, grown: [bees]}
      - {species: honesty, grown: [shade]}
    bed:
      - . . . .
      - . . . .
      - . . . honesty
      - . . rosemary foxglove

  # A cross, left where it came up.
  - id: family-pew
    from: mr-gedge
    comes_at: 9
    stems:
      - {species: thyme, grown: [between-parents]}
      - {species: rosemary}
      - {species: yarrow}
    bed:
      - rosemary thyme yarrow .
      - . . . .
      - . . . .
      - . . . .

  # Only a middle plot has four sides.
  - id: in-the-middle
    from: wilfred
    comes_at: 14
    stems:
      - {count: 2, species: honesty, company: 4}
    bed:
      - . thyme . .
      - rosemary honesty foxglove .
      - . yarrow honesty thyme
      - . . rosemary .

  # Seven that never touch all but fill one colour of a chequerboard.
  - id: seating-plan
    from: miss-crake
    comes_at: 19
    stems:
      - {count: 7, species: foxglove, grown: [apart]}
    bed:
      - foxglove thyme foxglove honesty
      - thyme foxglove honesty foxglove
      - foxglove honesty foxglove thyme
      - honesty foxglove thyme honesty

  # Thyme sends bees all round, and the stems that it serves are chosen by mood.
  - id: round-the-pole
    from: schoolchildren
    comes_at: 23
    stems:
      - {species: thyme}
      - {count: 2, tone: warm, beside: thyme}
      - {count: 2, tone: contemplative, beside: thyme}
    bed:
      - . . . .
      - . . foxglove .
      - . honesty thyme yarrow
      - . . rosemary .

  # Parents can be shared, across and along.
  - id: a-ring-of-four
    from: mr-gedge
    comes_at: 28
    stems:
      - {count: 4, species: harebell, grown: [between-parents]}
    bed:
      - foxglove harebell winter-rose .
      - harebell . harebell .
      - winter-rose harebell foxglove .
      - . . . .

  # Everything at once, and in the right order.
  - id: second-best
    from: wilfred
    comes_at: 29
    stems:
      - {count: 2, species: forget-me-not, grown: [rich, shade, between-parents]}
    bed:
      - honesty forget-me-not* rosemary .
      - . foxglove . .
      - honesty forget-me-not* rosemary .
      - . foxglove . .

  # No stem can be in a corner, and one on an edge needs all three of its sides.
  - id: full-attendance
    from: miss-crake
    comes_at: 30
    stems:
      - {species: rosemary, company: 3}
      - {species: yarrow, company: 3}
      - {species: winter-rose, company: 3}
      - {species: foxglove, company: 3}
      - {species: honesty, company: 3}
      - {species: thyme, company: 3}
      - {species: harebell, company: 3}
      - {species: forget-me-not, company: 3}
    bed:
      - foxglove . . rosemary
      - rosemary yarrow winter-rose foxglove
      - honesty thyme harebell forget-me-not
      - yarrow . . yarrow
