name: Lura

scenes:
  arrival:
    title: Perishable
    pages:
      - lines:
          - does: Something with a great many leaves is trying to get through the gate. It has Lura’s boots on.
          - says: Don’t help, I’ve got the knack of it now. I only went up to see if the wood was back, and it all came at once, with me in the middle. I was an hour getting out of a holly.
          - does: She puts the branch down. Her mouth is purple to the ears.
        answers:
          - {id: been-at-the-bilberries, text: "You’ve been at the bilberries."}
          - {id: hold-still-twig, text: "Hold still. You’ve a twig."}
      - lines:
          - if: been-at-the-bilberries
            says: They were undeliverable.
          - if: hold-still-twig
            does: It is one of a dozen. She counts them as they come out, and asks to keep the caterpillar.
          - says: It’s all there. Every tree, and the smell. I’d forgotten it has its own weather. And he’s all over it, you can’t put your foot down. There’s things tied to things.
          - if: what-was-he-like
            says: You asked what he was like. Well, you’re going to get it from the horse’s mouth, and I apologise for the spelling.
          - if: how-did-it-happen
            says: I said you should have some of the other afternoons first. These are them.
      - lines:
          - does: She walks round the bed, looking up at where there might one day be something to look up at.
          - says: Trees, now. You only get one of each, and you pick them and they stay put. Whatever you harvest round about, they take the credit, and put on a ring. Then they start spreading over the neighbours.
        answers:
          - {id: wont-it-be-dark, text: "Won’t it be dark underneath?"}
          - {id: wrong-place, text: "What if I put one in the wrong place?"}
      - lines:
          - if: wont-it-be-dark
            says: Some like it. Honeysuckle wants one tree over it, and that little sorrel wants two. It’s the trees that can’t stand being under each other. I’ve known families like it.
          - if: wrong-place
            says: Lift it and put it somewhere else. It keeps its rings. It’s only like moving house, and honeysuckle will want to live next door wherever it goes.
          - does: She finds a crab apple in her bag, looks at it with respect, and bites it.
      - lines:
          - does: For some time her face is not available.
          - says: That’s the one. That’s the very tree. Oh, that’s shocking.
          - if: anything-for-me
            says: And no, nothing today. I looked on the way up, to save you asking. You can still ask.
        answers:
          - {id: you-look-well, text: "You look well."}
          - {id: give-me-a-bite, text: "Let me try it."}
      - lines:
          - if: you-look-well
            says: I ran down the last bit. There wasn’t any reason. It was just downhill.
          - if: give-me-a-bite
            does: It is like being slapped from the inside. When you can see again she is holding on to the wall, honking.
          - says: Enjoy this lot. I mean it. You needn’t keep looking round the back of them for the sad part, it isn’t going anywhere.
          - does: She goes off over the wall, by the ivy, four feet from the gate.

  mid:
    title: Speaking ill
    pages:
      - lines:
          - does: It is too hot to work. A plum stone lands beside you, and then another. Lura is lying along a bough of the apple tree with her boots hung on a twig.
          - says: I’m in a temper. Come up if you like, there’s a place for your foot.
          - does: There is. Your foot knew about it.
      - lines:
          - says: They’re getting up a window for the chapel. I’ve seen the drawing. He’s got clean knees, and he’s holding a lamb, and the lamb’s enjoying it.
          - says: Mrs Sykes told me this morning he never had a cross word for anyone. He bit her. It was in this tree.
        answers:
          - {id: they-mean-well, text: "They mean well."}
          - {id: tell-me-the-worst, text: "Tell me the worst of him."}
      - lines:
          - if: they-mean-well
            says: I know they do. But I’ve only just got them to remember him, and they’ve gone and remembered somebody else.
          - if: tell-me-the-worst
            says: Oh, thank you. How long have you got?
          - says: He sniffed. All winter, every eight seconds, you could boil an egg by it. He cheated at snap. If you were telling a story he came in with the end. He’d ask what you were crying for in front of people, and then stand there being kind till you could have killed him.
          - does: She has got to the end of one hand, and changes the plums over.
      - lines:
          - says: He cut the hair off my doll to see if it would grow, and when it didn’t he stuck it back on with treacle, and the wasps came. I was fond of that doll. I’ve never had a proper apology.
        answers:
          - {id: little-beast, text: "The little beast."}
          - {id: your-doll, text: "What was he doing with your doll?"}
      - lines:
          - if: little-beast
            does: It comes out with real feeling, and rather as if you had said it before. Lura shuts her eyes like someone getting into a bath.
          - if: little-beast
            says: He was. He was a little beast. Say it again on Sunday, outside the chapel.
          - if: your-doll
            says: He got in everywhere. It was a small house.
          - if: your-doll
            does: She looks closely at a plum.
          - does: The shade has moved round. From up here you can see the whole bed, with the light lying about on it in pieces.
      - lines:
          - says: I’ve told the glazier he’s to have a scab, at least. He says there’s no such colour. I said I’d bring him one to match.
          - does: She passes you the last plum. It has been in her pocket, and is as warm as a hand.
          - says: I don’t know how we get down. It was always him that fetched the ladder.

  farewell:
    title: Particulars
    pages:
      - lines:
          - does: The evening has gone a thick yellow, and the swifts have left. Lura is sitting on the wall with a form on her knee. It has been folded so often that it is nearly cloth.
          - says: Head Office. Staff particulars. They send it every year, and I’ve had this one since the spring before last. I’ve done height.
      - lines:
          - says: It’s question six. It’s only a little box.
          - does: She shows you, with her thumb under the place. It says Brothers and sisters (number). The paper there has been rubbed until you can see the wall through it.
          - says: You’ll have read the trees by now. I’d like to say I was going to tell you. Tam’s my brother. I’m his sister, I’m the one who sat on his head.
        answers:
          - {id: i-know, text: "I know."}
          - {id: why-not-say, text: "Why didn’t you say?"}
          - {id: oh-lura, text: "Oh, Lura."}
      - lines:
          - if: i-know
            says: It’s the ears, I suppose.
          - if: why-not-say
            says: I did, at first. People said how nice, and how old was he now.
          - if: oh-lura
            says: Don’t do the voice. I’ve got to get down that hill.
          - says: Only if I put 1, they’ll think there’s somebody to inform. And I can’t put 0. I’ve had the pencil on it. It’s just a ring, I do them all day.
        answers:
          - {id: put-one, text: "Put one."}
          - {id: leave-it-blank, text: "Leave it blank."}
          - {id: put-his-name, text: "Put his name."}
      - lines:
          - if: put-one
            does: She does it in a single stroke, and it goes through the paper.
          - if: put-one
            says: Well, they can’t rub that out.
          - if: leave-it-blank
            says: They’ll only send it back. Still, I’d get to carry it again.
          - if: put-his-name
            does: It just fits. She blows on it, although it is pencil.
          - if: put-his-name
            says: That’ll give some clerk a morning.
          - does: Question seven is Next of kin. She has her hand flat over that one, to stop the form from blowing away. There is no wind.
        answers:
          - {id: you-lived-here, text: "Then you lived here."}
          - {id: stay-to-supper, text: "Stay to supper."}
      - lines:
          - if: you-lived-here
            says: Bed by the door, after the measles. I’m at the sorting office now. It’s handy for work, and you can sleep very well on Second Class.
          - if: stay-to-supper
            says: Not in the house. Thanks. I’ll have it on the wall, if it’s the kind that can be.
          - does: She eats some bread and dripping that you do not remember deciding to fetch.
          - says: He was good, though, wasn’t he? I don’t mean good. Wasn’t he good?
      - lines:
          - does: A long way off, somebody moves a wardrobe across the sky. All the leaves turn over and show their backs.
          - says: That’s the summer. I’ll be down by the river next, they’re all starting to ask each other what time it was. You’ve had his three thousand, or the pick of them. There’s the other one to come.
          - if: who-is-it-for
            says: I’ve put the addressee’s in oilskin.
          - says: Stake anything you’re fond of.

small_talk:
  - {when: any, says: "The tar’s up on the top road. I’ve brought some of it with me."}
  - {when: any, says: "I’ve been paddling in the course of my duties."}
  - {when: any, says: "Mr Dunnock challenged me in the ride. I said, the Post. He said, pass, and then walked with me for two miles."}
  - {when: any, says: "All the envelopes are coming unstuck in this heat. I know a great deal that I shouldn’t."}
  - {when: any, says: "Is that a gooseberry? It was."}
  - {when: any, says: "I tried the old post office for size. I can get my arm in, and then I have to wait for someone to come by."}
  - {when: any, says: "The curate’s taken his collar off. There’s a white ring, like a dove."}
  - {when: any, says: "Wilfred’s advertising for members. You have to eat something, so I’m thinking of applying."}
  - {when: any, says: "Hear that? That’s nothing at all. That’s two o’clock."}
  - {when: any, says: "You want a hat on. I’m not nagging, I’m returning it."}
  - {when: any, says: "Somebody’s sent a pound of butter, second class. I’m delivering it by the spoon."}
  - {when: any, says: "I found one of my old stamps. Mint condition. Well, beech."}
  - {when: empty-bed, says: "That’s what they call a clearing. You generally have some trees round it."}
  - {when: empty-bed, says: "Nothing in, and not a scrap of shade. I shall have to stand behind you."}
  - {when: full-bed, says: "It’s getting so you could lose a person in there. Leave me a trail of something."}
  - {when: all-ready, says: "Everything’s ripe and nobody’s moving. That’s July all over."}
  - {when: one-species, says: "That’s a plantation, that is. Mr Dunnock says you never hear a bird in one."}
  - {when: shade, says: "Shove up, whoever you are. I’ve been on that road since six."}
  - {when: bees, says: "Those are Mrs Tapp’s bees. I know them by the way they don’t wipe their feet."}
  - {when: rich, says: "You could stand a tree in that. I would, it’s going to be there some time."}
  - {when: standing, says: "Windfalls are anybody’s, you know. I’m just waiting for some wind."}
  - {when: cross-forming, says: "Those two are at it again. In this heat."}
  - {when: all-told, says: "The window’s in. He’s got a scab. It’s the best bit of red in the chapel."}
  - {when: all-told, says: "I said “my brother” in the shop today, in the middle of a sentence, and got to the other end."}
  - {when: all-told, says: "Abel’s been looking at the river and sucking his teeth. It’s only a foot deep. He says that’s what he doesn’t like."}
