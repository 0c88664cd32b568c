# What is drawn on a plot to say something about it. A `flat` motion lies on the soil, which runs
# from -100 to 100 across and -50 to 50 forward; the others stand at the plant's root.
# The signs of each season's rule are in signs/.
parts:
  star:
    - {glow: [0, 0, 13, 13], colour: gamboge, load: 0.9, reserve: 0.8}
    - {wash: M 0 -9 Q 1 -1 7 0 Q 1 1 0 9 Q -1 1 -7 0 Q -1 -1 0 -9 Z, colour: amber, into: gamboge, load: 1.1, ink: 0, rough: 0.1}
    - {wash: M 0 -5.5 Q 0.8 -0.8 4.2 0 Q 0.8 0.8 0 5.5 Q -0.8 0.8 -4.2 0 Q -0.8 -0.8 0 -5.5 Z, colour: white, ink: 0, rough: 0.1}
  glint:
    - {glow: [0, 0, 13, 13], colour: gamboge with cream 0.4, load: 0.7, reserve: 0.75}
    - {wash: M 0 -10 Q 1 -1 7 0 Q 1 1 0 10 Q -1 1 -7 0 Q -1 -1 0 -10 Z, colour: gamboge with amber 0.5, into: gamboge, load: 1, ink: 0, rough: 0.1}
    - {wash: M 0 -7 Q 0.9 -0.9 5 0 Q 0.9 0.9 0 7 Q -0.9 0.9 -5 0 Q -0.9 -0.9 0 -7 Z, colour: white, ink: 0, rough: 0.1}

hover:
  - flat: true
    draw:
      - {box: [-92, -42, 184, 86], round: 26, brush: lift, reserve: 0.26, dry: 0, wet: 0.25, rough: 4}
      - {line: M -70 -44 R 0 -47 72 -44 95 -14 93 26 66 46 10 48, width: 7, belly: 0.85, colour: cobalt, into: cerulean, load: 1.1, reserve: 0.95, dry: 0.22, grain: 0.7}
      - {line: M 40 47 R -20 47 -76 43 -96 10 -92 -26 -62 -45 -30 -48, width: 7, belly: 0.85, colour: cobalt, into: cerulean, load: 1.1, reserve: 0.95, dry: 0.22, grain: 0.7}

# A ring of dabs, so that it is told from the pointer's loop by more than colour.
focus:
  - flat: true
    draw:
      - along: M -70 -45 R 0 -48 72 -45 96 -14 94 26 66 47 -10 49 -76 45 -97 10 -93 -26 Z
        with:
          - {trace: 12, brush: lift, reserve: 0.7, dry: 0, wet: 0.4}
          - {every: 25, with: [{stroke: [-1..1, 0, -1..1, -19..-15], width: 5..6.6, belly: 0.85, bend: -0.15..0.15, colour: dusk, into: indigo, load: 1.1..1.5, reserve: 1, dry: 0.12, grain: 0.7}]}

# A patch of sun, lifted out of the soil: yellow laid over brown would be mustard. It leaves
# a rim of dark earth, which holds the grid, and the star says the same without colour.
ready:
  - flat: true
    pulses: true
    draw:
      - {glow: [t(-30 0 30), 0, t(62 92 62), t(36 42 36)], count: 3, colour: '#ffdf58', into: '#ffdf58', load: 0.72, reserve: 1}
      - {glow: [t(-22 22), 0, 58, 28], count: 2, colour: '#fff0a0', into: '#fff0a0', load: 0.62, reserve: 1}
  - {seconds: 4.8, at: [-62 + swing(-3 3), 8 + wave(3 -9)], scale: wave(1.05 1.3), opacity: wave(0.8 1), draw: [{use: glint}]}

# A slip of a label, pushed into the soil, with a line of writing.
memory:
  - seconds: 5
    at: [58, 16]
    scale: 0.76
    turn: 12 + swing(-3 3)
    draw:
      - {line: M 0 4 V -16, width: 2.4, colour: umber, into: umber, load: 0.9, reserve: 1}
      - {wash: M -13 -31 H 9 L 16 -23 9 -15 H -13 Z, colour: white, into: cream, load: 0.5, ink: 0.7, rough: 0.5}
      - {line: M -9 -22 q 2 -5 3 0 q 2 -5 3 0 q 2 -4 4 0 q 2 -4 5 -1, brush: pen, colour: indigo, into: indigo, width: 1.2, load: 1.2}
      - {oval: [11, -23, 1.8, 1.8], colour: scarlet, load: 1.1, ink: 0}

# Black compost, with a worm in it.
rich:
  - flat: true
    draw:
      - {foliage: [0, 8, 74, 27], dab: 9, loose: 0.35, colour: sepia, into: sepia with indigo 0.4, load: 0.45, reserve: 0.2, dry: 0.25, grain: 0.8}
      - {foliage: [-66, 30, 23, 10], dab: 5, loose: 0.4, colour: umber, into: sepia, load: 1, fade: 1.3}
      - {line: M -78 31 R -73 25 -66 29 -59 29 -55 21, width: 3.2, colour: rose, load: 0.8, reserve: 1}

sown:
  - flat: true
    seconds: 2.2
    at: [0, 12]
    scale: phase(0:0.15 0.15:0.65 0.4:0.9 1:1)
    opacity: phase(0:1 0.4:0.9 1:0)
    draw:
      - {foliage: [0, 0, 70, 28], dab: 14, loose: 0.25, colour: dusk with umber 0.4, into: cerulean, load: 0.5, reserve: 0, edge: 1, mingle: 1}
  - {count: 5, seconds: 0.45, at: [-14..14, phase(0 0.3 1) * 40..52 + -50], opacity: phase(0 1 1 1 0.4), draw: [{oval: [0, 0, 2, 2.8], colour: cream, ink: 0.6}]}

ripened:
  - {count: 6, seconds: 1.3, at: [t(-80 80) * phase(0.2 0.8 1), -55 + t(-10 -65 -65 -10) * phase(0.2 0.8 1)], opacity: phase(0 1 1 0), draw: [{use: star}]}

composted:
  - {count: 12, seconds: 1.2, at: [-50..50 * phase(1 0.7), -90..-30 * phase(1 0.85 0.5 0) + 6], turn: -200..200 * phase(0 1), opacity: phase(1 1 1 1 0), draw: [{use: loose-leaf, colour: olive or sienna, into: umber, load: 1.1}]}
  - flat: true
    seconds: 2
    at: [0, 10]
    scale: phase(0:0.3 0.4:0.85 1:1)
    opacity: phase(0 1 0.8 0)
    draw:
      - {foliage: [0, 0, 72, 29], dab: 12, loose: 0.3, colour: sepia, load: 0.5, reserve: 0, edge: 1}
