# What each does on the round is in rules.yaml.
species:
  - id: winter-aconite
    ticks: 600
    tone: warm
    yield: 1700
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "a4bc7c", mature: "78a454", ready: "f6cc2c"}

  - id: sweet-violet
    ticks: 600
    tone: contemplative
    yield: 1900
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "94b48c", mature: "5c8c64", ready: "7a54b4"}

  - id: snowdrop
    ticks: 600
    tone: heavy
    yield: 2000
    unlocks_at: 3
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "a4bcac", mature: "74a08c", ready: "f4f6f0"}
