# What each does when it is tied is in rules.yaml.
species:
  - id: dogwood
    ticks: 750
    tone: warm
    yield: 330
    unlocks_at: 0
    tints: {sprout: "b09078", mature: "a8584a", ready: "d8352c"}

  - id: osier
    ticks: 750
    tone: contemplative
    yield: 600
    unlocks_at: 0
    tints: {sprout: "b4b47c", mature: "b8a450", ready: "ecc44a"}

  - id: travellers-joy
    ticks: 750
    tone: heavy
    yield: 330
    unlocks_at: 0
    tints: {sprout: "9ca490", mature: "84806e", ready: "d9d4cc"}
