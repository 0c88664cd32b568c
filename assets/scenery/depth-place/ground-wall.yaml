# The frosted wall, the dead yarrow and the bed.
page: 05-depth
shown: ground
at: [0, 0]
depth: 34
draw:
  - {wash: M 176 210 L 184 186 214 180 222 160 R 360 154 520 156 700 152 790 156 L 796 178 818 184 824 208 Z, colour: stone with shadow 0.4, load: 0.75, into: umber with shadow 0.5, toward: 90, mingle: 0.5, grain: 0.9, rough: 3, ink: 0.2}
  - {box: [-10, -4, 16..26, 7..10], round: 3, count: 24, at: [t(236 776) + -5..5, 166 + -1.5..1.5], turn: -5..5, brush: stone, load: 0.3..0.8, reserve: 0.7, ink: 0.1..0.35, when: -1..4, pencil: 0.4}
  - {box: [-10, -4, 16..26, 7..10], round: 3, count: 25, at: [t(224 785) + -5..5, 177 + -1.5..1.5], turn: -5..5, brush: stone, load: 0.3..0.8, reserve: 0.7, ink: 0.1..0.35, when: -1..4, pencil: 0.4}
  - {box: [-10, -4, 16..26, 7..10], round: 3, count: 26, at: [t(212 794) + -5..5, 188 + -1.5..1.5], turn: -5..5, brush: stone, load: 0.3..0.8, reserve: 0.7, ink: 0.1..0.35, when: -1..4, pencil: 0.4}
  - {box: [-10, -4, 16..26, 7..10], round: 3, count: 27, at: [t(200 803) + -5..5, 199 + -1.5..1.5], turn: -5..5, brush: stone, load: 0.3..0.8, reserve: 0.7, ink: 0.1..0.35, when: -1..4, pencil: 0.4}
  - {line: M 220 160 R 360 153 520 155 700 151 792 155, width: 6, colour: frost, load: 0.2, reserve: 1, rough: 3, dry: 0.15}
  - {foliage: [706, 162, 30, 11], colour: pine with slate 0.6, load: 0.9, pencil: 0, ink: 0, dab: 4, loose: 0.6}
  - {foliage: [722, 184, 15, 20], colour: pine with slate 0.5, load: 0.9, pencil: 0, ink: 0, dab: 4, loose: 0.7}
  - {foliage: [702, 154, 26, 5], colour: frost, load: 0.3, pencil: 0, ink: 0, dab: 3, loose: 1}
  - {wash: M 966 208 Q 980 188 1010 190 L 1150 188 Q 1172 190 1182 206 Z, colour: umber with shadow 0.4, load: 0.9, into: peat, toward: 90, dry: 0.2, ink: 0}
  - {line: M 978 194 R 1040 189 1166 191, width: 4, colour: frost, load: 0.2, reserve: 0.95, dry: 0.4, rough: 2}
  - {count: 4, at: [t(1004 1144), 192], scale: 0.7..1.15, with: [{count: 6, stem: 20..38, lean: t(-38 38) + -8..8, curl: t(24 -24), with: [{trace: 1, colour: umber}, {leaf: [0, 0, odd(-4 4), -5], every: 2.4, width: 1.8, colour: pine with slate 0.5 or viridian, load: 0.9, ink: 0, pencil: 0.3}]}]}
  - count: 9
    at: [t(868 950) + -4..4, 207]
    with:
      - stem: 48..92
        lean: t(-16 14)
        curl: -14..14
        with:
          - {trace: 1.3, colour: umber with sepia 0.4, load: 1}
          - on: 1
            with:
              - {stroke: [0, 8, t(-10 10), -1], count: 5, width: 0.7, colour: umber, load: 1}
              - {foliage: [0, -2, 12, 3.5], colour: sienna with umber 0.5, load: 0.9, pencil: 0, ink: 0, dab: 2.4, loose: 0.7}
              - {foliage: [-1, -5, 10, 2], colour: white, load: 0.1, pencil: 0, ink: 0, dab: 2, loose: 0.7}
  - {line: M 100 214 R 157 212 214 210 270 208 327 206 384 204 441 203 498 203 554 203 611 204 668 204 725 205 782 205 838 205 895 205 952 205 1009 204 1066 203 1122 201 1179 200 1236 198 1293 197 1350 197 1406 198 1463 199 1520 201, width: 6, colour: frost, load: 0.3, reserve: 0.95, rough: 3, dry: 0.25, pencil: 0.8}
  - {stroke: [0, 0, -5..5, -13..-4], count: 150, at: [110..1510, 206], width: 1.2, tip: 0.2, colour: white or slate with viridian 0.4, load: 0.6, reserve: 0.8, pencil: 0.3}
