# The round, walked together.

season7.return.gate:
  title: The gate
  tags: [warm, round, hester, lura, gate]
  caption: The open gate
  body: |
    We loaded the handcart the night before, a hundred and twelve pots, and in the morning I found several things that needed doing.

    Lura waited. She did not look at the gate or away from it. About ten I ran out of things.

    You have to lift it as you open it, too. I had forgotten that. All year I had only heard it done.

    The lane is just a lane. It has a ditch, with water running in it. We stood and watched that for a bit.

season7.return.steps:
  title: Going down
  tags: [warm, round, hester, lura, steps]
  caption: The handcart on the steps
  body: |
    It is not a hill for a handcart. We took it a step at a time, with her in front and me behind, and rested at every fifty.

    She showed me her places. This is where she changes shoulders. This is where you first smell the bakery. This is the stone where she has her cry, if she is having one, and this is where she has to have finished by.

    We sat on the stone. It is quite comfortable. Neither of us needed it.

season7.return.school:
  title: The upper town
  tags: [warm, round, school, crake, gedge, pots]
  caption: Pots at the school
  body: |
    I had thought that I would have to say something at each door, and had prepared it. But they only said, “Oh, is that for me?” and asked if it wanted sun.

    Miss Crake took hers in both hands. She said that she had been meaning to have a word with me. I said, what has he done now? And she told me. It took an hour and a quarter, and we had to sit down on the wall, and some of it I had never heard.

season7.return.wood:
  title: The six addresses
  tags: [warm, round, wood, dunnock, trees]
  caption: Snowdrops in the wood
  body: |
    They are not strictly on the round. We did them anyway, a clump to each, in the green, as snowdrops like to be moved.

    I had never been up there. I had thought of it as where he was when he was not at home. I went up the rope, with Mr Dunnock looking the other way, and lay on the door.

    You can see our ladder from it. You can see the top of the wall, and a bit of sky over it, about my size.

season7.return.lanes:
  title: The lanes
  tags: [warm, round, lanes, doors, tea]
  caption: A pot on every step
  body: |
    Eighty doors took four days, because of the tea.

    I watched her do it. She knows which knocker sticks and who is deaf. She has a way of going up a path so that a person has time to take off their apron. At number thirty she went round the back without being asked, and got a cat out of something.

    I had thought that it was a matter of putting things through holes. I told her so. She said that was the theory.

season7.return.bakery:
  title: The bakery
  tags: [warm, round, odile, bun, shelf]
  caption: The rosemary at the bakery
  body: |
    Odile and I looked at each other. She said, “I sent him,” and I said, “I called him,” and she said, “Well, come in, you’re letting the warm out.”

    I had brought her the rosemary, the old one, in the big pot. She smelled it and said that it was coming on.

    I had the bun. She said somebody should, and it had better be family. It has a good many more currants in than the ones she sells. I put them in my pocket.

season7.return.ferry:
  title: Over
  tags: [warm, round, abel, ferry, river, withies]
  caption: The ferry, crossing
  body: |
    The ice went out on the ninth. Abel had taken the turnips off the front seat and wiped it.

    It goes quite near the place. He asked if I would like him to go quicker or slower, and I said slower. It is brown water, with a few sticks. There is a smooth patch where the spring comes in. A moorhen went across it.

    Lura had hold of the back of my coat, and I had hold of hers.

    He wrote us down. Two over.

season7.return.last-pot:
  title: The last pot
  tags: [warm, round, far-bank, snowdrop]
  caption: The last pot
  body: |
    There is a path up from the far landing, between two hedges. It is about a quarter of a mile. I had not realised that it was so far.

    We left the cart and carried the one pot between us, which it did not need. The sun was on our backs. There was a thrush trying something over.

    Halfway up Lura said, “Look behind you,” and there it all was, every bit, with the smoke going up. I have never seen it from outside. It is quite small.

# Mrs Arden, at her window on the far bank.

season7.return.window:
  title: The view
  tags: [contemplative, arden, window, white]
  caption: Mrs Arden’s chair
  body: |
    Come in, it’s open, it’s always open, I can’t get to it. Sit where you can see. That’s what I’ve got instead of legs.

    I have had that town in my window for nineteen years, and I watched it go out like a tide. The garden first. Then a chimney here and there. By the winter there was only a red speck, going up and down on nothing.

    I used to say good morning to it. I thought, while that’s going, I’ll get up.

season7.return.step:
  title: The step
  tags: [contemplative, arden, step, hill, asking]
  caption: The step
  body: |
    Oh, I’d have gone. Don’t think I was being noble. I heard what they were all doing, and I got my hat on and got as far as the step.

    It’s seven inches. I looked at it for most of a morning.

    And roots don’t cross the river, it seems. So I was left with him. I was quite put out. I’d only known him to speak to, and there I was with the whole boy, like being left with someone’s parrot.

season7.return.bell:
  title: Telling people
  tags: [contemplative, arden, handbell, abel, doctor]
  caption: The handbell
  body: |
    I did try. I’ve a bell for when I want something, and I rang it at everyone. I told the doctor. I told Abel, every week, when he brought the coal. I said, I must get word to that boy’s mother.

    They were so kind. They said, which boy would that be, Mrs Arden? The doctor left me some drops.

    I wrote, too. But I couldn’t put a name that anyone had, and it went to Head Office. I believe they sent a man.

season7.return.glasses:
  title: Coming back
  tags: [contemplative, arden, glasses, colour]
  caption: The field glasses
  body: |
    It was a Tuesday in March. I had the glasses on the place where the bakery used to be, from habit, and there was a bun. Just by itself, in the air, about so high.

    I didn’t dare put them down. I had my dinner with one hand.

    I’ve seen every bit come. I saw the goat. I saw the whole wood go up in one afternoon, like a gas ring. I said to the cat, somebody over there is having a dreadful time, and I hope she keeps on.

season7.return.basket:
  title: The basket
  tags: [contemplative, arden, basket, buns]
  caption: The basket
  body: |
    That’s Odile’s. You might take it back, I’ve had it two years.

    Eleven, there were. He said that the order had been for thirteen but there had been some wastage. He had it all round his mouth. I said that it was very good of him to bring the survivors.

    He borrowed my old one to go home under, because of the snow, and left me this. I’ve kept the cloth over it. There’s nothing in it. I just don’t like it to get dusty.

season7.return.cocoa:
  title: Cocoa
  tags: [contemplative, arden, cocoa, cup]
  caption: The cocoa cup
  body: |
    I had it made. I’d seen him start across, so I had the milk on. He always stopped. He used to tell me who was lonely, and we would go through them.

    But he wouldn’t even come off the mat. He was going up and down on his toes. His hands were purple, and I said, at least hold it, and he held it for as long as it takes to be polite, and gave it back.

    So that’s my bit. I might have made it sooner.

season7.return.cat:
  title: What I did with him
  tags: [contemplative, arden, cat, evenings]
  caption: Mrs Arden’s cat
  body: |
    I went through him every evening, so as not to lose any. I did it out loud, to the cat. I started at the top, with the hair.

    I hadn’t much. I had about thirty visits and a get-well card. I’m afraid that I’ve worn some of it rather smooth, and I may have added a bit about a swan.

    It was heavy to begin with. Then it was company. I don’t say I shan’t be glad to hand him over. But you might bring him back, sometimes.

# Lura, walking.

season7.return.cap:
  title: The cap
  tags: [heavy, lura, cap, job]
  caption: Her cap
  body: |
    I’ll start further back than I need to, if you don’t mind.

    I loved that job. I don’t think you knew how much. I’d never been the one who was anything. I was the one who was no trouble. And then I had a cap, and people looked out of the window to see if I was coming.

    I used to practise in the shed. “I’m afraid that’s underpaid, madam.” I had a special voice. You’ll need to know about the voice, later on.

season7.return.handbook:
  title: The handbook
  tags: [heavy, lura, handbook, regulations]
  caption: The handbook
  body: |
    I had it by heart in a week. A hundred and ninety regulations. I thought they were beautiful. There was an answer for everything, even eels, and it was the same answer whoever you were.

    I’ve made up a lot since. When people ask me something I can’t manage, I say it’s regulations. You’ll have noticed. I’ve been trying to get it to be a word that doesn’t mean anything.

    There’s one real one. It’s number four. It’s only a line.

season7.return.bag:
  title: Anything for me
  tags: [heavy, lura, bag, hester, question]
  caption: The bag
  body: |
    You asked every day, and there never was. Not so much as a catalogue, you got those from the shop. I’d say, “Not today,” and you’d say, “No, well,” and go back to your leeks.

    I thought it was a joke we had. I know now what it was, you’ve told me.

    But he was generally somewhere about. Up something. He’d stop what he was doing, and watch you go back down the path. He was timing how long you went on talking.

season7.return.key:
  title: The four o’clock
  tags: [heavy, lura, key, mittens, pillar-box]
  caption: The key of the box
  body: |
    I didn’t know anything had happened. There was some shouting down by the river, but there often is. I came up to the box with my key out, dead on time, and there were his mittens on the top, with snow on them.

    I thought, I’ll kill him.

    I put them in my pocket and did the box. There were three. I always look at the fronts.

    I was still standing there when the cooper came round the corner without his hat.

season7.return.sack:
  title: Second Class
  tags: [heavy, lura, sorting-office, night]
  caption: The mailbag
  body: |
    It wasn’t as bad as you think. It’s dry, and there’s a gas ring. I had a sack for under and a sack for over.

    The bad part was when it started on the building. I’d wake up and there’d be no wall on one side, only white. I used to go through the round, door by door, with the numbers, till it got light.

    I thought it left me alone because I hadn’t asked. But I think it was only that I had something to deliver.

season7.return.boots:
  title: Why I didn’t
  tags: [heavy, lura, boots, asking]
  caption: Her boots
  body: |
    People think I was being loyal. I’ve let them.

    I came up with a trowel four times. I had his toothbrush. I stood just there, where the scraper is, and I wanted it so much that my mouth watered.

    But you have to say what it is you want taken. Out loud, exactly, you told me that. And I couldn’t say it. Not even to some earth.

    So I went and did the round. It wasn’t for him. I’d like you to know that before you’re nice to me.

season7.return.oilskin:
  title: Addressee away
  tags: [heavy, lura, letter, oilskin]
  caption: The oilskin packet
  body: |
    I could have given it to you that night. I came up with it in my hand, and you were turning his supper down.

    Then I thought, after the funeral. Then you’d gone, and you can’t deliver to someone who doesn’t know who it’s from. That’s not a regulation, it’s just sense.

    And then you started coming back, and I thought, when she’s strong enough. But you’ve been strong enough since Christmas.

    It’s that once you’ve got it you’ll ask how it came to have a stamp.

# Discoveries: the notebook, begun again, with remarks in pencil.

season7.return.catkins:
  title: Catkins
  tags: [discovery, notebook, hazel, catkins]
  caption: The catkins
  body: |
    February. I am putting the jobs in this notebook, as I like to. Whoever has the garden next is in the kitchen, eating the cooking chocolate.

    Hazel catkins out. Tap one and see. The female flower is on the same twig, very small and red, and most people go their whole lives without noticing it. It is the one that does the nuts.

    In pencil: All right, Mum.

season7.return.floes:
  title: Thaw
  tags: [discovery, notebook, ice, river]
  caption: The last of the ice
  body: |
    Ice going out of the river, in plates. I went up the ladder to watch. I had thought that I would want to see it broken, but it only gets thin and grey and turns into what it was.

    Keep off the beds until they have drained. You can do more harm in one wet day, trying to get on, than a whole winter did.

    In pencil: She was on them by eleven.

season7.return.spawn:
  title: Frogspawn
  tags: [discovery, notebook, frogs, ditch]
  caption: The frogspawn
  body: |
    Spawn in the ditch. There is far too much, as usual, and most of it will come to nothing. They do not seem to take that into account.

    Have put some in a jar on the kitchen sill. I do not know who for. It is just that there has always been a jar there at this time, and it looked bare.

    In pencil: I have named them. They are all called Wilfred.

season7.return.lambs:
  title: Lambs
  tags: [discovery, notebook, lambs, top-farm]
  caption: The lambs
  body: |
    First lambs at Top Farm. One ewe calls, and hers takes no notice, and she calls again. I had to go and stand in the shed.

    It was about ten minutes. It is generally about ten minutes now. I have put a box in there to sit on, and some seed to sort, so that the time is not wasted.

    In pencil: There are two boxes.

season7.return.rooks:
  title: Rooks
  tags: [discovery, notebook, rooks, nests]
  caption: The rookery
  body: |
    Rooks building. They do not start afresh. They go back to the old nest, whatever the gales have left of it, and shout at each other, and put in a stick.

    Aired the upstairs. Moved the bed by the door to the window, and then back, and then asked. It is to stay by the door. The other is to have things put on it, like any bed.

    In pencil: And a shelf. I was promised a shelf.

season7.return.crocuses:
  title: Crocuses
  tags: [discovery, notebook, crocus, lawn, swing]
  caption: The crocuses
  body: |
    Crocuses have come up in the grass, where I never put any. They are in lines, rather wobbly. I remember now that I was a bag short, three autumns ago, and that somebody had earth on his knees and did not know anything about it.

    The first year I was not looking, and last year there was no lawn.

    From the top of the ladder it can be seen to be a word. It is BUM.

    In pencil: Leave this in.

season7.return.bees:
  title: Telling the bees
  tags: [discovery, notebook, bees, hive]
  caption: The first bees
  body: |
    Bees flying at noon. Knocked three times with the door key, as you should, and told them properly. I said who had died, and when. I said that I was sorry to be late with it. Then I said who had come home.

    They are supposed to hum if they mean to stay. It is hard to tell, with bees.

    In pencil: They hummed.

season7.return.geese:
  title: Next year
  tags: [discovery, notebook, geese, seeds, plans]
  caption: The geese, going north
  body: |
    Geese went over, north, very high. They found it first time.

    Order seed. More peas than last year, and something for Mrs Arden’s window box, and a marrow, to annoy Mr Oakes. Move the rhubarb. The low pears are to be picked and eaten, by anyone.

    Plant a walnut. It will be fifteen years before it does anything.

    In pencil: I can wait.
