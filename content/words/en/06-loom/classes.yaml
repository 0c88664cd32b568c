cup:
  name: The Two-Handled Cup
  citation: For six rosettes in the snow. It has had one handle for as long as anyone remembers. The other has turned up among Mrs Tapp’s dahlias.
  colouring: the golden-stemmed dogwood ‘Mrs Tapp’

open:
  unbeaten:
    - It is all my own work. Mrs Tapp only coughed at certain points.
    - You are not to be downhearted. I am told that is what one says.
    - It is the cold. Nobody can tie in it. I have been lent a muff.
    - I had meant to be unpleasant about this, and it has gone right out of my head.
  beaten:
    - I have been sent over to say well done. That was it.
    - She did tell me. I thought that she was talking to the bees.
    - I have a feeling about your tray. I expect it will pass.
    - I cannot stop to go into it. I am expected somewhere, and there is a crumpet.

classes:
  first-crossing:
    title: Tied work
    schedule: Dogwood and traveller’s-joy, on withies laid by the Society. Members will knock the snow off their boots outside, and not against the Treasurer’s bicycle.
    hint: You have plants enough for two ties. The long one has the good soil, but it meets nobody.
    unbeaten: I took the long tie and the good soil. Mrs Tapp said something about crossing them, but it was through a scarf, and I was not obliged to hear.
    beaten: Mine do not cross. I have never cared to have one thing mixed up with another. I was explaining this to Mrs Tapp, and she has gone off with my gloves, to dry them.

  served-first:
    title: The Chair’s tie
    schedule: The long tie is the Chair’s, and is served first whenever there is withy enough for it. It has been slack since Advent, and meetings have been shorter.
    hint: The Society’s osier gives just enough for a cross. Add another, and see who helps himself.
    unbeaten: I crossed them, as advised, and put in the osier on my own account. The Chair has had the benefit. Mrs Tapp has not said a word. She is knitting it.
    beaten: The osier was provided, so I used it. It now appears that one need not use a thing just because one has it ready. I am asked to try this with remarks.

  vestry-shelf:
    title: For the vestry shelf
    schedule: The shelf will bear so much and no more. Since Christmas members have been putting their whole hearts into things, and a bracket has gone.
    hint: Any crossing is too much. A tie with the same plant at both ends lies slack, and they still count ten each.
    unbeaten: I have got them to cross at last, and now it is too much. That is what comes of letting oneself go. Mrs Tapp has her shoulder under the shelf.
    beaten: Thirty-two over. I have never been excessive in my life. Mrs Tapp says that it often takes people that way when they start late.

  the-helpers:
    title: With thanks to the osiers
    schedule: It has been pointed out that the osiers supply every tie and are never mentioned. It was pointed out by the lady who does the urn.
    hint: A tied plant can look after itself. Give the best ground to those that can’t be tied, and two kinds of neighbour.
    unbeaten: My osiers are at the sides, where they have always been, and have never complained. I said so to Mrs Tapp. She put down the teapot and looked at me until I fetched her a chair.
    beaten: Twelve marks, my osiers. They held the whole thing up, and I stood them in the draught. I am going to take a ladder to Mrs Tapp’s gutter. It is an unrelated matter.

  few-words:
    title: In a few words
    schedule: The Society’s two uprights have stood side by side for years without meeting. Members are to do something about it, briefly. Last week’s vote of thanks took fifty minutes and several handkerchiefs.
    hint: Never mind the little ties that are half made. One tie can lift six plants at once, if it has the withy.
    unbeaten: I saw to the small matters at either side, and worked round to the main one. It is how I ask Mrs Tapp for the salt, and we have generally finished by then.
    beaten: Five seedlings, and two of them were only clearing my throat. Mrs Tapp thinks that I might try beginning with the thing itself. I have been practising in the shed.

  herringbone:
    title: Herringbone
    schedule: The dogwood in the far left corner, with six ties that might cross it. The longest are served first. Joint entries are not allowed, but a member may be stood near.
    hint: A short tie crosses as well as a long one, so count the withy. Leave room for two kinds of company beside the dogwood.
    unbeaten: I went for the long ones, and two have come slack. Mrs Tapp held the ends while I tied. They did not need holding all that time, but it was snowing, and nobody wanted the table.
    beaten: I spent my withy reaching right across the tray. Mrs Tapp asked if I had ever thought of trying next door. I said that I had thought of it. It is very warm in here.
