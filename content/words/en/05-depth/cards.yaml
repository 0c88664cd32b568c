senders:
  the-sexton:
    name: The sexton
    lines:
      - That’s a nice straight side you’ve got there. I don’t often see it in an amateur.
      - Clay at four foot? It’s the same with us.
      - I like to see a hole that something’s coming out of.
      - No geese about, are there? I’ll stop a minute, then.
  the-curate:
    name: The curate
    lines:
      - I have not come to say anything. I had something, but I left it on the steps.
      - I could hold the string, if that would be a help.
      - One is supposed to know what to do at these times. I have brought some mints.
      - It is good of you to let me stand here.
  the-miller:
    name: The miller
    lines:
      - No wind. I came out to see where it had got to.
      - The beetle’s gone to sleep for the winter. It’s very quiet in the house.
      - That’s chalk, that is. I shouldn’t like it known that I could tell.
      - Great heavens, that’s deep. I mean it, this time.

cards:
  straight-sides:
    title: One digger to another
    body: |
      I hear you are going down. I should like to see how you leave the ground, and a parsnip shows it better than anything. Two, please, out of plots that have been dug. Any depth. I shall not be judging, only looking.
    hint: Spend a spadeful on any two plots, and sow parsnips there. It does not matter if nothing was found.
    thanks: |
      Straight as a rule, the pair of them. You take your time and you don’t undercut.

      I had them roasted. It came to me while I was eating that I had a mouth, and then the rest, down to the boots.

  advent:
    title: For Advent
    body: |
      We have no flowers in chapel this month, but I believe that leaves are allowed. Two comfrey, off the chalk, if it is no trouble. It used to be called knitbone. I thought I might just stand it there and not preach on it.
    hint: A plot has chalk once it is dug down to some. Comfrey also brings it up for the plots at its sides.
    thanks: |
      I did not preach on it. I said that it was comfrey, and that it was for putting on things, and we sat for ten minutes.

      Several people have told me that it is the best I have done. They were all looking straight at me.

  mill-soup:
    title: Soup
    body: |
      The miller presents his compliments. There being no wind, he is making soup for those at the bakery at four. He needs three parsnips out of loam, and a comfrey, in case anyone has a bad knee. He has not made soup before.
    hint: Loam lies near the top. One comfrey on it will share it with all four sides.
    thanks: |
      The miller is obliged. It was thought to want salt, and then to have had enough. Fourteen came.

      Somebody said that he had flour on his ear. He had not been aware of the ear since last winter, and was glad to have news of it.

  keeps-itself:
    title: One that keeps to itself
    body: |
      There is a corner of the yard where nobody has anyone to bring them anything. I put what I can. Bryony would suit, having berries now. Three, that have each had a row and a column to themselves, as that is what they were used to.
    hint: No two bryony may share a row or a column. A diagonal does it.
    thanks: |
      I have put them on Mr Ames, Miss Tull and A Traveller. The red shows up well.

      By Sunday they had all got hold of one another along the railings. I have left it. I don’t suppose they mind now.

  the-crib:
    title: The crib
    body: |
      The mice have had the three kings. The infants think that parsnips would do, if they were long enough and had some presence. Three, each from beside a comfrey, and out of rich ground for the one who brings the gold.
    hint: Put a comfrey in a middle plot with parsnips on three sides. Compost a grown plant in one of those first.
    thanks: |
      They are most impressive, and have beards. One of the infants asked why they had come so far when they could not do anything.

      I said that I thought it was just so as to have come. She said, “Oh,” and gave one a mint.

  blue-clay:
    title: From the clay
    body: |
      The mill pond is leaking and wants puddling. The miller is told that bryony will find good clay where a man cannot. He would like two that have been in it, each alone in its row and column, with whatever is stuck to them.
    hint: Clay begins in the second layer. A comfrey on clay lends it to the plots at its sides.
    thanks: |
      It is the right blue. The miller has been treading it in since Monday, with his trousers rolled, and the pond is holding.

      He has made a small pot with what was left. It is not for anything. The beetle is in it.

  full-depth:
    title: All the way down
    body: |
      In thirty years I have never been below six foot, and I have often wondered. If you get right to the bottom, I would be glad of two parsnips that have been there, and a comfrey off the chalk. I would pay the carriage.
    hint: Once the last layer is open, one spadeful takes any plot all the way down.
    thanks: |
      Five foot two, the longer one. I carried it home on my shoulder.

      The very tip is quite clean and white, and smells like rain. So that is what is under it all. I have been a good deal easier at work.

  longest-night:
    title: The longest night
    body: |
      We are keeping the chapel open until morning, for anyone. I should like one of each of your roots from the ground that it likes best, and three more parsnips from dug ground, for the stove. And two winter-roses, from the shade. I know whose flower that is. Only if you can.
    hint: Parsnip likes loam, comfrey chalk and bryony clay. Yarrow in front of a winter-rose shades it.
    thanks: |
      Sixty came, at one time or another. Nobody did anything. About five o’clock somebody put the parsnips on the stove.

      I stood the roses in the window on the hill side. I do not know if you could see them. I have left them there.
