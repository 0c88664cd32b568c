senders:
  the-cooper:
    name: The cooper
    lines:
      - Sorry to trouble you. You haven’t had a firkin through here? Answers to a tap.
      - Everything I ever made has turned out to float. You don’t know till you’re tested.
      - That rain barrel’s one of mine. Hello, old lad.
      - I can tell you the name of my street now. Would you like to hear it?
  miss-pells:
    name: The Miss Pells
    lines:
      - My sister thinks it will clear. I merely pass that on.
      - We came up separately. It happened to be at the same time.
      - What a lot of drying you could get done up here. One could say anything.
      - We have been speaking since Tuesday. It is not all that it’s made out to be.
  the-doctor:
    name: The doctor
    lines:
      - Four hundred and six. I used to recommend this hill, you know. Put out your tongue.
      - Half the town has a cold, and the other half has Odile’s cure for it. I am more worried about those.
      - That tree is going to lose its leaves. I am sorry. It is best to be frank.
      - Are you sleeping? No, nor am I. There are buns at four, if you are ever passing.

cards:
  for-a-brush:
    title: Sorry to trouble you
    body: |
      There is a foot of mud in the shop and my brushes have gone to sea. Two teasels would do it. And the wife would like a daisy, one that has been kept out of the weather beside something tall, as she says it would be nice if something had.
    hint: Sow the daisy between two teasels.
    thanks: |
      The teasels brought up the floor beautifully. It is red! We had no idea.

      I found myself while I was at it, in the bottom of a wet bucket. I had been thinking I was taller. The wife has sneezed at the daisy, and I came over quite happy.

  a-new-line:
    title: Our line
    body: |
      Our line having been carried away, we are unable to discuss replacing it. The elder of us believes that reeds may be plaited. The younger has written this card and is not responsible. Four, please, grown in one straight row, so that they are used to the idea.
    hint: Any row or column will do, from one edge of the bed to the other.
    thanks: |
      It is up, and bears a handkerchief. We find that we are both visible from the road, and have been for some days, in our curlers.

      It will not take the weight of anything sarcastic. We have had to say those things aloud, and they sound so silly.

  a-tonic:
    title: To be made up
    body: |
      Willowherb, three heads, each reared alone. It is the first thing to come up after any disaster and I want to know what it takes. The specimens must have had no support of any kind from their neighbours. I shall then be able to recommend that.
    hint: Nothing may grow on any of its four sides. Corners are the easiest to keep clear.
    thanks: |
      I opened the packet in the surgery, and it has seeded in the carpet, the skeleton and Mrs Budd.

      So far as I can discover it does not take anything. It lets go of a great deal of fluff and some of that lands. I cannot put this on a bottle.

  caulking:
    title: For stopping leaks
    body: |
      A cooper puts reed between his staves, and I have two dozen barrels back from the meadows all weeping. Four reeds in a row, out of rich ground for two of them. And a couple of teasels to go at the ends of the shelf, to keep the cat off.
    hint: Compost a grown plant in two plots of one row, then sow that row with reeds.
    thanks: |
      All tight but one, and that has a family of water rats in it, who came through the flood together and seem to think it was meant.

      I have cut them a door. The wife says I am soft. She has made them a curtain.

  screens:
    title: A screen
    body: |
      We are to share a bedroom until the ceiling is back, and require something down the middle. Three daisies, each of which has had something tall on two sides and knows how it feels. The tall things may come too. We will take three teasels.
    hint: A tall plant can stand between two daisies and count for both. Trees are tall too.
    thanks: |
      The screen is most effective. One can see straight through it, but it prickles.

      Last night one of us had a bad dream, and the other put a hand through without thinking, and has had to be bandaged. We are not saying which.

  convalescent:
    title: For a shoulder
    body: |
      My patient will not rest the arm. He keeps showing people. I want something he must hold in both hands and be embarrassed by. Three daisies that have had bees at them, and two willowherb that have been left to flower twice. As large as possible.
    hint: Rosemary, thyme and the crab-apple all send bees. Pin the card, and Tend leaves the willowherb to bloom again.
    thanks: |
      It has answered perfectly. He stood outside the bakery with it for two hours, unable to knock.

      In the end she came out and asked if those were for her, and he said that they were for his shoulder. I can do nothing more for him.

  wedding-barrel:
    title: The harvest supper
    body: |
      We are having it late, in my yard, with whatever washed up. I’d like one of each of your four for the top table, that have all had three different neighbours, the way we did that night. And two more daisies from between tall things, for the little girl.
    hint: The four middle plots have neighbours enough. Put teasels or trees where they flank the other two daisies.
    thanks: |
      Ninety sat down. We had pike, and somebody’s onions, and a cheese that was found in a tree.

      Nobody could settle until we had all moved down to one end and were sitting on each other. Then it went with a swing.

  whole-wash:
    title: The whole wash
    body: |
      We have something to say to the town, jointly, and it will take everything we possess. To dress the line we need four reeds from one row, two daisies from between tall things, and two willowherb that have stood beside a reed. Kindly do not guess.
    hint: Lay the reeds along one edge and the willowherb next to them. That leaves two rows for daisies and teasels.
    thanks: |
      It went up on Monday, fifteen yards of it, ending with Mother’s veil. People came from the upper town to read it.

      It says, “Thank you, we are quite comfortable.” We had forgotten how long it takes with no sarcasm to fill in.
