openings:
  known:
    - Dear Gardener. Too hot for sentences.
    - To the Public. Sorry, habit. Dear Gardener.
    - Dear Gardener. Written in your shade, for which I enclose nothing.
    - Dear Gardener. The stone was too hot to lift, so I have been waiting for a cloud.
    - Dear Gardener. Any purple marks are official.
    - From Abroad (your apple tree).

blooms:
  crab-apple:
    - one: The crab-apple ripened once, if you call that ripe.
      other: The crab-apple ripened {count} times, if you call that ripe.
    - one: One crop of crabs. I have tried them and they are still the same.
      other: There were {count} crops of crabs. I tried each, in case it had changed.
  hazel:
    - one: The hazel had one lot of nuts, and a squirrel has been round with a notebook.
      other: The hazel had {count} lots of nuts, and a squirrel has been round with a notebook.
    - one: Hazel, once. No buns.
      other: Hazel, {count} times. No buns.
  rowan:
    - one: The rowan came out in my colour, once.
      other: The rowan came out in my colour {count} times.
    - one: One delivery of rowan berries, signed for by a thrush.
      other: I make it {count} deliveries of rowan berries, all signed for by a thrush.
  honeysuckle:
    - one: The honeysuckle flowered once, and I have had the ends off only a few.
      other: The honeysuckle flowered {count} times, and I have had the ends off only a few.
    - one: One honeysuckle came out, and got hold of my strap.
      other: The honeysuckle came out {count} times, and twice got hold of my strap.
  wood-sorrel:
    - one: The sorrel opened once, when it thought I had gone.
      other: The sorrel opened {count} times, when it thought I had gone.
    - one: Wood-sorrel, one. Tastes of lemon, I am told.
      other: Wood-sorrel, {count}. Tastes of lemon, I am told.

crossed:
  one: Something has come up in a gap, and is being stared at by the trees.
  other: There are {count} newcomers in the gaps, being stared at by the trees.

no_blooms:
  - Nothing out. The whole bed is lying down with a wet flannel on it.
  - No flowers, but the shade went from one side to the other, and I went with it.
  - I listened to the bed for a ring being put on. I think you have to be there longer.

pressed:
  one: Something fell out of the leaves with writing on. It is in your journal under {titles}. I knew it by heart anyway.
  other: Several things fell out of the leaves. They are in your journal under {titles}, and I have not corrected the spelling.

waiting:
  arrival: I am at the gate with part of the wood. It would not come off.
  mid: I am about the place somewhere, and in a mood. Try looking up.
  farewell: I am on your wall with a form to fill in, and could do with somebody to hold the other end.

asides:
  - The river is so low that Abel has been carrying people over under his arm, at the usual fare.
  - Number nine’s dog has been clipped for the summer, and they cannot find him.
  - The Miss Pells have a bathing costume on the line. Nobody knows what it means, and it may be a threat.
  - Miss Crake has gone on holiday to the other end of the schoolroom.
  - The man from Head Office was seen in the wood, asking a tree.
  - Odile is baking at night and sleeping in the flour store, and came to the door like her own ghost.
  - Mr Oakes has put a parasol over his marrow, and sits beside it in the sun.
  - The cricket club has found its pitch. It was under the hay.
  - The miller’s nephew is home for the holidays. He has grown a moustache, and I am completely cured.
  - The Bishop has sent Abel a drawing of the sort of thing he had in mind.
  - The goat has eaten the postcard of the sea, and goes about with a faraway look.
  - There is a notice up in the oak that says MEMBERS WANTED, SECRET, ASK WILFRED.

closings:
  known:
    - Drink something. Yours, melting,
    - I have put a leaf on this, but it still isn’t post.
    - There is a patch of shade due at the chapel at three, and I mean to be in it.
    - Thank you for your custom,
    - Yours from under a dock leaf,

signature: Lura
