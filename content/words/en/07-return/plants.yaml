species:
  winter-aconite:
    name: Winter aconite
    latin: Eranthis hyemalis
    habit: Warm. Best early in the round.
    note: >-
      A yellow cup on a green ruff, three inches high, and the first thing out. It comes through the ground bent double, shoulders first, and then straightens up and looks about. Mine all face the gate, and have their shoes on.
    passing:
      - It is ready before I am.
      - It has opened as far as it will go.
      - It wants to know who lives there.
      - It smells of other people’s kitchens.
      - There is a drop of thaw in the cup.
      - It goes into the pot without a fuss.
      - It has had its collar turned down for it.
      - That one is for number thirty.
      - It is just a little further.
      - The sun has got round to it.
      - It says good morning to everything.
      - We have time.

  sweet-violet:
    name: Sweet violet
    latin: Viola odorata
    habit: Contemplative. Best where the round turns a corner.
    note: >-
      It keeps low, under heart-shaped leaves, and stays in one place for years. The scent comes and goes, because it puts the nose to sleep, and then it is there again as if it had never stopped. Mine lean all one way, towards the town, and do not miss much.
    passing:
      - There it is again.
      - It has been trying to catch my eye.
      - It has kept.
      - It smells of cocoa and a warm cat.
      - I have to get right down to hear it.
      - It saw the whole thing.
      - It has not moved, and it has got everywhere.
      - It tells me to sit where I can see.
      - A very small bell.
      - It is in no hurry to come to the point.
      - It calls me dear.
      - It was under the leaves all winter.

  snowdrop:
    name: Snowdrop
    latin: Galanthus nivalis
    habit: Heavy. Best last in the round. Harvested, it spreads to a plot left empty beside it.
    note: >-
      It has a hard tip to its leaves, for getting through frozen ground, and carries the flower folded in a paper sheath until it is safely up. Then it hangs its head. There is a green mark inside, like a postmark, that you only see if you lift its chin.
    passing:
      - It has come up through all that.
      - I lift its chin.
      - It is not as delicate as it looks.
      - It has been carrying that since the autumn.
      - It is better walking.
      - It starts further back than it needs to.
      - It smells faintly of honey, and wet wool.
      - It is white, and it is really there.
      - I let it finish.
      - There are two in this one.
      - It keeps its head down and goes on.
      - Delivered.

compost:
  - The spade goes in like a spoon.
  - It smells of next month.
  - The worms are back, and have been talking.
  - The robin has brought a wife.
  - I have the last piece of the blue plate. It is the two birds.
  - She holds the bucket. I take it from her, and give her the spade.
  - There is nothing down here but earth.
  - I leave it rough, for the rain.
