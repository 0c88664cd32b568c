# The yard wall, with a holly behind it to be dark where the lamp will stand.
page: 06-loom
shown: ground
depth: 700
at: [0, 0]
draw:
  - {foliage: [700, 626, 62, 62], colour: holly, into: indigo, load: 1.45, pencil: 0.25, dab: 6, loose: 0.35}
  - {foliage: [676, 576, 34, 42], colour: holly, into: indigo, load: 1.3, pencil: 0.25, dab: 6, loose: 0.45}
  - {foliage: [636, 630, 48, 46], colour: holly, into: indigo, load: 1.3, pencil: 0.25, dab: 6, loose: 0.4}
  - {foliage: [590, 650, 56, 32], colour: holly with dusk 0.3, into: indigo, load: 1.2, pencil: 0.25, dab: 7, loose: 0.6}
  - {foliage: [0, 0, 14..24, 4..6], colour: white, into: frost, load: 0.35, pencil: 0, count: 8, at: [t(566 590 620 640 668 690 716 736), t(634 624 596 612 546 566 578 592)], loose: 0.2, dab: 4, reserve: 1}
  - {oval: [0, 0, 2.2, 2.2], colour: scarlet, into: scarlet, load: 1.1, count: 14, at: [590..690, 606..656], ink: 0, pencil: 0}
  - {wash: M 420 664 L 756 682 V 742 Q 600 730 420 728 Z, colour: umber with heather 0.4, into: dusk with soot 0.4, load: 1, grain: 0.8}
  - {box: [0, 0, 14..28, 7..10], colour: soot or sienna or dusk or apricot, into: soot or sienna or dusk or apricot, load: 0.2..0.45, count: 46, at: [424..730, t(684 718)], round: 3, turn: 0..8, reserve: 0.15, ink: 0.15, pencil: 0.35}
  - {wash: M 886 702 Q 970 724 1056 776 L 1060 796 Q 970 790 886 762 Z, colour: umber with heather 0.4, into: dusk with soot 0.4, load: 1}
  - {box: [0, 0, 14..28, 7..10], colour: soot or sienna or dusk or apricot, into: soot or sienna or dusk or apricot, load: 0.2..0.45, count: 18, at: [t(890 1010), t(726 768) + -10..14], round: 3, turn: 0..8, reserve: 0.15, ink: 0.15, pencil: 0.35}
  - {wash: M 414 668 R 430 652 520 656 620 660 750 668 756 688 680 684 600 682 500 676 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {wash: M 884 690 R 960 706 1030 744 1084 796 1040 782 970 736 886 712 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {box: [752, 660, 26, 86], colour: sienna with heather 0.5, into: soot, load: 1, toward: 0, shade: 7}
  - {line: M 752 686 h 24 M 752 706 h 24 M 752 726 h 24, colour: soot, into: soot, load: 0.7, width: 1, reserve: 0.9}
  - {wash: M 747 664 Q 748 644 765 645 Q 783 646 783 665 Q 764 669 747 664 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {box: [872, 678, 26, 86], colour: sienna with heather 0.5, into: soot, load: 1, toward: 0, shade: 7}
  - {line: M 872 704 h 24 M 872 724 h 24 M 872 744 h 24, colour: soot, into: soot, load: 0.7, width: 1, reserve: 0.9}
  - {wash: M 867 682 Q 868 662 885 663 Q 903 664 903 683 Q 884 687 867 682 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {line: M 430 730 R 520 728 620 735 750 745, colour: frost, into: frost, load: 0.7, width: 9, reserve: 0.9, wet: 0.3, pencil: 0}
