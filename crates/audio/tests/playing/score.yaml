# Pure tones, so that what is played can be measured, and one of everything else.
music:
  key: { tonic: E4, mode: lydian }
  home: [1, 3, 5]
  progressions: [[[1, 3, 5], [2, 4, 6]], [[6, 1, 3], [5, 7, 2], [3, 5, 7]]]
  pulse_s: [0.3, 0.4]
  chord_beats: [3, 4]
  rhythms: [[2, 1, 1, 4], [1, 1, 2, 6]]
  breath_s: [0.5, 1]
  verse_s: [15, 25]
  rest_s: [8, 10]
room: { ring_s: 1, mellow_hz: 4000 }
layer:
  parts:
    - &part
      instrument: &sine { partials: [[1, 1]], mellow_hz: 16000, attack_s: 0.02, ring_s: 2, bowed: true }
      figure: melody
      near: E5
      verses: 1
      eagerness: 0.8
      level: 0.08
      pan: 0
      distance: 0.3
    - { <<: *part, figure: roll, near: E4 }
    - { <<: *part, figure: ripple }
    - { <<: *part, figure: bass, near: A4 }
    - { <<: *part, figure: held }
  airs:
    - { hz: [200, 600], q: 1, level: [0.03, 0.04], gust_s: [1, 2], grain: 0.2, pan: [-1, 1] }
  calls:
    - steps:
        - song:
            level: 0.05
            singer: { hz: [900, 1200], glide: [0.8, 1.2], syllable_s: [0.05, 0.2], gap_s: [0.01, 0.1], syllables: [2, 6], times: [1, 2], trills: 0.5 }
        - rustle: { noise: { hz: [900, 300], q: 1, attack_s: 0.05, ring_s: 0.3 }, level: 0.02 }
      every_s: [1, 2]
      bout: [1, 3]
      silence_s: [2, 4]
      pan: [-1, 1]
      distance: [0, 1]
effect:
  at_once: 5
  apart_s: 0.075
  run_s: 1.5
  distance: 0
  steps:
    - note: { instrument: *sine, pick: climb, near: E4, hold_s: 2, level: 0.1 }
