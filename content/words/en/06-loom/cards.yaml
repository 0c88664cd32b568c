senders:
  mrs-sykes:
    name: Mrs Sykes
    lines:
      - I’m not good at this. I’ve brought an egg.
      - He’s been in trouble twice this week. I could sing.
      - I used to cross the road from you and I didn’t know why. I’m on this side now.
      - You do what you think at the time. That’s all I came to say. It’s a long way up for it.
  the-cobbler:
    name: The cobbler
    lines:
      - You go over on the left. I can tell from the path.
      - I hear you may be wanting outdoor shoes. I happen to have a pair over.
      - That’s good stitching, for sticks.
      - I did those squeaky ones, you know. Best work I ever did, and I couldn’t sign it.
  mr-pym:
    name: Mr Pym
    lines:
      - Good afternoon. Stop. I beg your pardon.
      - I did the round for a month, and have put on a stone.
      - Is it Tuesday? I only ask because of the bus.
      - I have had her back pay worked out. It came in a van.

cards:
  something-red:
    title: Something to go with it
    body: |
      I have to say something to my sister and I can’t go empty-handed. Two dogwood, for being cheerful, and a traveller’s-joy, for what it’s about. I don’t want them arranged. I’ll only be holding them in front of me. J. Sykes.
    hint: Any three plots will do. If you tie two of them, they will wait for each other.
    thanks: |
      I got as far as “About Mother’s teapot,” and she said, “Oh, Jean,” and that was it, after seven years.

      I saw us in her hall mirror. I’ve gone grey. She says I went grey ages ago but there was nothing to see it on.

  a-pair:
    title: A pair
    body: |
      I can’t abide an odd one. I’d like a dogwood and a traveller’s-joy that have stood exactly opposite, across the middle of the bed, like a left and a right. They needn’t be alike. No two feet are.
    hint: Turn the bed half round in your head. A corner’s match is the far corner.
    thanks: |
      A lovely pair. I’ve put them in the window in a boot each.

      A woman stopped to look, and I saw that she could see me, and I’d a mouthful of tacks. I smiled anyway. She has sent the doctor.

  for-tuesday:
    title: For the bus
    body: |
      REQUIRE FLOWERS TUESDAY. I am sorry. I should like something to hold at the bus stop, so that a person who has never seen me will know which I am. Three osiers, with the catkins, none of which has stood next to another. I shall be the only one there.
    hint: Osiers that touch only at their corners are apart.
    thanks: |
      She was not on it. She was on the next, having got off the first to be sick.

      She is quite small, and speaks in whole sentences. She said, “You are just as I imagined, only with more words.” I dropped the osiers.

  egg-basket:
    title: A basket
    body: |
      Now that I hand her the egg, it seems a bit bare. I thought I’d make something to put it in. Two osiers out of good rich ground, and two dogwood that have grown beside one, for a stripe. It’s only for the one egg.
    hint: Compost two grown plants, and sow the osiers there. Put a dogwood at the side of each.
    thanks: |
      It has come out big enough for a turkey. I kept thinking of more that I wanted to say.

      She took it and said, “Is it all for me?” and I said it was only an egg. She has been using it for the parcels.

  two-pairs:
    title: Two pairs
    body: |
      It’s for a wedding, though they’ve neither of them said when. One takes a wide fitting and one has never had anything but waders. Two dogwood and two traveller’s-joy, each across from its match, and with an osier to lean on.
    hint: Use the four corners, with an osier beside each. Or use the four middle plots, with the osiers outside.
    thanks: |
      I have done hers in pink. Nobody told me to, I was there that night.

      His are black, and I have put a bit of cork in the heel. He asked if they would hold. I said I’d stake my name on it.

  long-distance:
    title: Long distance
    body: |
      Miss Lomax has had to go back, to be Head Office. I should like to send her something that has come a long way round and not minded. Three traveller’s-joy, left to flower twice, and each with two other kinds for company.
    hint: Pin the card, and Tend leaves them to bloom again. Dogwood and osier will do for company.
    thanks: |
      They went second class and arrived as a bag of fluff. She opened it over the switchboard.

      She wires that it has got into everything and that half the county has been put through to the wrong people. Several have asked to stay connected.

  school-sheet:
    title: For a dry week
    body: |
      Wilfred has had seven dry nights, and I’m not to mention it. I would like to not mention it with something really big. Four dogwood, each across from something heavy, and two osiers that have had bees. It’s to go on the landing.
    hint: Each dogwood needs a heavy plant at its opposite plot. A rosemary between two osiers sends bees to both.
    thanks: |
      He came down and said, “What’s that for?” and I said, “Nothing.” He said, “Good.”

      He has moved it into his room. He says it is because it is in the way on the landing.

  outdoor-shoes:
    title: On account
    body: |
      There’s a pair of walking shoes here, size six, goes over on the left. I won’t take money. I’ll take a whole window: three dogwood and three traveller’s-joy, every one across from its match, and two osiers with three different sorts round them.
    hint: Run the dogwoods down the left side from the back, and the traveller’s-joy up the right from the front. The osiers go between, with two other kinds.
    thanks: |
      Paid in full. They are on your step, with paper in the toes.

      Wear them round the garden for a week first. Then a little way down, and back. They are made to do four hundred and six, but they needn’t do it all at once.
