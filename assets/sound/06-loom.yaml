# Loom, January. docs/sound.md explains every key.

ambience: own

music:
  # A slow waltz for two tunes, which begin apart and come to overlap.
  key: { tonic: F4, mode: ionian }
  home: [1, 3, 5]
  progressions:
    - [[1, 3, 5], [6, 1, 3], [4, 6, 1], [5, 7, 2]]
    - [[6, 1, 3], [4, 6, 1], [1, 3, 5], [5, 7, 2]]
    - [[4, 6, 1], [1, 3, 5], [6, 1, 3], [2, 4, 6]]
    - [[1, 3, 5], [3, 5, 7], [6, 1, 3], [1, 3, 5]]
    - [[2, 4, 6], [5, 7, 2], [1, 3, 5], [4, 6, 1]]
    - [[6, 1, 3], [2, 4, 6], [5, 7, 2], [1, 3, 5]]
  pulse_s: [0.36, 0.44]
  chord_beats: [6, 6, 12]
  rhythms:
    - [4, 2, 6]
    - [2, 2, 2, 6]
    - [3, 1, 2, 6]
    - [4, 2, 4, 2, 6]
    - [2, 4, 2, 4, 6]
    - [1, 1, 4, 6]
  breath_s: [2, 6]
  verse_s: [70, 140]
  rest_s: [18, 45]

room: { ring_s: 3, mellow_hz: 2900 }

instruments:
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
  # Thin strings on a small box.
  - &lyre
    partials: [[1, 1], [2.001, 0.35], [3.002, 0.2], [4.004, 0.06]]
    mellow_hz: 2200
    attack_s: 0.006
    ring_s: 3.8
    shimmer: 0.15
  # Several people, with their mouths shut.
  - &humming
    partials: [[1, 1], [1.005, 0.7], [0.996, 0.6], [2, 0.2], [3, 0.05]]
    mellow_hz: 520
    attack_s: 0.9
    ring_s: 1.8
    bowed: true
    shimmer: 0.4
    wander_cents: 5
  # A steel comb.
  - &music-box
    partials: [[1, 1], [2.01, 0.12], [6.27, 0.06]]
    mellow_hz: 3200
    attack_s: 0.004
    ring_s: 2.6
    shimmer: 0.15

layers:
  # A viola over a lyre, and the hush of snow.
  - plays:
      parts:
        - { instrument: *viola, figure: melody, near: A3, verses: 1, eagerness: 0.2, level: 0.17, pan: -0.35, distance: 0.45 }
        - { instrument: *lyre, figure: roll, near: F3, verses: 1, eagerness: 0.7, level: 0.19, pan: 0.1, distance: 0.45 }
      airs:
        - { hz: [140, 380], q: 0.7, level: [0.008, 0.04], gust_s: [5, 12], pan: [-0.9, 0.9] }
      calls:
        - steps:
            - song: { level: 0.025, singer: { hz: [3300, 3700], glide: [0.75, 0.8], syllable_s: [0.08, 0.12], gap_s: [0.06, 0.1], syllables: [2, 2], times: [3, 5], trills: 0 } }
          every_s: [5, 12]
          bout: [1, 3]
          silence_s: [100, 280]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]

  # His days.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *music-box, figure: ripple, near: F5, verses: 0.6, eagerness: 0.35, level: 0.09, pan: -0.1, distance: 0.6 }

  # The other voice, at first a long way off.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *oboe, figure: melody, near: C5, verses: 0.6, eagerness: 0.12, level: 0.05, pan: 0.7, distance: 0.9 }

  # And then beside it.
  - after: [{ thread: { tone: heavy, told: 6 } }]
    plays:
      parts:
        - { instrument: *oboe, figure: melody, near: F4, verses: 0.95, eagerness: 0.3, level: 0.1, pan: 0.2, distance: 0.4 }

  # The lanes.
  - after: [{ thread: { tone: contemplative, told: 3 } }]
    plays:
      parts:
        - { instrument: *humming, figure: held, near: C4, verses: 0.7, eagerness: 0.7, level: 0.07, pan: 0, distance: 0.75 }

  # Boots in the snow, going from door to door.
  - after: [{ thread: { tone: contemplative, told: 1 } }]
    plays:
      calls:
        - steps:
            - rustle: { noise: { hz: [900, 500], q: 1.1, attack_s: 0.05, ring_s: 0.16, grain: 0.9 }, level: 0.022 }
          every_s: [0.6, 0.66]
          bout: [6, 14]
          silence_s: [140, 360]
          pan: [-0.8, 0.8]
          distance: [0.6, 0.9]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *music-box, pick: climb, near: F5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *lyre, pick: climb, near: F4, level: 0.27, after_s: 0.015 }
  tied:
    at_once: 2
    distance: 0.35
    run_s: 8
    steps:
      - rustle: { noise: { hz: [500, 1500], q: 3, attack_s: 0.1, ring_s: 0.25, grain: 0.6 }, level: 0.03 }
      - note: { instrument: *lyre, pick: root, near: F3, level: 0.22, after_s: 0.18 }
      - note: { instrument: *lyre, pick: climb, near: A4, level: 0.2, after_s: 0.18 }
  untied:
    at_once: 1
    distance: 0.45
    steps:
      - rustle: { noise: { hz: [1400, 500], q: 3, attack_s: 0.03, ring_s: 0.3, grain: 0.6 }, level: 0.03 }
      - note: { instrument: *lyre, pick: mode, near: C4, level: 0.1, after_s: 0.05 }
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, level: 0.055, after_s: 3 }
      - run: { instrument: *lyre, notes: [F5, C5, A4, F4, C4, A3], over_s: 3.4, level: 0.17, after_s: 0.6 }
      - note: { instrument: *humming, pick: root, near: F2, level: 0.11, after_s: 3.4, hold_s: 7.5 }
      - run: { instrument: *lyre, notes: [F3, A4, A3, F4, C4, C5, F4, A4, F5], over_s: 2.6, level: 0.22, after_s: 5.7 }
      - note: { instrument: *lyre, pick: root, near: F3, level: 0.22, after_s: 10.5 }
