species:
  - id: rosemary
    ticks: 600
    tone: warm
    yield: 10
    unlocks_at: 0
    ways: {draws_bees: sideways, in_shade: 0.5}
    tints: {sprout: "8aa17a", mature: "5d7651", ready: "b6c7a8"}

  - id: yarrow
    ticks: 900
    tone: contemplative
    yield: 18
    unlocks_at: 3
    ways: {casts_shade: true, in_shade: 0.75}
    tints: {sprout: "c8b89a", mature: "a39777", ready: "e8d8b6"}

  - id: winter-rose
    ticks: 1500
    tone: heavy
    yield: 35
    unlocks_at: 6
    ways: {in_shade: 2}
    tints: {sprout: "a9a3b1", mature: "7d758a", ready: "c7bdd3"}
