# The Miss Pells' hedge and paling, behind the bakery. It is the dark that the pillar box is seen against.
page: 01-soil
shown: ground
depth: 60
draw:
  - {foliage: [786, 548, 56, 62], dab: 8, loose: 0.6, colour: viridian with cobalt 0.5, into: pine with dusk 0.6, toward: 90, load: 0.5, fade: 2, reserve: 0.9, wet: 0.25, pencil: 0.5}
  - {foliage: [826, 606, 70, 40], dab: 8, loose: 0.7, colour: viridian with olive 0.4, into: pine with indigo 0.5, toward: 100, load: 0.6, fade: 1.8, reserve: 0.8, wet: 0.25, pencil: 0.5}
  - {foliage: [830, 646, 80, 14], dab: 7, loose: 0.7, colour: pine with dusk 0.6, load: 0.6, reserve: 0, wet: 0.4, pencil: 0}
  - {stroke: [0, 0, -2..2, -56..-48], count: 11, at: [t(766 826 884), t(668 656 650)], scale: t(1 0.85), width: 7, colour: cobalt with shadow 0.5, into: violet with cream 0.5, load: t(0.6 0.4), reserve: 0.95, ink: 0.25, pencil: 0.7}
  # The rail that bicycles are left against.
  - {line: M 892 660 V 612 M 968 708 L 969 636 M 884 613 L 978 642, width: 7, colour: cream with violet 0.5, into: violet with umber 0.3, load: 0.75, reserve: 1, ink: 0.3, pencil: 0.9}
