cup:
  name: The Midsummer Bowl
  citation: For six rosettes under trees. With it goes the scarlet honeysuckle ‘Constable Budd’, named when he was asked to sing. The bowl may still smell of punch.
  colouring: the scarlet honeysuckle ‘Constable Budd’

open:
  unbeaten:
    - Trees take patience. I have been standing by this one since ten.
    - You may sit in my shade for a minute, if you don’t lean on anything.
    - A promising tray. I should look at it again in thirty years.
    - I did mine in a jacket and waistcoat. Standards need not drop with the heat.
  beaten:
    - I had the sun in my eyes. From what I could see, it was quite well done.
    - There was a wasp. You kept your head, but then it wasn’t your wasp.
    - That is very much what I should have done after lunch.
    - I was called away to turn the marrow. You seem to have used the time sensibly.

classes:
  shade-lovers:
    title: Shade-lovers
    schedule: The Summer Show is held in the wood, the tent having been found too hot to enter. Wood-sorrel, to be kept as dark as possible. The Committee would like the same.
    hint: Sorrel wants two crowns over it. Look for a place where the hazel would share more than one plot with the crab-apple.
    unbeaten: Two trees in a straight line and a sorrel between them. That is an avenue. The other sorrel is waiting for a vacancy.
    beaten: I put my trees in line because I was properly brought up. I dare say a person with no training sees all sorts of possibilities.

  five-honeysuckles:
    title: Five honeysuckles
    schedule: Five, evenly matched, none to let the others down. Mr Dunnock has lent the rowan and is behind it. The Committee’s elderflower cordial is now being served, and is quite harmless.
    hint: A honeysuckle under two crowns does as badly as under none. Some of the most comfortable plots may have to stay empty.
    unbeaten: I have tucked two of mine in between the trees, where they get the benefit of both. They are pale with gratitude.
    beaten: If one tree is good for a honeysuckle, two must be twice as good. I can’t be blamed if the plant has no arithmetic. Yours seem brighter.

  buttonhole:
    title: A buttonhole
    schedule: One honeysuckle, for the Chair to wear at the dancing. The hazel is a sapling and has no crown. The rich plot is where a bottle of the cordial went off.
    hint: Bees need the crab-apple, and it brings its crown along. Is the rowan still a help then? The hazel is good company.
    unbeaten: The best soil, under the Society’s own rowan, with a crab-apple brought up close for the bees. It has had every advantage. I have had one glass.
    beaten: I gave mine rich ground and two trees, and it just lay there. I had a nephew the same. Yours looks as if it would get up in the morning.

  picnic-place:
    title: A place for a picnic
    schedule: Shade for the Society’s three sorrels, using as little as possible, since the Treasurer has spent the seedling money on a band. The motion was carried, and so was the Treasurer.
    hint: Old crowns reach their corners. Two trees can darken all three sorrels at once, if they will put up with each other.
    unbeaten: Keep your trees well apart and make up the difference in honeysuckle. I have used everything I was given. It is only manners.
    beaten: I should have had some left over myself, but the band was playing and I planted in time to it. Yours is economical. I don’t say that I dislike it.

  woodland-glade:
    title: A woodland glade
    schedule: Three trees and four sorrels, all to be thriving. The hazel has a small crown by now. Members will kindly come down out of the exhibits before judging, including the Chair.
    hint: Each tree wants sun and each sorrel two crowns. Let the old trees face one another across a row, and keep the hazel beyond their corners.
    unbeaten: Every sorrel in the dark, you will observe. The hazel is a little under the rowan, but it is young and should be glad to be noticed.
    beaten: It was only a corner of the rowan, and it was only over the hazel. I would have seen it, but Mrs Tapp had asked me to polka and I was busy refusing.

  withy-wood:
    title: The whole wood
    schedule: Withy Wood in miniature, to be judged by glow-worm. This concludes the best Show anyone can remember. Would whoever has the Secretary’s shoes keep them, as he prefers it like this.
    hint: Sorrel likes bees as well as darkness. What might the crab-apple do for the others, if it gave up doing well itself?
    unbeaten: Three trees, and every one in full sun. I have never sacrificed a tree in my life. No, I am not tapping my foot. There is an ant.
    beaten: I kept my crab-apple out at the edge for its health, and its bees got no further than one sorrel. It is a warm night. I may stop and look at yours a little longer.
