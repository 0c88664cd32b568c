cup:
  name: The Oakes Cup
  citation: Presented by Mr Oakes, who saved it from the flood instead of his teeth. He has had his own name moved along to make room.
  colouring: the apricot violet ‘Mr Oakes’

open:
  unbeaten:
    - That is not like you. Sit in the sun a minute, and then have another go.
    - If mine is right, I should be glad to know why.
    - Leave it where it is. I should like to see what you try next.
    - I got that from watching you, so it is hardly my fault.
  beaten:
    - Don’t clear it away. I have not finished drawing it.
    - Which did you put in first? And did you know, then?
    - I have told Dorrie that it was a fluke. She says that is a lot of flukes.
    - Ah. Yes, I see. That is very pretty. Shall we do another?

classes:
  early-risers:
    title: Early risers
    schedule: Two aconites and two violets, along a path, in the order that the judge will come to them. The hall door is to be left open, as it is nice out.
    hint: One aconite on the heels of another drops the round back. The second can afford to wait for a violet.
    unbeaten: Both aconites at the head, one behind the other. It says early on the packet. The second has not done what I expected, and I wondered if you had a view.
    beaten: Mine are treading on each other. What was it that you did, after the first one? No, don’t tell me. Do it again, slowly, and I shall be looking out of the window.

  every-door:
    title: A hundred and twelve
    schedule: One mark for every door in the town. The figure has been checked with the post. The plots in front are not strictly on the round, but may be called at.
    hint: Off the round, two different plants side by side make twenty-two. What makes a plain ninety on it?
    unbeaten: I kept my aconites apart this time, and I am twenty-one over. So it is not always the thing. Is there a way of telling, or does one have to look?
    beaten: I have bought a notebook. It says Keep the aconites apart, and I did, and I am twenty-one over. I have put Sometimes. Is yours all like that?

  good-ground:
    title: The Committee’s plot
    schedule: The plot between the Society’s snowdrop and its violet has been manured at some expense. The Committee hopes to see it appreciated, and will be standing near it.
    hint: Whatever you put in the rich plot will match one of its neighbours. The round steps over an empty one and loses nothing.
    unbeaten: I put a violet in the good ground, next to theirs, and the round had to start again. I never could see a space without putting something in it. What do you do with your hands?
    beaten: I filled it. I thought that a gap would spoil everything that came after. And it can just be left, can it, and one goes on round? Yes. Well. You would know.

  last-corner:
    title: A violet, to be come upon
    schedule: One violet only. The other plants are not marked, and are asked to do their best all the same. The judge will be walking slowly, with his coat undone.
    hint: A long run does more for a violet than rich ground. Choose its corner, and spend the rest on the way there and on company.
    unbeaten: I gave it the first corner and the best soil, and it was all over in three plots. Dorrie has asked what the other five are for. I should be glad of something to tell her.
    beaten: I always thought that it was something in your soil. But mine has the soil. It is more what it has been through on the way, is it? Not so fast. I am writing.

  odd-violet:
    title: The odd violet
    schedule: Three violets, and only two corners. The Society has met with this difficulty at its dinners, and asks that the one left over be made to feel wanted.
    hint: The snowdrop can manage without the last place. The violet that has no corner needs every other plant to go before it.
    unbeaten: I was so pleased with my snowdrop that I showed it to several people. It was Mrs Tapp who asked about the violet beside it. Eleven marks. It had been there the whole time.
    beaten: I gave the best place to the snowdrop, and never looked at the one beside it, as it was no trouble. When did you learn to look? Late, you say. Well, I can manage late.

  any-other-business:
    title: Any other business
    schedule: The whole round. The Society has put in a plant from each season, all warm but the snowdrop. This concludes the year. Members are thanked, and will stack their own chairs.
    hint: The round can rise at every step. The rosemary is second, and warm, so the aconite must let somebody else go first.
    unbeaten: I put the aconite first, and I suspect that it is a mistake, but I cannot help it. Have another go. I have told them to leave two chairs. I should like to see it done.
    beaten: I would go first, and it told all the way round. Will you teach me? I could call on Saturdays, and ask if I have learned yet. Thank you, my dear. Your leeks are a disgrace.
