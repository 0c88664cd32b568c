species:
  crab-apple:
    name: Crab-apple
    latin: Malus sylvestris
    habit: A tree. It sends bees to all four sides, and needs the sun most.
    note: >-
      The wild apple of old woods, low and crooked, with pink buds and small hard fruit that no amount of waiting will sweeten. Every orchard tree is grafted on something like it. This one has its branches exactly where a foot would want them, and the apples come with one bite already out.
    passing:
      - Your teeth go on edge just holding it.
      - One drops on you. It was aimed.
      - There is a password on this branch.
      - Somebody has been up here with jam on them.
      - You are dared to.
      - The bark is polished in two places, a knee apart.
      - It is carried unanimously.
      - A wasp comes out of one, backwards, disappointed.
      - You put a few in your pocket, for ammunition.
      - String, again.
      - The top of the tree is giggling.
      - You make the face.

  hazel:
    name: Hazel
    latin: Corylus avellana
    habit: A tree. It hardly minds one crown over it, and counts as two kinds of company.
    note: >-
      A many-stemmed tree of the underwood, with soft round leaves, catkins in February and nuts in frilled collars. Cut to the ground, it comes again straighter. The rods of this one grow ready trimmed into bows and swords, and one stout walking stick that is always a little way behind the others.
    passing:
      - Something squeaks, a long way off, and gives you time.
      - The nuts come quietly.
      - You have the feeling of being carefully not seen.
      - It smells of gun oil and peppermints.
      - A rod springs back and just misses you, on purpose.
      - One shell has a neat round hole, and a tenant’s name.
      - You count to fifty before you start.
      - Dog hairs, at about knee height.
      - The leaves are as soft as an ear.
      - It gives ground, in good order.
      - A squirrel takes your number.
      - You leave a few where they will be found.

  rowan:
    name: Rowan
    latin: Sorbus aucuparia
    habit: A tree. Its rings add more to its worth than any other’s.
    note: >-
      A slender grey tree with leaves like feathers and flat bunches of scarlet berries. It used to be planted by doors, to keep harm from the children of the house. The leaflets of this one are perforated down the edge and gummed on the back. There is a slot in the trunk, at the height of a girl of twelve.
    passing:
      - The berries are pillar-box red.
      - A leaf sticks to your tongue.
      - There is a note in the fork. It says NOTHING TODAY.
      - Two of the branches are not speaking.
      - You are asked to wait behind the line.
      - It has been weighed, and is a halfpenny over.
      - The taller stem has an arm round the short one’s neck.
      - A thrush has been through the second post.
      - Someone has drawn a king on this leaf.
      - It is marked Fragile, and then Not Very.
      - You sign for them.
      - Next collection, Sunday.

  honeysuckle:
    name: Honeysuckle
    latin: Lonicera periclymenum
    habit: Thrives under one crown. Full sun and deep shade do nothing for it.
    note: >-
      Woodbine, which climbs clockwise up anything at the edge of a wood, with its feet in the shade and its cream and crimson trumpets in the light. The scent is strongest at dusk, for moths. This one puts off closing for as long as it can, and when it is called it goes on for five more minutes.
    passing:
      - You nip the end off one. There is just enough to want another.
      - It has tied your bootlace to the stick.
      - It smells of being allowed to stay up.
      - A moth the size of a wren is waiting for you to finish.
      - It went the long way round, for fun.
      - One of the trumpets has been blown.
      - It is sticky, and so are you.
      - It has climbed higher than it was told.
      - You unwind it, and it gets dizzy.
      - Grass stains.
      - It wants you to watch this.
      - It is not tired.

  wood-sorrel:
    name: Wood-sorrel
    latin: Oxalis acetosella
    habit: Thrives where two crowns meet, and wilts in the sun.
    note: >-
      A small plant of the darkest part of the wood, with leaves like three green hearts and white flowers veined in lilac. The leaves fold down at night, before rain, and when touched. It tastes of lemon. This one also folds when a twig snaps, and stays so until whoever it is has counted to a hundred and gone past.
    passing:
      - It keeps perfectly still.
      - You find it by kneeling on it.
      - It is cool as a cellar down here.
      - The leaves shut, one after another, like a street.
      - A badger has been by, with its mind on other things.
      - You eat a leaf, and your ears move.
      - You find that you are walking on the sides of your feet.
      - A seed goes off like a very small gun.
      - One spot of sun has got in, and is looking for the way out.
      - Moss on both elbows.
      - It was here all the time.
      - You breathe on it.

compost:
  - The ground is as hard as a biscuit, and then suddenly cake.
  - You turn up a wooden sword, and put it back for the next war.
  - An ants’ nest moves house, carrying the children.
  - Last year’s leaves, gone to lace.
  - A root as thick as your wrist declines to be involved.
  - The robin is too hot to come and look.
  - Somebody has buried treasure here. It is a doorknob.
  - You stop halfway, and lean on the spade until the shade comes round.
