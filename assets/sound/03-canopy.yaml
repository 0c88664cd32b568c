# Canopy, July. docs/sound.md explains every key.

ambience: own

music:
  # The raised fourth keeps it off the ground. The tunes skip, long and short.
  key: { tonic: G3, mode: lydian }
  home: [1, 3, 5, 6]
  progressions:
    - [[1, 3, 5], [2, 4, 6], [1, 3, 5], [2, 4, 6]]
    - [[1, 3, 5], [6, 1, 3], [2, 4, 6], [5, 7, 2]]
    - [[1, 3, 5], [3, 5, 7], [2, 4, 6], [1, 3, 5]]
    - [[5, 7, 2], [6, 1, 3], [2, 4, 6], [1, 3, 5]]
    - [[1, 3, 5], [2, 4, 6], [5, 7, 2], [1, 3, 5]]
    - [[6, 1, 3], [3, 5, 7], [2, 4, 6], [1, 3, 5]]
  pulse_s: [0.2, 0.26]
  chord_beats: [8, 8, 12]
  rhythms:
    - [3, 1, 3, 1, 8]
    - [1, 1, 2, 3, 1, 8]
    - [3, 1, 2, 2, 3, 1, 4]
    - [2, 1, 1, 2, 2, 8]
    - [3, 1, 3, 1, 3, 1, 4]
    - [1, 3, 1, 3, 8]
    - [2, 2, 1, 1, 1, 1, 8]
  breath_s: [1.5, 5]
  verse_s: [45, 100]
  rest_s: [14, 40]

room: { ring_s: 1.7, mellow_hz: 5200 }

instruments:
  # Wood, with its tuned fourth partial.
  - &marimba
    partials: [[1, 1], [3.98, 0.28], [9.2, 0.04]]
    mellow_hz: 1900
    attack_s: 0.005
    ring_s: 1.5
    touch: { level: 0.08, noise: { hz: [600, 300], q: 1.2, attack_s: 0.004, ring_s: 0.05 } }
  # Gut strings.
  - &guitar
    partials: [[1, 1], [2.001, 0.45], [3.002, 0.33], [4.004, 0.1], [5.007, 0.08]]
    mellow_hz: 1700
    attack_s: 0.008
    ring_s: 3.4
    body: [{ hz: 205, octaves: 0.6, gain: 1.5 }]
    shimmer: 0.12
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
  # The second partial is stronger than the first.
  - &bassoon
    partials: [[1, 0.6], [2, 1], [3, 0.55], [4, 0.3], [5, 0.12]]
    mellow_hz: 720
    attack_s: 0.05
    ring_s: 0.45
    bowed: true
    body: [{ hz: 480, octaves: 0.6, gain: 1.4 }]
  # Far off.
  - &horn
    partials: [[1, 1], [2, 0.5], [3, 0.22], [4, 0.08]]
    mellow_hz: 650
    attack_s: 0.22
    ring_s: 1.4
    bowed: true
    wander_cents: 3
  # A steel comb.
  - &music-box
    partials: [[1, 1], [2.01, 0.12], [6.27, 0.06]]
    mellow_hz: 3200
    attack_s: 0.004
    ring_s: 2.6
    shimmer: 0.15

layers:
  # Marimba and guitar, leaves overhead, grasshoppers and a wood pigeon.
  - plays:
      parts:
        - { instrument: *marimba, figure: melody, near: D5, verses: 1, eagerness: 0.2, level: 0.3, pan: 0.2, distance: 0.4 }
        - { instrument: *guitar, figure: roll, near: G3, verses: 1, eagerness: 0.7, level: 0.2, pan: -0.3, distance: 0.4 }
      airs:
        - { hz: [1400, 2800], q: 0.8, level: [0.002, 0.02], gust_s: [3, 8], pan: [-0.9, 0.9], grain: 0.35 }
        - { hz: [200, 480], q: 0.9, level: [0.008, 0.04], gust_s: [5, 11], pan: [-0.9, 0.9] }
      calls:
        - steps:
            - song: { level: 0.012, singer: { hz: [4300, 4700], glide: [0.98, 1.02], syllable_s: [0.03, 0.05], gap_s: [0.02, 0.04], syllables: [8, 16], times: [1, 3], trills: 0 } }
          every_s: [1, 3]
          bout: [2, 5]
          silence_s: [30, 110]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]
        - steps:
            - song: { level: 0.09, singer: { hz: [430, 480], glide: [0.92, 1.03], syllable_s: [0.2, 0.5], gap_s: [0.06, 0.2], syllables: [5, 5], times: [2, 3], trills: 0.2 } }
          every_s: [7, 14]
          bout: [1, 2]
          silence_s: [90, 240]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]

  # The Chief’s whistle.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *tin-whistle, figure: melody, near: G5, verses: 0.7, eagerness: 0.25, level: 0.1, pan: -0.4, distance: 0.65 }

  # The stream, once it has been dammed.
  - after: [{ fragment: season3.canopy.dam }]
    plays:
      airs:
        - { hz: [750, 1300], q: 1, level: [0.005, 0.013], gust_s: [0.4, 1.4], pan: [-0.9, 0.9], grain: 0.5 }

  # The keeper, on tiptoe.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *bassoon, figure: bass, near: G2, verses: 0.75, eagerness: 0.7, level: 0.11, pan: 0.1, distance: 0.45 }

  # And his dignity.
  - after: [{ thread: { tone: contemplative, told: 6 } }]
    plays:
      parts:
        - { instrument: *horn, figure: held, near: D4, verses: 0.55, eagerness: 0.6, level: 0.07, pan: 0.35, distance: 0.8 }

  # The post office.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *music-box, figure: ripple, near: G5, verses: 0.6, eagerness: 0.35, level: 0.1, pan: 0.4, distance: 0.55 }

  # The owl, or else the curate.
  - after: [{ fragment: season3.canopy.owl }]
    plays:
      calls:
        - steps:
            - song: { level: 0.08, singer: { hz: [620, 700], glide: [0.88, 0.98], syllable_s: [0.3, 0.8], gap_s: [0.15, 0.7], syllables: [2, 3], times: [1, 1], trills: 0.6 } }
          every_s: [6, 12]
          bout: [1, 3]
          silence_s: [200, 480]
          pan: [-0.8, 0.8]
          distance: [0.8, 1]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *music-box, pick: climb, near: G5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *marimba, pick: climb, near: G4, level: 0.3, after_s: 0.015 }
  ringed:
    at_once: 2
    distance: 0.45
    steps:
      - rustle: { noise: { hz: [300, 520], q: 4, attack_s: 0.15, ring_s: 0.7, grain: 0.8 }, level: 0.03 }
      - run: { instrument: *marimba, notes: [G3, D4, B4], over_s: 0.36, level: 0.22, after_s: 0.15 }
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, level: 0.055, after_s: 3 }
      - run: { instrument: *marimba, notes: [G5, E5, D5, B4, A4, G4, E4, D4], over_s: 3.4, level: 0.17, after_s: 0.6 }
      - note: { instrument: *horn, pick: root, near: G2, level: 0.11, after_s: 3.4, hold_s: 7.5 }
      - run: { instrument: *marimba, notes: [G3, B3, D4, G4, A4, B4, C#5, D5, G5], over_s: 2.6, level: 0.22, after_s: 5.7 }
      - note: { instrument: *marimba, pick: root, near: G3, level: 0.22, after_s: 10.5 }
