# What each does when it is tied is in rules.yaml.
species:
  - id: dogwood
    ticks: 750
    tone: warm
    yield: 900
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "b09078", mature: "a8584a", ready: "d8352c"}

  - id: osier
    ticks: 750
    tone: contemplative
    yield: 1300
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "b4b47c", mature: "b8a450", ready: "ecc44a"}

  - id: travellers-joy
    ticks: 750
    tone: heavy
    yield: 900
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "9ca490", mature: "84806e", ready: "d9d4cc"}
