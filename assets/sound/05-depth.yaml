# Depth, December. docs/sound.md explains every key.

ambience: own

music:
  # Open fifths, a few notes at a time, and more rest than music.
  key: { tonic: C4, mode: aeolian }
  home: [1, 5]
  progressions:
    - [[1, 5], [6, 3], [4, 1], [1, 5]]
    - [[1, 5], [7, 4], [1, 5]]
    - [[4, 1], [1, 5], [3, 7], [1, 5]]
    - [[1, 3, 5], [6, 1, 3], [1, 5]]
    - [[6, 3], [7, 4], [1, 5]]
  pulse_s: [0.6, 0.78]
  chord_beats: [6, 8]
  rhythms:
    - [4, 8]
    - [2, 2, 8]
    - [4, 4, 8]
    - [6, 2, 8]
    - [2, 4, 8]
  breath_s: [5, 12]
  verse_s: [50, 100]
  rest_s: [35, 80]

room: { ring_s: 4.2, mellow_hz: 2400 }

instruments:
  # Upright, with the soft pedal down.
  - &piano
    partials: [[1, 1], [1.0012, 0.6], [2.002, 0.42], [3.006, 0.16], [4.013, 0.07], [5.025, 0.03]]
    mellow_hz: 1100
    attack_s: 0.009
    ring_s: 7
    shimmer: 0.18
    touch: { level: 0.07, noise: { hz: [260, 140], q: 1.1, attack_s: 0.006, ring_s: 0.1 } }
  # Hardly moving.
  - &double-bass
    partials: [[1, 1], [2, 0.65], [3, 0.35], [4, 0.18], [5, 0.08]]
    mellow_hz: 420
    attack_s: 1.4
    ring_s: 2.6
    bowed: true
    shimmer: 0.25
  # A finger on a rim.
  - &wet-glass
    partials: [[1, 1], [1.002, 0.5], [2, 0.04]]
    mellow_hz: 1900
    attack_s: 1.1
    ring_s: 3
    bowed: true
    shimmer: 0.4
  # Flint on flint.
  - &stone
    partials: [[1, 1], [2.32, 0.3], [4.25, 0.1]]
    mellow_hz: 1700
    attack_s: 0.003
    ring_s: 0.6
    touch: { level: 0.15, noise: { hz: [1100, 600], q: 1.5, attack_s: 0.003, ring_s: 0.04 } }

layers:
  # A piano by itself, still air, and a robin.
  - plays:
      parts:
        - { instrument: *piano, figure: melody, near: G4, verses: 1, eagerness: 0.12, level: 0.33, pan: 0.1, distance: 0.45 }
        - { instrument: *piano, figure: bass, near: C3, verses: 0.8, eagerness: 0.5, level: 0.2, pan: -0.15, distance: 0.5 }
      airs:
        - { hz: [110, 300], q: 0.9, level: [0.008, 0.035], gust_s: [6, 14], pan: [-0.9, 0.9] }
      calls:
        - steps:
            - song: { level: 0.025, singer: { hz: [2700, 4200], glide: [0.7, 1.3], syllable_s: [0.05, 0.22], gap_s: [0.03, 0.12], syllables: [4, 9], times: [1, 1], trills: 0.5 } }
          every_s: [6, 14]
          bout: [1, 3]
          silence_s: [120, 320]
          pan: [-0.8, 0.8]
          distance: [0.5, 0.85]

  # The register.
  - after: [{ thread: { tone: warm, told: 4 } }]
    plays:
      parts:
        - { instrument: *piano, figure: roll, near: C4, verses: 0.5, eagerness: 0.4, level: 0.12, pan: 0.3, distance: 0.6 }

  # The older layers.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *double-bass, figure: held, near: C2, verses: 0.75, eagerness: 0.7, level: 0.1, pan: 0, distance: 0.5 }

  # The nights.
  - after: [{ thread: { tone: heavy, told: 3 } }]
    plays:
      parts:
        - { instrument: *wet-glass, figure: held, near: G5, verses: 0.5, eagerness: 0.5, level: 0.035, pan: -0.35, distance: 0.8 }

  # A drip, far down.
  - after: [{ thread: { tone: contemplative, told: 6 } }]
    plays:
      calls:
        - steps:
            - song: { level: 0.04, singer: { hz: [700, 950], glide: [1.4, 1.8], syllable_s: [0.03, 0.05], gap_s: [0.1, 0.2], syllables: [1, 1], times: [1, 1], trills: 0 } }
          every_s: [2.5, 5]
          bout: [3, 7]
          silence_s: [60, 200]
          pan: [-0.8, 0.8]
          distance: [0.8, 1]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *wet-glass, pick: climb, near: C5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *piano, pick: climb, near: C4, level: 0.24, after_s: 0.015 }
  sounded:
    at_once: 3
    distance: 0.6
    steps:
      - note: { instrument: *stone, pick: climb, near: C4, level: 0.1, after_s: 0.2 }
  dug:
    at_once: 1
    distance: 0.45
    steps:
      - rustle: { noise: { hz: [700, 220], q: 0.9, attack_s: 0.02, ring_s: 0.35, grain: 0.8 }, level: 0.08 }
      - rustle: { noise: { hz: [300, 160], q: 0.9, attack_s: 0.06, ring_s: 0.5, grain: 0.9 }, level: 0.05, after_s: 0.45 }
  found:
    at_once: 1
    distance: 0.45
    steps:
      - rustle: { noise: { hz: [700, 220], q: 0.9, attack_s: 0.02, ring_s: 0.3, grain: 0.8 }, level: 0.08 }
      - note: { instrument: *stone, pick: root, near: C5, level: 0.16, after_s: 0.12 }
      - run: { instrument: *piano, notes: [C3, G3, C4], over_s: 1.2, level: 0.22, after_s: 0.6 }
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, level: 0.055, after_s: 3 }
      - run: { instrument: *piano, notes: [G5, Eb5, C5, G4, Eb4, C4, G3], over_s: 3.4, level: 0.17, after_s: 0.6 }
      - note: { instrument: *double-bass, pick: root, near: C2, level: 0.11, after_s: 3.4, hold_s: 7.5 }
      - run: { instrument: *piano, notes: [C3, G3, C4, G4], over_s: 2.6, level: 0.22, after_s: 5.7 }
      - note: { instrument: *piano, pick: root, near: C3, level: 0.22, after_s: 10.5 }
