senders:
  mrs-arden:
    name: Mrs Arden
    lines:
      - They brought me over in the bath chair, like a bishop. Four men. I’ve done the step!
      - So this is what it’s like close to. It’s bigger, and there’s more mud.
      - I never tell anything away from home, dear. I need my own clock for it.
      - I can see my window from here. I’m not in it. How very odd.
      - Don’t mind me, dear, I’m used to watching. You do that so much faster than you did in March.
  dorrie-oakes:
    name: Dorrie Oakes
    lines:
      - I’m Members. You’re not supposed to know.
      - Grandad says your snowdrops are a fluke. He’s drawn them.
      - Are you the one whose boy died? I knew him. He did my plait.
      - When I’m big I’m going to be the post, or else a goat.
  the-bishop:
    name: The Bishop
    lines:
      - I am here in a private capacity. It is about a boat.
      - Hand over hand, you know. I have found it applies to almost everything.
      - I am told that a small boy used to do me. I wish I had seen it. I have never been sure how I go.
      - Seventy-one in May. He says that I am coming on.

cards:
  window-box:
    title: For a window box
    body: |
      I have been looking at your garden for nineteen years and I should like a bit to smell. An aconite and a violet, please, and let them be ones that you have walked past. I like a thing to have had some company. A. Arden (over the river).
    hint: Draw a round, and sow them on any two of its plots.
    thanks: |
      So that is what it smells of. I had imagined more lavender.

      Abel held them up outside the glass, and said that he could see me quite plainly. I have been here the whole time, but it is nice to be told.

  first-and-last:
    title: For a race
    body: |
      We are having a snail race and need prizes. An aconite that came first and a snowdrop that came last. The last one is the main prize because it is for snails. From D. Oakes (Members).
    hint: Sow the aconite where your round begins, and the snowdrop where it ends.
    thanks: |
      It is not finished yet but we have given out the prizes as they were going floppy.

      Mine has gone up the wall. Wilfred says that is not allowed but I think she has just had a better idea.

  a-launching:
    title: A launching
    body: |
      I am given to understand that it is ready, and is green. One does not like to break a bottle on so small a thing. Might I have three violets, from places where you changed direction? I have had to do that myself, and it was where I met the nicest people.
    hint: The round turns wherever it goes in by one side of a plot and out by the next.
    thanks: |
      She floats! I went round in a circle for two hours, and the ferryman says that is usual.

      A child on the bank asked who that old man was, in the jersey, looking so pleased. I turned round to see.

  going-out:
    title: To wear
    body: |
      The cooper is making a ramp. I have not been out since the old king, and I want something for my hat. Two snowdrops and two aconites, all off your round, and none that has been next to its own sort. I’ve had enough of my own sort.
    hint: Put all four on the round, with no two of a kind side by side.
    thanks: |
      I went as far as the hedge. It is a different hedge from the side. There is a whole gate that I knew nothing about.

      I have been wrong about the pump house for nineteen years. It is a pigsty.

  bridesmaid:
    title: Practising
    body: |
      I am going to be a bridesmaid with the goat, and have to practise holding something that she wants. 2 violets from corners, with bees on, and 2 snowdrops. They have to be real or she won’t try.
    hint: Put a violet at two turns of the round, with a rosemary or the crab-apple beside each.
    thanks: |
      I got as far as the font. Then she got the violets and I got the ribbon back.

      Miss Odile says on the day it will be holly. Mr Abel says the goat has only ever been after the string.

  confirmation:
    title: A text
    body: |
      I am to preach here on Sunday and have been told that they prefer it if one just names a plant. I should like a choice. An aconite, a violet and a snowdrop, each from its best place on your round, and each with two other kinds beside it.
    hint: The aconite goes first, the violet on a turn and the snowdrop last. Then give each two different neighbours.
    thanks: |
      I said, “Snowdrop.” We sat for a quarter of an hour. A child was sick, but it had been going to be anyway.

      I have written to the Archbishop. I think that it may be the way forward.

  whole-year:
    title: What I saw
    body: |
      I should like to have it in a jug, the way it came. A rosemary, a foxglove, a honeysuckle, a daisy, a parsnip, a dogwood and a snowdrop. All off the round, please. I know that they don’t flower together, but I’ve seen what you can do.
    hint: Each season’s seeds are in a drawer of their own. The round must go through all seven plants.
    thanks: |
      There it all is. I have had the jug put in the window, with the town behind it, and I go from one to the other.

      The parsnip was the hardest to watch. I am glad that you put it in.

  eleven:
    title: For the twelfth
    body: |
      It is the Chief’s birthday and the Society is doing the cake. Miss Odile says no more candles, she can’t stand the waiting. So we want flowers to stick in. 4 snowdrops, 2 aconites and 2 violets from corners (not lonely ones), all off the round. We have got 3 daisies already.
    hint: Eight plots of the round, with the violets on two of its turns, each with two kinds of neighbour.
    thanks: |
      That made 11. We did not know how you blow out flowers so we all just smelled them at the same time.

      It was ginger. We picked the currants off for the goat. Wilfred has put it in the minutes. Present: everybody.
