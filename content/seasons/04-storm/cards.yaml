cards:
  - id: for-a-brush
    from: the-cooper
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: a-new-line
    from: miss-pells
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: a-tonic
    from: the-doctor
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: caulking
    from: the-cooper
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: screens
    from: miss-pells
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: convalescent
    from: the-doctor
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: wedding-barrel
    from: the-cooper
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
  - id: whole-wash
    from: miss-pells
    stems:
      - {species: teasel}
    bed: [teasel . . ., . . . ., . . . ., . . . .]
