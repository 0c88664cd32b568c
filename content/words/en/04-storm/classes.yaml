cup:
  name: The High Water Cup
  citation: For six rosettes in a gale. Recovered from a hedge, and presented with the crimson daisy ‘The Miss Pells’, after the colour they went.
  colouring: the crimson daisy ‘The Miss Pells’

open:
  unbeaten:
    - I knew where the wind would be. I have a knee.
    - Call this a flood? I have had worse in a seed tray.
    - Yours is still on the table, and that is something in this weather.
    - Hold my bucket, and I will show you where you went wrong.
  beaten:
    - Mine was blown into that position. Yours appears to have been thought about.
    - You live on a hill. One could do a great deal with dry socks.
    - My spectacles were running. I am told that it is rather fine.
    - I have had a lot of mud on my mind. Leave it there a minute, I haven’t finished disagreeing.

classes:
  out-of-the-draught:
    title: Out of the draught
    schedule: The Autumn Show will go ahead. Two daisies, sheltered by a teasel. Exhibitors are asked to keep one hand free at all times for the tent.
    hint: A teasel shelters two plots and no more. The row that suits it best may not have room for both daisies.
    unbeaten: The teasel goes at the very edge, facing the weather, as I do. If the far daisy cannot feel the good of that, it should pay attention.
    beaten: My far daisy is out of shelter by one plot. I paced it, but I had the wind behind me. You have evidently got a good short stride.

  salvage:
    title: Salvage
    schedule: Exhibits will be staged on the trestles, as will exhibitors. Seedlings are short, most having left for the coast. Any not used should be handed back dry.
    hint: One reed is a poor thing, but each that joins it along the wind improves all the others. Try finishing the row.
    unbeaten: Teasel and daisies first, and the reeds wherever they will go. It took all seven. I don’t see who I should be saving them for, the fish?
    beaten: I have never cared to rely on reeds. They were in my scullery this morning. It takes a certain coolness to hand anything back at such a time, I will say that.

  relief-fund:
    title: The Relief Fund
    schedule: Willowherb has come up all over the minute book. The County pays relief on damage of exactly 220, and the Society has 280. Members will know what to do.
    hint: A teasel takes away a willowherb’s open ground, but brings marks of its own. See what one removes at each distance, and share sixty among three.
    unbeaten: I stood my teasels hard up against it and showed it who was master. We are now twelve under. The County may send me the difference.
    beaten: I was too severe with it. I have never had to make a tray worse before, and I hadn’t the knack. With you it looks quite natural.

  one-good-reed:
    title: One good reed
    schedule: The Show will go ahead, upstairs. A single reed, for measuring the water. The Society’s teasel may not be moved, as the boat is tied to it.
    hint: A reed in the lee gains nothing, but it still counts in the row. Only one has to be out in the wind, with company.
    unbeaten: Three reedth in the open, well away from that teathel. I have been parted from my teeth, and I will thank you to look at the tray.
    beaten: Mine have all the wind they could want and no other company, like me. I will allow that a reed might do better for a neighbour. I would put it more fully with my teeth in.

  close-quarters:
    title: Close quarters
    schedule: Six plants, none to be left worse off than can be helped. Judging will be on the landing. Some teeth have been handed in, and were claimed without thanks.
    hint: The daisy needs shelter, and can have it from two plots away. Willowherb needs ground downwind, and doesn’t care who is in front.
    unbeaten: Daisies next to the teasels, willowherb behind. One of mine has its back to the wall and nowhere to seed. So have I, and you don’t hear me wilting.
    beaten: I put the willowherb last because it is a weed. I gather that we are all mixing now. You have managed it with less pushing than most.

  the-waterfront:
    title: The waterfront
    schedule: The Show has gone ahead, and was stopped at the mill. A river bank, as members remember it. The harebell is all that remains of the Society’s collection.
    hint: Shelter only falls downwind, so reeds can stand ahead of a windbreak in the same row. Which windbreak loses nothing by standing so far along?
    unbeaten: Windbreaks to windward, daisies behind, and a reed in each back corner where it can’t start anything. I lost a marrow this week. Five feet. There is a man who will tell you.
    beaten: I gave the long row to the teasel and had nowhere left to keep my reeds together. I was watching the river, in case of the marrow. It would have liked your tray.
