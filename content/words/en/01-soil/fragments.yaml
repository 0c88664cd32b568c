# Odile's bakery, as the town tells it.

season1.soil.low-shelf:
  title: One over
  tags: [warm, odile, bakery, bun, shelf]
  caption: The low shelf
  body: |
    Thirteen to the dozen, and then one more, which Odile put on the low shelf by the door. She could not have told you why the low shelf. It was bad for her back and the cat could reach it.

season1.soil.chimney:
  title: Before a witness
  tags: [warm, odile, bakery, bun, curate, smoke]
  caption: The bakery chimney
  body: |
    You could read Odile by her chimney. White smoke was loaves. For one week in April it was black, because she had set out to bake thirteen buns and stop.

    She weighed the dough. She had the curate in at four in the morning to count them on to the tray. Fourteen came out. The curate, who had watched her roll the last one behind her back while looking him full in the face, said that there was much we were not meant to understand.

season1.soil.cat:
  title: Alderman
  tags: [warm, odile, bakery, cat, bun, school]
  caption: The bakery cat
  body: |
    The cat, Alderman, was large and orange and had once had a whole trout off a funeral tea. He never touched the spare bun. He sat beside it like someone keeping a seat.

    At twenty past three, when the school came out, he would walk to the edge of the step, shut his eyes, and lean his full weight against a pair of shins.

    Then he would pick himself up and have a wash.

season1.soil.sign:
  title: A nuisance abated
  tags: [warm, odile, bakery, sign, council]
  caption: The bakery sign
  body: |
    The sign was a gilt loaf on a bracket, just low enough to be slapped by someone taking a run at it. The bottom edge was worn to the tin. Odile had been complaining of the noise for years, and had it in writing from the council that something would be done.

    Now it hung perfectly still. She stood this until June. Then she came out after closing, a woman of fifty-eight with a bad back, and looked both ways, and took a run.

season1.soil.flour-sacks:
  title: Stocktaking
  tags: [warm, odile, bakery, flour, den, chalk]
  caption: The flour sacks
  body: |
    The sacks in the yard looked like twenty and counted as sixteen. Odile got down on her knees and found that the stack was hollow. Inside, on the back wall, was a chalk drawing of a very wide person with a rolling pin, marked ODEAL. It had been given a crown.

    “Mice,” said the miller’s man, and offered to stack them properly.

    She made him put every one back as it was. Then she made him do it again, with more headroom.

season1.soil.awning:
  title: That’s you
  tags: [warm, odile, bakery, rain, calling, dusk]
  caption: The striped awning
  body: |
    Anyone might wait out the rain under Odile’s striped awning, if they looked at the buns. One wet dusk a voice came down from the hill, calling something in. Two notes, high then low.

    “That’s you,” said Odile, not turning round. “Go on, she’ll be worrying. And go by the road.”

    There was nobody under the awning but a man who travelled in brushes. He went. She stood with the winding pole in her hands and watched him all the way to the corner.

season1.soil.bicycle:
  title: Errands
  tags: [warm, odile, bakery, bicycle, penny, frost]
  caption: The delivery bicycle
  body: |
    The delivery bicycle had wooden blocks tied to its pedals. On the first morning of frost, the cooper’s little girl asked if she could take the bread round. She would do it for a penny.

    Odile had the penny out of the till before she thought. Then her hand would not open. The doctor managed it that evening, with warm water, and the king’s head stayed in her palm for a week.

    She did the deliveries herself after that, with her knees out.

# Abel's ferry log.

season1.soil.half-fare:
  title: Half fare
  tags: [contemplative, abel, ferry, log, goat, turnips]
  caption: The ferry
  body: |
    Ferry log. Abel, ferryman.

    4 March. Eleven over, nine back. One goat, under protest. Half fare in the tin again and I have been through the list twice.

    5 March. Six over, eight back, so that is everyone where they started. Ferry has been riding high at the bow since the thaw. Had her out and can find nothing wrong. Have put a sack of turnips on the front seat. Four and a half stone does it exactly.

season1.soil.goat:
  title: A suspect
  tags: [contemplative, abel, ferry, log, goat, currants]
  caption: The goat
  body: |
    19 April. Goat now lives at the landing. Nobody has arranged this. Have considered whether she is the half fare. She is under ten, but has no income.

    20 April. Watched goat. At half past three she goes to the top of the steps, puts her nose in a pocket that is not there, and waits. Tried her with a carrot. Tried her with a currant. She took it, and looked behind me.

    Half fare in the tin. Goat never left my sight.

season1.soil.rope:
  title: Hand over hand
  tags: [contemplative, abel, ferry, log, rope, bishop]
  caption: The ferry rope
  body: |
    2 June. Tarred the rope, bank to bank. Have taken to explaining it. Hand over hand, I say, and mind your thumbs, and let the river do the work.

    9 June. One over, the Bishop. Explained it to him. He took hold and pulled very willingly. Told him he was coming on, and that when he was ten he should have a boat of his own.

    He said he would look forward to it. Half fare in the tin.

season1.soil.hut:
  title: Inventory
  tags: [contemplative, abel, ferry, log, hut, draughts]
  caption: The ferryman’s hut
  body: |
    30 July. Company wants a list of what is in the hut. Stove, one. Chair, one. Bucket, upside down, with cushion, one. Mugs, two. Company has only ever issued one mug.

    Draughts board, with game in progress. I am in serious trouble. The other side has five kings, and one of them is a button.

    Have looked at it from both sides and it is not my move. Dusted round.

season1.soil.tin:
  title: The culprit
  tags: [contemplative, abel, ferry, log, tin, halfpenny]
  caption: The fare tin
  body: |
    14 September. Closed the ferry so as to have the matter out. Emptied the tin, nailed it back on its post, sat down in front of it. Nobody over, nobody back. Nobody on the road.

    At half past three a hand came and dropped in a halfpenny. Had a good look at it. Tar on the thumb. My cuff.

    Somebody said, “Put your money away, you’re crew.”

    15 September. Seven over, seven back. Got change for a shilling, all in halfpence, to see me through.

season1.soil.lifebuoy:
  title: Nineteen yards
  tags: [contemplative, abel, ferry, log, lifebuoy, company]
  caption: The lifebuoy
  body: |
    3 November. Company has sent a new lifebuoy, red and white, to replace the one lost. Have no record of losing one. The page it would be on is stuck to the next.

    Tried it for distance. Seventeen yards.

    4 November. Eighteen.

    11 November. Nineteen. Shoulder bad. The cooper, who was watching, says that is the best throw he ever saw and no man could be asked for more.

    Told him it needs to be twenty-three.

season1.soil.jetty:
  title: A civil question
  tags: [contemplative, abel, ferry, log, jetty, ice]
  caption: The jetty
  body: |
    6 January. Hard frost. Curate came along the jetty, rubbing his hands, and asked did I think it would hold. He meant the weather.

    Am told I sat down. Am told it was two hours. The jetty has thirty-one planks and four want replacing.

    7 January, 3 a.m. Went round to the curate’s and said I did not know. Said he was not to go by me. He was very good about it.

    8 January. Went round again, in case he had not understood.

season1.soil.skiff:
  title: Eight foot, clinker built
  tags: [contemplative, abel, ferry, log, boat, lamp, february]
  caption: The little blue boat
  body: |
    12 February. Finished the skiff. Had thought she was to sell, but was up all night getting her done for today. Blue. Seat too near the oars for a man. Corked her fore and aft, then again. Have tried, and she cannot be sunk.

    Got as far as the name with the brush loaded. It is a short one.

    Sat on with the lamp. Light at the bakery, light up at the garden. Late for them.

    None over, none back. Put in the full fare.

# The last gardener's notebook.

season1.soil.spades:
  title: Care of tools
  tags: [heavy, notebook, garden, spade, october]
  caption: The two spades
  body: |
    October. I am putting the jobs in this notebook, as things have been slipping. Whoever has the garden next, I expect you will do it all much as I did.

    Compost a grown plant now and then, and sow where it stood. Oil both spades. The small one has had its shaft sawn down, and somebody has spent a whole evening sanding it so that it could not possibly give a splinter. It is no use to a grown woman.

    Do that one first.

season1.soil.pears:
  title: A good year for pears
  tags: [heavy, notebook, garden, pears, october]
  caption: The pear tree
  body: |
    Late October. Pick the pears. This is a sound tree with one peculiarity, that it has never ripened anything below five feet. I have tried potash. I once wrote to a magazine.

    This year it has fruited right down to the bottom branch, and I did nothing different. Eleven pounds extra, and no cores in the rain barrel either.

    I have left the low ones on for now.

season1.soil.scarecrow:
  title: Winter protection
  tags: [heavy, notebook, garden, scarecrow, coat, november]
  caption: The small scarecrow
  body: |
    November. Dress the scarecrow. There was a Sunday coat in the chest, navy, hardly worn, with a deep hem to allow for growth. I had to take two feet off the pole.

    It frightens nothing. Stand it with its back to the river.

    When the wind gets up in the night you will lie there thinking that it is only straw. It is quicker just to go out and do up his top button.

season1.soil.ladder:
  title: Last thing
  tags: [heavy, notebook, garden, ladder, calling, dusk, december]
  caption: The ladder
  body: |
    December. Leave the ladder against the wall, as you will want it at dusk. Go up until you can see the road as far as the ferry, and call. Two notes, high then low. I think there used to be a word in it.

    Allow time for someone to finish what they are doing. Call again, crosser.

    I took this to be for the hens, and have kept it up all year. But I have now been right round the garden, and I do not keep hens.

season1.soil.swing:
  title: Lawns
  tags: [heavy, notebook, garden, swing, apple, grass]
  caption: The swing
  body: |
    Midwinter. Prune the apple. The swing must come down, as the ropes are biting into the bough. I took the knife out on Monday, and again on Thursday.

    Underneath are two bare scoops, side by side, where nothing has ever grown. This year the grass has started closing over them. It is lovely grass, the fine sort, that I have never been able to get anywhere else.

    Ten minutes a week with your heel will keep it down.

season1.soil.trough:
  title: Frost
  tags: [heavy, notebook, garden, trough, ice, post, january]
  caption: The stone trough
  body: |
    January. Float a ball in the stone trough and it will not freeze. I forgot. The ice was only a quarter of an inch thick, with a leaf underneath, pressed up flat against it.

    The trough will want a new corner. I got the leaf out. The post girl heard the noise, and came in and took the spade away from me. She knew where I keep the bandages.

    A nice girl, but thin. Somebody should be seeing that she eats.

season1.soil.lantern:
  title: No jobs
  tags: [heavy, notebook, garden, lantern, mittens, rosemary, february]
  caption: The lantern
  body: |
    12 February. Nothing needs doing today. I have been up since five, with the feeling of having hidden a parcel.

    Finished some mittens, to use up the red. They have come out a size larger than the others.

    Fill the lantern and stand it on the wall. There is a light at the bakery, and one at the ferry. I wonder who they are waiting up for.

    This ink is getting very pale. Whatever else goes, keep the rosemary. It is supposed to be good for something.

# Discoveries: the town, mostly from its own papers.

season1.soil.signpost:
  title: The white
  tags: [discovery, white, lane, signpost, town]
  caption: The signpost
  body: |
    People called it the white. A thing lost its name, then its colour, and one morning you walked through where it had been. It didn’t hurt. The signpost in the lane went early, and since then the town has got by as Here.

    Now it is back, lean and all. One arm points down to the river and says WITHY FERRY ½. The other points up the hill at you. It says GARDEN ONLY, and underneath, low down, in chalk, AND PEARS.

season1.soil.willow:
  title: Places of interest
  tags: [discovery, willow, landing, guidebook, compost]
  caption: The great willow
  body: |
    From the visitor’s guide to Withy Ferry, page one of two.

    The Great Willow was originally a walking stick. It was thrown on a rubbish heap by the town’s founder, who had been waiting some time for a way across and wished to make a gesture. It rooted. He felt he could hardly leave it.

    Most of our old families came here in much the same way. Allow ten minutes.

season1.soil.cottage:
  title: To the landlord
  tags: [discovery, cottage, lane, bees, honey, tapp]
  caption: Mrs Tapp’s cottage
  body: |
    Sir, I wrote in May about the bees in my thatch. I wrote in July, when honey began coming through the bedroom ceiling on Mr Tapp’s side, which is not in use.

    I now hear that you are sending a man. Kindly don’t. I have put a jar on the pillow. They start up about ten at night, very low and regular, with a sort of catch in it, and I have not slept so well since the funeral.

    The gutter is still as described. E. Tapp (Mrs).

season1.soil.ivy:
  title: Surveyor’s report
  tags: [discovery, ivy, wall, garden, shade, wren]
  caption: The ivy
  body: |
    Garden wall, shady side. I was asked whether the wall is holding up the ivy or the ivy the wall. Having been shouted at by a wren, I am unable to say.

    I note a line of toeholds, about nine inches apart and well polished, going up and over. They are four feet from the gate. The owner tells me that the gate has never been locked.

    I recommended that they be filled. The owner agreed, and stood in front of them until I left.

season1.soil.washing:
  title: Terms
  tags: [discovery, washing, neighbours, bakery, pell, sisters]
  caption: The washing line
  body: |
    The two Miss Pells, behind the bakery, shared a washing line and had not spoken in twelve years. They managed by laundry. A tablecloth meant that the rent was due. Stockings pegged by the toe meant I heard what you said to the curate.

    When the white took the reason for the quarrel, each was too proud to ask. Then the elder got a cough, and on Monday there was a flannel vest pegged an inch over the halfway mark.

season1.soil.marrow:
  title: Any other business
  tags: [discovery, marrow, garden, show, minutes, compost]
  caption: The prize marrow
  body: |
    Horticultural Society, minutes. The marrow from the walled garden was again placed first. As it would not go through the gate, the Show was held round it.

    Mr Oakes asked what she puts in that soil. The member said only what she cannot keep in the house.

    Mr Oakes drew attention to a face, scratched on the marrow when it was small, which had grown with it and was now two feet across and plainly Mr Oakes. The Chair ruled this a natural marking.

season1.soil.pillar-box:
  title: Notice to the public
  tags: [discovery, post, pillar, box, bakery, notice]
  caption: The pillar box
  body: |
    This box, by the bakery, is emptied at nine and four. If you cannot see the box, it is emptied at nine and four.

    If you have forgotten who your letter is for, put down what you can. “Tall, was kind about the dog” has been delivered. If you have forgotten who it is from, that’s you.

    The red is my own paint. Please do not lean on it before Friday.

    By order. Well, by me. The Post.

season1.soil.geese:
  title: Nature notes
  tags: [discovery, geese, birds, river, landing, magazine]
  caption: The geese
  body: |
    From the parish magazine. Geese find their way by landmarks, and last spring, there being none, they went over Withy Ferry four times and settled on a bowling green in the next county.

    I am glad to report sixteen above the landing on Tuesday, flying in good order. They came down all at once and bit the sexton. He had been getting rather faint, and is showing everyone the mark.
