# The Remarks column of Miss Crake's register.

season2.roots.school-bell:
  title: Remarks
  tags: [warm, crake, school, register, bell]
  caption: The school bell
  body: |
    Register, Remarks column. M. Crake, Mistress.

    Twenty-six on the roll, twenty-six present. The Mistress nevertheless has the distinct impression that somebody is late.

    It is pointed out to her that she rings the bell in two halves, with a wait between. She has timed the wait. It is as long as it would take to run from the bakery, stopping once to look at something dead.

    She will get to the bottom of this. She has all term.

season2.roots.globe:
  title: Damage to property
  tags: [warm, crake, school, register, globe, ink, desk]
  caption: The globe
  body: |
    The word MAT has been found on the globe, in purple, in the Pacific. It is also on the piano, the coal scuttle and the underside of the Mistress’s chair. None of these is a mat. The mat has been examined and is blank.

    The school was kept in until the culprit should own up. All twenty-six turned round and looked at the spare desk, the lid of which is stuck.

    The Mistress said that she could wait. At six o’clock the parents came.

season2.roots.maypole:
  title: A credit to the school
  tags: [warm, crake, school, register, maypole, ribbon, desk, may]
  caption: The maypole
  body: |
    May Day. One red ribbon over. The plait came out perfectly, for the first time in four years, and no infants had to be cut free.

    There was some applause. The smallest Oakes then asked when they were going to do the part where everybody falls down. Told that there is no such part, she said that there is, and it is the best part, and was taken home.

    Something green is coming up through the inkwell hole of the spare desk.

season2.roots.see-saw:
  title: Good conduct
  tags: [warm, crake, school, register, wilfred, see-saw, tadpoles]
  caption: The see-saw
  body: |
    Wilfred Sykes has won the Good Conduct medal. The Mistress has been back through the punishment book, where he appears forty times, always after the word “and”. What came before it has faded.

    He spends playtime on the see-saw, at the down end. He does not want anyone on the other, thank you, Miss.

    Yesterday she left a jar of tadpoles beside her open handbag, and went out of the room for a quarter of an hour. He changed their water.

season2.roots.blackboard:
  title: The inspection
  tags: [warm, crake, school, register, blackboard, bun, inspector, potato]
  caption: The blackboard
  body: |
    Lessons in the yard. His Majesty’s Inspector attended, and read from the board: “A boy sets out with thirteen buns. How many arrive?” The whole school made it eleven. The Inspector made it thirteen, and was felt to have led a sheltered life.

    He asked why every sum concerned buns. The Mistress said that it is the only way to get him to listen. The Inspector asked, get whom?

    The thing in the desk is a potato. It has been moved to the front, where she can see it.

season2.roots.kite:
  title: Notes home
  tags: [warm, crake, school, register, kite, roof, sweep]
  caption: The kite on the roof
  body: |
    The sweep reports a kite on the roof. He could not free it, but was able to read it. It is made of a dozen notes home, on the school’s yellow paper, pasted edge to edge. The Mistress had wondered why she never had a reply.

    She sent him up again for the name. The names have been torn off to make the tail.

    She then went up herself. The spars cross at a true right angle. She had not thought he was attending that day.

season2.roots.chestnut:
  title: General progress
  tags: [warm, crake, school, register, report, chestnut, conker, post]
  caption: The conker tree
  body: |
    Reports written under the chestnut, the room being close. They come to twenty-seven. The odd one is copied here as evidence.

    “Reading, fair. Spelling, fearless. Has been told that conkers come in September, and that throwing sticks at the flowers will not hurry them. Cannot keep a pencil, or get past anyone who is crying. Obliging to a fault. Should go a long way.”

    The Mistress has never yet been wrong about a child. She has given it to the post, who says she can probably place it.

# Mr Gedge, the ringer, talking to his bell.

season2.roots.bell-rope:
  title: Good shoes
  tags: [contemplative, gedge, maud, bell, rope, tapp, fourpence]
  caption: The bell rope
  body: |
    Evening, Maud. It’s only Gedge. Don’t swing, I’ve just come to look at your rope.

    We’ve had Mrs Tapp at the tower door again. Would I ring, she says. I said, gladly, what for? She said she thought I’d know. Stood there with her fourpence ready. That’s five of them this week, and all in their good shoes.

    I said, I can’t just ring, Mrs Tapp. It’s a big bell. People would think something had happened.

    She said, “Yes.”

season2.roots.weathercock:
  title: Requests
  tags: [contemplative, gedge, maud, bell, weathercock, path, garden]
  caption: The weathercock
  body: |
    Well, that’s all we know, old girl. They’ve had Wedding, Harvest and Fire. They’ve had Invasion, which I had to look up. They listen right through, and then it’s no, not that, but thank you for trying.

    I went up top afterwards and oiled the weathercock, for the quiet. You can see a path from there, going up to the walled garden. A yard wide, it is, and trodden hard as a plate.

    I’ve asked about. Nobody’s ever been.

season2.roots.clock:
  title: Ten to four
  tags: [contemplative, gedge, maud, bell, clock, sexton, wedge]
  caption: The chapel clock
  body: |
    Him downstairs has got his hands back, Maud. The sexton’s quite put out. He’d grown fond of pointing.

    Ten to four they came back at, and ten to four they stop. So I had the case off, and there’s a wedge in the works. Nice bit of ash, cut to fit, and tapped home so as not to bruise the brass. There’s only me in this valley could have done that.

    I had the pliers on it. But I generally have a reason for things.

season2.roots.jackdaw:
  title: The lodger
  tags: [contemplative, gedge, maud, bell, jackdaw, calling, dusk]
  caption: The jackdaws
  body: |
    You know that jackdaw somebody reared in a sock. Does a hiccup, and the seven times table as far as three.

    I was greasing you last night when that woman started up on the hill, like she does. High, low. And he takes his head out from under his wing and yells, “In a minute!”

    Bit of a cold in it. Front tooth out.

    It doesn’t carry as far as the garden, I’ve been and stood in the lane. I can’t decide whether to move him nearer.

season2.roots.yew:
  title: Scale of charges
  tags: [contemplative, gedge, maud, bell, yew, fourpence]
  caption: The yew
  body: |
    They will leave their fourpences. I counted up under the yew, and it’s one pound seventeen. That’s every door in the town bar one.

    And I thought, why fourpence? Nobody’s asked the price. So I fetched the card and went down it with my thumb. Weddings, a shilling. Fire, no charge. Passing bell, eightpence. There’s nothing at fourpence, Maud, till you turn it over, and there’s the half rate.

    I stopped there a good while. It’s dry under a yew.

season2.roots.lamb:
  title: Old stock
  tags: [contemplative, gedge, maud, bell, mason, lamb, stone]
  caption: The stone lamb
  body: |
    Look down by the wall, you’ve got company. Mason brought it round on the barrow. Best white marble, paid for by subscription, and nothing cut on the block. He’s had it holding his yard door open, but he says it keeps looking as if it wants to go out.

    We tried it by the graves and it seemed wrong, with all those old people. So it’s on the grass, where it’ll get the sun.

    He’s given it a scab on one knee. He says the chisel slipped.

season2.roots.lychgate:
  title: The number
  tags: [contemplative, gedge, maud, bell, lychgate, post]
  caption: The lychgate
  body: |
    There’s one who’s never brought her fourpence, and that’s the post. I caught her in the lychgate, out of the wet, with a pie. I said, it goes three for a child, then one for each year, and I haven’t the number.

    She was a long time over that mouthful.

    “Nine,” she says. “Wait till I’m at the far end of the round, Mr Gedge.”

    I told her you carry six miles, Maud. She said she knew that. She’d just like to be walking.

season2.roots.maud:
  title: Three and nine
  tags: [contemplative, gedge, maud, bell, nine]
  caption: Maud
  body: |
    You did that nicely.

    I had the door open, so I saw them come out. Three, and the hats came off. Then the years, slow, letting each get over the river before I sent the next. You could see their lips going.

    And after nine nobody moved. I had you up on the balance, twelve hundredweight, and the whole street leaning for one more. You wanted to give it them. I felt you go.

    It’s only skin, it’ll grow back. Hush, now. You’re still humming.

# Up the hill: each is one afternoon, from two sides.

season2.roots.steps:
  title: A second opinion
  tags: [heavy, hill, asking, doctor, steps]
  caption: The hill steps
  body: |
    The doctor, going up: One digs a hole in the walled garden, it seems, puts in something of the boy’s, and asks the ground to take him out of one’s head. I am going in order to be able to tell my patients that it is nonsense. I have brought the stick I used for looking down his throat. He bit it. One can count the teeth.

    The doctor, coming down: Four hundred and six steps, and I feel nine years younger! I shall recommend it to everybody.

season2.roots.scraper:
  title: Manners
  tags: [heavy, hill, asking, oakes, gardener, scraper, ball]
  caption: The boot-scraper
  body: |
    Mr Oakes: The ball came over in August, and I said he could have it back when he’d learned some manners. He called every Saturday to ask if he had yet. I was going to give it him at Easter. Take the lot, please, but particularly the Saturdays.

    The last gardener: Mr Oakes, to borrow the trowel. Ten minutes at the scraper, and called me “my dear”. Going out he said my leeks were a disgrace, so he is better. He plants much too shallow.

season2.roots.bath-chair:
  title: For her sake
  tags: [heavy, hill, asking, pell, sisters, chair]
  caption: The bath chair
  body: |
    The elder Miss Pell: I had no wish to go. He carried our messages, when it was too wet for laundry, and I believe he improved them. But I could hear her through the wall at night. So I got out the bath chair and sat in it until she pushed.

    The younger Miss Pell: I should have liked to keep him. He once told me that she thought I had pretty hair. But there she sat in the road, poor old thing, and one could see she was desperate.

season2.roots.umbrella:
  title: Sparrows
  tags: [heavy, hill, asking, curate, gardener, umbrella, rain]
  caption: The curate’s umbrella
  body: |
    The curate: I shall stand at that gate and turn them back. It is quite wrong, and I have the reasons on a card. I have only brought his Sunday school drawing in case it helps to persuade them. It is the sparrows, of which not one shall fall. He asked if that meant somebody catches you, and it was nearly dinner time, and I said yes.

    The last gardener: Rain all afternoon. Somebody has gone home without his umbrella. It was open, over a bit of fresh digging.

season2.roots.sledge:
  title: Two eggs
  tags: [heavy, hill, asking, sykes, wilfred, sledge, snow]
  caption: The sledge
  body: |
    Mrs Sykes: He’d not eaten for a week. He is eight years old. I pulled him up there myself, over the last of the snow, and told him what to say, and that night he had two eggs. You can think what you like.

    Wilfred: Mam said bury the best thing you’ve got of his, so I did the second best. I’ve still got the best. It’s a bit of green glass. I don’t know what’s good about it. We left the sledge, because I only know the back half.

season2.roots.mounds:
  title: Only the one thing
  tags: [heavy, hill, asking, cooper, gardener, labels, white]
  caption: The little mounds
  body: |
    The cooper: I was most particular. Just the boy, I said. Leave me the yard, where he bowled my hoops, and the street he bowled them down. Leave me the wife’s sneeze, that he could do to the life. Go carefully round the edges.

    The last gardener: Six more along the wall today. Nobody says what they have sown, so I put in a blank label and keep it watered. The cooper came back at dusk, very sorry to trouble me, to ask the name of his street.

season2.roots.hawthorn:
  title: Room
  tags: [heavy, hill, asking, tapp, post, hawthorn, may]
  caption: The hawthorn
  body: |
    Mrs Tapp: I was the last. I had buried a husband and kept him, and I thought I could do it twice, but I only got to May. The post girl was on her stone under the thorn. I said, come in with me, dear, you of all people. Only then who’d have him?

    The post: I said I’d got room. I held her bag while she went in. She came out admiring the blossom, and gave me a peppermint, and asked whose girl I was.

# Discoveries. The three crosses each give one afternoon, told by their parents' people.

season2.roots.picnic:
  title: A previous engagement
  tags: [discovery, odile, abel, picnic, thyme, tea]
  caption: Tea on the hill
  body: |
    Odile: It was in the order book, months ahead, in crayon. TEA ON THE HILL WITH ABLE, HE IS LONLY. I have never failed an order. The man has no conversation and brought three mugs. I’d have left at five, only I could see that it was doing him good.

    Abel: Turned over the log and found TEA ON THE HILL WITH ODEAL, SHE IS LONLY. Attended. Sat on some thyme. She talked for four hours, poor woman. Have said I can manage Wednesdays.

season2.roots.pegs:
  title: A word
  tags: [discovery, crake, gardener, school, pegs, mittens, harebell]
  caption: The coat pegs
  body: |
    Miss Crake: The woman from the garden called with some mittens, and was permitted to try the school. It took an hour, as she wiped every nose. In the porch she stopped at the empty peg and looked on the floor beneath it.

    The last gardener: The mistress saw me out. She said, “I have been meaning to have a word with you,” and I said, “Oh, what has he done now?”

    We both waited. Then she said that it had turned colder, and I agreed.

season2.roots.handkerchief:
  title: Knots
  tags: [discovery, gedge, odile, handkerchief, hill, forget-me-not]
  caption: The knotted handkerchief
  body: |
    Mr Gedge: Found my good handkerchief on a post up the hill, Maud, with a knot in it. I only do that for something I mustn’t on any account forget. Then I saw there were more. One had flour in, so I fetched the baker.

    Odile: That’s mine, I said, that’s how I do a pudding. The tarry one’s Abel. The nasty tight one is Miss Crake. We must each have seen it on our way up somewhere.

    He wanted it back, having a cold. I gave him mine.

season2.roots.fox:
  title: Receiving
  tags: [discovery, fox, constable, hill, foxglove, whistle]
  caption: The vixen
  body: |
    Constable’s report. On the hill path I observed a vixen, wearing black gloves. Asked to account for herself, she sat down.

    At her address I recovered a cap, some marbles and a tin whistle, all with earth on. I have been to every house and nobody has lost anything. Several said so before I had shown them.

    The goods have been returned to the cubs. I tested the whistle, and find that I know a song about myself.

season2.roots.dog:
  title: Application for a licence
  tags: [discovery, dog, kennel, nine, post, white]
  caption: Number nine’s dog
  body: |
    Address: Number nine.

    Breed of dog: We had been going by the bark, which was all we had of him, and built the new kennel accordingly.

    Colour: White, it turns out, so he may have been back for some time.

    Height at shoulder: We have measured twice. Eight inches.

    Is the animal dangerous? The post has been running away from him since last spring, once through a hedge, and would take it as a kindness if we put yes.

season2.roots.hens:
  title: Lost and found
  tags: [discovery, hens, ladder, calling, dusk, garden]
  caption: The hens
  body: |
    Two cards from the post office window.

    STRAYED from Top Farm, three hens. Had been unsettled all winter, always about dusk, standing on the gate and listening to something. On Friday they set off in single file. Good layers, but easily led.

    FOUND at the foot of my ladder, three hens. I was not calling them, and the owner may certainly have them back. But I should be glad if there were no hurry, as it is the first time that anybody has come.

season2.roots.pump:
  title: The blockage
  tags: [discovery, pump, water, roots, committee, white]
  caption: The town pump
  body: |
    To the Water Committee. I have had the pump up, and it is a root. It is white, about like a bootlace. I followed it along the main and it goes in at every house, also the school and the font. I followed it the other way, uphill, as far as a garden wall, where my contract ends.

    It must have been there a year or more, and has done no harm that I can remember.

    It is now flowering at the spout. Please pump gently.

season2.roots.windmill:
  title: Return to sender
  tags: [discovery, mill, miller, parcel, post, beetle]
  caption: The windmill
  body: |
    The miller presents his compliments to the Post, and has now opened the parcel. The ticking was a beetle.

    The rest is a cog, which he sent for two years ago, and without which the mill cannot possibly go round. As the mill has been going round the whole time, he has had to speak to it. He fitted the cog on Monday and everything stopped.

    It is on the step, in the same paper. Kindly collect. He is keeping the beetle.
