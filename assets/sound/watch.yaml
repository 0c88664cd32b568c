# The Night Watch. docs/sound.md explains every key.

music:
  # The garden's seven notes from another tonic, so that the two agree while they cross.
  key: { tonic: A3, mode: aeolian }
  home: &Am [1, 3, 5]
  progressions:
    - [*Am, &Fadd9 [6, 1, 3, 7], &C [3, 5, 7], &Em7 [5, 7, 2, 4]]
    - [&Am7 [1, 3, 5, 7], &Dm7 [4, 6, 1, 3], *Am, &Em [5, 7, 2]]
    - [&F [6, 1, 3], &Gadd9 [7, 2, 4, 1], *Am7]
    - [&Asus [1, 2, 5], *F, *Dm7, *Em7]
    - [*Am7, &G [7, 2, 4], *Fadd9, *Em]
    - [&Dm [4, 6, 1], *Am, *Fadd9]
  pulse_s: [0.39, 0.45]
  chord_beats: [8, 8, 12]
  rhythms:
    - [4, 2, 2, 8]
    - [2, 2, 4, 2, 6]
    - [3, 1, 4, 8]
    - [6, 2, 3, 1, 8]
    - [2, 1, 1, 4, 4, 8]
    - [4, 4, 2, 2, 8]
  breath_s: [3, 10]
  verse_s: [50, 100]
  rest_s: [12, 30]

room: { ring_s: 4, mellow_hz: 3000 }

instruments:
  - &flute
    partials: [[1, 1], [2, 0.22], [3, 0.12], [4, 0.03]]
    mellow_hz: 1300
    attack_s: 0.2
    ring_s: 1.2
    bowed: true
    shimmer: 0.15
    vibrato_cents: 9
    wander_cents: 3
    touch: { level: 0.025, noise: { hz: [1300, 900], q: 1.6, attack_s: 0.12, ring_s: 0.5 } }
  - &felt-piano
    partials: [[1, 1], [2.001, 0.42], [3.004, 0.17], [4.009, 0.09], [5.02, 0.03], [6.03, 0.02]]
    body: [{ hz: 260, octaves: 1, gain: 1.3 }]
    mellow_hz: 1200
    attack_s: 0.02
    ring_s: 7
    shimmer: 0.3
    touch: { level: 0.08, noise: { hz: [260, 170], q: 1.4, attack_s: 0.01, ring_s: 0.12 } }
  - &harmonium
    partials: [[1, 1], [1.003, 0.4], [2, 0.4], [3, 0.3], [4, 0.12], [6, 0.06]]
    mellow_hz: 600
    attack_s: 1.6
    ring_s: 2.8
    bowed: true
    shimmer: 0.35
  # Its upper partials carry it on speakers too small for the fundamental.
  - &plucked-bass
    partials: [[1, 1], [2, 0.6], [3, 0.26], [4, 0.12]]
    mellow_hz: 520
    attack_s: 0.022
    ring_s: 1.1
    touch: { level: 0.1, noise: { hz: [220, 120], q: 1.2, attack_s: 0.012, ring_s: 0.14 } }
  - &marimba
    partials: [[1, 1], [2, 0.05], [4, 0.12]]
    mellow_hz: 1500
    attack_s: 0.009
    ring_s: 1.3
  - &glass
    partials: [[1, 1], [1.003, 0.2], [2, 0.12], [3, 0.04]]
    mellow_hz: 1600
    attack_s: 0.016
    ring_s: 2.6
    shimmer: 0.2
  - &wood
    partials: [[1, 1], [3, 0.1], [4, 0.14]]
    mellow_hz: 1200
    attack_s: 0.006
    ring_s: 0.4
  # The lantern's tin, which is out of tune with itself and so like nothing else here.
  - &tin
    partials: [[1, 1], [1.02, 0.5], [2, 0.5], [2.38, 0.35], [3.01, 0.2], [4.2, 0.08]]
    mellow_hz: 800
    attack_s: 0.02
    ring_s: 2.2
  - &owl
    partials: [[1, 1], [2, 0.05]]
    mellow_hz: 900
    attack_s: 0.09
    ring_s: 0.4
    bowed: true
    vibrato_cents: 40
    wander_cents: 22

noises:
  - &turf { hz: [800, 340], q: 0.9, attack_s: 0.03, ring_s: 0.4, grain: 0.7 }
  - &grass { hz: [700, 1500], q: 0.9, attack_s: 0.5, ring_s: 1.4, grain: 0.3 }
  - &puff { hz: [800, 180], q: 0.8, attack_s: 0.04, ring_s: 0.7 }

layers:
  - plays:
      parts:
        - { instrument: *flute, figure: melody, near: A4, verses: 0.8, eagerness: 0.14, level: 0.15, pan: 0.2, distance: 0.65 }
        - { instrument: *felt-piano, figure: melody, near: E4, verses: 1, eagerness: 0.08, level: 0.27, pan: -0.2, distance: 0.5 }
        - { instrument: *felt-piano, figure: roll, near: C3, verses: 1, eagerness: 0.6, level: 0.15, pan: -0.3, distance: 0.55 }
        - { instrument: *harmonium, figure: held, near: A3, verses: 0.7, eagerness: 0.6, level: 0.05, pan: 0.4, distance: 0.7 }
      # Still air, and the grass.
      airs:
        - { hz: [130, 340], q: 0.9, level: [0.014, 0.06], gust_s: [4, 11], pan: [-0.8, 0.8] }
        - { hz: [900, 1700], q: 0.9, level: [0.001, 0.009], gust_s: [3, 8], grain: 0.25, pan: [-0.6, 0.9] }
      calls:
        # A field cricket.
        - steps:
            - song:
                level: 0.035
                singer: { hz: [3900, 3980], glide: [0.97, 0.99], syllable_s: [0.02, 0.023], gap_s: [0.012, 0.014], syllables: [3, 4], times: [1, 1] }
          every_s: [0.48, 0.6]
          bout: [6, 16]
          silence_s: [3, 20]
          pan: [-0.9, -0.4]
          distance: [0.2, 0.5]
        # A tree cricket, lower and slower.
        - steps:
            - song:
                level: 0.04
                singer: { hz: [2620, 2660], glide: [0.98, 1], syllable_s: [0.017, 0.019], gap_s: [0.006, 0.008], syllables: [4, 6], times: [2, 2] }
          every_s: [0.85, 1.05]
          bout: [5, 16]
          silence_s: [2, 16]
          pan: [0.3, 0.9]
          distance: [0.3, 0.6]
        # A tawny owl: one hoot, a wait, a catch and a long quaver.
        - steps:
            - note: { instrument: *owl, pick: mode, near: E5, hold_s: 0.55, level: 0.2 }
            - note: { instrument: *owl, pick: mode, near: D5, after_s: 3, hold_s: 0.1, level: 0.12 }
            - note: { instrument: *owl, pick: mode, near: E5, after_s: 3.45, hold_s: 1.3, level: 0.18 }
          every_s: [12, 20]
          bout: [1, 2]
          silence_s: [50, 150]
          pan: [-0.8, 0.8]
          distance: [0.75, 0.95]

  # The pulse of a wave, and more over it as the night goes on.
  - after: [{ wave: 1 }]
    plays:
      parts:
        - { instrument: *plucked-bass, figure: beat, near: A2, verses: 1, eagerness: 0.25, level: 0.19, pan: 0, distance: 0.2 }
  - after: [{ wave: 5 }]
    plays:
      parts:
        - { instrument: *marimba, figure: ripple, near: A3, verses: 0.85, eagerness: 0.65, level: 0.15, pan: 0.35, distance: 0.4 }
  - after: [{ wave: 10 }]
    plays:
      parts:
        - { instrument: *marimba, figure: beat, near: E4, verses: 0.8, eagerness: 0.55, level: 0.07, pan: -0.4, distance: 0.45 }

# What a wave sets off by itself has an `apart_s`, so that a faster speed is no busier to hear.
effects:
  begin:
    at_once: 1
    distance: 0.55
    steps:
      - rustle: { noise: *grass, level: 0.015 }
      - note: { instrument: *felt-piano, pick: mode, near: A2, level: 0.18 }
      - note: { instrument: *felt-piano, pick: mode, near: E3, after_s: 0.2, level: 0.17 }
      - note: { instrument: *glass, pick: mode, near: B4, after_s: 0.5, level: 0.12 }
  button:
    at_once: 1
    distance: 0.07
    steps:
      - note: { instrument: *wood, pick: chord, near: G4, level: 0.16 }
  page:
    at_once: 1
    distance: 0.07
    steps:
      - rustle: { noise: { hz: [1000, 2100], q: 0.9, attack_s: 0.11, ring_s: 0.3, grain: 0.4 }, level: 0.028 }
  planted:
    at_once: 2
    distance: 0.12
    steps:
      - rustle: { noise: *turf, level: 0.05 }
      - note: { instrument: *marimba, pick: chord, near: A3, after_s: 0.06, level: 0.2 }
  upgraded:
    at_once: 1
    distance: 0.3
    steps:
      - note: { instrument: *marimba, pick: chord, near: C4, level: 0.17 }
      - note: { instrument: *marimba, pick: chord, near: G4, after_s: 0.09, level: 0.16 }
      - note: { instrument: *marimba, pick: chord, near: D5, after_s: 0.18, level: 0.16 }
  uprooted:
    at_once: 2
    distance: 0.12
    steps:
      - rustle: { noise: { hz: [300, 1000], q: 0.9, attack_s: 0.09, ring_s: 0.35, grain: 0.7 }, level: 0.055 }
      - note: { instrument: *wood, pick: root, near: E4, after_s: 0.13, level: 0.15 }
  wave_begun:
    at_once: 1
    apart_s: 1
    distance: 0.6
    steps:
      - rustle: { noise: *grass, level: 0.02 }
      - note: { instrument: *flute, pick: root, near: A3, hold_s: 0.45, level: 0.14 }
      - note: { instrument: *flute, pick: chord, near: G4, after_s: 0.45, hold_s: 1, level: 0.13 }
  splashed:
    at_once: 1
    apart_s: 0.8
    distance: 0.35
    steps:
      - rustle: { noise: { hz: [500, 1200], q: 1.3, attack_s: 0.05, ring_s: 0.45, grain: 0.3 }, level: 0.02 }
  painted:
    at_once: 1
    apart_s: 0.28
    run_s: 2
    distance: 0.45
    steps:
      - note: { instrument: *glass, pick: climb, near: C4, level: 0.11 }
  run_ended:
    at_once: 1
    apart_s: 2
    distance: 0.7
    steps:
      - note: { instrument: *glass, pick: chord, near: E5, level: 0.06 }
      - note: { instrument: *glass, pick: root, near: C6, after_s: 0.14, level: 0.07 }
  # A breath, a sigh that falls a fifth, and the tin. No other effect slides.
  flame_out:
    at_once: 1
    apart_s: 1
    distance: 0.25
    steps:
      - rustle: { noise: *puff, level: 0.06 }
      - song:
          level: 0.18
          singer: { hz: [655, 663], glide: [0.667, 0.667], syllable_s: [0.6, 0.6], gap_s: [0, 0], syllables: [1, 1], times: [1, 1] }
      - note: { instrument: *tin, pick: root, near: D3, after_s: 0.05, level: 0.2 }
  wave_held:
    at_once: 1
    apart_s: 1
    distance: 0.55
    steps:
      - note: { instrument: *felt-piano, pick: root, near: C3, after_s: 0.35, level: 0.16 }
      - note: { instrument: *felt-piano, pick: chord, near: C4, after_s: 0.5, level: 0.14 }
      - note: { instrument: *felt-piano, pick: chord, near: G4, after_s: 0.66, level: 0.14 }
  held:
    at_once: 1
    distance: 0.7
    steps:
      - note: { instrument: *harmonium, pick: root, near: E3, after_s: 0.6, hold_s: 3.5, level: 0.08 }
      - note: { instrument: *glass, pick: chord, near: E4, after_s: 1.1, level: 0.14 }
      - note: { instrument: *glass, pick: chord, near: A4, after_s: 1.35, level: 0.14 }
      - note: { instrument: *glass, pick: chord, near: E5, after_s: 1.6, level: 0.14 }
      - note: { instrument: *glass, pick: chord, near: A5, after_s: 1.95, level: 0.13 }
      - note: { instrument: *flute, pick: root, near: C5, after_s: 2.3, hold_s: 1.8, level: 0.11 }
  lost:
    at_once: 1
    distance: 0.7
    steps:
      - note: { instrument: *felt-piano, pick: chord, near: A4, after_s: 0.9, level: 0.17 }
      - note: { instrument: *felt-piano, pick: chord, near: D4, after_s: 1.5, level: 0.16 }
      - note: { instrument: *felt-piano, pick: chord, near: G3, after_s: 2.2, level: 0.15 }
      - note: { instrument: *felt-piano, pick: root, near: A2, after_s: 3.1, level: 0.17 }
  refused:
    at_once: 1
    distance: 0.1
    steps:
      - note: { instrument: *wood, pick: chord, near: E3, level: 0.18 }
