# `bed` is a witness: four rows from the back, with `.` for an empty plot and `*` for a rich one.
cards:
  # Any round. The beds here suit one that goes down each column and up the next.
  - id: window-box
    from: mrs-arden
    stems:
      - {species: winter-aconite, grown: [on-the-round]}
      - {species: sweet-violet, grown: [on-the-round]}
    bed:
      - winter-aconite . . .
      - sweet-violet . . .
      - . . . .
      - . . . .

  # Its two ends.
  - id: first-and-last
    from: dorrie-oakes
    comes_at: 12
    stems:
      - {species: winter-aconite, grown: [at-the-start]}
      - {species: snowdrop, grown: [at-the-end]}
    bed:
      - winter-aconite . . snowdrop
      - . . . .
      - . . . .
      - . . . .

  # Its turns.
  - id: a-launching
    from: the-bishop
    comes_at: 18
    stems:
      - {count: 3, species: sweet-violet, grown: [at-a-turn]}
    bed:
      - . sweet-violet . .
      - . . . .
      - . . . .
      - sweet-violet . sweet-violet .

  # Taking turns.
  - id: going-out
    from: mrs-arden
    comes_at: 23
    stems:
      - {count: 2, species: snowdrop, grown: [on-the-round, apart]}
      - {count: 2, species: winter-aconite, grown: [on-the-round, apart]}
    bed:
      - winter-aconite snowdrop . .
      - snowdrop winter-aconite . .
      - . . . .
      - . . . .

  # One rosemary between two turns.
  - id: bridesmaid
    from: dorrie-oakes
    comes_at: 27
    stems:
      - {count: 2, species: sweet-violet, grown: [at-a-turn, bees]}
      - {count: 2, species: snowdrop}
    bed:
      - . . . snowdrop
      - . . . .
      - . . . snowdrop
      - sweet-violet rosemary sweet-violet .

  # Each in its best place.
  - id: confirmation
    from: the-bishop
    comes_at: 29
    stems:
      - {species: winter-aconite, grown: [at-the-start], company: 2}
      - {species: sweet-violet, grown: [at-a-turn], company: 2}
      - {species: snowdrop, grown: [at-the-end], company: 2}
    bed:
      - winter-aconite sweet-violet winter-aconite snowdrop
      - snowdrop snowdrop . sweet-violet
      - . . . .
      - . . . .

  # One from every season.
  - id: whole-year
    from: mrs-arden
    comes_at: 30
    stems:
      - {species: rosemary, grown: [on-the-round]}
      - {species: foxglove, grown: [on-the-round]}
      - {species: honeysuckle, grown: [on-the-round]}
      - {species: michaelmas-daisy, grown: [on-the-round]}
      - {species: parsnip, grown: [on-the-round]}
      - {species: dogwood, grown: [on-the-round]}
      - {species: snowdrop, grown: [on-the-round]}
    bed:
      - rosemary . . snowdrop
      - foxglove . . dogwood
      - honeysuckle . . parsnip
      - . . . michaelmas-daisy

  # Half the round.
  - id: eleven
    from: dorrie-oakes
    comes_at: 31
    stems:
      - {count: 4, species: snowdrop, grown: [on-the-round]}
      - {count: 2, species: winter-aconite, grown: [on-the-round]}
      - {count: 2, species: sweet-violet, grown: [at-a-turn], company: 2}
    bed:
      - winter-aconite . . snowdrop
      - snowdrop . snowdrop .
      - winter-aconite . . snowdrop
      - sweet-violet rosemary sweet-violet winter-rose
