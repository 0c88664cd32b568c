senders:
  odile:
    name: Odile
    lines:
      - I’m not stopping. I only came up to see how far it was, so I can tell people it’s too far.
      - You want to get some dinner inside you. No, I’ve eaten it, it was a long hill.
      - That rosemary smells of my second batch. I don’t say stolen. I say I’d like it known.
      - I’ve left the cat in charge. We shall lose the morning’s takings, but nobody will be given credit.
  abel:
    name: Abel
    lines:
      - First time I’ve seen the river from up here. It’s got a bend in it. That explains a good deal.
      - Good wall. Wouldn’t float.
      - Goat followed me as far as the steps. We are not together.
      - Wind’s backing. I don’t know what you do about that, with a garden. I’d tie it up.
  mr-oakes:
    name: Mr Oakes
    lines:
      - I happened to be passing. One does, with a stepladder.
      - Hm. Well. It’s one way of doing it.
      - I had a rosemary twice that size. You wouldn’t have seen it, it was the year it rained.
      - Don’t let me interrupt. I am only measuring your paths.

cards:
  for-the-counter:
    title: For the counter
    body: |
      I have a counter again and nothing on it but the cat. Two rosemary and a yarrow, please, all cut the same morning. I don’t want them coming in ones, like the curate’s sneezes. There is a jug.
    hint: Sow all three, and let the quick ones wait for the slow one. While the card is pinned, Tend leaves them standing.
    thanks: |
      Very nice. I stood them in the jug and went to wipe my hands, and there they were, hands, right up to the elbow. I’d been managing by guesswork since November.

      I seem to be a good deal wider than I was told.

  for-the-bow:
    title: For the bow
    body: |
      Wanted, two yarrow, for front of ferry. Must have had bees at them. Passenger remarked that boat smells of tar and goat, and I should like to be able to point to something. Bees are as a reference. I know nothing about flowers and they do.
    hint: Bees go out from a rosemary to its left and its right. One rosemary will do for both.
    thanks: |
      Yarrow received and made fast. One bee came with it. Nine over, nine back, and the bee all eighteen times. Have not charged her.

      Caught sight of a man in the water, looking up. Was reaching for the boathook when he did the same.

  for-comparison:
    title: Purely for comparison
    body: |
      Mr Oakes understands that you claim to raise the winter-rose in shade. He has forty years’ experience of its not being possible. He would be obliged by two specimens, so that he may see what you have mistaken for it.
    hint: A yarrow shades the plot just behind it, on the side nearer the wall.
    thanks: |
      Mr Oakes has examined the specimens under a glass, and again by daylight, for which he had to be out of doors and visible. They are winter-roses. He has always said that it could be done.

      His own are resting.

  twice-risen:
    title: Twice risen
    body: |
      That last rosemary was snatched. You can taste it. Anything worth having is left to come up, and then left to come up again while you go and do something else. Three, please, and keep your hands in your apron.
    hint: A ready plant blooms again if it is left for as long as it took to grow. Pin the card, and tend the rest.
    thanks: |
      That’s more like it. I put it in a loaf, and the ferryman bought the loaf, and came back in the afternoon and stood there. In the end he said, “That was bread.”

      I’ve had proposals with less in them.

  goat-proof:
    title: Out of reach
    body: |
      Goat has eaten the yarrow, and the string. Find she will not start on a thing unless there is another next to it to go on to. So four of anything, each brought up with nothing beside it. Am hoping it shows.
    hint: Nothing may grow to the left, the right, in front or behind. A plant in a corner has only two sides to keep clear.
    thanks: |
      Put one at each corner of the hut. Goat looked at the first, then at how far it was to the second, and lay down.

      First thing I have won. Felt badly by evening, and moved two of them closer together.

  soil-sample:
    title: A matter for the Society
    body: |
      It has been suggested, by Mr Oakes, that your results are due to something in the ground. The Society requires two yarrow and a winter-rose from your richest plots. The rose to have been attended by bees, as independent witnesses. Do not wash the roots.
    hint: Compost a grown plant to make its plot rich, and then sow there. The rose also wants a rosemary to one side.
    thanks: |
      Mr Oakes has had the soil off the roots and gone through it with a hatpin. It contains old plants. He has been throwing his over Mrs Tapp’s fence for forty years.

      Mrs Tapp, he now recalls, has taken the cup for dahlias in thirty-nine of them.

  mixed-party:
    title: Mixed party
    body: |
      Baker says I do not mix. Have looked into it and she is right. Should like to see it done first. Two each of rosemary, yarrow and winter-rose, every one having stood next to both the other sorts and come to no harm.
    hint: The six can be company for one another. Try two rows of three, with a different sort at each end.
    thanks: |
      Had them on the table three days. None of them says anything. They just stand near.

      Tried it Saturday, outside the bakery, between the cooper and a Miss Pell. Twenty minutes. Cooper has since nodded.

  the-whole-window:
    title: The whole window
    body: |
      I am doing the window properly, and I want that Oakes to walk into the pillar box. Four winter-rose, grown in shade, and four yarrow, and bees on the lot. Don’t tell me it can’t be fitted in. I get sixty rolls on a tray meant for forty.
    hint: Put a rose behind each yarrow. Then a column of rosemary between two such columns sends bees to all eight.
    thanks: |
      He did! You can see the red on his waistcoat.

      People stood three deep, and some came in. There was one yarrow too short to show, so I’ve put it in an egg cup on the low shelf. It wants something at that height.
