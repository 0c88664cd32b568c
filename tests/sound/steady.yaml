# One steady tone on each bus: A3 for the music, A4 for the ambience and, from Begin, A5 for the effects.
music:
  key: { tonic: A3, mode: aeolian }
  home: [1]
  progressions: [[[1]]]
  pulse_s: [15, 15]
  chord_beats: [16]
  rhythms: [[1]]
  breath_s: [0, 0]
  verse_s: [0, 0]
  rest_s: [0, 0]
room: { ring_s: 0, mellow_hz: 1000 }
instruments:
  - &sine { partials: [[1, 1]], mellow_hz: 16000, attack_s: 0.01, ring_s: 0.1, bowed: true }
noises: []
layers:
  - plays:
      parts:
        - { instrument: *sine, figure: bass, near: A3, verses: 1, eagerness: 1, level: 0.3, pan: 0, distance: 0 }
      calls:
        - steps: [note: { instrument: *sine, pick: mode, near: A4, hold_s: 600, level: 0.6 }]
          every_s: [600, 600]
          bout: [2, 2]
          silence_s: [0, 0]
          pan: [0, 0]
          distance: [0, 0]
effects:
  begin:
    at_once: 1
    distance: 0
    steps: [note: { instrument: *sine, pick: mode, near: A5, hold_s: 600, level: 0.25 }]
  button: &nothing
    at_once: 1
    distance: 0
    steps: [note: { instrument: *sine, pick: mode, near: A5, level: 0 }]
  page: *nothing
  sown: *nothing
  ripened: *nothing
  harvested: *nothing
  composted: *nothing
  recovered: *nothing
  unlocked: *nothing
  mended: *nothing
  lura: *nothing
  refused: *nothing
  crossed: *nothing
  turned: *nothing
