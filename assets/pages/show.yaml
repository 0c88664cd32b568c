# The Society's marquee, with the sun behind the canvas at the upper left. The far wall meets the
# grass at y 430. The tray is tipped towards the eye, more than the room is, so that its plots read.
pools:
  - {at: [800, 450], radii: [1200, 760]}
palette:
  violet: "9c94c4"
  honey: "f6c878"
  baize: "4f8672"
