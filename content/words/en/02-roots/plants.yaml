species:
  foxglove:
    name: Foxglove
    latin: Digitalis purpurea
    habit: Shades the plot behind it, and gains far more from bees than other plants do.
    note: >-
      A tall biennial of banks and clearings, with purple flowers down one side of the stem, all facing the front. They are arranged by size, with the little ones at the top. The spots inside are usually said to guide bees. Here they are blue-black and come off on the fingers. Poisonous, and has told you so once already.
    passing:
      - You find that you are standing up straighter.
      - A puff of chalk comes off it.
      - There is a bee at the back, not attending.
      - Ink on your middle finger.
      - It smells of wet coats on a stove.
      - The whole row stops rustling as you turn round.
      - One flower has its hand up.
      - Somebody has stuck something under this leaf.
      - You show it both sides of your hands.
      - The bees come out all at once, shouting.
      - Seven eights are fifty-six. It just comes to you.
      - The stem is ruled, with a margin.
      - They go into the basket in twos.
      - A caterpillar is kept behind.
      - Pencil shavings round the root.
      - A good effort.

  honesty:
    name: Honesty
    latin: Lunaria annua
    habit: Gains far more than other plants from each different kind next to it.
    note: >-
      A cabbage, strictly, with purple flowers and then flat round pods that rub down to silver. You can see the seeds through them, which accounts for the name. The pods of this one are all the size of a fourpenny bit. Flicked with a nail, they give a note a little under E, and go on giving it for longer than you had meant to stay.
    passing:
      - It hums in the basket.
      - You cut it, and hear it a moment later.
      - Fourpence, near enough.
      - You can see your thumb through it.
      - The stem pulls back, and lifts your heels a little.
      - It smells of cold stone and hassocks.
      - A jackdaw has had the shiniest.
      - You wait for it to finish before you speak.
      - Every seed accounted for.
      - You feel that one in your back teeth.
      - A moth leaves with its feet over its ears.
      - You spit on your hands first.
      - Candle grease on the lower leaves.
      - A shade flat. It is the damp.
      - You admit to the spade that it was you who left it out.
      - Down in the lane, someone takes off his hat and wonders why.

  thyme:
    name: Thyme
    latin: Thymus polytrichus
    habit: Brings bees to other kinds on all four sides, and dislikes shade.
    cross_hint: One parent smells of bread and the other of wet rope. They have not had much to say to each other lately.
    note: >-
      Wild thyme, a mat of tiny leaves and mauve flowers, which does best where it is walked on. No botanist would allow it these parents. It smells of a sandwich eaten in a boat. The mat is always pressed flat in two places, about a yard apart, and springs up slowly as you come near, as though two people had just got to their feet.
    passing:
      - Still warm where someone sat.
      - Crumbs in it, and a little bilge.
      - You kneel on some, and it forgives you at once.
      - It has crept an inch towards the gate.
      - It smells of tea out of a can.
      - Flour on one side, tar on the other.
      - The bees are lying down in it.
      - There is less of it than you thought. There always is.
      - It comes up in one piece, like a doormat.
      - You pick a bootlace out of it.
      - It has rooted wherever it stopped for breath.
      - You stay down a little longer than the job needs.

  harebell:
    name: Harebell
    latin: Campanula rotundifolia
    habit: Counts as three kinds of company for its neighbours, and gains nothing from rich soil.
    cross_hint: One parent stands up tall and expects quiet. The other hangs its head, and has cold hands.
    note: >-
      A thin blue bell on a stalk like fuse wire, found on poor ground and tougher than it looks. The round leaves that it is named for have gone by the time it flowers, so you must take them on trust. It shakes when there is no wind. At twenty past three every flower turns to the gate, and at about four they turn back.
    passing:
      - It nods, though you had not asked it anything.
      - No clapper. You look twice.
      - Blue as a washed-out ink stain.
      - It weighs about as much as a note from home.
      - A strand of red wool is caught round the stalk.
      - It has been waiting by the gate side of the plot.
      - Chalk on its knees.
      - You hold it still, and feel it going on inside.
      - It has outgrown its leaves.
      - The stalk bends right over and comes up again.
      - You straighten its collar.
      - The others look lost without it.

  forget-me-not:
    name: Forget-me-not
    latin: Myosotis sylvatica
    habit: Loves shade, and gains far more from rich soil than other plants do.
    cross_hint: One parent has its pockets full of silver, and the other was here before you. Think of paying for a loaf.
    note: >-
      Small, blue and yellow-eyed, on a stalk that uncurls as it flowers. It comes up wherever the ground has been dug and filled in again. The seeds are carried on stockings and trouser legs, so it is found all the way down the hill and at nearly every door. Nobody in the town can think what it is called.
    passing:
      - It has stuck to your sleeve.
      - The name is on the tip of your tongue.
      - You pull one and find three behind it.
      - The stalk has tied a knot in itself.
      - There was something you came out here to do.
      - It rings faintly, and smells of toast.
      - Pink in the bud, and then it thinks better of it.
      - A yellow eye follows you to the basket.
      - You will be finding these in your stockings for a week.
      - Its roots have hold of a button.
      - It has seeded in your footprints.
      - You put it somewhere safe.

compost:
  - The roots come up holding hands with next door’s.
  - The spade rings on something. You dig a bit to the left.
  - Up comes a marble. You put it back.
  - It is warm a spit down.
  - You fill in the hole, and feel that you have left something unsaid.
  - A white root goes off under the wall, towards the town.
  - The robin has brought a friend.
  - A worm is halfway through something, and you wait.
  - More blue plate. You have nearly the whole bridge now.
  - The hole fills with water, very slowly, from below.
