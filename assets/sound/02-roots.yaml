# Roots, late spring. docs/sound.md explains every key.
# It keeps the ambience of the season before, and every effect that is not written here.

music:
  # Soil's notes, with F raised to F sharp.
  key: { tonic: D4, mode: mixolydian }
  # No chord holds a semitone, so all of one can ring together.
  home: &Dadd9 [1, 3, 5, 2]
  progressions:
    - [&D [1, 3, 5], &Cadd9 [7, 2, 4, 1], &G [4, 6, 1], *D]
    - [&D6 [1, 3, 5, 6], &Am7 [5, 7, 2, 4], *Cadd9, &Gadd9 [4, 6, 1, 5]]
    - [*G, *Dadd9, &Em7 [2, 4, 6, 1], &C [7, 2, 4]]
    - [&Bm7 [6, 1, 3, 5], *Gadd9, *D, *Am7]
    - [*D, *Em7, *G, *C]
    - [*Dadd9, *Bm7, *Cadd9]
    - [&Dsus [1, 4, 5], *D, *Am7, *G, *Cadd9]
  # Quicker than Soil, and in threes: skipping games, and changes rung on bells.
  pulse_s: [0.31, 0.42]
  chord_beats: [6, 9, 9, 12]
  rhythms:
    - [2, 1, 2, 1, 6]
    - [1, 1, 1, 3, 6]
    - [2, 1, 3, 2, 1, 6]
    - [3, 3, 2, 1, 6]
    - [1, 1, 1, 2, 1, 3, 6]
    - [2, 1, 1, 1, 1, 3, 3, 6]
    - [3, 2, 1, 2, 1, 6]
    - [5, 1, 2, 1, 6]
    - [2, 1, 6, 2, 1, 6]
  breath_s: [2, 7]
  verse_s: [55, 130]
  rest_s: [15, 45]

room: { ring_s: 2.8, mellow_hz: 4600 }

instruments:
  # Two strings to a course, a hair apart.
  - &dulcimer
    partials: [[1, 1], [1.0025, 0.5], [2.002, 0.55], [3.004, 0.34], [4.008, 0.14], [5.015, 0.1], [6.02, 0.05], [7.03, 0.025]]
    body: [{ hz: 330, octaves: 0.9, gain: 1.3 }, { hz: 1250, octaves: 0.7, gain: 1.25 }]
    mellow_hz: 2400
    attack_s: 0.009
    ring_s: 5.5
    shimmer: 0.25
    touch: { level: 0.1, noise: { hz: [700, 380], q: 1.6, attack_s: 0.005, ring_s: 0.08 } }
  - &lute
    partials: [[1, 1], [2.001, 0.6], [3.002, 0.3], [4.005, 0.13], [5.01, 0.06], [6.01, 0.025]]
    body: [{ hz: 190, octaves: 0.8, gain: 1.4 }]
    mellow_hz: 1500
    attack_s: 0.012
    ring_s: 4.5
    shimmer: 0.2
    touch: { level: 0.1, noise: { hz: [380, 220], q: 1.4, attack_s: 0.006, ring_s: 0.1 } }
  - &recorder
    partials: [[1, 1], [2, 0.08], [3, 0.16], [4, 0.02], [5, 0.03]]
    mellow_hz: 1800
    attack_s: 0.08
    ring_s: 0.7
    bowed: true
    vibrato_cents: 4
    wander_cents: 6
    touch: { level: 0.03, noise: { hz: [1700, 1200], q: 2, attack_s: 0.04, ring_s: 0.25 } }
  - &chime-bar
    partials: [[1, 1], [2, 0.05], [4, 0.1]]
    mellow_hz: 2400
    attack_s: 0.008
    ring_s: 4
    shimmer: 0.1
  - &handbell
    partials: [[1, 1], [1.002, 0.35], [3, 0.3], [3.005, 0.1]]
    mellow_hz: 2000
    attack_s: 0.01
    ring_s: 7.5
    shimmer: 0.3
  - &reed-organ
    partials: [[1, 1], [1.003, 0.4], [2, 0.45], [3, 0.3], [4, 0.14], [6, 0.06]]
    mellow_hz: 700
    attack_s: 1.2
    ring_s: 2.2
    bowed: true
    shimmer: 0.35
  - &bass-viol
    partials: [[1, 1], [2, 0.6], [3, 0.4], [4, 0.24], [5, 0.18], [6, 0.1], [7, 0.08], [8, 0.05]]
    body: [{ hz: 220, octaves: 0.7, gain: 1.5 }]
    mellow_hz: 640
    attack_s: 0.8
    ring_s: 1.8
    bowed: true
    shimmer: 0.3
    wander_cents: 2
  - &clarinet
    partials: [[1, 1], [2, 0.04], [3, 0.5], [4, 0.06], [5, 0.24], [6, 0.03], [7, 0.09]]
    mellow_hz: 1150
    attack_s: 0.16
    ring_s: 1
    bowed: true
    shimmer: 0.1
    wander_cents: 3
  # Hum, prime, tierce, quint and nominal. The tierce is minor, as a real bell's is.
  - &maud
    partials: [[0.5, 0.55], [0.502, 0.2], [1, 0.6], [1.003, 0.25], [1.189, 0.35], [1.498, 0.15], [2, 0.9], [2.004, 0.3], [2.67, 0.1], [3, 0.25], [4, 0.12]]
    mellow_hz: 900
    attack_s: 0.018
    ring_s: 13
    shimmer: 0.35

layers:
  # A dulcimer and a lute, and swifts.
  - plays:
      parts:
        - { instrument: *dulcimer, figure: melody, near: A4, verses: 1, eagerness: 0.14, level: 0.33, pan: 0.15, distance: 0.45 }
        - { instrument: *lute, figure: roll, near: D3, verses: 1, eagerness: 0.7, level: 0.22, pan: -0.3, distance: 0.4 }
      calls:
        - steps:
            - song:
                level: 0.035
                singer: { hz: [3600, 4500], glide: [0.82, 0.95], syllable_s: [0.16, 0.4], gap_s: [0.04, 0.2], syllables: [2, 5], times: [1, 2], trills: 0.7 }
          every_s: [0.8, 2.5]
          bout: [1, 3]
          silence_s: [80, 240]
          pan: [-0.7, 0.7]
          distance: [0.4, 0.6]

  # The school.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *recorder, figure: melody, near: D5, verses: 0.7, eagerness: 0.18, level: 0.14, pan: -0.35, distance: 0.6 }
  - after: [{ thread: { tone: warm, told: 6 } }]
    plays:
      parts:
        - { instrument: *chime-bar, figure: ripple, near: A4, verses: 0.6, eagerness: 0.4, level: 0.14, pan: -0.15, distance: 0.55 }

  # The belfry.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *handbell, figure: ripple, near: D4, verses: 0.7, eagerness: 0.4, level: 0.14, pan: 0.4, distance: 0.65 }
  - after: [{ thread: { tone: contemplative, told: 6 } }]
    plays:
      parts:
        - { instrument: *reed-organ, figure: held, near: A3, verses: 0.6, eagerness: 0.7, level: 0.075, pan: 0.3, distance: 0.75 }

  # The people who came up the hill.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *bass-viol, figure: bass, near: A2, verses: 0.75, eagerness: 0.7, level: 0.098, pan: 0, distance: 0.45 }
  - after: [{ thread: { tone: heavy, told: 6 } }]
    plays:
      parts:
        - { instrument: *clarinet, figure: melody, near: B3, verses: 0.6, eagerness: 0.16, level: 0.16, pan: -0.2, distance: 0.5 }

  # Maud, once she is back in her arch.
  - after: [{ fragment: season2.roots.maud }]
    plays:
      calls:
        - steps:
            - note: { instrument: *maud, pick: mode, near: A3, level: 0.3 }
          every_s: [4.4, 4.6]
          bout: [3, 5]
          silence_s: [240, 520]
          pan: [-0.15, -0.05]
          distance: [0.85, 0.95]

  # Jackdaws round the spire.
  - after: [{ fragment: season2.roots.jackdaw }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.07
                singer: { hz: [1250, 1650], glide: [0.55, 0.7], syllable_s: [0.06, 0.1], gap_s: [0.12, 0.4], syllables: [1, 3], times: [1, 2], trills: 0.5 }
          every_s: [1, 4]
          bout: [1, 4]
          silence_s: [70, 220]
          pan: [-0.3, 0.2]
          distance: [0.55, 0.8]

  # A cuckoo, from the hawthorn's side of the hill.
  - after: [{ fragment: season2.roots.stile }, { fragment: season2.roots.hawthorn }]
    plays:
      calls:
        - steps:
            - note: { instrument: *recorder, pick: mode, near: F#5, hold_s: 0.12, level: 0.13 }
            - note: { instrument: *recorder, pick: mode, near: D5, hold_s: 0.26, after_s: 0.36, level: 0.13 }
          every_s: [1.3, 1.5]
          bout: [3, 7]
          silence_s: [200, 480]
          pan: [-0.9, -0.6]
          distance: [0.85, 1]

  # Doves.
  - after: [{ mending: dovecote }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.1
                singer: { hz: [500, 560], glide: [0.9, 1.04], syllable_s: [0.16, 0.45], gap_s: [0.05, 0.14], syllables: [3, 3], times: [2, 4], trills: 0.35 }
          every_s: [8, 16]
          bout: [1, 2]
          silence_s: [100, 280]
          pan: [0.5, 0.9]
          distance: [0.2, 0.4]

effects:
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *handbell, pick: climb, near: D5, level: 0.045 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }, level: 0.015 }
      - note: { instrument: *dulcimer, pick: climb, near: D4, after_s: 0.015, level: 0.27 }
