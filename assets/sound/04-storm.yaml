# Storm, October. docs/sound.md explains every key.

ambience: own

music:
  # The only season with a beat. It runs in fives and sevens, and hardly rests.
  key: { tonic: E4, mode: aeolian }
  home: [1, 3, 5]
  progressions:
    - [[1, 3, 5], [1, 3, 5], [7, 2, 4], [6, 1, 3]]
    - [[1, 3, 5], [6, 1, 3], [7, 2, 4], [4, 6, 1]]
    - [[1, 3, 5], [3, 5, 7], [6, 1, 3], [7, 2, 4]]
    - [[4, 6, 1], [6, 1, 3], [1, 3, 5], [7, 2, 4]]
    - [[1, 3, 5], [7, 2, 4], [6, 1, 3], [7, 2, 4]]
    - [[6, 1, 3], [4, 6, 1], [7, 2, 4], [1, 3, 5]]
  pulse_s: [0.17, 0.21]
  chord_beats: [5, 7, 10]
  rhythms:
    - [2, 1, 2, 2, 3]
    - [1, 1, 1, 2, 2, 7]
    - [3, 2, 2, 3, 4]
    - [2, 2, 1, 2, 2, 5]
    - [1, 1, 2, 1, 2, 7]
    - [3, 3, 2, 2, 4]
  breath_s: [1, 3.5]
  verse_s: [60, 120]
  rest_s: [8, 22]

room: { ring_s: 2.1, mellow_hz: 3600 }

instruments:
  # Bowed hard.
  - &fiddle
    partials: [[1, 1], [2, 0.7], [3, 0.5], [4, 0.36], [5, 0.24], [6, 0.14], [7, 0.08]]
    mellow_hz: 1500
    attack_s: 0.07
    ring_s: 0.55
    bowed: true
    body: [{ hz: 460, octaves: 0.6, gain: 1.4 }]
    vibrato_cents: 9
    wander_cents: 4
  # Short, so that it can run.
  - &plucked-cello
    partials: [[1, 1], [2.001, 0.55], [3.003, 0.25], [4.006, 0.1]]
    mellow_hz: 900
    attack_s: 0.01
    ring_s: 1.3
    body: [{ hz: 180, octaves: 0.8, gain: 1.4 }]
  # Two reeds that beat.
  - &concertina
    partials: [[1, 1], [1.004, 0.6], [2, 0.4], [3, 0.42], [5, 0.18]]
    mellow_hz: 1200
    attack_s: 0.12
    ring_s: 0.5
    bowed: true
    shimmer: 0.3
  # A slack skin.
  - &drum
    partials: [[1, 1], [1.5, 0.35], [1.98, 0.15]]
    mellow_hz: 320
    attack_s: 0.006
    ring_s: 0.7
    touch: { level: 0.2, noise: { hz: [220, 90], q: 0.9, attack_s: 0.004, ring_s: 0.12 } }
  # A struck wire.
  - &clock
    partials: [[1, 1], [2.76, 0.2], [5.4, 0.05]]
    mellow_hz: 2100
    attack_s: 0.004
    ring_s: 3.2
    shimmer: 0.2
  # Far off.
  - &horn
    partials: [[1, 1], [2, 0.5], [3, 0.22], [4, 0.08]]
    mellow_hz: 650
    attack_s: 0.22
    ring_s: 1.4
    bowed: true
    wander_cents: 3

layers:
  # A running cello and a fiddle, in a gale with rain in it.
  - plays:
      parts:
        - { instrument: *plucked-cello, figure: ripple, near: E3, verses: 1, eagerness: 0.85, level: 0.22, pan: -0.25, distance: 0.4 }
        - { instrument: *fiddle, figure: melody, near: B4, verses: 0.9, eagerness: 0.2, level: 0.13, pan: 0.25, distance: 0.55 }
      airs:
        - { hz: [150, 700], q: 1, level: [0.03, 0.15], gust_s: [1.5, 5], pan: [-0.9, 0.9] }
        - { hz: [500, 1300], q: 7, level: [0, 0.06], gust_s: [2, 6], pan: [-0.9, 0.9] }
        - { hz: [1900, 3100], q: 0.6, level: [0.008, 0.024], gust_s: [2, 7], pan: [-0.9, 0.9], grain: 0.85 }

  # The water, coming up the stairs.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *drum, figure: beat, near: E2, verses: 0.8, eagerness: 0.8, level: 0.16, pan: 0, distance: 0.5 }
      airs:
        - { hz: [110, 330], q: 0.8, level: [0.02, 0.05], gust_s: [1, 3], pan: [-0.9, 0.9], grain: 0.3 }

  # Fifty-three in a bedroom.
  - after: [{ thread: { tone: warm, told: 6 } }]
    plays:
      parts:
        - { instrument: *concertina, figure: melody, near: E5, verses: 0.6, eagerness: 0.25, level: 0.08, pan: -0.45, distance: 0.6 }

  # The clock.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *clock, figure: roll, near: E5, verses: 0.6, eagerness: 0.4, level: 0.08, pan: 0.45, distance: 0.65 }

  # The inquest.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *horn, figure: held, near: B3, verses: 0.7, eagerness: 0.7, level: 0.08, pan: -0.1, distance: 0.7 }

  # Thunder, a long way off and never sudden.
  - after: [{ thread: { tone: heavy, told: 5 } }]
    plays:
      calls:
        - steps:
            - rustle: { noise: { hz: [120, 45], q: 0.8, attack_s: 1.4, ring_s: 6, grain: 0.5 }, level: 0.13 }
          every_s: [9, 20]
          bout: [1, 2]
          silence_s: [120, 300]
          pan: [-0.8, 0.8]
          distance: [0.85, 1]

  # Geese.
  - after: [{ fragment: season4.storm.geese }]
    plays:
      calls:
        - steps:
            - song: { level: 0.05, singer: { hz: [520, 680], glide: [1.1, 1.3], syllable_s: [0.1, 0.18], gap_s: [0.08, 0.3], syllables: [2, 6], times: [1, 3], trills: 0.8 } }
          every_s: [1, 3]
          bout: [2, 4]
          silence_s: [140, 360]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *clock, pick: climb, near: E5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *plucked-cello, pick: climb, near: E4, level: 0.3, after_s: 0.015 }
  veered:
    at_once: 1
    distance: 0.45
    steps:
      - rustle: { noise: { hz: [250, 1300], q: 1.6, attack_s: 0.7, ring_s: 3.2, grain: 0.1 }, level: 0.11 }
      - rustle: { noise: { hz: [1300, 900], q: 14, attack_s: 0.25, ring_s: 0.6, grain: 0 }, level: 0.02, after_s: 0.8 }
      - run: { instrument: *clock, notes: [B4, E5], over_s: 0.3, level: 0.12, after_s: 1.2 }
  seeded:
    at_once: 2
    distance: 0.6
    steps:
      - rustle: { noise: { hz: [1800, 3000], q: 1.2, attack_s: 0.2, ring_s: 0.8, grain: 0.4 }, level: 0.02 }
      - note: { instrument: *clock, pick: chord, near: B5, level: 0.04, after_s: 0.3 }
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, level: 0.055, after_s: 3 }
      - run: { instrument: *plucked-cello, notes: [E5, D5, B4, A4, G4, E4, D4, B3], over_s: 3.4, level: 0.17, after_s: 0.6 }
      - note: { instrument: *horn, pick: root, near: E2, level: 0.11, after_s: 3.4, hold_s: 7.5 }
      - run: { instrument: *plucked-cello, notes: [E3, B3, E4, F#4, G4, B4, D5, E5], over_s: 2.6, level: 0.22, after_s: 5.7 }
      - note: { instrument: *plucked-cello, pick: root, near: E3, level: 0.22, after_s: 10.5 }
