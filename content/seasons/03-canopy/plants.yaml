# What each does under a crown is in rules.yaml.
species:
  - id: crab-apple
    ticks: 900
    tone: warm
    yield: 80
    unlocks_at: 0
    ways: {draws_bees: all-round, company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "8fae6e", mature: "5f8a4c", ready: "e2a23c"}

  - id: honeysuckle
    ticks: 600
    tone: warm
    yield: 34
    unlocks_at: 0
    ways: {company_step: 0.15}
    tints: {sprout: "9cb884", mature: "6d9468", ready: "f3d08a"}

  - id: hazel
    ticks: 750
    tone: contemplative
    yield: 70
    unlocks_at: 3
    ways: {counts_as: 2, company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "a5bd72", mature: "7a9e4e", ready: "b9834a"}

  - id: wood-sorrel
    ticks: 750
    tone: contemplative
    yield: 44
    unlocks_at: 5
    ways: {company_step: 0.15, with_bees: 1.2}
    tints: {sprout: "b4d086", mature: "86b862", ready: "f1eaf4"}

  - id: rowan
    ticks: 1050
    tone: heavy
    yield: 80
    unlocks_at: 6
    ways: {company_step: 0.1, with_bees: 1.2}
    tints: {sprout: "90ab86", mature: "5c8468", ready: "dd4a32"}
