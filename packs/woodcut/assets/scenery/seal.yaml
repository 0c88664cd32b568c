# The printer's seal: a seedling over water. A seal is stamped, so it has no key line.
shown: always
at: [1560, 142]
draw:
  - {svg: seal.svg, ink: 0, pencil: 0, rough: 0.5, load: 1}
