senders:
  mr-dunnock:
    name: Mr Dunnock
    lines:
      - I have been here twenty minutes. You would have heard me, but I am in my slippers.
      - A good defensive wall. I see where it has been got over.
      - You have a vole at the north-east corner. I say nothing against him. I merely report it.
      - The dog would like to know if he may lie in your rhubarb. He has, in fact, begun.
  mrs-tapp:
    name: Mrs Tapp
    lines:
      - You haven’t seen about nine thousand bees? They’d be together.
      - I shan’t come in, dear, I did last time.
      - Mr Tapp always meant to plant a walnut. It would have been just about ready to sit under. I sit there anyway.
      - That’s a nice bit of shade. Is it spoken for?
  constable-budd:
    name: Constable Budd
    lines:
      - Nothing to be alarmed about. I am proceeding, and this is where I have got to.
      - Are these your trees, madam? Have they been here long? That will be all.
      - I was not humming. It is a thing the helmet does in a breeze.
      - No crime again this week. I have left the station door open, in case it should want to come in.

cards:
  light-cover:
    title: Light cover
    body: |
      Madam, I require two honeysuckle, grown under the edge of a tree, where a man could see without being seen. They are for my hat. I have not at present got a hat, and shall carry them where it would be. J. Dunnock, Keeper.
    hint: Put a honeysuckle on two sides of a tree. It has a crown once it has a ring, and harvests round it give it that.
    thanks: |
      The concealment is perfect. I stood in the ride for an hour and was visited by five moths and the district nurse, who said good afternoon, Mr Dunnock.

      It is the first I had heard of my being visible. I had put it down to fieldcraft.

  forwarding-address:
    title: To fetch them down
    body: |
      My bees have gone up a tree in the wood and will not be spoken to. I thought if I stood underneath with something they had already been at, it might remind them of home. Three honeysuckle, with bees, and a bough of your crab. E. Tapp (Mrs).
    hint: The crab-apple sends bees to all four of its sides.
    thanks: |
      They came down as far as the flowers and we had a talk. It seems it was the new gutter. They liked the drip.

      I have written to the landlord to have it put back as described. Meanwhile I go up in the afternoons with my knitting.

  dark-places:
    title: Acting on information
    body: |
      It is reported that a plant in this district shuts its leaves when approached, and frequents dark places. I should like two brought in. They must be taken on the premises, under two trees at once, or it will not stand up in court. P.C. Budd.
    hint: Stand two trees with one plot between them, or corner to corner, and sow where both crowns reach.
    thanks: |
      The suspects were cautioned, and folded up. I left them in the cell overnight, and in the morning they had opened out and looked so well on it that I have tried it myself.

      It is the coolest room in the town. No charges.

  new-members:
    title: Provisions
    body: |
      Dear Madam, I am starting a Society again and need things for the Ordeal. 1 crab apple, 1 hazel and 1 rowan, all from trees that have had the sun to themselves, so they are full strength. Do not tell anyone, it is secret. W. Sykes (Acting Chief).
    hint: No tree may be under another’s crown. Keep the three from touching, even at their corners.
    thanks: |
      Dorrie Oakes did the Ordeal in two minutes and asked if there were any more apples. I have had to let her in.

      She wanted to be Chief but I said that is taken, I am only minding it. She is Members.

  night-patrol:
    title: A night operation
    body: |
      The badgers are to be shown to the infants on Friday, and the route must be marked by something that can be smelt in the dark. Four honeysuckle from the edge of cover, no two adjoining. I have seen what happens when a column bunches.
    hint: Honeysuckles that touch only at their corners are apart. One tree has room for four.
    thanks: |
      Fourteen infants went out and fifteen came back, the last being a badger. It was returned under a flag of truce.

      They were not silent. I have been asked by one of them whether I can run, and said that I used to be thought rather slow.

  both-sides:
    title: His side and mine
    body: |
      It would have been our fortieth. Mr Tapp liked the curtains drawn and I like a bit of light, and we never settled it. Two wood-sorrel out of the pitch dark, and two honeysuckle from the half and half, with bees on. I shall put them in the one jug.
    hint: Two trees a plot apart make both kinds of shade. Let one of them be the crab-apple, for its bees.
    thanks: |
      I stood the jug on the sill with one curtain across. His lot shut up at six and mine went on all night, so it was just like old times.

      I had the last word, but I left a gap after it.

  identity-parade:
    title: An identity parade
    body: |
      Something has been climbing the station wall. I require six of similar build to stand in a line: four honeysuckle and two wood-sorrel, each of which has been seen in the company of three other sorts. The sorrel are to make up the numbers and need not worry.
    hint: A plot on the edge has only three sides, and each must have a different kind. Older species make good company.
    thanks: |
      The witness, being myself, picked out number three. On returning to the wall I found the offender still on it, and in flower.

      It has been bound over. I used raffia.

  peace-terms:
    title: The anniversary
    body: |
      I give a dinner each year for all ranks. The table is to represent the wood. I want all three trees, three sorrel from the deepest cover and two honeysuckle from the skirts of it, in mixed company. The trees must have stood in full sun. I shall be moving the cruet about.
    hint: Spread the trees so that none shades another, but their crowns still meet. They need to have spread to their corners. Each honeysuckle wants three kinds of neighbour.
    thanks: |
      Present: myself, the dog, and Mr Sykes for the other side. We fought the whole war through, and he corrected me on several points. I had not known that they could see me planting the raspberries.

      We drank to the enemy in ginger beer.
