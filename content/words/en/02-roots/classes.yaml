cup:
  name: The Whitsun Bowl
  citation: Subscribed for by the school, under supervision. The holder receives seed of the white foxglove ‘Miss Crake’, which has never been known to need a stake.
  colouring: the white foxglove ‘Miss Crake’

open:
  unbeaten:
    - My granddaughter did one very like yours. We have it on the mantelpiece.
    - You may make a sketch of mine, if you stand behind the rope.
    - It’s coming on. I can tell which way up it goes.
    - I thought of doing it your way, and then I had my breakfast.
  beaten:
    - That bell went just as I was firming in.
    - An infant has been breathing on mine. I have a description.
    - It is a matter of taste, and the judge has had a cold since Easter.
    - I should like it minuted that mine was finished first.

classes:
  foxgloves:
    title: Foxgloves, with bees
    schedule: The May Show is held in the schoolroom, by permission of Miss Crake. Members who find that they cannot get out of a desk should put up a hand.
    hint: Bees do a great deal for a foxglove, and shade costs a rosemary only a little. Where could it serve two?
    unbeaten: Rosemary at the end of the row, in full sun. It is a native of the Mediterranean. I am quite comfortable in this desk, thank you, and am staying by choice.
    beaten: I kept my rosemary in the sun, and one of my foxgloves went without bees. It will be the making of it. My hand is up because I am pointing at something.
  honesty-in-company:
    title: Honesty, one stem
    schedule: To be shown in company. The three foxgloves round the rich plot belong to the Chair’s wife, and the Committee has not felt able to move them.
    hint: Honesty counts kinds, and three foxgloves are one kind. How many could it meet somewhere poorer?
    unbeaten: Mine has the best soil, and the Chair’s wife’s foxgloves on three sides. It isn’t how many you know, in this Society.
    beaten: I placed mine on good soil, among foxgloves of good family. If yours cares to go about with just anybody, I suppose it will pick up marks.
  the-narrow-bed:
    title: The narrow beds
    schedule: Laid out by Mr Gedge, who had only long thin pieces of wood. Exhibitors bringing thyme are advised that the Committee has heard the joke.
    hint: A rosemary’s bees go only left and right. Give it work that it can do, and save the thyme for the rest.
    unbeaten: Thyme at the head of the bed, with three foxgloves round it, and the rosemary wherever was left. I got it in just in thyme. I said, just in thyme.
    beaten: My rosemary is in the side bed with a perfectly good foxglove behind it, and its bees keep going off sideways into the woodwork. I blame Gedge.
  harebells:
    title: Harebells and others
    schedule: The infants are helping to judge, and have asked that the prize go by whichever plant looks saddest. Mr Oakes has declared an interest in one of the infants.
    hint: A harebell is good company for everything but itself. Find both of them some bees first, and then see who can sit beside them.
    unbeaten: I gave the bees to the showy ones and let the harebells shift for themselves. Dorrie looked hard for a sad one. She says it was me.
    beaten: A harebell ought to manage without bees, and one of mine was left at the back. My own granddaughter has found it and is holding its leaf. I bought her those boots.
  one-good-plant:
    title: Forget-me-nots
    schedule: As few seedlings as will do. This class was put in the schedule last year, in memory of something, and the Secretary would be glad to hear from the proposer.
    hint: Everything that a plant likes multiplies everything else. Try spoiling one forget-me-not completely, even if it costs the other its place.
    unbeaten: Two rich plots, two forget-me-nots, share and share alike. I don’t hold with favourites. I am told the proposal is in my writing, but a lot of people make their capitals like that.
    beaten: A rich plot each, and every seedling used. That is fair dealing. I shall leave mine here a bit, if nobody wants the table. No, it’s the pollen.
  grand-display:
    title: The grand display
    schedule: Every plot to be filled, and all five flowers of the season shown. A photograph will be taken. Mr Oakes is reminded that it is of the flowers.
    hint: Before you give the rich plot to whatever likes it best, look at who is standing round it, and at what they would like.
    unbeaten: A forget-me-not in the rich plot and the harebell down at the front, since good soil is wasted on it. This is my better side. Tell the man I am ready.
    beaten: Good soil is wasted on a harebell, so mine is at the front, and I should put it there again. The photograph will bear me out. I am the part on the left.
