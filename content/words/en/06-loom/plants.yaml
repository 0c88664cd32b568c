species:
  dogwood:
    name: Dogwood
    latin: Cornus sanguinea
    habit: Warm. It gains most from the ties that cross its own.
    note: >-
      A dull enough bush all summer. When the leaves are off, the young stems turn out to have been blood red the whole time. The harder it was cut, the brighter they come. Mine is warm to hold, and will not keep still while I do its buttons.
    passing:
      - It is the colour of his ears.
      - The snow has melted round it.
      - It smells of the top of a head.
      - I had forgotten that.
      - It wriggles.
      - It wants to know if I have finished.
      - I laugh, and a bird goes off.
      - It has got something sticky on it.
      - There is more where that came from.
      - I hold it a bit longer than I need to.
      - It has grown since I looked.
      - It is pleased to be here.

  travellers-joy:
    name: Traveller’s-joy
    latin: Clematis vitalba
    habit: Heavy. It gains from the length of its tie.
    note: >-
      The wild clematis, which goes along every hedge beside every road, and is not noticed until winter, when it is covered in grey down. It holds on by its leaf stalks and asks for nothing. Mine is always a little to one side of where I am looking.
    passing:
      - It was there all the time.
      - It says that it doesn’t mind.
      - It has been holding the hedge up.
      - I follow it back, and it goes a long way.
      - It has gone cold, waiting.
      - It comes away too easily.
      - It is softer than it looks.
      - I should have seen to this before.
      - It has done its own tying in.
      - Some of it sticks to my sleeve, and I leave it.
      - It would sooner watch.
      - I say its name, for practice.

  osier:
    name: Osier
    latin: Salix viminalis
    habit: Each one in the bed gives withy to tie with. It cannot be tied itself.
    note: >-
      The basket willow, cut to a stump every winter and back to eight feet by the next, in straight yellow rods with silver catkins. The town is named after it. Any piece will root, either way up, and start being useful without saying anything.
    passing:
      - It bends, and says it was going that way.
      - It has left something on the step.
      - It makes out that it had one over.
      - The catkins are like a row of small cats.
      - It smells of the river, and I can stand it.
      - It goes round twice and tucks in.
      - It does not know why it did that.
      - There is an egg in it.
      - It is no trouble.
      - It whistles as it comes down.
      - One from every door.
      - It holds.

compost:
  - I have to find the bed first.
  - The snow goes in with it, and will do it good.
  - There is a green point down here already.
  - The robin has put on weight.
  - I dig with a twist. I always have.
  - It steams like a pudding.
  - A marble. I put it in my pocket this time.
  - I catch myself singing, and the wall is no higher than it was.
