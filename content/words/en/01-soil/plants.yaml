species:
  rosemary:
    name: Rosemary
    latin: Salvia rosmarinus
    habit: Brings bees to any other kind of plant on its left or right.
    note: >-
      An evergreen shrub with narrow leaves and small blue flowers, fond of sun and poor soil. It should smell of resin. This one smells of bread, most strongly at about four in the morning, and on Fridays there are currants in it. The pale dust under the leaves is usual in the species. It is not usual to be able to thicken gravy with it.
    passing:
      - Warm underneath, like a loaf.
      - You have flour on your sleeve.
      - You knock on the stem. It sounds done.
      - A bee backs out, looking well fed.
      - This one has caught a little on top.
      - You count twelve sprigs and cut another.
      - It is suddenly a long time since breakfast.
      - Caraway, this time.
      - You tie the bunch with a knot you didn’t know you knew.
      - A sparrow comes down to see about crumbs.
      - Left in the basket under a cloth, it rises slightly.
      - The woody end smells of crust.
      - It could do with butter.
      - You catch yourself saving the best sprig.
      - Yesterday’s, by the smell, but it would toast.
      - Too hot to hold. You pass it from hand to hand.

  yarrow:
    name: Yarrow
    latin: Achillea millefolium
    habit: Shades the plot behind it, which suits some plants and not others.
    note: >-
      A plant of dry banks, with feathery leaves and flat white heads, once carried to stop bleeding. Here it leans downstream whatever the wind is doing. Each stem has a tidemark, which goes up after rain in the hills. The florets are easy to count and people find it hard not to. The second count is always one short of the first.
    passing:
      - The stem drips for longer than seems reasonable.
      - It smells of wet rope.
      - A ladybird rides across to the basket without paying.
      - The ground dips a little, like a deck.
      - River sand on the roots, this far up the hill.
      - You count the florets, then count them again.
      - In the basket, every stem swings round to point downstream.
      - The tidemark is up an inch. Rain somewhere.
      - Something has been at this one. Possibly a goat.
      - Tar on your thumb.
      - Wind south-west, light. You feel it should be written down.
      - It comes away with the creak of a rowlock.
      - A very small snail disembarks.
      - Flat enough on top to stand a mug on.
      - You find you have coiled the twine.
      - Duckweed again.

  winter-rose:
    name: Winter-rose
    latin: Helleborus niger
    habit: Does best in the shade behind a yarrow.
    note: >-
      A hellebore, and no relation to the rose. It flowers in the worst of the year and hangs its head, so that you must put a finger under its chin to see whether it is clean. Poisonous in every part. The five petals are cold at the tips, even at noon. Most people who pick one end up holding it between both hands and breathing on it.
    passing:
      - Cold at the tips. You rub them.
      - You lift its chin to have a look at it.
      - Frost on the scissors.
      - The root goes down further than you care to follow.
      - You carry this one inside your coat.
      - For a moment you can see your breath.
      - You wipe a smut off it with a licked thumb.
      - It has shot up since you last looked.
      - Heavier than it looks, like something asleep.
      - You tuck the soil back in.
      - Five petals. You check.
      - A little snow falls out of it.
      - It has been out all night with nothing on its head.
      - You had been humming. You stop to hear what.
      - Your knees have found two hollows that fit them.
      - It won’t look at you. It has been up to something.

compost:
  - The worms take delivery.
  - In it goes, roots and all.
  - You turn it under and pat the place flat.
  - The ground takes it without being asked twice.
  - A robin inspects the work and finds a use for it.
  - You say sorry, in case.
  - The spade knows the way.
  - Up comes another bit of blue plate.
  - A woodlouse moves house.
  - It smells of rain and the bottom of the teapot.
