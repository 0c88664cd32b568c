# White smoke is loaves.
page: 01-soil
at: [604, 176]
depth: 120
spreads: [230, 34]
draw:
  - {wash: M 20 8 L 28 -10 62 4 84 30 40 26 Z, brush: shadow, colour: dusk, load: 0.5}
  - {wash: M -30 -14 L -28 -84 -8 -88 -8 10 Z, colour: amber with ochre 0.5, into: sienna, load: 0.6, dry: 0.15, grain: 0.8, ink: 0.35}
  - wash: M -8 10 V -88 L 28 -80 30 12 Z
    colour: sienna with violet 0.5
    into: dusk with umber 0.4
    load: 0.9
    grain: 0.8
    ink: 0.35
  - {stroke: [-5, 0, 5, 1], count: 24, at: [-22..22, t(-74 -8)], width: 4, colour: sienna or umber, load: 0.3..0.5, reserve: 0, pencil: 0.35}
  - {wash: M -33 -82 V -91 L -8 -96 33 -87 V -78 L -8 -86 Z, colour: cream, into: dusk, toward: 0, load: 0.5, fade: 1.8, ink: 0.45}
  - count: 2
    at: [t(-12 12), t(-93 -90)]
    stretch: [1, t(1 0.8)]
    with:
      - {wash: M -8 0 L -6 -24 H 6 L 8 0 Z, brush: clay, colour: amber, shade: 4}
      - {stroke: [-7, -24, 7, -24], width: 3.4, brush: dark}
  - {foliage: [t(20 90 180 290), t(-126 -118 -100 -84), t(26 50 66 70), t(8 13 15 12)], count: 4, dab: 11, loose: 0.6, colour: white, into: shadow, toward: 90, load: 0.16, reserve: t(0.9 0.5), wet: 0.45, pencil: 0}
life:
  - count: 4
    seconds: 12
    at: [-12 + phase(0 26 80 150 230), -120 + phase(0 -8 0 14 26)]
    scale: phase(0.25 0.6 0.85 1)
    opacity: phase(0:0 0.08:1 0.6:0.7 1:0)
    draw:
      - {foliage: [0, 0, 40, 18], dab: 12, loose: 0.45, colour: white, into: shadow with rose 0.2, toward: 90, load: 0.2, fade: 2.2, reserve: 1, wet: 0.2, pencil: 0}
