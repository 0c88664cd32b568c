# The lanes, roof over roof, with snow left on the slates.
page: 07-return
shown: ground
at: [0, 0]
depth: 24
draw:
  - {use: bank-tall, at: [636, 374], scale: 0.8, colour: cream, into: honey, load: 0.64, turn: 2}
  - {use: bank-long, at: [462, 380], scale: 0.8, colour: cerulean with cream 0.3, into: cerulean, load: 0.62, turn: 1}
  - {use: bank-long, at: [906, 382], scale: 0.8, colour: honey, into: amber with rose 0.5, load: 0.64, turn: 1}
  - {use: bank-gable, at: [496, 372], scale: 0.85, colour: cream, into: honey, load: 0.56, turn: -1}
  - {use: bank-tall, at: [538, 378], scale: 0.85, colour: honey, into: honey, load: 0.55, turn: 0}
  - {use: bank-long, at: [580, 374], scale: 0.85, colour: cream, into: honey, load: 0.53, turn: 2}
  - {use: bank-gable, at: [742, 368], scale: 0.9, colour: cream, into: cream, load: 0.66, turn: 0}
  - {use: bank-long, at: [792, 372], scale: 0.9, colour: cream, into: honey, load: 0.52, turn: -1}
  - {use: bank-tall, at: [840, 370], scale: 0.85, colour: cerulean with cream 0.3, into: cerulean, load: 0.54, turn: 0}
  - {use: bank-gable, at: [878, 384], scale: 0.9, colour: white, into: cream, load: 0.68, turn: 1}
  - {foliage: [468, 378, 13, 11.0], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [622, 372, 14, 11.9], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [920, 384, 15, 12.8], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {use: bank-gable, at: [412, 416], scale: 0.85, colour: honey, into: amber with rose 0.5, load: 0.53, turn: 1}
  - {use: bank-long, at: [520, 396], scale: 0.9, colour: honey, into: honey, load: 0.64, turn: 0}
  - {use: bank-gable, at: [568, 398], scale: 0.9, colour: honey, into: amber with rose 0.5, load: 0.54, turn: 0}
  - {use: bank-long, at: [770, 394], scale: 0.9, colour: cream, into: honey, load: 0.64, turn: -1}
  - {use: bank-gable, at: [838, 396], scale: 0.9, colour: cream, into: honey, load: 0.56, turn: 2}
  - {use: bank-gable, at: [948, 406], scale: 0.85, colour: white, into: cream, load: 0.54, turn: 2}
  - {use: bank-long, at: [448, 412], scale: 0.95, colour: cream, into: honey, load: 0.73, turn: 0}
  - {use: bank-tall, at: [498, 414], scale: 0.95, colour: honey, into: amber with rose 0.5, load: 0.71, turn: 0}
  - {use: bank-gable, at: [540, 418], scale: 1.05, colour: white, into: cream, load: 0.77, turn: 0}
  - {use: bank-long, at: [612, 408], colour: rose with cream 0.4, into: rose, load: 0.66, turn: 2}
  - {use: bank-tall, at: [660, 402], scale: 0.85, colour: white, into: cream, load: 0.69, turn: 2}
  - {use: bank-gable, at: [700, 404], scale: 0.95, colour: rose with cream 0.4, into: rose, load: 0.74, turn: 1}
  - {use: bank-tall, at: [748, 414], colour: rose with cream 0.4, into: rose, load: 0.56, turn: 1}
  - {use: bank-long, at: [806, 418], scale: 1.1, colour: white, into: cream, load: 0.72, turn: -2}
  - {use: bank-gable, at: [872, 424], colour: cream, into: honey, load: 0.64, turn: -1}
  - {use: bank-tall, at: [922, 424], scale: 0.95, colour: white, into: cream, load: 0.63, turn: 0}
  - {use: bank-long, at: [968, 426], scale: 0.9, colour: white, into: cream, load: 0.52, turn: -2}
  - {foliage: [580, 424, 14, 11.9], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [404, 436, 16, 13.6], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [776, 432, 13, 11.0], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [1006, 442, 15, 12.8], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {use: bank-long, at: [420, 440], scale: 0.95, colour: rose with cream 0.4, into: rose, load: 0.64, turn: 0}
  - {use: bank-gable, at: [472, 440], colour: rose with cream 0.4, into: rose, load: 0.64, turn: 2}
  - {use: bank-long, at: [528, 442], scale: 0.95, colour: cream, into: honey, load: 0.64, turn: 0}
  - {use: bank-gable, at: [584, 444], colour: honey, into: amber with rose 0.5, load: 0.75, turn: -2}
  - {use: bank-long, at: [698, 434], colour: cerulean with cream 0.3, into: cerulean, load: 0.73, turn: -1}
  - {use: bank-gable, at: [756, 444], scale: 0.9, colour: honey, into: honey, load: 0.77, turn: 1}
  - {use: bank-long, at: [850, 452], scale: 0.95, colour: white, into: cream, load: 0.53, turn: 1}
  - {use: bank-tall, at: [952, 458], scale: 0.95, colour: honey, into: honey, load: 0.62, turn: -2}
  - {use: bank-long, at: [392, 464], scale: 0.95, colour: cream, into: cream, load: 0.55, turn: -1}
  - {use: bank-gable, at: [446, 466], scale: 1.15, colour: cream, into: honey, load: 0.55, turn: 1}
  - {use: bank-tall, at: [498, 467], scale: 1.15, colour: cream, into: cream, load: 0.68, turn: 2}
  - {use: bank-long, at: [552, 465], scale: 1.15, colour: honey, into: honey, load: 0.7, turn: 0}
  - {use: bank-gable, at: [726, 458], scale: 1.05, colour: cream, into: cream, load: 0.66, turn: -1}
  - {use: bank-long, at: [784, 460], scale: 0.95, colour: cream, into: honey, load: 0.5, turn: -2}
  - {use: bank-gable, at: [984, 466], colour: cream, into: cream, load: 0.63, turn: -1}
  - {wash: M 368 455 Q 480 452 590 456 V 468 H 368 Z M 706 451 L 810 453 V 462 H 706 Z, reserve: 0, ink: 0, wet: 0, edge: 1, colour: ochre, into: sienna, load: 0.45, rough: 1.5}
  - {stroke: [534, 306, 536, 196], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
  - {stroke: [777, 288, 779, 228], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
  - {stroke: [846, 322, 848, 242], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
  - {stroke: [506, 360, 508, 294], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
  - {stroke: [930, 370, 932, 300], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
  - {stroke: [428, 376, 430, 266], width: 7, pencil: 0, colour: white, into: cobalt, load: 0.36, belly: 0.9, tip: 1.3, reserve: 0.8, wet: 0.6, edge: 0, bend: 0.05, rough: 3}
life:
  - seconds: 9
    count: 2
    at: [668, phase(388 332)]
    scale: phase(0.6 1.4)
    opacity: phase(0 0.7 0.5 0)
    draw:
      - {oval: [0, 0, 4, 11], ink: 0, colour: white, load: 0.1, wet: 0.7, reserve: 0.8, pencil: 0}
  - seconds: 11
    count: 2
    at: [758, phase(358 302)]
    scale: phase(0.6 1.4)
    opacity: phase(0 0.7 0.5 0)
    draw:
      - {oval: [0, 0, 4, 11], ink: 0, colour: white, load: 0.1, wet: 0.7, reserve: 0.8, pencil: 0}
  - seconds: 10
    count: 2
    at: [507, phase(400 344)]
    scale: phase(0.6 1.4)
    opacity: phase(0 0.7 0.5 0)
    draw:
      - {oval: [0, 0, 4, 11], ink: 0, colour: white, load: 0.1, wet: 0.7, reserve: 0.8, pencil: 0}
