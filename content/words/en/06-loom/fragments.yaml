# Hester's days with him. Each has its other half further down, in the same place.

season6.loom.pram:
  title: The day he came
  tags: [warm, hester, tam, birth, pram]
  caption: The pram
  body: |
    I had him in the kitchen, as I had not finished the marmalade. He took twenty minutes. He came out with one fist by his ear, looking round, and the midwife said, “Well, he’s pleased to be here.”

    It was snowing, like now. I had him down the front of my cardigan and I could feel his eyelashes going. I thought, I know you. I had not expected to. I am not a person who takes to people.

season6.loom.bath:
  title: Friday
  tags: [warm, hester, tam, bath]
  caption: The tin bath
  body: |
    He had to be caught first. Then he would not get out. He did the ferry, with the soap for Abel and the nailbrush for the goat, and I was the weather.

    He had a place at the back of his neck, between two cords, that was never dirty whatever he had been in. I used to wash it anyway. I would get him in the towel with his arms pinned and put my nose there, and he would say, “Have you finished?”

season6.loom.stool:
  title: Haircut
  tags: [warm, hester, tam, hair, stool]
  caption: The stool in the yard
  body: |
    I did it out of doors, with the pudding basin. He would only sit still if I did it as a barber, so I had to ask if he was going anywhere nice this year. He said that he was thinking of Peru, but his wife did not care for it.

    We kept that wife going for three years. She was called Mrs Tam and had a bad leg.

    The sparrows had the clippings. There was a nest that spring entirely lined with him.

season6.loom.tray:
  title: The big snow
  tags: [warm, hester, tam, snow, tray]
  caption: The tea tray
  body: |
    He said, “You have a go, Mum,” and I said don’t be silly, and then I was sitting on the tea tray with him between my knees.

    We did all four hundred and six. I lost a shoe and both combs. I could hear somebody whooping like a drover, and he turned his head right round, at that speed, to see who it was.

    We ended up in the cooper’s. He lay on me and said, “I didn’t know you were in there.”

season6.loom.packets:
  title: Reading
  tags: [warm, hester, tam, reading, seeds]
  caption: The seed boxes
  body: |
    He would not learn from the book, because the children in it were so stupid. He learned from seed packets. It came all at once, one wet afternoon in the shed, the summer he was five. He said, “Thin. To. Six. Inches,” and went red, and looked at me as if I had been keeping it from him.

    Then he read everything. He read the mower. I sat on a box and we went right through to Wallflower, and I forgot the time altogether.

season6.loom.blanket:
  title: Earache
  tags: [warm, hester, tam, night, stars, blanket]
  caption: The blanket
  body: |
    It was better in the cold air, so I carried him up and down the lane in a blanket, at three in the morning, with an onion tied to his head. He was too big. His feet knocked on my shins.

    He asked what the stars were for. I said I did not think that they were for anything. He said, “That’s nice of them.”

    Then he went heavy. I did four more lengths, for myself.

season6.loom.offcuts:
  title: The cloak
  tags: [warm, hester, tam, lura, cloak, wool]
  caption: The red offcuts
  body: |
    It was to be a surprise, so I fitted it on him, standing on two stools. He held oranges under it for the shoulders. He said, “Make it big, she’s going to be important.”

    He kept the secret for a week, and it nearly killed him. He went about with his mouth shut and his eyes bulging. At meals he would say, “I am not thinking of anything red.”

    I got the wool for the mittens to match. He asked for that.

season6.loom.pan:
  title: Breakfast
  tags: [warm, hester, tam, porridge, february]
  caption: The porridge pan
  body: |
    I have been afraid of this one, and it is only porridge.

    I had been out to break the ice on the butt. When I came in they both stopped talking. He had made a river in his, with the treacle, and he was sitting on something. He asked what time the second post came, and I said you know perfectly well.

    I did his top button. He said, “You’re going to have a nice day.” I said, am I. He said, “Later on.”

season6.loom.cup:
  title: On the stairs
  tags: [heavy, hester, lura, birth, cup]
  caption: The cup on the step
  body: |
    She was seven. She had run for the midwife in her nightdress, and then she had been told to keep out of the way. She finished the marmalade. I found it afterwards, eight jars, with the labels on straight.

    She made me a cup of tea and sat on the stairs with it, waiting to be asked in. I do not know how long. I had not shut the door on purpose.

    When I did think, she said, “It’s gone cold, I’ll do another.”

season6.loom.towel:
  title: The same Friday
  tags: [heavy, hester, tam, bath, temper]
  caption: The towel
  body: |
    One Friday he emptied it. He wanted to see the tide go out. I had been digging since six and had carried every drop, and I hit him on the wet leg, as hard as I could.

    It left my whole hand. You could see the ring. He did not cry at first, he looked at it. Then he said, “It’s all right, Mum, it’s going.”

    I tried keeping the bath without this. It comes up with the same root.

season6.loom.ribbon:
  title: Plaits
  tags: [heavy, hester, lura, hair, ribbon]
  caption: The ribbon
  body: |
    I have just seen that she is in that one. She is by the water butt, with her hair down and the brush in her hand. She is laughing about Mrs Tam. She is next.

    But the light went, or I had the beans to do. I said, you can manage yours, can’t you, you’re so good at it. She said yes. She was eleven, and had only ever done the doll’s.

    She wore them crooked for a year. I remember thinking that it was a fashion.

season6.loom.tracks:
  title: Going back up
  tags: [heavy, hester, lura, snow, tray]
  caption: The tracks on the hill
  body: |
    Somebody brought the tray back up. We went down five times that day, and each time it was at the top again.

    She had found my shoe, too, and one comb. She had them inside her coat to keep dry. I said, don’t you want a go? And she looked at the tray, and at him, hopping, and said that she would sooner watch.

    I believed her. It was such a convenient thing for her to sooner do.

season6.loom.chair:
  title: The time
  tags: [heavy, hester, lura, school, recitation, chair]
  caption: The kept chair
  body: |
    The time was half past two, and it was her Prize Day. She had a recitation of twelve verses. She had put her cardigan on a chair in the second row, to keep it.

    I got there as they were stacking. She said that it did not matter, she had gone wrong anyway. Miss Crake told me years after that she had not gone wrong.

    I said, “Tam can read!” It was the first thing I said.

    She said, “Oh, good.” She meant it, too.

season6.loom.door:
  title: The night before that
  tags: [heavy, hester, tam, night, wish]
  caption: The coal-house door
  body: |
    That was the third night of the ear. On the second I put him down, screaming, and went and shut myself in the coal house. I said out loud, “I would give anything for that child to be quiet.” I said anything. I said it twice.

    I know that it does not work like that. I know what does, now.

    I stayed ten minutes. When I came out he had stopped, because she had got in with him. She had school in the morning.

season6.loom.gate:
  title: Her first day
  tags: [heavy, hester, lura, cloak, gate]
  caption: The gate
  body: |
    She came down in it at six, with the bag. She looked like a person in a picture. I had it ready, what I was going to say. I had been working on it all the time I was doing the hem.

    She stood at the gate, giving me a chance. And it got as far as my collar, and I said, “Anything for me?”

    She said, “I haven’t been yet, Mum.”

    So I said it the next day. I have been saying it ever since.

# The lanes: what each door did for the post, that year, without knowing why.

season6.loom.cobbler:
  title: Number three
  tags: [contemplative, lanes, cobbler, boots, post]
  caption: The cobbler’s door
  body: |
    The cobbler found that he had a pair of soles over, size four. It happened every six weeks. He would stop the post as she went by, and say that it was a shame to waste them, and she would sit on his step in her stockings.

    He has been through his books. He was cutting them out on purpose, on Sunday nights, from the best of the hide. They are entered under Breakages.

season6.loom.egg:
  title: Number seventeen
  tags: [contemplative, lanes, sykes, egg, post]
  caption: Mrs Sykes’s door
  body: |
    Mrs Sykes could not look at the post. She did not know what she had against the girl. When she heard the gate she went and stood in the scullery, with her heart going.

    But first she put a hot boiled egg on the gatepost. She did it every morning for a year, and if anyone had asked she would have said that it was to cool.

    The shell was always put back, tidily, upside down, to look like an egg.

season6.loom.mill:
  title: The mill
  tags: [contemplative, lanes, miller, parcel, post]
  caption: The mill door
  body: |
    The mill is the far end of the round, and has a stove. The miller took to being out. He was out behind the door, most days, breathing through his mouth. A parcel has to be signed for, so the post had to wait, and there happened to be a chair.

    He gave it twenty minutes, or longer if she had dropped off. Then he came in from outside, stamping, and said that he would not take it today, as it ticked.

season6.loom.vestry:
  title: The curate’s lodging
  tags: [contemplative, lanes, curate, letters, post]
  caption: The curate’s door
  body: |
    By the autumn nobody was writing to anybody. The curate saw the post open the pillar box, and look, and feel round inside it, and stand there.

    He went home and wrote to himself. He had nothing to say, and they did not get on. But he kept it up twice a day, at a penny a time, out of ninety pounds a year, so that there should be something in the box.

    He thought that he was going mad, and did not mind.

season6.loom.school:
  title: The school house
  tags: [contemplative, lanes, crake, lines, post]
  caption: Miss Crake’s door
  body: |
    Miss Crake kept the post in fourteen times. It was for chewing, or dawdling, or her hair. It was always on a wet day.

    She has been looking at the lines, which she never throws away. She had not read them, as one does not. She had set them without thinking, while she made up the fire and put the girl’s cloak over the guard.

    I must not go without my dinner. I must not be out after dark. I am a good girl.

season6.loom.nine:
  title: Number nine
  tags: [contemplative, lanes, dog, nine, post]
  caption: The door of number nine
  body: |
    The people at number nine had noticed that the post never ran. She was sixteen, and she walked like somebody carrying a full basin.

    One day the dog got out, and she went down the lane like a hare, with her cap in her hand. She came back pink.

    After that they let him out every morning. When he had gone to the white, all but the bark, they let that out. When the bark went, for a fortnight in November, the husband did it.

season6.loom.station:
  title: The police house
  tags: [contemplative, lanes, constable, night, post]
  caption: The constable’s door
  body: |
    It is not lawful to sleep in a sorting office. Constable Budd became aware of it in April, and decided to keep the premises under observation.

    He observed them from eleven until five, from the doorway opposite. When there was a noise like somebody crying into a sack, he walked up and down, heavily, so that she would know there was someone about.

    He has four hundred pages of notes. They say, All quiet. He has not yet felt that he had enough to proceed.

# Discoveries: people try saying it.

season6.loom.bench:
  title: Abel speaks
  tags: [discovery, abel, odile, proposal, bench]
  caption: The swept bench
  body: |
    “Odile. Have been going through the log. Find I have put Wednesday, fine, every week since May. Looked up the weather. It wasn’t.”

    “Is that all?”

    “No. Hut has two mugs.”

    “I know how many mugs it has.”

    “Would be willing to go to three. Or move the two. Up to you. Not a thing I’ve had occasion to.”

    “Abel, are you asking me something?”

    “Don’t go by me.”

    “Oh, give it here. Will you? There. Yes, you will.”

season6.loom.fence:
  title: Mr Oakes speaks
  tags: [discovery, oakes, tapp, fence, dahlias]
  caption: The gap in the fence
  body: |
    “Mrs Tapp, I have been throwing things over your fence for forty years.”

    “Yes, dear.”

    “It has been put to me that I could have had a heap of my own. I have considered why I did not. I find that I liked to hear you say, Oh, that man.”

    “I know, dear.”

    “That is all I came to say. Your gutter is a disgrace.”

    “Will you come through? There’s a board loose.”

    “I know there is. I loosened it.”

season6.loom.lantern:
  title: Mr Gedge speaks
  tags: [discovery, gedge, sexton, lantern, friend]
  caption: Two lanterns
  body: |
    “I generally say this sort of thing to Maud.”

    “I can go.”

    “No, stop there. Only could you hum? That’s it. Lower. Well, it’s thirty years I’ve been upstairs and you’ve been down, and when I hear your spade going I think, there he is. That’s all. I think, there he is.”

    “I set my dinner by you.”

    “Do you?”

    “I’d be lost.”

    “Well.”

    “Well.”

    “You’ve stopped humming.”

season6.loom.slide:
  title: Miss Crake speaks
  tags: [discovery, crake, school, slide]
  caption: The slide
  body: |
    “Before you go. It has come to my notice that I am fond of you.

    “This applies to all twenty-six, and has since the Infants. It is not a reward, and cannot be lost by conduct. You need not do anything about it. Susan, there is no call for that.

    “I had intended to mention it to a former pupil, and left it until the end of term.

    “That is all. There is a slide in the lane, which is forbidden. It goes best from the left.”

season6.loom.snow-dog:
  title: Mr Dunnock speaks
  tags: [discovery, dunnock, dog, major, snow]
  caption: The keeper’s tracks
  body: |
    “Captain. Stand easy. You are fourteen, and I have noticed that you now go round things that you used to go through.

    “I have never had occasion to give you my opinion. You have been idle, and have gone over to the enemy whenever there was one. I would not have had any other dog.

    “You are restored to Major, with effect from the date of the offence.

    “Get off. Get off, sir. That is my ear.”

season6.loom.snowmen:
  title: Wilfred speaks
  tags: [discovery, wilfred, dorrie, snowman, society]
  caption: The snow Chief
  body: |
    “Dorrie, you know when I said you were only Members.”

    “Yes.”

    “And I said you don’t do it like he did.”

    “You say it every day.”

    “Well, you don’t. But I had a whole afternoon on Saturday when I didn’t notice. And then I felt sick.”

    “Do you want me to go home?”

    “No. I want you to know I might be horrible after I’ve had a nice time.”

    “All right. Shall I do his ears?”

    “Bigger.”

season6.loom.wire:
  title: Mr Pym speaks
  tags: [discovery, pym, head-office, telegram, wire]
  caption: The telegraph pole
  body: |
    PYM TO HEAD OFFICE. AM HAPPY.

    HEAD OFFICE TO PYM. MESSAGE CORRUPT. REPEAT.

    PYM TO HEAD OFFICE. HAPPY. H AS IN HALFPENNY.

    HEAD OFFICE TO PYM. NO ACTION APPEARS TO BE REQUIRED.

    PYM TO HEAD OFFICE. NO.

    HEAD OFFICE TO PYM. THIS IS MISS LOMAX. I HAVE BEEN HEAD OFFICE FOR SEVENTEEN YEARS. EVERYONE ELSE HAS GONE HOME. WHAT IS IT LIKE.

    PYM TO HEAD OFFICE. THERE IS A BUS TO THE FAR BANK ON TUESDAYS.

season6.loom.line:
  title: The Miss Pells speak
  tags: [discovery, pell, sisters, quarrel, washing]
  caption: The empty line
  body: |
    “I have remembered what it was. The quarrel.”

    “So have I. It came back in May.”

    “You never said.”

    “It was a hat.”

    “It was not the hat, it was that you would have gone. If he had asked you. You would have gone to Canada and left me with Mother.”

    “He did ask.”

    “What?”

    “He did ask, Edith.”

    “And you let me go on for thirteen years about a hat?”

    “You seemed to be enjoying it.”
