brazier:
  name: The brazier
  note: >-
    A bucket with holes in, on three bricks. You light it on the place where you mean to dig tomorrow.
  done: You hold out your hands. They begin to hurt, which is the right thing.

pickaxe:
  name: The pick
  note: >-
    For when the spade only rings. Let it fall by its own weight, the notebook says, and do not be angry with it.
  bends: Each harvest counts twice towards the next spadeful.
  done: The first piece comes up like a paving stone.

straw-bales:
  name: The straw
  note: >-
    To go round whatever is tender. What is left over is for sitting on.
  done: It is warm on the side away from the wind.

potato-clamp:
  name: The clamp
  note: >-
    Roots, then straw, then earth, with a twist of straw at the top to let it breathe. Things keep in the ground a long time, if they can breathe.
  done: A thread of steam stands up from it.

windlass:
  name: The windlass
  note: >-
    Three poles, a pulley and a bucket. Past a certain depth you cannot throw it out yourself, and need somebody at the top.
  bends: Comfrey brings its soil up to its corners too.
  done: You give the rope a tug, and it is tugged back.

finds-table:
  name: The washing table
  note: >-
    A door on trestles, with a basin and an old toothbrush. Everything is laid on newspaper until it is dry enough to be itself.
  done: You change the water.

bird-table:
  name: The bird table
  note: >-
    Once you start you must go on, as they come to depend on it. It was not kept up last winter.
  done: They have come anyway.

storm-lamp:
  name: The lamp post
  note: >-
    A pole with a hook, so that one person can dig after dark without another having to stand there and hold the lamp.
  done: You hang it up. She comes and stands there all the same.
