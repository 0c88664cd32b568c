name: Lura

scenes:
  arrival:
    title: The post
    pages:
      - lines:
          - does: Someone is at the gate in a red cloak. The road behind her is two pencil lines, and she has managed to get muddy on it.
          - says: Post. I’m Lura.
          - does: She says it rather clearly, and waits a moment, as if you might have something to add.
        answers:
          - {id: have-we-met, text: "Have we met?"}
          - {id: good-morning, text: "Good morning."}
          - {id: wipe-your-feet, text: "Wipe your feet."}
      - lines:
          - if: have-we-met
            says: I do this road every day. I’ve met everybody.
          - if: good-morning
            says: Good morning. Yes. That’ll do nicely.
          - if: wipe-your-feet
            does: She has wiped them before you finish saying it. Then she stands looking at them.
          - says: There’s a shelf come back, down at Odile’s, with a bun on it. I barked my shin. First thing I’ve bumped into since the autumn. I thought, somebody’s been gardening.
      - lines:
          - says: A hundred and twelve doors on my round, and most of them gone to the white. The number goes, then the paint, then the door. I put the letters through where the slot was. You get to know the heights.
          - does: She shifts the bag to her other shoulder, which is just as worn.
        answers:
          - {id: why-go-on, text: "Why keep going?"}
          - {id: have-you-eaten, text: "Have you eaten?"}
      - lines:
          - if: why-go-on
            says: It’s a round. There’s no end to stop at.
          - if: have-you-eaten
            says: Not since the bun. Somebody has to, or they pile up.
          - does: She takes a sprig of rosemary out of your basket and eats it, stalk and all, looking at the bed.
          - says: Wants butter. You’ve kept your rows straight, though.
        answers:
          - {id: anything-for-me, text: "Anything for me?"}
          - {id: whats-in-the-bag, text: "What’s in the bag?"}
      - lines:
          - if: anything-for-me
            says: You always ask that.
          - if: anything-for-me
            does: She looks through the whole bag anyway.
          - if: whats-in-the-bag
            says: Seed catalogues, mostly. Nothing stops them. Look.
          - does: At the bottom is one envelope, gone soft at the corners. Her thumb happens to be over the front.
          - says: That one can’t go yet.
        answers:
          - {id: who-is-it-for, text: "Who is it for?"}
          - {id: wont-ask, text: "I won’t ask."}
      - lines:
          - if: who-is-it-for
            says: Addressee’s away. It’ll keep.
          - if: wont-ask
            says: No. You’ll just do that with your eyebrows.
          - says: Grow a bit of everything. They’ve each got something different to tell you, and they do better mixed. When I miss you I’ll leave a note under the stone. It isn’t post. It hasn’t a stamp.
          - does: She lifts the gate as she shuts it, the way you have to.

  mid:
    title: Dinner hour
    pages:
      - lines:
          - does: Lura has one boot off and is looking into it.
          - says: I’ve been walking through things so long I’ve lost the knack of going round. I’m black and blue. Don’t stop, I’m only telling you.
          - if: wipe-your-feet
            says: I wiped my feet. You can look.
          - if: have-you-eaten
            says: I’ve brought my dinner, before you ask.
      - lines:
          - does: She unwraps the end of a loaf and an onion, cuts them against her thumb, and passes you the half with the crust. It turns out to be the half you like.
        answers:
          - {id: how-did-you-know, text: "How did you know?"}
          - {id: you-have-it, text: "You have it. I’m not hungry."}
      - lines:
          - if: how-did-you-know
            says: You’ve a crust sort of face.
          - if: you-have-it
            says: People who say that have generally had nothing since yesterday.
          - if: you-have-it
            does: She eats it, though.
          - does: Her hem has come down and been stuck up again with stamp paper. You bear this for as long as you can. Then you find that there is a needle in your collar.
        answers:
          - {id: stand-still, text: "Stand still."}
          - {id: nice-cloak, text: "It’s a good cloak."}
      - lines:
          - if: stand-still
            does: She stands still. She is very good at it, chin up, arms a little out.
          - if: nice-cloak
            says: It was made too big, so it would last. I was furious.
          - does: You sew. It is a long hem, and she turns a few inches at a time without being told.
          - says: You can ask me something, if you like. I can’t get away.
        answers:
          - {id: last-gardener, text: "Did you know the last gardener?"}
          - {id: why-in-colour, text: "Why hasn’t the white had you?"}
      - lines:
          - if: last-gardener
            says: To speak to. Strong views on slugs. She used to sing, when she thought the wall was higher than it is.
          - if: why-in-colour
            says: I was out when it called. I generally am.
          - says: My turn. It’s a work question. Say there’s a parcel, and you can hear that something’s broken in it. Do people want it brought, do you think? Or kept a while?
        answers:
          - {id: bring-it, text: "Bring it."}
          - {id: keep-it, text: "Keep it a while."}
          - {id: dont-know, text: "I don’t know."}
      - lines:
          - if: bring-it
            says: That’s easily said with a mouthful of pins. But I’ll make a note.
          - if: keep-it
            says: That’s what I’ve been doing. It’s nice to have it from the public.
          - if: dont-know
            says: No. It isn’t in the handbook either. There’s four pages on posting eels.
          - does: You bite off the thread. She tries it as far as the gate and back, in one boot.
          - says: That’s my half hour. It’s been an hour and ten.
      - lines:
          - if: why-go-on
            says: You asked why I keep going. I’ll tell you something, this hill isn’t strictly on the round.
          - does: She puts her boot back on and goes off down the lane, steering carefully round several things that aren’t there yet.

  farewell:
    title: The top road
    pages:
      - lines:
          - does: Lura is at the gate with her back to you, watching the smoke go up from the bakery.
          - says: Abel charged me this morning. Looked me in the eye and wrote me down. And Odile says to tell you your rosemary’s underproved. I’ve been insulted at nine separate doors, it’s been marvellous.
      - lines:
          - does: She comes in, and sees that the mittens are back on the wall. She puts one of them straight. It was straight.
          - says: They’ve kept their colour.
        answers:
          - {id: same-child, text: "It’s all the same child."}
          - {id: whose-are-they, text: "Whose are they?"}
          - {id: say-nothing, text: "(Say nothing.)"}
      - lines:
          - if: same-child
            says: Three lights, that night, and not half a mile between them. I went from one to the next till my feet gave out.
          - if: whose-are-they
            says: I can’t give out names. It’s regulations.
          - if: whose-are-they
            does: She needs two goes at “regulations”.
          - if: say-nothing
            does: You stand beside her. After a while some of her weight is on your shoulder, as it might be on a gate.
          - says: He hated wearing them, you know. He said they itched.
          - does: She hears the “he” a moment after you do.
      - lines:
          - does: She has a long look for something in the bag, and comes up with the soft envelope. She glances from it to you, like someone trying a cake with a skewer.
          - if: bring-it
            says: You said to bring it. I am. It’s a longer road than it looks.
          - if: keep-it
            says: You said to keep it a while. It’s no trouble. It’s worn itself a place.
          - if: dont-know
            says: You said you didn’t know. I thought that was sensible.
          - if: who-is-it-for
            says: Addressee’s still away. Been seen in the district, though.
          - does: It goes back in.
      - lines:
          - says: I’ll be on the top road for a bit. There’s an upper town, you won’t have noticed. Yesterday I heard the front half of a school bell, and where there’s a school there’s somebody sending notes home.
          - if: stand-still
            says: The hem’s holding. I’ve been showing people.
          - if: nice-cloak
            says: It is a good cloak. I don’t think I ever said.
        answers:
          - {id: will-you-be-back, text: "Will you come back?"}
          - {id: top-button, text: "Do up your top button."}
          - {id: take-some-pears, text: "Take some pears."}
      - lines:
          - if: will-you-be-back
            says: It’s a round. You couldn’t stop me with a dog.
          - if: top-button
            does: She does it up. It keeps her busy, with her chin down, for much longer than a button should.
          - if: take-some-pears
            does: She fills both pockets. She goes up on her toes to do it, and leaves the low ones.
          - says: Keep something in flower. You can see this garden from the top road, and it’s how I know which way up the valley goes.
          - if: have-we-met
            says: And we have met, now. So that’s that settled.
      - lines:
          - does: You watch the red go up the lane and out on to the bare paper. At the bend she turns and calls something back. It is too far for the word to carry. Two notes, high then low.
          - does: You have put your hand up before you think.

small_talk:
  - {when: any, says: "Nothing for you. I just like this bit of wall."}
  - {when: any, says: "Number nine’s dog has gone to the white, all but the bark. I still run."}
  - {when: any, says: "Don’t mind me. I’m officially at the mill."}
  - {when: any, says: "You’ve earth on your forehead. Other side. No, leave it, it’s usually there."}
  - {when: any, says: "Somebody’s posted a kipper. It’s correctly stamped, so my hands are tied."}
  - {when: any, says: "Are you going to eat that? What is it? Never mind, I’ve started."}
  - {when: any, says: "You were singing just now. No, I didn’t know it. Well, only the second verse."}
  - {when: any, says: "The curate’s been writing to himself, to keep his hand in. He hasn’t replied."}
  - {when: any, says: "Four hundred and six steps up this hill. I used to do it in three hundred, racing."}
  - {when: any, says: "Bend your knees when you lift. I’m only passing on what I was told."}
  - {when: any, says: "It’s coming on to rain. You can tell, the pencil smudges."}
  - {when: any, says: "Go on with what you’re doing. I like the noise of the trowel."}
  - {when: empty-bed, says: "Sixteen plots of nothing. Very restful. I get a lot of that on the round, though."}
  - {when: empty-bed, says: "I’m no gardener, but I believe you put something in."}
  - {when: full-bed, says: "Somebody in at every address. You don’t know what that does to me."}
  - {when: full-bed, says: "Not an inch spare. Where’s a cat supposed to dig?"}
  - {when: all-ready, says: "All out at once, like a chapel tea. No hurry. They’ll stand there looking pleased as long as you like."}
  - {when: all-ready, says: "I could smell that from the bottom of the hill. I came up with my eyes shut."}
  - {when: one-species, says: "All the one kind. I knew a street like that, all cousins. They do better with a stranger next door."}
  - {when: one-species, says: "You’ve found one you like, then. I was the same with toast. Mix them, when you’ve the seed."}
  - {when: shade, says: "That one’s got in behind the yarrow, like someone small when there’s visitors."}
  - {when: shade, says: "Nice bit of shade behind that yarrow. It’s the winter-rose that likes it. The others are only being polite."}
  - {when: bees, says: "Your bees go rosemary, next door, rosemary, next door. It’s a nice little round. I’d swap."}
  - {when: bees, says: "One of your bees came with me as far as the chapel. I’ve brought her back."}
  - {when: rich, says: "That composted plot looks like fruit cake. I’m not going to. I’m only saying."}
  - {when: rich, says: "Good black soil, that. It’ll take anything you give it. I’d be a bit careful."}
  - {when: standing, says: "You’ve left that one and it’s flowered all over again. It’s all there when you pick it. They keep accounts."}
  - {when: standing, says: "They don’t spoil for waiting, do they? I’ve always thought well of that in a plant."}
