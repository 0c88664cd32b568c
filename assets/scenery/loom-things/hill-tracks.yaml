# Two runs going down, and small steps coming back up beside a lost shoe.
page: 06-loom
at: [984, 812]
scale: 0.9
draw:
  - {line: M 0 0 R 70 10 150 30 240 40, colour: snowblue, into: snowblue, load: 0.45, width: 9, reserve: 0, wet: 0.3, count: 2, at: [t(0 -14), t(0 16)], tip: 0.4, dry: 0.15}
  - {along: M 190 64 R 110 54 30 34 -30 24, with: [{oval: [odd(-3.5 3.5), 0, 2.3, 4.1], colour: dusk with snowblue 0.4, into: dusk with snowblue 0.4, load: 1.05, every: 11.5, reserve: 0.3, ink: 0, pencil: 0.6}]}
  - {use: folk-shoe, at: [70, 8], scale: 1.5}
