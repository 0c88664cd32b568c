senders:
  miss-crake:
    name: Miss Crake
    lines:
      - Pray continue. I am not here to find fault, though I see that I could.
      - Sixteen. Four fours. It is a comfort to see it come out the same in the open air.
      - That foxglove is slouching. I shall simply look at it until it notices.
      - I have left them with long division. It is generally good for the hill and back.
  mr-gedge:
    name: Mr Gedge
    lines:
      - You can see her louvres from here. I said I’d wave, if I got up.
      - Quiet, isn’t it? I’m told it is. I’ve had a B flat since I was twenty.
      - I like a thing that comes round in order. Sow, grow, cut, sow. That’s only rounds, that is.
      - Don’t mind me. I’m getting my breath, and then I’ll take it down again.
  wilfred:
    name: Wilfred
    lines:
      - I’m allowed. I asked.
      - There’s a way over by the ivy. I don’t know how I know. I came by the gate.
      - Have you got any jobs with worms in?
      - I’ve been good for eleven weeks. Mam’s had the doctor to me.
  schoolchildren:
    name: Class One
    lines:
      - We’re on a nature walk. I’m the only one that’s still on it.
      - Is that one poison? Is that one? Which one is, then?
      - I’ve got a bean in a jar. It’s beating yours.

cards:
  nature-table:
    title: The nature table
    body: |
      The nature table at present consists of a stone. The Mistress requires one foxglove that has been visited by bees, and one honesty that has grown up in another’s shadow. She has a lesson in mind for each, and the stone is exhausted.
    hint: A foxglove is tall, and shades the plot behind it. So the same one can do for both, with a rosemary at its side.
    thanks: |
      Received, and labelled. The children were asked to draw what they saw, and nineteen of them drew the Mistress, who had not known that she was showing.

      The nose is a matter of opinion. Marks have been given for the flowers.

  family-pew:
    title: Family pew
    body: |
      It’s Gedge. We’ve a christening Sunday and I’m to do the font. They tell me a rosemary and a yarrow will have a thyme between them, if they’re left a bit of room. I’d like all three, please, just as they sat.
    hint: Leave a plot empty between a rosemary and a yarrow. Pin the card, and the thyme that comes up will be left there with them.
    thanks: |
      Lovely. Baby ate some. Curate thanked me by name, and looked right at me to do it, where he generally aims at the rope.

      I went up and showed Maud my trousers. Brown, they are. I’d have said grey.

  in-the-middle:
    title: In the middle
    body: |
      Dear Madam, please could I have 2 honesty, that have had somebody different on every side. Front and back as well. It is not for anything. I only want to see what they come out like. I have got a jar. Yours truly, W. Sykes.
    hint: Only the four middle plots have four sides. Two that touch at a corner can share two of their neighbours.
    thanks: |
      Thank you for the honesty. They come out bigger.

      I took them to school and Dorrie Oakes asked what they were, so I told her, and then two more came to hear me telling her. I had somebody on three sides. The other was the wall.

  seating-plan:
    title: A seating plan
    body: |
      The Mistress has seven boys, any two of whom are one too many, and sixteen desks. She has been at the problem since Easter. Kindly demonstrate with foxgloves, none to be next to another. She understands that they cannot flick things.
    hint: Think of the black squares of a draughts board. Other kinds may grow on the white ones.
    thanks: |
      The plan was adopted on Monday, with a girl in every gap, and there was silence for a quarter of an hour.

      It has since been discovered by the boys that there are diagonals. The Mistress had been trying to teach them that for a year.

  round-the-pole:
    title: From the infants
    body: |
      We are doing a maypole for the beetle. It needs a thyme to be the pole and 4 to go round. 2 cheerful ones and 2 that are thinking. They have to of been next to a thyme so they know the steps. From all of us except Dorrie.
    hint: Rosemary and foxglove are cheerful, and yarrow and honesty are thinking. A thyme in a middle plot has room for all four.
    thanks: |
      Thank you it was a success. The beetle did not come but we did it anyway. Then we did the part where everybody falls down. Miss said what is the meaning of this and we said it is nature study. Dorrie says it was from her as well.

  a-ring-of-four:
    title: A ring of four
    body: |
      I’ve only ever had the one bell, and I’d not have her think I was looking. But I should like to see four together, once. Harebells, each out of a good home, with its foxglove one side and its winter-rose the other. Bring them round the back.
    hint: Put two foxgloves and two winter-roses at the corners of a square three plots wide, so that each is parent to two.
    thanks: |
      I hung them on a thread in the ringing chamber and blew. You can’t hear anything, but they’ve a lovely action. I got as far as Plain Bob.

      Then it struck the hour overhead, rather hard, I thought. I’ve told her they’re my sister’s.

  second-best:
    title: The best you can do
    body: |
      Dear Madam, I need 2 forget-me-nots and they have to be the best there is. Good dirt, out of the sun, and with their mam and dad. I can pay a marble. It is for keeping something in. I mean next to.
    hint: Make the plot rich first. Its parents, honesty and rosemary, go to its left and right, which leaves the front for something tall.
    thanks: |
      They are the right blue. I have put them on my windowsill, one each side of my bit of glass. When the sun goes through it they turn green, and it looks like being under a tree.

      Here is the marble. It is not my best one.

  full-attendance:
    title: Full attendance
    body: |
      For Prize Day the Mistress requires one of every kind that you have. Each is to have sat beside three different sorts, as she does not hold with cliques. Nobody is to be put in the corner. She has tried that, and they only enjoy it.
    hint: Fill the two middle rows with the eight. The four at the ends still lack one neighbour each, so plant the corners for them.
    thanks: |
      All present, and a credit to you. The Mistress called the register over them before the parents came, merely to settle her voice.

      There was a sprig of thyme left when the prizes had been given. It has been awarded to the potato, for effort.
