openings:
  stranger:
    - To the Gardener. I was passing with the post and looked over your wall, which is allowed.
    - To the Occupier. This is not post, as it has no stamp. It is a piece of paper under a stone.
    - To whoever has been at the garden. There is some green showing from the road, and I thought I had better look into it.
  known:
    - Dear Gardener. No stamp, so this isn’t post, and I can put what I like.
    - Me again. I had my dinner on your wall and kept an eye on things.
    - Dear Gardener. Excuse the pencil, and the thumbprint, which is jam.
    - Came by with nothing for you and thought I’d deliver it.
    - Dear Gardener. I am writing this on my knee, so the wobbles are not emotion.
    - Report from the gate, by our own correspondent.

blooms:
  rosemary:
    - one: The rosemary flowered once, and I was hungry all the way to the mill.
      other: The rosemary flowered {count} times, and I was hungry all the way to the mill.
    - one: One batch of rosemary came out, nicely risen.
      other: I make it {count} batches of rosemary, all nicely risen.
    - one: Rosemary, one flowering. If it looks nibbled, that was a bird.
      other: Rosemary, {count} flowerings. If it looks nibbled, that was a bird.
  yarrow:
    - one: The yarrow bloomed once, facing downstream.
      other: The yarrow bloomed {count} times, always facing downstream.
    - one: One yarrow opened. I counted it twice, as you have to with yarrow.
      other: The yarrow opened {count} times. I counted twice, as you have to with yarrow.
    - one: Yarrow, one over, none back.
      other: Yarrow, {count} over, none back.
  winter-rose:
    - one: The winter-rose came out once, and looked at its feet.
      other: The winter-rose came out {count} times, and looked at its feet.
    - one: There was one winter-rose. I said hello, in case.
      other: The winter-rose flowered {count} times. I said hello, in case.
    - one: Winter-rose, just the one. I warmed it up a bit.
      other: Winter-roses, {count}. I warmed up the ones I could reach.

no_blooms:
  - The bed is keeping its own counsel. I watched a worm for a bit, and he seemed confident.
  - All quiet in the bed. The soil is lying there very nicely.
  - No flowers to report, so I inspected the wall. It goes all the way round.

pressed:
  one: Something came up with writing on it. I have pressed it in your journal, under {titles}, and hardly read it at all.
  other: Some things came up with writing on them. You’ll find {titles} pressed in your journal. Any crumbs were there already.

waiting:
  arrival: I shall be at the gate when you have a minute. Red cloak. You can’t miss me, there’s nothing else to look at.
  mid: I’m stopping at the gate for my dinner, and there’s enough for two. Come over when your hands are free.
  farewell: I’m at the gate, with a bit of news about the round. It’s nothing bad, and it will keep.

asides:
  - The curate has lost the word for Thursday, and is announcing things for Wednesday, late.
  - Number nine’s dog is down to a bark and a patch of flat grass. We are keeping up the old arrangement.
  - I have a parcel for the mill that ticks in wet weather. They say they’ll take it when it stops.
  - Mr Oakes put his hat down on a table that wasn’t there, and it stayed up. Nobody likes to move it.
  - Both the Miss Pells have asked me, separately, whether the other one is eating.
  - Somebody has sent a postcard of the sea. I have been taking it to a different house each day, as it’s too good for one.
  - The chapel clock has no hands at present. The sexton comes out and points.
  - I have a hole in my left boot, and can tell you exactly where the puddles used to be.
  - The doctor says there is a lot of it about. He couldn’t say of what.
  - I found a conker in the lining of my bag. It’s a sixer. I am looking after it for someone.
  - The council met about the white, and has resolved to call it cream.
  - Head Office has written to ask whether we are still here. I have said I will make enquiries.

closings:
  stranger:
    - Please put the stone back. It’s a good one.
    - No reply is needed. Yours faithfully, a passer-by.
    - Your gate wants lifting as you shut it. I expect you’ve found that.
  known:
    - Must go, the doors won’t imagine themselves.
    - Wear a hat if it turns cold. There, now you know what it’s like.
    - I’ve shut the gate. Yours, in haste, by which I mean downhill,
    - That’s the bottom of the paper. Have something hot.
    - Yours, as ever,

signature: Lura
