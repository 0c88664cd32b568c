cup:
  name: The Founder’s Cup
  citation: Presented by the Founder, who had been using it to bail. With it goes a cutting of the pink rosemary ‘Odile’, which needs a good deal of room.
  colouring: the pink rosemary ‘Odile’

open:
  unbeaten:
    - You will get the way of it. The first twenty years are the worst.
    - I did mine with my gloves on, while I was waiting for the urn.
    - A very brave attempt. I should take it home the back way.
    - There is no shame in coming after me. Ask anyone here.
  beaten:
    - Somebody has had that door open. Mine were in the draught.
    - I have asked to see the judge’s spectacles.
    - It is early in the year. Mine are timed for Thursday week.
    - I make it a draw. I shall be showing my working to the Chair.

classes:
  three-seedlings:
    title: Two roses and a rosemary
    schedule: Beginners are welcome. The yarrows are provided. Winter-roses like the shade behind them, and a rosemary sends bees to its left and right. There is tea.
    hint: Put a rose behind each yarrow. Now, which pair would make more of the bees?
    unbeaten: Oakes. Forty years. You will see that I have put the rosemary at the front, between the yarrows, where the judge can smell it. Don’t be downhearted.
    beaten: Oakes. Forty years. I always let a new member have the first one, and gave my bees to the yarrows on purpose. You may tell people that.
  specimen-rose:
    title: One winter-rose
    schedule: A single bloom, with attendants. Three plots have been made rich by kind permission of the goat. Members are asked to wipe their feet on the way out.
    hint: A rose wants rich soil, a yarrow in front and a rosemary at its side. Look for somewhere with room for all that.
    unbeaten: Front row, in a good light, with the yarrow standing to one side. I did not raise a rose from seed in order to put something in front of it.
    beaten: Mine is in the front row, where it can be seen. Yours may be everything the judge says. I was not prepared to go rummaging.
  sixty-five:
    title: Sixty-five exactly
    schedule: The Treasurer has had the cards printed in advance, to save money, and they all say sixty-five. Exhibitors will kindly bring their trays into agreement.
    hint: You need very little, and every seedling brings something. Could one take a little away at the same time? Rosemary dislikes shade.
    unbeaten: One rose, and it comes to seventy. I have tried to grow things less well, and it isn’t in me.
    beaten: Mine came to seventy. Seventy is more than sixty-five. I have been to the school about it, and they bear me out.
  economy:
    title: An economical tray
    schedule: After the late frost, and the Treasurer’s printing, seedlings are short. Any not used should be handed in. Hats will be looked under.
    hint: The Society’s rosemaries have bees going spare. Could a rose and the yarrow that shades it both have some?
    unbeaten: Four seedlings, and one handed back. My rose has a rosemary of its own, naturally. One doesn’t know where the Society’s bees have been.
    beaten: I used four, and one was my own rosemary. My rose could have lived off the Society’s bees like some, but it was brought up to pay its way.
  evenly-matched:
    title: Six, evenly matched
    schedule: Since the affair of the apples, when only the top layer was apples, the judge has been instructed to find the worst thing in the tray and mark that.
    hint: A rose can manage on shade or rich soil, but the yarrows need bees. The rosemary gets none, so what is left for it?
    unbeaten: A rose behind each yarrow and the rosemary between the roses. It is my own method. If you did something like it in the first class, I don’t propose to make a fuss.
    beaten: Two roses at forty-five apiece, and the man walks straight past them and marks a yarrow. And they were apples most of the way down.
  spring-border:
    title: The spring border
    schedule: The principal class of the Spring Show. The rich plots are at the back, where the barrow tipped over. Mr Oakes’s objection has been received, and will be opened after the judging.
    hint: The Society’s shade stops one row short of the rich soil. What could you stand in it to pass it on?
    unbeaten: Roses in the shade provided, and yarrows at the back, being tall. That is a border. I shall be withdrawing my objection, which was to the result.
    beaten: Tall things go at the back, where I have put my yarrows. It is in every book. The Chair will now open my objection, and find that it continues in the shed.
