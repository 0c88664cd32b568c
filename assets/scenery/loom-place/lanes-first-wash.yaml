# The first pale washes, under the drawing.
page: 06-loom
shown: always
depth: 0
at: [0, 0]
draw:
  - {wash: M 120 110 L 150 70 R 400 60 800 66 L 720 96 R 520 116 330 122 150 108 Z, colour: apricot, into: apricot, load: 0.32, reserve: 0, pencil: 0, toward: 0, fade: 0.1, wet: 0.5, dry: 0.3, rough: 10}
  - {wash: M 352 540 R 520 530 720 556 900 590 L 790 650 750 668 470 654 456 622 420 590 340 570 Z, colour: frost, into: frost, load: 0.5, reserve: 0, pencil: 0, toward: -70, fade: 0.05, wet: 0.4, dry: 0.25, rough: 6}
  - {wash: M 608 444 l 46 -30 90 26 -40 22 Z, colour: frost, into: frost, load: 0.5, reserve: 0, pencil: 0, toward: 0, fade: 0.2, wet: 0.3, dry: 0.2}
  - {wash: M 1174 586 l 46 -30 90 26 -40 22 Z, colour: frost, into: frost, load: 0.5, reserve: 0, pencil: 0, toward: 0, fade: 0.2, wet: 0.3, dry: 0.2}
  - {wash: M 1364 460 l 46 -30 90 26 -40 22 Z, colour: frost, into: frost, load: 0.5, reserve: 0, pencil: 0, toward: 0, fade: 0.2, wet: 0.3, dry: 0.2}
  - {wash: M 944 356 l 46 -30 90 26 -40 22 Z, colour: frost, into: frost, load: 0.5, reserve: 0, pencil: 0, toward: 0, fade: 0.2, wet: 0.3, dry: 0.2}
