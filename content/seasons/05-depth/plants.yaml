# What each does in the ground is in rules.yaml.
species:
  - id: parsnip
    ticks: 600
    tone: warm
    yield: 300
    unlocks_at: 0
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "a2b886", mature: "7a9c5c", ready: "ead9a6"}

  - id: comfrey
    ticks: 750
    tone: contemplative
    yield: 520
    unlocks_at: 3
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "94a88c", mature: "5f7f66", ready: "9a76b4"}

  - id: bryony
    ticks: 900
    tone: heavy
    yield: 330
    unlocks_at: 6
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "a4ac84", mature: "8c8660", ready: "d23c30"}
