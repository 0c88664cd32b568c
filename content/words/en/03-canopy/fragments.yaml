# The minutes of the Society, kept by Wilfred and amended by the Chief.

season3.canopy.door:
  title: First meeting
  tags: [warm, society, wilfred, tam, oak, door, jackdaw]
  caption: The door in the oak
  body: |
    Minutes of the first meeting, held up the oak, on a door. Present: everybody.

    It was agreed to be secret. Tam was elected Chief by one vote to one, as he found the door. W. Sykes is Secretary and Members. The name of the Society is never to be written down or spoken, and we are going to think of it on Thursday.

    Amendmint. It was 2 to 1. I voated for the jackdor, he is too yung.

season3.canopy.rope:
  title: The Ordeal
  tags: [warm, society, wilfred, tam, rope, nettles, crab-apple]
  caption: The knotted rope
  body: |
    Anyone joining has to go down the rope with his eyes shut, cross the nettles and eat a crab apple without making a face. As nobody has asked to join, the Chief tried it on the Members.

    The Members did it in four minutes and were sick. The Chief said he would have gone next, only he is already in.

    Amendmint. I did it after wen he had gone home. It is much too hard. Wilf is braver than he looks but he wood have to be.

season3.canopy.tin:
  title: Funds
  tags: [warm, society, wilfred, tam, tin, toffee, shrew]
  caption: The Society’s tin
  body: |
    In the tin last week: twopence, a dead shrew and the Emergency Toffee. In the tin now: the shrew.

    The Chief said there had been an emergency. The cooper’s little girl had shut her plait in a gate and was going on and on. Asked about the twopence, he said that was a different emergency, and it had jam in it.

    A vote of no confidence was tied.

    Amendmint. The shrue is wurth more than it was. It is neerly all bones.

season3.canopy.telescope:
  title: Objects of the Society
  tags: [warm, society, wilfred, tam, telescope, list, lonely]
  caption: The drainpipe telescope
  body: |
    The Members proposed robbing. The Chief said he has been watching the town through the drainpipe and making a list of who is lonely, and we could do them one at a time. You tell by how long they go on talking after you have started walking off.

    So far it is Odile, Abel, both Miss Pells, and Mr Oakes (does not know). There was one more but he had his thumb on it.

    Amendmint. That one is privit. I am still thinking wot to do.

season3.canopy.dam:
  title: Outdoor meeting
  tags: [warm, society, wilfred, tam, dam, stream, miller]
  caption: The dam
  body: |
    The stream was stopped for seven minutes. It is the best thing we have ever done. Then it all went at once, with the Members’ boots, and we ran beside it the whole way to the mill lane shouting to people to save themselves. It was about as high as a cat.

    The miller came and looked, and took his pipe out, and said, “Great heavens.” He did not have to.

    Amendmint. A big cat.

season3.canopy.bat:
  title: Extraordinary meeting
  tags: [warm, society, wilfred, tam, bat, quarrel]
  caption: The big boys’ bat
  body: |
    Present: the Secretary.

    On Tuesday the big boys let the Chief carry their bat, and he told them about the Members wetting the bed. He did the walk. He did my mam taking the sheet out. He is good at doing people and they laughed till they had to lie down.

    I told him it up here, under the oath.

    The rope has been pulled up. There was no other business.

season3.canopy.flag:
  title: Last meeting before school
  tags: [warm, society, wilfred, tam, flag, calling, holidays]
  caption: The flag
  body: |
    The flag was put up. It is the Members’ vest. We have still not thought of the name.

    It was too hot for business so we lay on the door. You could see the sun through the leaves and the green things walking about on the other side of them. Nobody said anything for ages. The Secretary asked if he should put that in and the Chief said yes.

    His mam called. The meeting went on till she called again.

    Amendmint. None. It is all rite.

# Mr Dunnock, the gamekeeper, writes the history of the war.

season3.canopy.notice:
  title: The causes of the war
  tags: [contemplative, dunnock, keeper, tam, notice, war]
  caption: The keeper’s notice
  body: |
    I had kept Withy Wood for twenty-two years, for a gentleman who lives abroad, and in that time had spoken chiefly to stoats.

    Hostilities opened on a third of May, when I found a person of five sitting under my notice. I asked him if he could read. He said no, and would I do it for him. I read him TRESPASSERS WILL BE PROSECUTED, in a manner that has made grown men drop a pheasant.

    He asked for it again.

season3.canopy.boots:
  title: Equipment
  tags: [contemplative, dunnock, keeper, boots, cobbler, war]
  caption: The keeper’s boots
  body: |
    A keeper’s whole art is silence. I have stood so near a fox that it scratched itself on me. By the first autumn it was plain that if I went on in this way I should catch him, and I had made no plans for that.

    I went down to the cobbler and asked what makes a boot squeak. He said bad workmanship. I asked what he would want for it.

    They could be heard at two hundred yards, or three in a frost.

season3.canopy.bridge:
  title: Engineering works
  tags: [contemplative, dunnock, keeper, tam, bridge, stream, war]
  caption: The plank bridge
  body: |
    In the second year the enemy took to crossing the gully by a rotten alder, twelve feet above the stones. I watched this once.

    To deny him the position I had the alder out that night, and put in its place an oak plank with a handrail. I then let it be known at the bakery that I should be ruined if he ever found it.

    It took him until Friday. I had to go back and lower the rail.

season3.canopy.pit:
  title: I am ambushed
  tags: [contemplative, dunnock, keeper, tam, wilfred, pit, war]
  caption: The pit
  body: |
    Having raised a second man, he dug a pit for me in the main ride. It was the depth of a pie dish, and concealed by a rhubarb leaf. I walked past twice, to bring them to a pitch.

    I have seen men fall in action, and I gave it all I had.

    This was an error. He came out of the holly as white as lard, asking was I killed, and I had to be bandaged with a sock. In later pits I merely swore.

season3.canopy.spaniel:
  title: Treachery
  tags: [contemplative, dunnock, keeper, tam, dog, major, war]
  caption: Major
  body: |
    My dog Major was trained to hold a poacher at bay until I came up. In the third summer I sent him into the bracken, and heard him find. I allowed twenty minutes.

    He was lying on his back in a bonnet, having his temperature taken with a twig. I was told that he could not have visitors.

    I reduced him to Captain on the spot. The enemy continued to use the former rank, and it was to that that he answered.

season3.canopy.raspberries:
  title: Supplies
  tags: [contemplative, dunnock, keeper, tam, raspberries, war]
  caption: The raspberry canes
  body: |
    The raspberries in the north clearing were plundered every July, and I reported the loss to my employer. I did not trouble him with the fact that raspberries do not occur there. I had put in two dozen canes by lantern, and it is half a mile to carry the water.

    One evening there were five on my gatepost, on a dock leaf, somewhat handled. The message read: FOWND THESE. YOU SHUD LOOK ROUND YOUR WOOD MORE.

season3.canopy.badgers:
  title: An armistice
  tags: [contemplative, dunnock, keeper, tam, badgers, dusk, war]
  caption: The badgers
  body: |
    I came on him one dusk, flat on his front above the sett. He put up a hand without looking round, and I took off my boots and lay down.

    The sow came out at ten past nine, and then the cubs. One fell over a root. He got hold of my sleeve and wrung it like a dishcloth, and for forty minutes made no sound whatever. I had not known that he could.

    Afterwards he asked how much start he got. I said fifty.

# What went through the post office in the wood.

season3.canopy.post-office:
  title: The Beech
  tags: [heavy, post, tam, beech, stamps, rules]
  caption: The post office in the beech
  body: |
    To the Public. A Post Office has been opened in this wood. There are six addresses and you may live at any of them. Letters go in the hole. They must have a stamp, beech leaves a penny, oak twopence. The Postmistress is twelve and her decision is final.

    To the Post. HELO

    To the Public. That had no stamp, so I have not read it. Hello.

season3.canopy.frog:
  title: Holly Lodge
  tags: [heavy, post, tam, holly, frog, parcel]
  caption: The parcel
  body: |
    To Holly Lodge. Dear Sir, The Post Office does not carry frogs.

    To the Post. He had a stamp on.

    To Holly Lodge. Dear Sir, I have looked it up and you are within your rights. He was delivered to the Birch at ten past two, and has since gone away leaving no address. Another time kindly mark the parcel This Way Up.

    To the Post. He nose wich way up.

season3.canopy.stamps:
  title: Birch Villas
  tags: [heavy, post, tam, birch, stamps, winter, rules]
  caption: The stock of stamps
  body: |
    To the Post. It is winter and there are no stamps. Wot do I do if I have sumthing to say.

    To Birch Villas. I am answering as a private person. You should have pressed some in October, as I did. I can’t let you off. If I let you off it is only two people leaving paper in a tree.

    To the Post. I went all over and fownd a holy leaf. It was hard to lick. I have forgot wot it was now.

season3.canopy.basket:
  title: Abroad
  tags: [heavy, post, tam, pine, basket, bath]
  caption: The foreign mail
  body: |
    To the Post, from Abroad (the Pine). I have run away becos of the barth. It is very diffrent here. The peeple are mostly ants.

    To Abroad, by basket. It is rissoles. I am not to tell you that she can see your legs.

    To the Post. Is she sory.

    To Abroad. No.

    To the Post. Say I have been ofered a good job here but I will come for a visit.

season3.canopy.penknife:
  title: The Hollow Ash
  tags: [heavy, post, tam, ash, measles, penknife]
  caption: The penknife
  body: |
    To the Hollow Ash, please forward. Dear Sir, As you have measles I have been round all your addresses for you and they are fine.

    I am writing this on the stairs. I can hear you through the door and it sounds like sawing. The doctor has been twice and nobody has made any tea. Stop it. You can have my penknife and the bed by the window.

    To the Post. I am beter. I am keeping this as proof abowt the penknife.

season3.canopy.complaints:
  title: Complaints
  tags: [heavy, post, tam, sister, diary, kettle]
  caption: The complaints kettle
  body: |
    To the Post. I wish to complane. The Postmistress sat on my hed.

    To the Public. Complaints go in the kettle. The Postmistress was off duty, and you had read out her diary at tea.

    To the Kettle. Only the bit abowt the millers nefew.

    To the Public. There is no such bit.

    To the Kettle. She larfs like a goose.

    To the Public. This is not a postal matter. It has been passed to your sister, who will be behind the door when you come in.

season3.canopy.satchel:
  title: Notice of closure
  tags: [heavy, post, tam, satchel, sunday]
  caption: The first postbag
  body: |
    To the Public. This office will close on Saturday, as the Postmistress has been taken on by the real one. She gets a proper bag. She is fifteen and has been too old for trees for some time. Thank you for your custom.

    To the Post. O.

    To the Public. Do not send me O. You have got Wilfred, and you will see me at breakfast.

    To the Post. O.

    To the Public. There will be a Sunday collection.

season3.canopy.oak-letter:
  title: The Oak
  tags: [heavy, post, tam, lura, sister, oak, cloak]
  caption: The Sunday collection
  body: |
    To the Post. Dear Lura I saw you go by in the red cloke. You did not see me I was being a bush. You lookd like a real one. I said to Wilf thats my sister and he said I no. So I told a man as well. This is not a complante.

    To the Public. I did see you. Bushes do not wave. You put on three oak leaves, which is fourpence too much, but I cannot give change as I have stuck them in my diary.

# Discoveries: what the rest of the town has kept of him.

season3.canopy.stump:
  title: Local history
  tags: [discovery, crake, tam, stump, rings, pins]
  caption: The elm stump
  body: |
    The school was taken to the fallen elm, and each child put a pin in the ring for the year of its birth. The pins made a small crowd near the bark.

    Tam asked where the Mistress’s went. He was told that it was not a proper question. He went in from the edge on his hands and knees, looking up at her from time to time, and stuck it in a little short of the middle.

    The tree was two hundred and thirty.

season3.canopy.wasps:
  title: From the doctor’s day book
  tags: [discovery, doctor, tam, wasps, honeysuckle]
  caption: The wasps’ nest
  body: |
    2 July. The boy. Bean in ear.

    9 July. The boy. Other ear. Wished to know if they would meet.

    15 July. The boy, fourteen stings. Says he only knocked.

    16 July. The boy, four stings. Had gone back to apologise.

    23 July. No boy. Walked up after surgery to see what was the matter. He was perfectly well and sucking the ends off honeysuckle, and showed me how. One gets very little for the trouble. Home at nine.

season3.canopy.glow-worms:
  title: Street lighting
  tags: [discovery, sexton, tam, glow-worms, dark, path]
  caption: The glow-worms
  body: |
    The sexton, who digs graves for a living, did not care for the wood after dark. He had told nobody. He went through it on choir nights at a fast walk, singing the bass part.

    One Thursday there was a glow-worm on the first stump, and another six feet on. There were thirty-four altogether, down both sides of the path. Some had started to wander, and something in a nightshirt was going along ahead of him, bent double, putting them back.

season3.canopy.dormouse:
  title: What I Did In The Holidays
  tags: [discovery, tam, composition, dormouse, hazel, crake]
  caption: The dormouse
  body: |
    In the holidays I fownd a dormouse. It was asleep. I went the next day and it was asleep. I went on Wensday and it had turnd over. I did not pick it up, I only breethed on it. It has fur rite to the end of its tail and holds its own feet. On Friday it was asleep. It was the best holiday I have had.

    Six out of ten. You also set fire to the cricket pavilion. M.C.

season3.canopy.sock:
  title: Instructions
  tags: [discovery, tam, gedge, jackdaw, sock, rowan]
  caption: The sock
  body: |
    Dear Mr Gedge thank you for having him wile I am at the dentist. He lives in the sock. He has a wurm evry ten minits. You have to chew it a bit or pretend to. If he shouts he is hungry and if he is quiet he is doing sumthing. Do not let him have rowen berrys they come strait thru. He thinks I am his mother so do not say enything.

    I will be back at 4 with less teeth.

season3.canopy.owl:
  title: A correspondence
  tags: [discovery, curate, tam, owl, magazine]
  caption: The owl
  body: |
    From the parish magazine. Readers will recall my report that by hooting from the vestry step I had obtained replies from a tawny owl, nightly, since Lent. I had come to feel that we understood one another.

    I have since learned that a boy on the hill has been keeping a similar record.

    We have met, and been manly about it. On Monday we went up to the wood together and both hooted. Something looked out of the ash at us, and went in again.

season3.canopy.bun-tree:
  title: Cultivation
  tags: [discovery, odile, tam, bun, hazel, sapling]
  caption: The bun tree
  body: |
    When he was four he planted a bun. He watered it all summer and moved it twice, to give it more sun. In the spring a hazel came up, about a yard off, and he went and told Odile that she might soon be out of work.

    She said she would believe it when she saw it.

    It is a mile to the wood, uphill, and she had the ovens to light at four. She used black thread. It only ever cropped the once.

season3.canopy.helmet:
  title: The song about the constable
  tags: [discovery, constable, tam, song, whistle, helmet, robin]
  caption: The constable’s helmet
  body: |
    For tin whistle and one voice, which has to keep stopping.

    “Oh, Constable Budd has a very big hat, and nobody knows what he keeps under that. He took it off once for to mop up his brow, and a robin got in, and it’s living there now.”

    There was no truth in this when it was written. The constable, who had been humming it, hung his helmet on a branch in April to think. He directed the traffic bareheaded until they fledged.
