# What each does in the wind is in rules.yaml.
species:
  - id: teasel
    ticks: 900
    tone: contemplative
    yield: 320
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "93a882", mature: "7d9468", ready: "b49ac4"}

  - id: michaelmas-daisy
    ticks: 750
    tone: warm
    yield: 185
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "8fa888", mature: "5e8264", ready: "9a82d6"}

  - id: reed
    ticks: 900
    tone: heavy
    yield: 165
    unlocks_at: 3
    ways: {company_step: 0.25, with_bees: 1.2}
    tints: {sprout: "a6b888", mature: "8a9c62", ready: "c9a06a"}

  - id: willowherb
    ticks: 750
    tone: heavy
    yield: 140
    unlocks_at: 6
    ways: {company_step: 0.25, with_bees: 1.2}
    tints: {sprout: "9cae84", mature: "8a8658", ready: "e070a8"}
