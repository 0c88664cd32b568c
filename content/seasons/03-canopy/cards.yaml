cards:
  - id: light-cover
    from: mr-dunnock
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: forwarding-address
    from: mrs-tapp
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: dark-places
    from: constable-budd
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: new-members
    from: mr-dunnock
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: night-patrol
    from: mrs-tapp
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: both-sides
    from: constable-budd
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: identity-parade
    from: mr-dunnock
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
  - id: peace-terms
    from: mrs-tapp
    stems:
      - {species: crab-apple}
    bed: [crab-apple . . ., . . . ., . . . ., . . . .]
