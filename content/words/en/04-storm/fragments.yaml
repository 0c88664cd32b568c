# The night of the flood, counted on Odile's stairs.

season4.storm.sandbags:
  title: The doorstep
  tags: [warm, flood, odile, abel, flour, bakery]
  caption: The sandbags
  body: |
    Six o’clock, and Abel comes up the lane without his cap, not running, banging on shutters. Twenty minutes, he says. There is no sand. There has never been any sand, it’s a mud river. Odile says take the flour, take it, not those, leave those stacked, the others, and we get thirty sacks across the lane with the water already feeling round our ankles for a way in.

    It holds. We cheer.

    Then it begins to rise.

season4.storm.bedroom:
  title: Third stair
  tags: [warm, flood, odile, bedroom, town]
  caption: Odile’s bedroom
  body: |
    The bakery has the only upstairs in the lane with a stove, so up we go, fifty-three of us, with what we snatched. The cooper has brought a door. Mr Oakes has brought a cup that he won and left his teeth. Infants in the bed, crossways, eleven to a layer. Curate in the wardrobe. Nobody has ever seen Odile’s bedroom and it is pink, it is pink all over, it has frills, and she stands in the doorway with the poker daring us.

season4.storm.trough:
  title: Sixth stair
  tags: [warm, flood, cat, alderman, crake, count]
  caption: Alderman, afloat
  body: |
    There goes the shop. We hear the trays lift off, one after another, and the till ring under water. Out through the fanlight comes the dough trough with Alderman in it, sitting up, facing front, and he is carried twice round the pump like a mayor.

    Everyone is laughing, and Miss Crake says be quiet. She is counting. She does it again with her finger.

    “Fifty-two,” she says. “Mrs Sykes, whom have you got under that shawl?”

    It is a bolster.

season4.storm.hut:
  title: Eighth stair
  tags: [warm, flood, wilfred, abel, hut, skiff]
  caption: The hut, with its doors open
  body: |
    Dorrie Oakes has sworn not to tell and it takes four seconds. He went back for the boat. The blue one, on the trestles, that has never been wet. He said somebody ought to.

    Lamp to the window. Other window. There’s the hut, up to its eaves, and the doors working in and out like gills, and Abel has one leg over the sill and three men on the other. Then the river puts its shoulder in, and the doors open wide, and she launches herself.

season4.storm.skiff:
  title: Tenth stair
  tags: [warm, flood, wilfred, skiff, abel, oars]
  caption: The skiff
  body: |
    He’s in her. He’s sitting up. She goes under a wave the size of a haystack and Mrs Sykes makes a noise like a hinge, and up she bobs, streaming, and goes under another, and up.

    “She can’t be sunk,” says Abel. “I tried. She can’t be sunk.” He is saying it to the curtain.

    Two oars come out, one at a time. The seat is exactly the right distance from them.

    “Let the river do the work!” roars Abel. “Mind your thumbs!”

season4.storm.thatch:
  title: Twelfth stair
  tags: [warm, flood, wilfred, tapp, goat, thatch]
  caption: Mrs Tapp’s roof
  body: |
    He’s coming, he’s got her head round, he’s nearly, no. He’s stopped. He is looking at something. He is going the other way, the wicked, wicked boy.

    Miss Crake counted who came. Nobody has counted Mrs Tapp, who is on her ridge in a bee veil with the goat.

    He gets alongside at the third try. We see her hand down the goat. We see her go back along the thatch, and fifty-two people scream, and she returns with the slippers.

season4.storm.first-light:
  title: Going down
  tags: [warm, flood, morning, skiff, name, potato]
  caption: First light
  body: |
    Twelfth stair. Eleventh. A grey crack opens over the far bank and we all look dreadful.

    Abel says she can’t go out again without a name. He has the brush and can’t start. So Miss Crake goes into her handbag and comes out with half a potato, and Wilfred leans over the sill and does the bow, in purple. MAT.

    They row off to see about breakfast. Going past the wardrobe mirror, which is hanging in the pear tree opposite, it comes out right.

# The twentieth of February, by the clock. Each witness has left a lamp in a window.

season4.storm.tapp-window:
  title: Twenty-five to nine
  tags: [contemplative, statement, tapp, tam, penny, frost]
  caption: The window with the honey jar
  body: |
    Mrs Tapp. He came by backwards, looking at the ground. It was that bright, every twig had fur on. He asked had I ever dropped a penny, and whereabouts. I said I had lost a florin in the old king’s time, and he said no, a penny would do.

    I gave him the crust with honey on. He had a dewdrop on his nose and he got it with his tongue, and I said Tam, and he said, “It’s only the same as was in me.”

season4.storm.wilfred-window:
  title: Quarter to eleven
  tags: [contemplative, statement, wilfred, tam, slide, playtime]
  caption: The window with the green light
  body: |
    Wilfred Sykes. We had a slide going from the coal hole to the gate. He did it on one leg and then crouching and then he did it as the Bishop. He had something flat up his jersey that crackled, so he wouldn’t do it on his front.

    He tried to sell me his tooth but I only had a halfpenny. He said never mind, he would think of something. Then we did it together holding on, and got further than anyone. The mark was there till March.

season4.storm.sexton-window:
  title: Half past twelve
  tags: [contemplative, statement, sexton, tam, soldier, dinner]
  caption: The window with the soldier
  body: |
    The sexton. He looked in at dinner time to see was his soldier done. I said the glue wouldn’t take in that cold, come Saturday. He had a warm at my brazier, front and then back.

    I’d nobody to dig for, the ground being iron, so we had a potato each out of the ashes. He asked who would do mine when the time came, and I said I hadn’t thought. He said he would, if I didn’t mind it not being straight.

season4.storm.crake-window:
  title: Twenty past three
  tags: [contemplative, statement, crake, tam, school, kept-in]
  caption: The window with the globe
  body: |
    Miss Crake. He had earned half an hour’s keeping-in, for being the Bishop. He stayed in his place when the others went, and did not argue, which was unlike him. He only looked at the clock and then at me.

    The sun was coming in low, through his ears.

    I had never let a child off in my life. I said, “Oh, go along.” He said, “Really?” and at the door he came all the way back and shook my hand.

season4.storm.odile-window:
  title: Twenty-five past three
  tags: [contemplative, statement, odile, tam, penny, buns, arden]
  caption: The window with the buns
  body: |
    Odile. Bang goes the sign, and there he is, leaning on the cat. Had I got a job worth a penny, only it had to be paid first. I said that’s not how work is done. He said he knew, he was sorry, it was a rush.

    Well, there was Mrs Arden’s thirteen, and the ferry frozen in a week. I picked him out a new one, a shiny one. He huffed on it and rubbed it on his front. He left his own bun for when he got back.

season4.storm.pell-window:
  title: Twenty-eight minutes past
  tags: [contemplative, statement, pell, tam, mittens, basket]
  caption: The window with the stockings
  body: |
    The younger Miss Pell. I was getting in a nightdress that had frozen, and we were going up the path together like a couple. He came round the corner by the pillar box with the basket. He was making a face, as if he had tasted something nasty, and I have never seen anybody so pleased with himself.

    I said, where are your mittens? He said, “Oh!” and looked back, and then he said he’d get them after.

    He bowed to the nightdress.

season4.storm.abel-window:
  title: Half past three
  tags: [contemplative, statement, abel, tam, ice, draughts]
  caption: The window with two mugs
  body: |
    Abel. Wind north-east, light. Had been over on foot twice myself, and the coal had been over, with a horse. He gave the goat a currant. Put his head in at the hut and looked at the board, and said he knew what he was going to do and I wouldn’t like it.

    Asked would it hold. Said it would, if he kept to the rope.

    Watched him over. He kept to the rope the whole way. Did the hand over hand, though there was no need.

season4.storm.gedge-window:
  title: Twelve minutes to four
  tags: [contemplative, statement, gedge, tam, snow, tower]
  caption: The light in the belfry
  body: |
    Mr Gedge. I was up top, seeing to the clock. It had just come on to snow, big slow ones, and all the lamps were lit down the lane. And I saw him start back from the far side, a little dot, with the empty basket over his head. He was going like the wind. He’d run a bit and slide a bit. I never saw anyone get so much out of it.

    I said, look at that, Maud. Then I turned round for my oil can.

# The inquest, held in the small hours by people who cannot leave the room.

season4.storm.street-lamp:
  title: The court sits
  tags: [heavy, inquest, doctor, lamp, flood]
  caption: The street lamp
  body: |
    “Since nobody can sleep,” said the doctor, “and nobody can leave. I am still coroner. I opened an inquest twenty months ago and adjourned it for ten minutes.”

    “Not now.”

    “When?”

    “There are children present.”

    “They’re asleep.”

    “We’re not.”

    “We have until that street lamp goes under. I need only establish who, if anyone, was to blame. Would any person who feels that they may have been in some degree, oh, good Lord. One at a time. Put your hands down.”

season4.storm.trays:
  title: The baker is called
  tags: [heavy, inquest, odile, buns, trays]
  caption: The bread trays
  body: |
    “I sent him. That’s all, you can write it down and we’ll go to sleep.”

    “You weren’t to know, Odile.”

    “Don’t you dare.”

    “Anyone would have—”

    “Anyone didn’t. I could have given him the penny. I’d a drawer full. I thought, it’ll do him good to earn it. For buns! She’d have lived without buns!”

    “Nobody blames you.”

    “No, and I’ve had about enough of it. It’s mine. I’ve been up with it every night, and I’ll not have it handed round.”

season4.storm.gauge:
  title: The ferryman objects
  tags: [heavy, inquest, abel, odile, ice, rope]
  caption: The depth post
  body: |
    “With respect to the baker, she’s talking rubbish. She doesn’t know ice. He asked the man who does.”

    “You said keep to the rope.”

    “Said it would hold. Put the rope in after. A boy hears the first half.”

    “It did hold, Abel. It held a horse.”

    “Knew about the spring under the withies. Forty years I’ve known. Would have taken four words.”

    “You great selfish lump, you were only asked because I’d sent him!”

    “Madam, you are in my water.”

season4.storm.stool:
  title: The Mistress corrects them
  tags: [heavy, inquest, crake, kept-in, arithmetic]
  caption: The dunce’s stool
  body: |
    “You are both wrong, and I am surprised at you. Half an hour from twenty past three is what? Anyone?”

    “Ten to four, Miss.”

    “At ten to four he should have been putting up his chair. It would have been snowing, and too dark for errands. I have worked it a great many ways.”

    “You were being kind.”

    “I was. I had wondered for twenty-nine years what it would be like. It was delightful. I hummed.”

    “Sit down, Margaret.”

    “I have not finished being to blame.”

season4.storm.barrels:
  title: From the floor
  tags: [heavy, inquest, cooper, oakes, wilfred, barrels]
  caption: The cooper’s barrels
  body: |
    “I saw him go by and thought, I’ll walk over with him. And then I thought, no.”

    “That’s nothing. I had a penny in my hand.”

    “I soled those boots. I said they’d go like anything.”

    “If he’d had his ball he would have been in my cabbages.”

    “Mr Oakes, that was August.”

    “I claim it nevertheless.”

    “I had a halfpenny. If I’d not had the sherbet I would have had—”

    “No,” said everybody.

    “But—”

    “No, Wilfred. You can’t have any. It’s for grown-ups.”

season4.storm.till:
  title: The penny
  tags: [heavy, inquest, penny, doctor, till]
  caption: The till drawer
  body: |
    “What did he want it for?”

    “Sweets.”

    “He never came in.”

    “Caps. String.”

    “Not from me.”

    “It wasn’t on him. I have the list. One tooth, one currant, a bit of chalk.”

    “Then he spent it. Between my counter and the jetty, in five minutes.”

    “There’s no shop between you and the jetty. Nothing a boy would call a shop.”

    “Paid first, he said. It was a rush.”

    “Does anybody know?”

    “Somebody must.”

    “Was that the door?”

    “It’s the water.”

season4.storm.hill-light:
  title: Witnesses not present
  tags: [heavy, inquest, post, gardener, lantern, hill]
  caption: The light on the hill
  body: |
    “Call the post.”

    “She’s out. She went by on the wash-house roofs an hour ago, with the bag on her head.”

    “I wrote to her twice.”

    “She’ll have lost those.”

    “Then call the mother.”

    Nobody did.

    “Is she, does anyone know if she is still, how much she—”

    “There’s a lantern on the wall up there. It’s been there all night. She’s moved it twice, to where we could see it better.”

    “Does she know why?”

    “Put, no statement,” said the doctor. “Put it for both.”

# Discoveries: the man from Head Office wires home.

season4.storm.man-in-tree:
  title: Arrived
  tags: [discovery, pym, telegram, head-office, poplar]
  caption: The man from Head Office
  body: |
    PYM TO HEAD OFFICE. HAVE FOUND WITHY FERRY. WAS WASHED INTO IT.

    HEAD OFFICE TO PYM. YOU WERE SENT IN MAY. CONFIRM TOWN STILL THERE.

    PYM TO HEAD OFFICE. TOP HALF CONFIRMED.

    HEAD OFFICE TO PYM. STATE YOUR ADDRESS FOR EXPENSES.

    PYM TO HEAD OFFICE. THIRD POPLAR FROM LEFT. AM TAPPING THIS ON THE WIRE WITH MY KEYS. SHALL WANT NEW UMBRELLA. OLD ONE LAST SEEN GAINING HEIGHT.

season4.storm.washing:
  title: Intercepted
  tags: [discovery, pym, telegram, pell, washing, gale]
  caption: The Miss Pells’ washing
  body: |
    PYM TO HEAD OFFICE. TWO ELDERLY WOMEN SIGNALLING WITH UNDERCLOTHES. SUSPECT RIVAL POSTAL SERVICE.

    HEAD OFFICE TO PYM. OBTAIN CODE.

    PYM TO HEAD OFFICE. GALE HAS TAKEN LINE AND IS SENDING EVERYTHING AT ONCE. LOCAL OPINION IS THAT IT SAYS I HAVE ALWAYS LOVED YOU AND THE RENT IS DUE. BOTH WOMEN VERY RED. ONE HAS SAID WELL REALLY. AM TOLD THIS IS FIRST REMARK IN THIRTEEN YEARS.

season4.storm.pillar-box:
  title: Collections
  tags: [discovery, pym, telegram, post, pillar, box, lura]
  caption: The top of the pillar box
  body: |
    PYM TO HEAD OFFICE. PILLAR BOX SUBMERGED TO SLOT. PRESUME COLLECTIONS SUSPENDED.

    PYM TO HEAD OFFICE. CORRECTION. GIRL IN RED HAS JUST GONE DOWN WITH KEY IN TEETH.

    PYM TO HEAD OFFICE. STILL DOWN.

    PYM TO HEAD OFFICE. UP. FOUR LETTERS AND A PERCH. ASKED HER WHY NOT LEAVE IT FOR ONCE. SHE SAYS THERE MIGHT BE SOMETHING IN IT THAT SOMEBODY WENT TO TROUBLE OVER. WHAT DO WE PAY HER.

    HEAD OFFICE TO PYM. NO RECORD OF PAYING HER.

season4.storm.marrow:
  title: Shipping
  tags: [discovery, pym, telegram, oakes, marrow]
  caption: Mr Oakes’s marrow
  body: |
    PYM TO HEAD OFFICE. LARGE GREEN VESSEL PASSING UNDER PARASOL. NO LIGHTS.

    HEAD OFFICE TO PYM. IS IT CARRYING MAIL.

    PYM TO HEAD OFFICE. IS MARROW. OWNER AT UPSTAIRS WINDOW WITHOUT TEETH CALLING TO IT BY NAME. ASKS ME TO ESTIMATE LENGTH AS IT GOES BY AS HE WILL NEVER NOW BE ABLE TO PROVE IT. MAKE IT THREE FEET.

    PYM TO HEAD OFFICE. HAVE TOLD HIM FIVE.

season4.storm.geese:
  title: Local conditions
  tags: [discovery, pym, telegram, geese, high-street]
  caption: The geese in the High Street
  body: |
    HEAD OFFICE TO PYM. REPORT ATTITUDE OF INHABITANTS.

    PYM TO HEAD OFFICE. SIXTEEN GOING UP HIGH STREET IN LINE LOOKING IN AT BEDROOM WINDOWS. ATTITUDE IS THAT THEY ALWAYS KNEW IT WOULD COME TO THIS AND IT IS A GREAT IMPROVEMENT.

    HEAD OFFICE TO PYM. DO THEY REQUIRE ANYTHING.

    PYM TO HEAD OFFICE. THEY ARE ASKING FOR THE SEXTON.

season4.storm.piano:
  title: Music
  tags: [discovery, pym, telegram, piano, frog, school]
  caption: The school piano
  body: |
    PYM TO HEAD OFFICE. PIANO HAS LODGED AGAINST MY TREE. MARKED MAT.

    HEAD OFFICE TO PYM. CONFINE YOURSELF TO POSTAL MATTERS.

    PYM TO HEAD OFFICE. WAVES ARE PLAYING IT. MOSTLY LOW NOTES. FROG INSIDE DOES THE REST. HAVE NOT SAT AND LISTENED TO ANYTHING SINCE I WAS IN SHORT TROUSERS.

    HEAD OFFICE TO PYM. THIS COST ONE AND NINE.

    PYM TO HEAD OFFICE. SH.

season4.storm.heron:
  title: A colleague
  tags: [discovery, pym, telegram, heron, reeds]
  caption: The heron
  body: |
    PYM TO HEAD OFFICE. AM NOT ALONE. TALL GREY PARTY ON NEXT CHIMNEY WITH COLLAR UP. HAS NOT MOVED IN FOUR HOURS OR ANSWERED ANY ENQUIRY.

    HEAD OFFICE TO PYM. MAY BE ONE OF OURS.

    PYM TO HEAD OFFICE. HAS SWALLOWED EEL.

    HEAD OFFICE TO PYM. WAS EEL STAMPED. SEE HANDBOOK PAGES 40 TO 43.

season4.storm.moon:
  title: Final report
  tags: [discovery, pym, telegram, moon, resignation]
  caption: The moon
  body: |
    HEAD OFFICE TO PYM. MAP SHOWS BLANK. PROPOSE CLOSING BRANCH. ADVISE.

    PYM TO HEAD OFFICE. CLOUD HAS TORN AND MOON IS OUT. CAN SEE WHOLE PLACE TWICE. SOMEONE HAS SENT ME OVER A HOT BUN ON A CLOTHES PROP. THEY DO NOT KNOW WHO I AM.

    HEAD OFFICE TO PYM. IS THAT ADVICE.

    PYM TO HEAD OFFICE. YES. ALSO PLEASE FORWARD MY OTHER SUIT.
