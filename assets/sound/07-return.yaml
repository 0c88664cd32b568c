# Return, February. docs/sound.md explains every key.

ambience: own

music:
  # The first season’s keynote and its harp, at a walk, and in the major at last.
  key: { tonic: D4, mode: ionian }
  home: [1, 3, 5, 2]
  progressions:
    - [[1, 3, 5], [4, 6, 1], [5, 7, 2], [1, 3, 5]]
    - [[1, 3, 5], [6, 1, 3], [4, 6, 1], [1, 3, 5]]
    - [[4, 6, 1], [1, 3, 5], [5, 7, 2], [2, 4, 6]]
    - [[1, 3, 5], [5, 7, 2], [4, 6, 1], [1, 3, 5]]
    - [[6, 1, 3], [4, 6, 1], [5, 7, 2], [1, 3, 5]]
    - [[2, 4, 6], [4, 6, 1], [5, 7, 2], [1, 3, 5]]
    - [[1, 3, 5], [3, 5, 7], [6, 1, 3], [4, 6, 1]]
  pulse_s: [0.4, 0.48]
  chord_beats: [8, 8, 12]
  rhythms:
    - [2, 2, 2, 2, 8]
    - [4, 2, 2, 8]
    - [2, 2, 4, 2, 2, 4]
    - [3, 1, 2, 2, 8]
    - [2, 2, 2, 1, 1, 8]
    - [4, 4, 2, 2, 4]
  breath_s: [3, 8]
  verse_s: [70, 150]
  rest_s: [22, 55]

room: { ring_s: 3.3, mellow_hz: 4200 }

instruments:
  # As at the very start.
  - &harp
    partials: [[1, 1], [2.001, 0.42], [3.002, 0.17], [4.005, 0.07]]
    mellow_hz: 1600
    attack_s: 0.01
    ring_s: 5.5
    shimmer: 0.18
  # Low in its range.
  - &flute
    partials: [[1, 1], [2, 0.25], [3, 0.06]]
    mellow_hz: 1500
    attack_s: 0.14
    ring_s: 0.9
    bowed: true
    vibrato_cents: 7
    wander_cents: 4
    touch: { level: 0.025, noise: { hz: [1500, 1100], q: 2, attack_s: 0.06, ring_s: 0.3 } }
  # The mother’s line.
  - &viola
    partials: [[1, 1], [2, 0.55], [3, 0.42], [4, 0.2], [5, 0.14], [6, 0.06]]
    mellow_hz: 950
    attack_s: 0.35
    ring_s: 1.3
    bowed: true
    body: [{ hz: 350, octaves: 0.7, gain: 1.4 }]
    vibrato_cents: 8
    wander_cents: 3
  # The daughter’s.
  - &oboe
    partials: [[1, 0.7], [2, 0.8], [3, 1], [4, 0.35], [5, 0.16]]
    mellow_hz: 1350
    attack_s: 0.1
    ring_s: 0.7
    bowed: true
    vibrato_cents: 5
    wander_cents: 3
  # A little sharp of itself, and breathy.
  - &tin-whistle
    partials: [[1, 1], [2, 0.22], [3, 0.1], [4, 0.03]]
    mellow_hz: 2600
    attack_s: 0.04
    ring_s: 0.4
    bowed: true
    vibrato_cents: 6
    wander_cents: 11
    touch: { level: 0.05, noise: { hz: [2600, 1900], q: 2, attack_s: 0.02, ring_s: 0.2 } }
  # Several people, with their mouths shut.
  - &humming
    partials: [[1, 1], [1.005, 0.7], [0.996, 0.6], [2, 0.2], [3, 0.05]]
    mellow_hz: 520
    attack_s: 0.9
    ring_s: 1.8
    bowed: true
    shimmer: 0.4
    wander_cents: 5
  # Upright, with the soft pedal down.
  - &piano
    partials: [[1, 1], [1.0012, 0.6], [2.002, 0.42], [3.006, 0.16], [4.013, 0.07], [5.025, 0.03]]
    mellow_hz: 1100
    attack_s: 0.009
    ring_s: 7
    shimmer: 0.18
    touch: { level: 0.07, noise: { hz: [260, 140], q: 1.1, attack_s: 0.006, ring_s: 0.1 } }

layers:
  # The harp, thaw water and a thrush.
  - plays:
      parts:
        - { instrument: *harp, figure: melody, near: A4, verses: 1, eagerness: 0.14, level: 0.32, pan: 0.15, distance: 0.45 }
        - { instrument: *harp, figure: roll, near: D3, verses: 1, eagerness: 0.6, level: 0.18, pan: -0.3, distance: 0.45 }
      airs:
        - { hz: [170, 520], q: 0.9, level: [0.01, 0.06], gust_s: [4, 10], pan: [-0.9, 0.9] }
        - { hz: [800, 1500], q: 1.2, level: [0.004, 0.012], gust_s: [0.4, 1.5], pan: [-0.9, 0.9], grain: 0.6 }
      calls:
        - steps:
            - song: { level: 0.05, singer: { hz: [700, 1300], glide: [1.3, 1.7], syllable_s: [0.025, 0.045], gap_s: [0.1, 0.3], syllables: [1, 2], times: [1, 1], trills: 0 } }
          every_s: [0.7, 2.2]
          bout: [4, 10]
          silence_s: [20, 70]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]
        - steps:
            - song: { level: 0.035, singer: { hz: [2000, 3400], glide: [0.7, 1.4], syllable_s: [0.08, 0.2], gap_s: [0.05, 0.12], syllables: [2, 3], times: [3, 4], trills: 0.3 } }
          every_s: [3, 7]
          bout: [2, 5]
          silence_s: [70, 200]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]

  # Walking: the two voices of the winter.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *viola, figure: melody, near: A3, verses: 0.7, eagerness: 0.18, level: 0.14, pan: -0.35, distance: 0.5 }

  # The town, door by door.
  - after: [{ thread: { tone: warm, told: 6 } }]
    plays:
      parts:
        - { instrument: *humming, figure: held, near: A3, verses: 0.65, eagerness: 0.7, level: 0.07, pan: 0, distance: 0.75 }

  # Mrs Arden.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *flute, figure: melody, near: D5, verses: 0.55, eagerness: 0.14, level: 0.1, pan: 0.5, distance: 0.7 }

  # Lura.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *oboe, figure: melody, near: F#4, verses: 0.7, eagerness: 0.2, level: 0.09, pan: 0.25, distance: 0.45 }

  # Something to stand on.
  - after: [{ thread: { tone: heavy, told: 6 } }]
    plays:
      parts:
        - { instrument: *piano, figure: bass, near: D2, verses: 0.8, eagerness: 0.7, level: 0.16, pan: 0, distance: 0.5 }

  # Two notes, high then low, on a whistle over the river.
  - after: [{ fragment: season7.return.clock }]
    plays:
      calls:
        - steps:
            - note: { instrument: *tin-whistle, pick: mode, near: A5, level: 0.05, hold_s: 0.45 }
            - note: { instrument: *tin-whistle, pick: mode, near: F#5, level: 0.05, after_s: 0.6, hold_s: 0.8 }
          every_s: [12, 12.5]
          bout: [2, 2]
          silence_s: [300, 600]
          pan: [-0.8, 0.8]
          distance: [0.95, 1]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *flute, pick: climb, near: D5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *harp, pick: climb, near: D4, level: 0.14, after_s: 0.015 }
  round_drawn:
    at_once: 1
    distance: 0.45
    steps:
      - run: { instrument: *harp, notes: [D4, A4, D5], over_s: 0.3, level: 0.16 }
  set_out:
    at_once: 1
    distance: 0.45
    hush_s: 8
    steps:
      - note: { instrument: *piano, pick: root, near: D3, level: 0.18, after_s: 0.4 }
  spread:
    at_once: 2
    distance: 0.6
    steps:
      - note: { instrument: *harp, pick: chord, near: A5, level: 0.07, after_s: 0.3 }
  # The walk, from its lowest note. Any two of these five sound well together.
  step_1:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: D4, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: D4, level: 0.05, hold_s: 0.22 }
  step_2:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: E4, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: E4, level: 0.05, hold_s: 0.22 }
  step_3:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: F#4, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: F#4, level: 0.05, hold_s: 0.22 }
  step_4:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: A4, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: A4, level: 0.05, hold_s: 0.22 }
  step_5:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: B4, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: B4, level: 0.05, hold_s: 0.22 }
  step_6:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: D5, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: D5, level: 0.05, hold_s: 0.22 }
  step_7:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: E5, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: E5, level: 0.05, hold_s: 0.22 }
  step_8:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: F#5, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: F#5, level: 0.05, hold_s: 0.22 }
  step_9:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: A5, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: A5, level: 0.05, hold_s: 0.22 }
  step_10:
    at_once: 2
    distance: 0.35
    steps:
      - note: { instrument: *harp, pick: mode, near: B5, level: 0.3 }
      - note: { instrument: *flute, pick: mode, near: B5, level: 0.05, hold_s: 0.22 }
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, level: 0.055, after_s: 3 }
      - run: { instrument: *harp, notes: [A5, F#5, D5, A4, F#4, D4], over_s: 3.4, level: 0.17, after_s: 0.6 }
      - note: { instrument: *humming, pick: root, near: D2, level: 0.11, after_s: 3.4, hold_s: 7.5 }
      - run: { instrument: *harp, notes: [D3, A3, D4, E4, F#4, A4, C#5, D5, F#5, A5], over_s: 2.6, level: 0.22, after_s: 5.7 }
      - note: { instrument: *harp, pick: root, near: D3, level: 0.22, after_s: 10.5 }
