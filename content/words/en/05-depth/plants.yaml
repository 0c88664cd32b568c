species:
  parsnip:
    name: Parsnip
    latin: Pastinaca sativa
    habit: Worth more the deeper its plot is dug, and in loam. It tells how many finds touch its plot.
    note: >-
      A long pale root under a tuft of coarse leaves. It is sown in spring and does nothing that you can see for most of a year. Frost turns it sweet. This one comes up with the print of whatever it lay against, and goes quietly to whoever it belongs to.
    passing:
      - It comes up all in one piece.
      - It is longer than you thought.
      - You knock the earth off and write it down.
      - It has grown round something, and let go.
      - It smells of a cold kitchen with the oven just lit.
      - You wash it in the trough.
      - It leaves a neat hole.
      - Somebody will be glad of that.
      - There is frost in the crown.
      - You lay it with the others.
      - It has a fork in it, where it met a stone.
      - Signed for.

  comfrey:
    name: Comfrey
    latin: Symphytum officinale
    habit: Likes chalk, and brings its soil up to the plots at its sides. It tells how many finds are in its row and column.
    note: >-
      A rough, broad plant with curled sprays of dull purple bells. Its roots go down ten feet and fetch up what other plants cannot reach. It was laid on broken bones. The leaves of this one are very old when they open, and have been handled by a great many people.
    passing:
      - The root is black outside and white within.
      - It has been here before.
      - The leaf is as rough as a hand.
      - It brings up a little chalk.
      - It smells of cellars.
      - You cannot get all of it. Nobody ever has.
      - Your wrist feels better.
      - There is a shell in the roots, from when this was sea.
      - It will come again from the smallest piece.
      - Someone else has knelt here.
      - It takes its time.
      - You put a leaf in your boot.

  bryony:
    name: Bryony
    latin: Bryonia dioica
    habit: Wants clay, and no other bryony in its row or column. It tells how many steps it is to the nearest find.
    note: >-
      A hedge climber that dies back in winter and leaves its red berries hanging on dry strings. The tendrils coil one way and then the other. The root is as big as a child and is poisonous. This one does not close or droop at any hour of the night.
    passing:
      - It is awake.
      - The tendril has gone round and round the same place.
      - You wear gloves.
      - It is heavier than it should be.
      - The berries are the only colour.
      - It has hold of nothing, very tightly.
      - There is ink on the leaves.
      - You count to sixty.
      - It is cold right through.
      - You unwind it a turn at a time.
      - It lets go.
      - You sit down for a minute.

compost:
  - The top inch comes off like a lid.
  - It is warmer underneath.
  - You break it up with the back of the spade.
  - The robin gets there first.
  - Your breath hangs over the hole.
  - A flint, and a spark.
  - The worms have gone down deep.
  - You tread it firm.
