# The register of what has been dug up along the wall, and taken back to its door.

season5.depth.stick:
  title: Number 1
  tags: [warm, register, doctor, stick]
  caption: The doctor’s stick
  body: |
    Flat stick, six inches, bitten. Depth, four inches. Washed and taken to the surgery by the post.

    The doctor received it standing up. He said that there is a gap on the left where the tooth was out, and that he had forgotten it was the left. He asked if there was anything to sign.

    It is in the jar with the others. He knows which.

season5.depth.ball:
  title: Number 9
  tags: [warm, register, oakes, ball, saturday]
  caption: The ball
  body: |
    Ball, red rubber, perished on one side. Depth, two inches. Taken to Mr Oakes on a Saturday.

    He did not ask us in. He stood and turned it over. Then he went through the house, and we heard the back door, and it came over the wall into the lane.

    The smallest Oakes picked it up and asked whose it was. He called out that it was nobody’s and she was to be careful of the cabbages.

season5.depth.drawing:
  title: Number 23
  tags: [warm, register, curate, drawing, sparrows]
  caption: The drawing of sparrows
  body: |
    Drawing, crayon, in a cocoa tin. Depth, one foot. It is of five birds coming down, and a large hand with six fingers.

    The curate looked at it in the porch. He said that he had told the child something that he did not know to be so. The post said that it was a good hand, though. He said yes, it was.

    He has put it up in the vestry, where he will have to see it.

season5.depth.shrew:
  title: Number 24
  tags: [warm, register, wilfred, shrew, matchbox]
  caption: The matchbox
  body: |
    Matchbox, containing the bones of a shrew, complete. Depth, five inches, dug with a spoon.

    Mrs Sykes came to the door and said that he was doing so well. She held on to the door. Then she called him.

    Wilfred counted the bones. He said that it belongs to the Society and he had no business burying it. His mother said that she had made him. He said, “I know, Mam. I had two eggs.”

season5.depth.hoop:
  title: Number 41
  tags: [warm, register, cooper, hoop]
  caption: The hoop
  body: |
    Hoop, iron, from a firkin. Depth, eighteen inches, very neatly, with the edges of the hole cut square. It took both of us to get it up.

    The cooper was sorry to have troubled us. He took the rust off with sand while we waited. Then he carried it to the top of his street and set it going, and we all stood and listened to it go down.

    It turned in at the bakery.

season5.depth.spoon:
  title: Number 111
  tags: [warm, register, tapp, spoon, honey]
  caption: The honey spoon
  body: |
    Spoon, wooden, with the bowl worn thin. Depth, hardly any. It had only been pushed in, like a label.

    Mrs Tapp said that it was the one he had to lick. She said that she had held out three months and had been proud of that, and it had been no use to anyone. She asked the post to forgive her.

    The post said that there was nothing to pay.

    We stayed to tea. She used it.

season5.depth.buoy:
  title: Number 2
  tags: [warm, register, abel, lifebuoy]
  caption: The old lifebuoy
  body: |
    Lifebuoy, cork, with its line. Depth, four feet. It must have taken him all night.

    We did not like to bring this one, and left it in the shed. He came up for it himself. He undid the line and laid it out along the path, and it went to the gate and a little way back. He had never measured it. It is twenty yards.

    “Wouldn’t have reached,” he said. “However I threw.”

    He coiled it up again, properly.

# What lies under that: the others who asked.

season5.depth.badge:
  title: At five feet
  tags: [contemplative, older, badge, war, pear]
  caption: The cap badge
  body: |
    A cap badge, in a sock.

    Thirty went from the town to that war, on one morning, and four came back. The woman who had the garden then had sent three. She asked in November. By spring the lane had gone, and the near end of the bridge that there used to be.

    Her sister came to keep house, and knew no better than to dig the bed. It took her six years. The pear tree is hers. They never did get the bridge back.

season5.depth.rocker:
  title: At seven feet
  tags: [contemplative, older, cradle, fever, pump]
  caption: The rocker
  body: |
    One rocker from a cradle, elm, worn flat in the middle by a foot.

    That was the year the water was bad. There are thirty more things at this level, all small. The parish book has seven blank pages, and then a different writing, which says: Sowed beans.

    The first that came back was a way of folding a shawl. They had it for a month before they knew what had gone in it.

    The pump was put up the next year, by subscription.

season5.depth.comb:
  title: At ten feet
  tags: [contemplative, older, founder, willow, comb]
  caption: The comb
  body: |
    A woman’s comb, horn, with five teeth left.

    The guidebook says that the founder stopped here because he could not get across. He had got across. It was she who had not. He walked up the nearest hill and asked, and came down with no idea why he was waiting by a river, and threw away his stick.

    He kept a boat there all his life, for anyone who needed it. Near the end he was heard to say a name, quite easily, while bailing.

season5.depth.mould:
  title: At thirteen feet
  tags: [contemplative, older, bell, maud, founder]
  caption: The bell mould
  body: |
    Pieces of a clay mould, burnt red. There are letters on the inside, backwards.

    A bell founder came through with his daughter, and went on without her. He asked. In the next town he found that he could not get a note out of anything, and in the next that he had no trade. He came back and dug with his hands until he had her again.

    Then he cast one more, here, in the hole, and put her name on it. She weighs twelve hundredweight.

season5.depth.beads:
  title: At seventeen feet
  tags: [contemplative, older, monk, wall, beads]
  caption: The beads
  body: |
    Wooden beads, and the footing of the wall.

    Some brothers had the hill then. They knew what the ground did, and thought it a sin, and built the wall to keep people off. It was twelve feet high, with no gate.

    The beads were inside it. They were the prior’s.

    Afterwards he had the wall taken down to where a person could lean on it, and a gate put in, and gave orders that there was always to be somebody there, growing something.

season5.depth.sandal:
  title: At twenty-two feet
  tags: [contemplative, older, soldier, sandal, rosemary]
  caption: The sandal
  body: |
    A sandal, nailed, for the left foot.

    He was a long way from home, and nobody had died. He only could not stop thinking of a certain yard, with a vine, and he had sixteen years still to serve. It seemed a sensible thing to ask.

    He had brought a slip of something in his pack, and had forgotten what for. He stuck it in the ground to be rid of it. It does not belong in this climate. It has been kept going from cuttings.

season5.depth.dog:
  title: At thirty feet
  tags: [contemplative, older, dog, bones]
  caption: The old dog
  body: |
    A dog, lying on its side, with its head on a flat stone. It was old, and one leg had been broken and had been looked after.

    There is a hole beside it, the right size for asking. It has been dug and left empty, and the rain has filled it with a finer soil.

    Somebody sat here for some time. There are the shells of a great many hazelnuts. Then they went down the hill as they were.

season5.depth.antler:
  title: At the bottom
  tags: [contemplative, older, antler, seed, chalk]
  caption: The antler pick
  body: |
    A pick made from an antler, with a thumbprint in the chalk on the handle. Under it there is only chalk.

    Nothing was buried here. The hole is an inch deep. There is another a foot away, and another, four one way and four the other.

    She had found that if you give the ground something, and cover it, and go away, it keeps it through the winter. And then it gives it back, bigger, when you are not expecting it.

# The pages that were cut from the notebook.

season5.depth.tin:
  title: The first night
  tags: [heavy, nights, notebook, tin, supper]
  caption: The tin of pages
  body: |
    20 February. Frost, then snow. Covered the broad beans.

    They have brought him up and he is on the table. The doctor has gone. People have left things on the step.

    His supper is in the oven between two plates. I have turned it down.

    I am writing this because it is what I do at this time. I do the weather and then I do the jobs. Tomorrow, see to the sacking on the fig.

season5.depth.boots:
  title: The second night
  tags: [heavy, nights, notebook, boots]
  caption: The small boots
  body: |
    21 February. Snow lying. Did not sleep.

    Stuffed his boots with paper and stood them a good way from the fire. If you dry them fast they crack. They will take about three days.

    There is a knot in the left lace that he has been getting round since Christmas. I told him and told him. I have had a go at it with a fork.

    It is out now. I wish I had left it.

season5.depth.clock:
  title: The third night
  tags: [heavy, nights, notebook, clock, calling]
  caption: The kitchen clock
  body: |
    22 February. Wind north-east. Did not sleep.

    I call at half past four. I have always called at half past four. But it was coming on to snow, and I thought, he has no hat. I looked at the clock as I went out and it was thirteen minutes to.

    The doctor says ten to.

    I have been down to look at his watch, to see whether our clock is right. I was hoping that it might be slow. It is right.

season5.depth.rung:
  title: The fourth night
  tags: [heavy, nights, notebook, ladder, calling]
  caption: The top rung
  body: |
    23 February. No change. Did not sleep.

    He never comes for the first. The first is only so he knows. Then I count sixty, and go up one more rung, and do the second, and he comes.

    I did not count sixty. My feet were cold. I counted about twenty, and went up, and I put an edge on it.

    He would have thought he was in trouble. He would have thought, I had better go the quick way.

    My feet were cold.

season5.depth.plate:
  title: The fifth night
  tags: [heavy, nights, notebook, funeral, plate]
  caption: The two plates
  body: |
    24 February. Bright. They had to light a fire on the ground before it could be dug.

    Everybody came. Each of them took my hand and began to say that it was their fault, and I let them. I stood there and let that poor man. Nobody has mentioned the calling. They must all have heard it. It carries to the ferry, that is what it is for.

    Took the supper out of the oven. Washed the plates.

    Did not sleep.

season5.depth.candle:
  title: The sixth night
  tags: [heavy, nights, notebook, candle, house]
  caption: The candle end
  body: |
    25 February. Did not notice.

    There is nowhere in the house to look. I have tried the larder, but he has been at the jam. I tried the ceiling and there is a mark from a ball.

    Somebody keeps bringing me tea. I find it by my foot, with a skin on. She stands there a bit and then she takes the old one away.

    I have thought of a word he used to say wrong. I cannot stop it. It goes round like a mouse.

season5.depth.needles:
  title: The seventh and eighth
  tags: [heavy, nights, notebook, mittens, needles]
  caption: The knitting needles
  body: |
    26th, I think, and 27th.

    The mittens have been left on the step. They are dry. They were never in the water. So his hands were bare, all that way, with the basket.

    I sewed that string on so well.

    My grandmother had this garden and she told me a thing about it, when I was old enough, and made me promise. I thought it was only a way of saying don’t dig by the wall.

    If I could have one hour.

# Discoveries: the eight finds, from the top layer down.

season5.depth.trowel:
  title: A trowel
  tags: [discovery, find, trowel, hand]
  caption: The worn trowel
  body: |
    It is under the first stone. The blade has been worn down on one side by someone who digs with a twist. The handle has a dip in it, for a thumb.

    You clean it on your apron and go on working with it. It is some time before you notice that you have not had to think where to put your thumb.

season5.depth.spectacles:
  title: Spectacles
  tags: [discovery, find, spectacles, seed]
  caption: The spectacles
  body: |
    Steel, mended at the hinge with button thread. They have been lost in the ordinary way, by being pushed up on someone’s head while she bent over.

    You put them on, to see how bad her eyes were.

    There is small print on the seed packets. There is a wren in the ivy, with an eyebrow. You had thought that it was all meant to be soft at the edges.

season5.depth.glove:
  title: A glove
  tags: [discovery, find, glove, scar]
  caption: The cut glove
  body: |
    Leather, right hand. It has been cut across the ball of the thumb, by glass or a slate, and there is a brown stain round the cut. It must have wanted two or three stitches.

    You take off your own glove and look.

    Three.

season5.depth.key:
  title: A door key
  tags: [discovery, find, key, house]
  caption: The door key
  body: |
    It is a large plain key on a loop of tape. You have been living in the shed and the kitchen, and have not tried the stairs.

    The door at the top is locked. You lift the key slightly as you turn it, because it sticks.

    There are two beds. One is by the window. They have both been made, with the corners done the way that you do corners.

    You lock it again and go down.

season5.depth.ink:
  title: Ink
  tags: [discovery, find, ink, notebook, hand]
  caption: The ink bottle
  body: |
    A stone bottle, corked, and half full. It is black ink, as black as the day that it was bought.

    You have been keeping the register in pencil. That night you do an entry in ink, on a spare page of the notebook, under one of hers. You blot it, and go to put the kettle on.

    When you come back you cannot find where she leaves off.

season5.depth.ring:
  title: A ring
  tags: [discovery, find, ring, husband]
  caption: The ring
  body: |
    Thin gold. It slipped off in a wet season, a long while before any of this, and she did not look for it very hard. He was a pleasant man who went to see about a job on a dredger. The rose on the arch is from the bunch.

    Nobody asked the ground to take him. He just wore off.

    It goes over your knuckle with a push, and sits in a place that has been kept for it.

season5.depth.label:
  title: A label
  tags: [discovery, find, label, name, hester]
  caption: The lead label
  body: |
    A plant label, lead, of the kind used for trees. It was the last thing she put in. She had felt it going, and scratched it quickly, with a nail, so as to have it somewhere.

    You rub the clay out of the letters. You expect Latin.

    HESTER.

    You say it over. It is like putting your foot on a stair in the dark, and the stair being there.

season5.depth.root:
  title: Where it starts
  tags: [discovery, find, root, wool]
  caption: The beginning of the root
  body: |
    The white root comes in under the wall as thick as your arm. You follow it down. It gets thinner as it goes, like a rope, then a bootlace, then a thread.

    At the very end it is not white. It is a bit of red wool, an inch long, that must have caught on a flint.

    You could pull it out with two fingers. There is no need. It has nothing left in it, and has begun to put up leaves.
