# A wooded point of the near bank, upstream.
page: 01-soil
shown: ground
depth: 40
draw:
  - {wash: M 730 470 H 1010 L 980 482 900 488 860 512 800 520 730 530 Z, colour: cobalt with viridian 0.3, into: cobalt, load: 0.45, fade: 0.3, toward: 90, reserve: 0, wet: 0.35, rough: 4}
  - {foliage: [786, 404, 66, 74], dab: 7, loose: 0.35, colour: shadow with rose 0.25, into: cobalt with dusk 0.4, toward: 90, load: 0.3, fade: 2.2, reserve: 0.5, wet: 0.5, pencil: 0.3}
  - {foliage: [868, 420, 46, 44], dab: 9, loose: 0.6, colour: shadow with rose 0.3, into: cobalt, toward: 90, load: 0.36, fade: 1.6, reserve: 0.3, wet: 0.35, pencil: 0.3}
  - {foliage: [952, 444, 38, 22], dab: 7, loose: 0.5, colour: shadow with ochre 0.2, into: cobalt, toward: 90, load: 0.36, fade: 1.5, reserve: 0.3, wet: 0.3, pencil: 0.3}
  - {line: M 852 464 R 856 420 848 380 M 855 430 L 870 396, width: 2, tip: 0.2, colour: dusk, load: 0.3, reserve: 0, dry: 0.2, pencil: 0.6}
  - {wash: M 730 456 R 820 458 900 460 970 463 1018 470 L 900 474 730 478 Z, colour: viridian with cobalt 0.4, into: ochre with lime 0.5, toward: 0, load: 0.55, fade: 0.9, reserve: 0.8, dry: 0.1, ink: 0, pencil: 0.6}
  - {line: M 760 477 L 900 474 1014 471, width: 2.4, belly: 0.8, colour: dusk, load: 0.5, reserve: 0, dry: 0.25}
  - {stroke: [-40..-14, 0, 14..40, 0], count: 8, at: [800..960, t(482 516)], width: 2, belly: 1, brush: lift, reserve: 0.9}
