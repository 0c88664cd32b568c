gumboots:
  name: The gumboots
  note: >-
    Kept upside down on two sticks, because of what was once found in one. There is a third stick and a fourth, much shorter.
  done: Left one dry. Right one, a chestnut.

rain-gauge:
  name: The rain gauge
  note: >-
    A copper funnel and a glass. The notebook has a reading for every day of twenty years, and one of nine inches, in a dry August, marked “I know who.”
  done: It is full, and so is the jug that you fetch to empty it into.

windbreak:
  name: The wattle screen
  note: >-
    A wall makes the wind angry, says the notebook, and it comes down harder on the other side. What you want is something full of holes, that lets it feel it has been listened to.
  bends: The lee of a tall plant reaches three plots.
  done: You stand behind it, and your ears come back.

log-pile:
  name: The log pile
  note: >-
    More firewood than one woman could burn, carried up four hundred and six steps by a man who did not stop for tea. It is stacked like a boat, and would probably float.
  done: A wren goes in at one end, and comes out at the other with a different opinion.

turning-table:
  name: The turning table
  note: >-
    The top of a cheese stand, on a bicycle hub, with a tin sail. You chalk your plan on it, and when the wind goes round, so does the plan. It has also been used for finding out how much a boy can stand.
  bends: When the wind veers, remembered layouts turn with it. Trees keep their places.
  done: It swings a quarter, and you find yourself walking round after it.

bonfire:
  name: The bonfire
  note: >-
    An old dustbin with holes in. Whichever side of it you stand, that is where the smoke was going. There is room in the ashes for three potatoes.
  done: It catches at the second match. You smell of October.

clothes-prop:
  name: The clothes line
  note: >-
    On a good day here a sheet is dry in ten minutes, and in the next parish in twenty. The pegs have faces drawn on them, and are mostly Miss Crake.
  done: A tea towel goes up, and points out the way to everything.

apple-rack:
  name: The apple rack
  note: >-
    Ten slatted drawers. Each apple is wrapped in newspaper and must not touch the next, so that if one goes bad it can do so in private.
  done: You unwrap one to see how it is, and read it for half an hour.
