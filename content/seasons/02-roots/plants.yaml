species:
  - id: foxglove
    ticks: 750
    tone: warm
    yield: 26
    unlocks_at: 0
    ways: {casts_shade: true, with_bees: 2.5}
    tints: {sprout: "8fa87c", mature: "5f8056", ready: "d9709f"}

  - id: honesty
    ticks: 900
    tone: contemplative
    yield: 23
    unlocks_at: 3
    ways: {company_step: 1}
    tints: {sprout: "a3b592", mature: "8a6fa3", ready: "d8dbe6"}

  - id: thyme
    ticks: 600
    tone: heavy
    yield: 18
    cross:
      parents: [rosemary, yarrow]
      hint_at: 1
    ways: {draws_bees: all-round, in_shade: 0.5}
    tints: {sprout: "94a884", mature: "6b8060", ready: "d99ac8"}

  - id: harebell
    ticks: 1200
    tone: heavy
    yield: 36
    cross:
      parents: [foxglove, winter-rose]
      hint_at: 6
    ways: {counts_as: 3, in_rich: 1}
    tints: {sprout: "9db59a", mature: "6f8f86", ready: "8f92dc"}

  - id: forget-me-not
    ticks: 1050
    tone: heavy
    yield: 32
    cross:
      parents: [honesty, rosemary]
      hint_at: 10
    ways: {in_shade: 2, in_rich: 2.5}
    tints: {sprout: "a2bb94", mature: "6d9478", ready: "7db8ec"}
