# The laths lie on the edges of the plots, as `tray` in show.yaml lays them out.
page: show
shown: always
depth: 110
parts:
  lath:
    - {trace: 9, colour: sepia, into: sepia with indigo 0.3, load: 0.3, reserve: 0, wet: 0.6, edge: 0, rough: 4, at: [3.5, 4]}
    - {trace: 5.5, colour: ochre with cream 0.3, into: ochre with sienna 0.35, load: 0.7, reserve: 0.95, dry: 0.1, rough: 1.1}
draw:
  - ink: 0
    pencil: 0
    with:
      # Dark enough for white flowers. Any darker swallows the reed, and thin stems.
      - wash: M 203 406 H 867 L 977 792 H 83 Z
        colour: umber with sienna 0.2
        into: umber with plum 0.08
        load: 0.98
        fade: 1.05
        edge: 0
        toward: 30
        mingle: 0.6
        grain: 0.4
        rough: 1
      # Each plot is a low mound that catches the light, behind where its plant will stand.
      - {colour: umber with ochre 0.5, load: 0.64, reserve: 0.82, grain: 0.6, with: [
          {glow: [t(274 782), 446, 88, 38], count: 4},
          {glow: [t(252 802), 526, 98, 46], count: 4},
          {glow: [t(228 822), 620, 108, 54], count: 4},
          {glow: [t(202 844), 728, 118, 62], count: 4}]}
      - wash: M 210 414 H 860 L 968 786 H 92 Z
        brush: scumble
        colour: umber
        load: 0.1
        with:
          - {oval: [0, 0, 0.6..1.7, 0.5..1.2], count: 340, inside: true, colour: sepia, load: 0.4..0.9, reserve: 0}
          - {oval: [0, 0, 0.6..1.4, 0.5..1], count: 170, inside: true, colour: ochre, load: 0.6, reserve: 0.55}
      - {foliage: [t(240 820) + -20..20, 450..764, 30..50, 6..10], count: 22, dab: 5, loose: 0.7, colour: sepia, into: plum, load: 0.1..0.18, reserve: 0, wet: 0.35, dry: 0.3}
      - {wash: M 203 406 H 867 L 872 424 218 426 104 792 H 83 Z, colour: sepia with dusk 0.4, load: 0.36, reserve: 0, wet: 0.65, edge: 0, rough: 6}
      - {along: M 370 410 L 307.5 790, with: [{use: lath}]}
      - {along: M 535 410 L 530 790, with: [{use: lath}]}
      - {along: M 700 410 L 752.5 790, with: [{use: lath}]}
      - {along: M 181 485 H 887, with: [{use: lath}]}
      - {along: M 154 571.5 H 912, with: [{use: lath}]}
      - {along: M 122 672 H 941, with: [{use: lath}]}
  - colour: ochre with cream 0.25
    into: ochre with sienna 0.5
    load: 0.7
    mingle: 0.7
    grain: 0.5
    dry: 0.06
    rough: 1.2
    ink: 0.4
    with:
      - {wash: M 200 399 H 870 L 867 411 H 203 Z, colour: sienna with umber 0.5, into: umber, load: 0.85, ink: 0}
      - {wash: M 195 391 H 875 L 878 401 H 192 Z}
      - {wash: M 195 391 L 208 392 85 792 66 800 Z}
      - {wash: M 862 392 L 875 391 994 800 975 792 Z}
      - {wash: M 66 800 H 994 L 988 829 Q 530 831 72 829 Z, colour: sienna with ochre 0.4, into: umber with violet 0.3, load: 0.85, fade: 1.1, toward: 0, mingle: 0.4}
      - {wash: M 69 789 H 991 L 995 803 H 65 Z}
  - {stroke: [0, 0, 90..220, -2..2], count: 14, at: [t(84 760) + -10..10, 807..825], bend: -0.015..0.015, brush: pen, colour: umber, width: 0.8..1.8, belly: 1, load: 0.6, dry: 0.3}
  - {line: M 76 792 H 420 M 500 792 H 760 M 196 398 L 82 766 M 220 394 H 520, width: 2.6, belly: 0.9, brush: lift}
  - {line: M 74 830 Q 530 833 988 830, width: 3.5, belly: 0.6, brush: dark, load: 0.9, reserve: 0, wet: 0.25}
  - {line: M 88 804 V 828 M 972 804 V 828, brush: pen, width: 1.1}
  - {oval: [odd(79 981), t(810 810 821 821), 1.8, 1.8], count: 4, brush: dark}
  - {oval: [640, 816, 8, 3.5], colour: umber, load: 0.6, reserve: 0, edge: 1}
