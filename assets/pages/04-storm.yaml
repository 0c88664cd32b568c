# The lane in flood, at night. The horizon is at y 500, and a grown person is 0.75 as tall as
# their waterline is below it. The wind is from the right, and the only warm colour is lamplight.
valley: [[880, 140], [1330, 205]]
palette:
  pitch: "1f2548"
  night: "33427c"
  payne: "46546f"
  violet: "6a5c9e"
  prussian: "356488"
  moonlit: "c3d3e8"
  lamp: "ffc257"
  skiff: "3f8fe0"
parts:
  # Water closing round something 100 across, with its broken shadow.
  flood-lap:
    - {stroke: [t(-52 -16) * 0.7..1.1, 0, t(52 14) * 0.7..1.1, 0], colour: pitch, load: 0.6, width: t(9 3), belly: 0.9, reserve: 0, pencil: 0, count: 5, at: [-7..7, t(3 26)], wet: 0.15}
    - {stroke: [-58, 0, 56, 1], colour: night, load: 0.8, width: 7, belly: 0.9, reserve: 0.8, pencil: 0, wet: 0.25}
    - {stroke: [-22..-10, 0, 10..24, -1..1], colour: moonlit, load: 0.6, width: 1.4..2.8, belly: 0.9, reserve: 0.7, pencil: 0.5, count: 4, at: [t(-48 48), -2..4], dry: 0.35, bend: -0.1..0.1}
  flood-goose:
    - {wash: M -17 -10 Q -8 -7 -2 -9 Q 5 -10 8 -7 Q 5 -16 7 -24 Q 10 -29 14 -25 L 14 -21 11 -20 Q 11 -13 15 -6 Q 16 0 10 1 L -9 1 Q -15 -2 -17 -10 Z, colour: moonlit with white 0.4, into: dusk, load: 0.55, ink: 0.5, fade: 1.3, toward: 90, rough: 0.3}
    - {line: M 14 -23 L 19 -21, colour: amber, load: 1, width: 2.4, reserve: 0.9, tip: 0.3, rough: 0}
    - {stroke: [-20, 3, 16, 2], colour: pitch, load: 0.6, width: 3, belly: 0.9, reserve: 0, pencil: 0}
pools:
  - {at: [800, 450], radii: [900, 520], pencil: true}
  - {at: [430, 400], radii: [170, 150], after: 1}
  - {at: [560, 650], radii: [260, 40], after: 2}
  - {at: [720, 310], radii: [260, 60], after: 3}
  - {at: [690, 430], radii: [190, 110], after: 4}
  - {at: [880, 690], radii: [200, 50], after: 4}
  - {at: [880, 520], radii: [260, 70], after: 5}
  - {at: [460, 250], radii: [200, 80], after: 6}
  - {at: [860, 220], radii: [300, 60], after: 7}
  - {at: [420, 560], radii: [240, 130], after: 8}
  - {at: [1150, 490], radii: [200, 90], after: 8}
  - {at: [900, 410], radii: [260, 90], after: 7}
  - {at: [820, 610], radii: [300, 70], after: 8}
  - {at: [760, 600], radii: [400, 110], after: 10}
  - {at: [1300, 450], radii: [170, 130], after: 13}
  - {at: [1050, 760], radii: [260, 60], after: 13}
  - {at: [250, 400], radii: [140, 190], after: 15}
  - {at: [1120, 320], radii: [300, 110], after: 11}
  - {at: [600, 750], radii: [400, 60], after: 12}
  - {at: [1230, 640], radii: [260, 100], after: 14}
  - {at: [700, 160], radii: [440, 80], after: 15}
  - {at: [800, 460], radii: [600, 290], after: 17}
  - {at: [800, 450], radii: [760, 400], after: 23}
  - {at: [800, 450], radii: [1300, 800], after: 28}
