# The beech: smooth grey bark, wrinkled at the boughs, and flat sprays of bright leaves.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 30
draw:
  - {line: M 905 270 R 960 262 1010 236 1070 226, width: 17, colour: slate with olive 0.3, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 850 170 R 800 128 750 112 690 70, width: 24, colour: slate with olive 0.3, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 900 90 R 960 40 1030 10, width: 34, colour: slate with olive 0.3, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {foliage: [945, 494, 44, 16], dab: 6, loose: 0.8, colour: teal, into: cobalt with teal 0.5, load: 0.5, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - at: [935, 490]
    scale: 1
    turn: -1
    with:
      - {wash: M -13 -26 Q -13 -4 -28 6 Q -14 6 -8 3 Q -8 12 -4 15 Q 4 4 10 5 Q 18 9 28 7 Q 13 -4 13 -26 Z, colour: slate with cerulean 0.5, into: teal, load: 0.62, ink: 0, rough: 1, wet: 0.35, edge: 0.2, toward: 90}
  - {wash: M 922 491 R 921 464 916 427 903 391 889 348 868 303 853 256 844 206 826 157 818 114 803 79 785 31 750 -1 L 921 -59 R 926 -19 928 43 933 101 926 150 929 192 931 241 938 289 943 335 945 381 950 424 950 463 948 489 Z, colour: slate with olive 0.3, into: slate with cerulean 0.5, load: 0.95, toward: 79, fade: 0.55, grain: 0.65, ink: 0.25, rough: 2.5, dry: 0.06}
  - {wash: M 935 483 R 938 452 937 413 923 374 915 330 910 284 906 236 888 192 883 147 881 103 881 53 871 -1 848 -34 L 915 -57 R 919 -18 926 40 928 97 929 144 929 186 932 231 935 279 939 324 944 369 947 412 949 451 948 482 Z, colour: deep with dusk 0.5, into: teal, load: 0.75, reserve: 0, pencil: 0, ink: 0, toward: 79, fade: 0.6, wet: 0.45}
  - {wash: M 915 421 R 922 407 932 414 946 387 L 941 343 R 932 373 916 366 909 399 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 864 278 R 880 257 901 265 931 229 L 928 189 R 906 221 879 214 857 255 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 817 92 R 844 69 876 73 923 24 L 914 -54 R 874 -16 826 -10 787 41 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {foliage: [931, 498, 35, 8], dab: 4, loose: 1, colour: green, into: teal, load: 0.7, reserve: 0.4, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [958, 502], colour: teal, into: deep, load: 0.6, scale: 0.8}
  - {wash: M 912 413 R 902 371 886 324 869 276 851 225 838 173 834 125 828 83 782 43 L 853 18 R 863 75 882 121 877 170 878 221 894 271 904 320 917 367 927 410 Z, colour: shoot, load: 0.25, reserve: 0, pencil: 0, ink: 0, wet: 0.7}
  - {line: M 926 398 R 932 403 936 398 M 834 37 R 859 37 879 24 M 889 246 R 903 251 915 243 M 904 364 R 915 368 923 361 M 911 356 R 922 361 930 354 M 884 309 R 894 313 900 307 M 886 133 R 899 138 911 133 M 903 313 R 912 318 919 312 M 898 259 R 908 264 916 257 M 853 184 R 870 189 885 182 M 892 353 R 904 357 912 350 M 870 232 R 887 236 901 228 M 908 369 R 916 374 920 368 M 903 301 R 916 305 927 298 M 928 377 R 934 382 939 377 M 880 230 R 893 235 903 228 M 892 233 R 907 238 920 230 M 853 80 R 867 84 879 76 M 885 228 R 896 234 904 227 M 837 68 R 861 68 882 57 M 885 114 R 899 119 913 113 M 864 239 R 877 244 886 237, width: 1.5, colour: slate, load: 0.6, reserve: 0, belly: 0.9, dry: 0.3, pencil: 0.5}
  - {foliage: [0, 0, 38, 18], dab: 7, loose: 0.8, colour: cream, into: cream, load: 0.35, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [849, 95], turn: -106}
  - {foliage: [0, 0, 28, 15], dab: 5, loose: 0.8, colour: cream, into: cream, load: 0.35, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [885, 274], turn: -104}
  - {foliage: [0, 0, 22, 10], dab: 4, loose: 0.8, colour: cream, into: cream, load: 0.35, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [912, 361], turn: -106}
  - {foliage: [0, 0, 13, 8], dab: 7, loose: 0.8, colour: cream, into: cream, load: 0.35, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [850, 148], turn: -97}
  - {wash: M 880 160 R 898 176 904 208 888 226 868 214 864 184 Z, colour: stone with ochre 0.4, into: slate, load: 0.8}
  - {wash: M 881 170 R 894 184 896 207 886 217 873 208 871 187 Z, brush: dark}
  - {use: beech-spray, count: 9, at: [t(770 720 700 960 1000 1040 930 800 660), t(70 80 60 50 30 232 20 40 100)], colour: shoot or lemon with shoot 0.5 or green, into: shoot, load: 0.7..1, turn: t(-30 -120 -50 130 100 60 170 -150 -130), scale: 0.9..1.2}
