trug:
  name: The trug
  note: >-
    Willow boards on a chestnut frame. It holds a stone of beans, or one baby, and has been down the stream with a crew of snails.
  done: You put it over your arm, and at once find things to go in it.

leaf-mould:
  name: The leaf heap
  note: >-
    Four posts and some wire. You put in this year’s leaves and do nothing for two years, and it is the best thing that you will ever make. It has been jumped in, which does no harm.
  bends: Each harvest round a tree counts twice towards its next ring.
  done: It smells like the bottom of a wood. The trees lean over to look.

picking-ladder:
  name: The picking ladder
  note: >-
    Three legs, so that it stands firm on any ground, and narrow at the top, so that you cannot. The fourth rung is marked THIS FAR in the notebook’s ink. The ninth is marked HA.
  done: From the top you can see an apple that you cannot reach.

hammock:
  name: The hammock
  note: >-
    Made from a condemned eel net. Anyone who lies in it gets up with a pattern, so there has never been any use in saying that you were weeding.
  done: There is already a dent in it, with a postbag.

sawhorse:
  name: The sawhorse
  note: >-
    Thin a crown until a pigeon could fly through it, says the notebook, and stop while you still want to go on. The horse has a rope tail, and answers to Lightning.
  bends: A tree loses nothing by standing under one other crown.
  done: You take out one branch, and the whole garden gets a window.

fruit-cage:
  name: The fruit cage
  note: >-
    For keeping blackbirds and currants apart. There is one hole, which every blackbird in the valley can find from the outside.
  done: You let out the first blackbird. He says that he will be back after lunch.

tea-table:
  name: The tea table
  note: >-
    Iron, with a parasol, for having tea out of doors among the wasps. One leg is short, and has stood for years on a Child’s Book of Saints.
  done: You lay it without counting, and have to take some cups back in.

cider-press:
  name: The cider press
  note: >-
    It takes half a hundredweight of crab apples to make a pint, and nobody has ever wanted a second. It has also pressed flowers, trousers and a sixpence.
  done: One drop gathers at the spout. You feel it in your ears.
