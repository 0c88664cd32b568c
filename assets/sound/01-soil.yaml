# Soil, early spring. docs/sound.md explains every key.

music:
  key: { tonic: D4, mode: dorian }
  # No chord holds a semitone, so all of one can ring together.
  home: &Dm7 [1, 3, 5, 7]
  progressions:
    - [*Dm7, &F6 [3, 5, 7, 1], &Cadd9 [7, 2, 4, 1], &Gadd9 [4, 6, 1, 5]]
    - [*F6, *Cadd9, *Dm7, &Am7 [5, 7, 2, 4]]
    - [&Dm [1, 3, 5], *Am7, &F [3, 5, 7], &G [4, 6, 1]]
    - [*F, *Gadd9, &C [7, 2, 4]]
    - [*Dm, *Cadd9, *G, *Cadd9]
    - [*F6, *Am7, *Gadd9]
    - [&Dsus [1, 4, 5], *Dm7, *Gadd9, *F, *C]
  pulse_s: [0.44, 0.62]
  chord_beats: [6, 8, 8, 10]
  rhythms:
    - [2, 1, 1, 4]
    - [1, 1, 2, 2, 6]
    - [3, 1, 2, 2, 4]
    - [2, 2, 3, 1, 6]
    - [1, 1, 1, 1, 4, 2, 6]
    - [4, 2, 2, 3, 1, 6]
    - [2, 1, 1, 2, 2, 1, 1, 6]
    - [3, 1, 4, 3, 1, 6]
    - [2, 4, 2, 6]
  breath_s: [1.5, 7]
  verse_s: [60, 140]
  rest_s: [15, 45]

room: { ring_s: 3.2, mellow_hz: 4200 }

instruments:
  - &harp
    partials: [[1, 1], [2.001, 0.5], [3.003, 0.26], [4.006, 0.11], [5.011, 0.07], [6.02, 0.05], [7.03, 0.03], [8.04, 0.012]]
    body: [{ hz: 210, octaves: 0.9, gain: 1.35 }, { hz: 880, octaves: 0.7, gain: 1.3 }]
    mellow_hz: 2500
    attack_s: 0.012
    ring_s: 8
    shimmer: 0.3
    touch: { level: 0.1, noise: { hz: [420, 240], q: 1.4, attack_s: 0.006, ring_s: 0.11 } }
  - &thumb-piano
    partials: [[1, 1], [2, 0.1], [3, 0.05], [6, 0.06]]
    body: [{ hz: 440, octaves: 1, gain: 1.3 }]
    mellow_hz: 2000
    attack_s: 0.008
    ring_s: 3
    shimmer: 0.15
    touch: { level: 0.16, noise: { hz: [330, 260], q: 3, attack_s: 0.005, ring_s: 0.09 } }
  - &celesta
    partials: [[1, 1], [1.002, 0.25], [2, 0.14], [4, 0.09]]
    mellow_hz: 2200
    attack_s: 0.009
    ring_s: 6.5
    shimmer: 0.2
  - &viola
    partials: &string
      [[1, 1], [2, 0.55], [3, 0.36], [4, 0.22], [5, 0.19], [6, 0.12], [7, 0.1], [8, 0.06],
       [9, 0.06], [10, 0.04], [11, 0.04], [12, 0.025], [13, 0.025], [14, 0.015], [15, 0.015], [16, 0.01]]
    body: [{ hz: 380, octaves: 0.6, gain: 1.4 }, { hz: 1150, octaves: 0.5, gain: 0.55 }, { hz: 1900, octaves: 0.6, gain: 1.3 }]
    mellow_hz: 1700
    attack_s: 0.32
    ring_s: 1.5
    bowed: true
    shimmer: 0.3
    vibrato_cents: 11
    wander_cents: 3
    touch: { level: 0.02, noise: { hz: [1500, 1100], q: 1.2, attack_s: 0.2, ring_s: 0.6, grain: 0.25 } }
  - &muted-viola
    partials: *string
    body: [{ hz: 380, octaves: 0.6, gain: 1.4 }]
    mellow_hz: 650
    attack_s: 1.5
    ring_s: 2.6
    bowed: true
    shimmer: 0.45
    vibrato_cents: 5
    wander_cents: 4
  - &cello
    partials: *string
    body: [{ hz: 200, octaves: 0.7, gain: 1.5 }, { hz: 420, octaves: 0.5, gain: 1.4 }]
    mellow_hz: 620
    attack_s: 1
    ring_s: 2
    bowed: true
    shimmer: 0.35
    vibrato_cents: 6
    wander_cents: 2
    touch: { level: 0.02, noise: { hz: [800, 600], q: 1.2, attack_s: 0.6, ring_s: 0.8, grain: 0.25 } }
  - &far-voice
    partials: [[1, 1], [2, 0.3], [3, 0.07], [4, 0.03]]
    mellow_hz: 1100
    attack_s: 0.22
    ring_s: 1.1
    bowed: true
    vibrato_cents: 14
    wander_cents: 8
  - &wood
    partials: [[1, 1], [3, 0.1], [4, 0.14]]
    mellow_hz: 1400
    attack_s: 0.005
    ring_s: 0.4
  # Hum, prime, tierce, quint and nominal, the chief ones doubled so that they beat.
  - &bell
    partials: [[0.5, 0.4], [0.502, 0.15], [1, 0.6], [1.003, 0.25], [1.189, 0.5], [1.498, 0.15], [2, 0.9], [2.004, 0.3], [2.67, 0.1], [3, 0.25], [4, 0.12]]
    mellow_hz: 1100
    attack_s: 0.015
    ring_s: 10
    shimmer: 0.3
  - &bee
    partials: [[1, 0.7], [2, 1], [3, 0.6], [4, 0.45], [5, 0.3], [6, 0.2], [7, 0.12], [8, 0.08]]
    mellow_hz: 800
    attack_s: 1.8
    ring_s: 4.5
    bowed: true
    shimmer: 0.6
    wander_cents: 45

noises:
  - &soil { hz: [900, 380], q: 0.9, attack_s: 0.03, ring_s: 0.42, grain: 0.7 }
  - &leaves { hz: [1500, 2400], q: 1, attack_s: 0.035, ring_s: 0.3, grain: 0.6 }
  - &brush { hz: [600, 1500], q: 0.9, attack_s: 0.6, ring_s: 1.6, grain: 0.15 }

layers:
  # A new garden: one harp, and the wind.
  - plays:
      parts:
        - { instrument: *harp, figure: melody, near: A4, verses: 1, eagerness: 0.16, level: 0.37, pan: -0.15, distance: 0.45 }
        - { instrument: *harp, figure: roll, near: D3, verses: 1, eagerness: 0.6, level: 0.19, pan: -0.3, distance: 0.45 }
      airs:
        - { hz: [170, 560], q: 0.9, level: [0.012, 0.11], gust_s: [2.5, 8], pan: [-0.8, 0.8] }
        - { hz: [420, 950], q: 5, level: [0, 0.035], gust_s: [3, 9], pan: [-0.5, 0.5] }

  # The bakery.
  - after: [{ thread: { tone: warm, told: 2 } }]
    plays:
      parts:
        - { instrument: *thumb-piano, figure: ripple, near: D4, verses: 0.75, eagerness: 0.45, level: 0.21, pan: 0.35, distance: 0.4 }
  - after: [{ thread: { tone: warm, told: 6 } }]
    plays:
      parts:
        - { instrument: *celesta, figure: melody, near: F5, verses: 0.6, eagerness: 0.2, level: 0.26, pan: 0.25, distance: 0.6 }

  # The ferry.
  - after: [{ thread: { tone: contemplative, told: 2 } }]
    plays:
      parts:
        - { instrument: *viola, figure: melody, near: F4, verses: 0.75, eagerness: 0.2, level: 0.18, pan: 0.2, distance: 0.55 }
  - after: [{ thread: { tone: contemplative, told: 6 } }]
    plays:
      parts:
        - { instrument: *muted-viola, figure: held, near: B3, verses: 0.6, eagerness: 0.7, level: 0.083, pan: -0.45, distance: 0.7 }

  # The notebook.
  - after: [{ thread: { tone: heavy, told: 2 } }]
    plays:
      parts:
        - { instrument: *cello, figure: bass, near: B2, verses: 0.75, eagerness: 0.7, level: 0.098, pan: 0.1, distance: 0.45 }
  - after: [{ thread: { tone: heavy, told: 6 } }]
    plays:
      parts:
        - { instrument: *viola, figure: melody, near: G3, verses: 0.55, eagerness: 0.16, level: 0.18, pan: -0.2, distance: 0.5 }

  # Leaves, once there is a tree.
  - after: [{ fragment: season1.soil.willow }, { fragment: season1.soil.pears }]
    plays:
      airs:
        - { hz: [1500, 2600], q: 0.9, level: [0, 0.02], gust_s: [2, 6], grain: 0.3, pan: [-0.9, 0.4] }

  # A blackbird, on the chimney or in the pear tree.
  - after: [{ fragment: season1.soil.chimney }, { fragment: season1.soil.pears }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.16
                singer: { hz: [1450, 2500], glide: [0.82, 1.22], syllable_s: [0.09, 0.28], gap_s: [0.02, 0.09], syllables: [4, 8], times: [1, 1], trills: 0.22 }
          every_s: [4, 8]
          bout: [2, 6]
          silence_s: [35, 120]
          pan: [-0.8, 0.6]
          distance: [0.2, 0.4]

  # A wood pigeon in the willow.
  - after: [{ fragment: season1.soil.willow }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.13
                singer: { hz: [425, 460], glide: [0.94, 1.03], syllable_s: [0.22, 0.52], gap_s: [0.07, 0.3], syllables: [4, 5], times: [2, 3], trills: 0.2 }
          every_s: [12, 20]
          bout: [1, 2]
          silence_s: [80, 240]
          pan: [0.2, 0.8]
          distance: [0.25, 0.45]

  # The wren that shouted at the surveyor.
  - after: [{ fragment: season1.soil.ivy }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.07
                singer: { hz: [3000, 4300], glide: [0.75, 1.1], syllable_s: [0.035, 0.06], gap_s: [0.02, 0.04], syllables: [1, 3], times: [5, 9] }
          every_s: [1.6, 4]
          bout: [2, 3]
          silence_s: [70, 220]
          pan: [-0.9, -0.3]
          distance: [0.15, 0.35]

  # A great tit at the bird bath.
  - after: [{ mending: bird-bath }]
    plays:
      calls:
        - steps:
            - song:
                level: 0.08
                singer: { hz: [2500, 3700], glide: [0.92, 1.02], syllable_s: [0.08, 0.14], gap_s: [0.05, 0.1], syllables: [2, 2], times: [3, 5] }
          every_s: [4, 7]
          bout: [1, 4]
          silence_s: [60, 200]
          pan: [0, 0.9]
          distance: [0.15, 0.35]

  # Bees, from the hive or Mrs Tapp's thatch. They hum the fifth.
  - after: [{ mending: hive }, { fragment: season1.soil.cottage }]
    plays:
      calls:
        - steps:
            - note: { instrument: *bee, pick: mode, near: A3, hold_s: 2.6, level: 0.09 }
          every_s: [2, 6]
          bout: [1, 3]
          silence_s: [25, 90]
          pan: [-0.9, 0.9]
          distance: [0.05, 0.3]

  # The river comes back with the ferry.
  - after: [{ fragment: season1.soil.half-fare }]
    plays:
      airs:
        - { hz: [650, 1100], q: 1, level: [0.006, 0.015], gust_s: [0.5, 1.8], grain: 0.4, pan: [0, 0.9] }
      calls:
        - steps:
            - song:
                level: 0.05
                singer: { hz: [420, 1300], glide: [1.1, 1.5], syllable_s: [0.018, 0.05], gap_s: [0.01, 0.16], syllables: [2, 7], times: [1, 1] }
          every_s: [0.1, 0.6]
          bout: [1, 4]
          silence_s: [0.2, 1.6]
          pan: [0.1, 0.8]
          distance: [0.1, 0.3]

  # The school bell, for which the cat waits.
  - after: [{ fragment: season1.soil.cat }]
    plays:
      calls:
        - steps:
            - note: { instrument: *bell, pick: mode, near: D4, level: 0.29 }
          every_s: [3.1, 3.3]
          bout: [2, 4]
          silence_s: [170, 420]
          pan: [-0.5, -0.4]
          distance: [0.85, 0.95]

  # From the ladder: two notes, high then low.
  - after: [{ fragment: season1.soil.ladder }]
    plays:
      calls:
        - steps:
            - note: { instrument: *far-voice, pick: mode, near: C5, hold_s: 0.8, level: 0.22 }
            - note: { instrument: *far-voice, pick: mode, near: A4, hold_s: 1.3, after_s: 0.85, level: 0.19 }
          every_s: [9, 13]
          bout: [1, 2]
          silence_s: [360, 600]
          pan: [-0.3, 0.3]
          distance: [0.9, 1]

effects:
  begin:
    at_once: 1
    distance: 0.55
    steps:
      - rustle: { noise: *brush, level: 0.018 }
      - note: { instrument: *harp, pick: mode, near: D3, level: 0.21 }
      - note: { instrument: *harp, pick: mode, near: A3, after_s: 0.16, level: 0.2 }
      - note: { instrument: *harp, pick: mode, near: E4, after_s: 0.33, level: 0.2 }
      - note: { instrument: *celesta, pick: mode, near: A4, after_s: 0.55, level: 0.17 }
  button:
    at_once: 1
    distance: 0.07
    steps:
      - note: { instrument: *wood, pick: chord, near: A4, level: 0.17 }
  page:
    at_once: 1
    distance: 0.07
    steps:
      - rustle: { noise: { hz: [1100, 2400], q: 0.9, attack_s: 0.11, ring_s: 0.3, grain: 0.4 }, level: 0.03 }
      - rustle: { noise: { hz: [800, 450], q: 1, attack_s: 0.02, ring_s: 0.16 }, after_s: 0.19, level: 0.027 }
  sown:
    at_once: 2
    distance: 0.1
    steps:
      - rustle: { noise: *soil, level: 0.053 }
      - note: { instrument: *wood, pick: chord, near: A3, after_s: 0.07, level: 0.26 }
  ripened:
    at_once: 2
    distance: 0.7
    steps:
      - note: { instrument: *celesta, pick: climb, near: D5, level: 0.053 }
  harvested:
    at_once: 6
    distance: 0.35
    steps:
      - rustle: { noise: *leaves, level: 0.015 }
      - note: { instrument: *harp, pick: climb, near: C4, after_s: 0.015, level: 0.29 }
  composted:
    at_once: 2
    distance: 0.2
    steps:
      - rustle: { noise: *leaves, level: 0.027 }
      - rustle: { noise: { hz: [520, 170], q: 0.9, attack_s: 0.06, ring_s: 0.8, grain: 0.6 }, after_s: 0.1, level: 0.075 }
      - note: { instrument: *thumb-piano, pick: root, near: D3, after_s: 0.16, level: 0.18 }
  recovered:
    at_once: 1
    distance: 0.7
    steps:
      - rustle: { noise: *brush, after_s: 0.2, level: 0.018 }
      - note: { instrument: *muted-viola, pick: root, near: A3, hold_s: 2.2, level: 0.09 }
      - note: { instrument: *celesta, pick: chord, near: A4, after_s: 0.4, level: 0.17 }
      - note: { instrument: *celesta, pick: chord, near: D5, after_s: 0.68, level: 0.15 }
      - note: { instrument: *celesta, pick: chord, near: A5, after_s: 1.1, level: 0.14 }
  unlocked:
    at_once: 1
    distance: 0.5
    steps:
      - note: { instrument: *thumb-piano, pick: chord, near: G4, after_s: 1.7, level: 0.15 }
      - note: { instrument: *thumb-piano, pick: chord, near: C5, after_s: 1.85, level: 0.15 }
      - note: { instrument: *thumb-piano, pick: chord, near: F5, after_s: 2, level: 0.15 }
  # Paper through the bars and the latch after it, once a fragment's own sound is over.
  card:
    at_once: 1
    distance: 0.55
    steps:
      - rustle: { noise: { hz: [1900, 1200], q: 1, attack_s: 0.09, ring_s: 0.22, grain: 0.5 }, after_s: 2.3, level: 0.03 }
      - note: { instrument: *wood, pick: chord, near: D5, after_s: 2.56, level: 0.13 }
      - note: { instrument: *wood, pick: chord, near: A4, after_s: 2.68, level: 0.11 }
  # String drawn tight, and a small bow.
  given:
    at_once: 1
    distance: 0.5
    steps:
      - rustle: { noise: { hz: [900, 2200], q: 1.3, attack_s: 0.16, ring_s: 0.2, grain: 0.5 }, after_s: 0.3, level: 0.025 }
      - note: { instrument: *harp, pick: root, near: D3, after_s: 0.6, level: 0.2 }
      - note: { instrument: *thumb-piano, pick: chord, near: A4, after_s: 0.6, level: 0.15 }
      - note: { instrument: *thumb-piano, pick: mode, near: B4, after_s: 0.78, level: 0.12 }
      - note: { instrument: *thumb-piano, pick: chord, near: A4, after_s: 0.9, level: 0.12 }
      - note: { instrument: *thumb-piano, pick: root, near: D5, after_s: 1.14, level: 0.16 }
  # The judge's pencil on the table, a flourish, and a few pairs of hands.
  rosette:
    at_once: 1
    distance: 0.4
    steps:
      - note: { instrument: *wood, pick: root, near: D4, level: 0.18 }
      - note: { instrument: *harp, pick: root, near: D3, after_s: 0.22, level: 0.18 }
      - note: { instrument: *thumb-piano, pick: chord, near: D4, after_s: 0.22, level: 0.14 }
      - note: { instrument: *thumb-piano, pick: chord, near: A4, after_s: 0.36, level: 0.13 }
      - note: { instrument: *thumb-piano, pick: root, near: D5, after_s: 0.5, level: 0.14 }
      - rustle: { noise: { hz: [1100, 1900], q: 1.1, attack_s: 0.3, ring_s: 0.45, grain: 0.9 }, after_s: 0.6, level: 0.02 }

  mended:
    at_once: 1
    distance: 0.4
    steps:
      - note: { instrument: *wood, pick: root, near: D4, level: 0.24 }
      - note: { instrument: *wood, pick: root, near: D4, after_s: 0.17, level: 0.2 }
      - rustle: { noise: *brush, after_s: 0.2, level: 0.021 }
      - note: { instrument: *harp, pick: root, near: D3, after_s: 0.45, level: 0.2 }
      - note: { instrument: *harp, pick: chord, near: D4, after_s: 0.57, level: 0.18 }
      - note: { instrument: *harp, pick: chord, near: A4, after_s: 0.7, level: 0.18 }
  # The latch of the gate, and a whistle.
  lura:
    at_once: 1
    distance: 0.5
    steps:
      - note: { instrument: *wood, pick: chord, near: D5, after_s: 1.2, level: 0.11 }
      - note: { instrument: *wood, pick: chord, near: G4, after_s: 1.31, level: 0.14 }
      - note: { instrument: *far-voice, pick: chord, near: D5, after_s: 2.3, hold_s: 0.25, level: 0.09 }
      - note: { instrument: *far-voice, pick: chord, near: A5, after_s: 2.6, hold_s: 0.5, level: 0.09 }
  refused:
    at_once: 1
    distance: 0.1
    steps:
      - note: { instrument: *wood, pick: chord, near: F3, level: 0.18 }
  # Two lines meet on one note, and a third rises from it.
  crossed:
    at_once: 1
    apart_s: 1
    distance: 0.45
    steps:
      - rustle: { noise: *soil, level: 0.03 }
      - note: { instrument: *thumb-piano, pick: chord, near: A3, level: 0.16 }
      - note: { instrument: *celesta, pick: chord, near: A5, level: 0.09 }
      - note: { instrument: *thumb-piano, pick: chord, near: D4, after_s: 0.2, level: 0.16 }
      - note: { instrument: *celesta, pick: chord, near: D5, after_s: 0.2, level: 0.1 }
      - note: { instrument: *harp, pick: chord, near: A4, after_s: 0.42, level: 0.24 }
      - note: { instrument: *celesta, pick: chord, near: E5, after_s: 0.75, level: 0.11 }
      - note: { instrument: *celesta, pick: chord, near: A5, after_s: 0.9, level: 0.11 }
  # It is played in the new season's mode, and keeps the picture's time. The way down leaves out the
  # third, so that the new mode is first heard as the wash begins.
  turned:
    at_once: 1
    distance: 0.65
    hush_s: 13
    steps:
      - rustle: { noise: { hz: [260, 900], q: 1.1, attack_s: 1.3, ring_s: 5, grain: 0.1 }, level: 0.085 }
      - rustle: { noise: { hz: [2400, 1300], q: 0.9, attack_s: 1.2, ring_s: 4.5, grain: 0.55 }, after_s: 0.4, level: 0.02 }
      - rustle: { noise: { hz: [480, 150], q: 0.9, attack_s: 0.8, ring_s: 2.6, grain: 0.6 }, after_s: 3, level: 0.055 }
      - rustle: { noise: { hz: [380, 1700], q: 0.9, attack_s: 2.4, ring_s: 6, grain: 0.2 }, after_s: 5.4, level: 0.045 }
      - run: { instrument: *celesta, notes: [A5, G5, E5, D5, C5, A4, G4], after_s: 0.6, over_s: 2.1, level: 0.17 }
      - run: { instrument: *harp, notes: [E4, D4, A3, G3], after_s: 2.7, over_s: 1.7, level: 0.24 }
      - note: { instrument: *harp, pick: root, near: D3, after_s: 4.5, level: 0.3 }
      - note: { instrument: *cello, pick: root, near: D2, after_s: 3.4, hold_s: 7.5, level: 0.12 }
      - note: { instrument: *muted-viola, pick: chord, near: A3, after_s: 4.8, hold_s: 6.2, level: 0.09 }
      - run: { instrument: *harp, notes: [D3, A3, D4, F#4, A4, B4, D5, E5, F#5, A5], after_s: 5.7, over_s: 2.3, level: 0.25 }
      - note: { instrument: *muted-viola, pick: chord, near: F#4, after_s: 6, hold_s: 5, level: 0.11 }
      - note: { instrument: *viola, pick: mode, near: A4, after_s: 7.6, hold_s: 0.7, level: 0.15 }
      - note: { instrument: *viola, pick: mode, near: B4, after_s: 8.4, hold_s: 0.5, level: 0.15 }
      - note: { instrument: *viola, pick: root, near: D5, after_s: 9, hold_s: 2.3, level: 0.16 }
      - run: { instrument: *celesta, notes: [A5, F#5, D6], after_s: 10, over_s: 1.2, level: 0.13 }
      - note: { instrument: *harp, pick: root, near: D3, after_s: 10.8, level: 0.22 }
