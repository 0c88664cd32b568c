name: Lura

scenes:
  arrival:
    title: Kept in
    pages:
      - lines:
          - does: Lura is at the gate with her nose peeling. There is chalk all down one side of her cloak.
          - says: I’d have been here Tuesday, but I was kept in. I only went to deliver some ink. She said, “Lura, are you chewing?” and the next thing I knew I’d done fifty lines.
          - if: will-you-be-back
            says: I told you it was a round.
          - if: take-some-pears
            says: The pears lasted as far as the first bend.
          - if: top-button
            says: And it’s undone because it’s May. I kept it up till then.
        answers:
          - {id: were-you-chewing, text: "Were you chewing?"}
          - {id: missed-you, text: "I missed you."}
          - {id: look-at-your-nose, text: "Look at the state of your nose."}
      - lines:
          - if: were-you-chewing
            says: That’s not the point. She had her back to me.
          - if: missed-you
            says: Did you? What, noticed I wasn’t there, and minded?
          - if: missed-you
            does: She has you say it again, claiming that a bee went past.
          - if: look-at-your-nose
            does: She tries to. You find her a dock leaf, and she wears it for the rest of the conversation.
          - says: It’s all coming back up there, from the chimneys down. People have been going to bed upstairs on trust. And there’s Mr Gedge at the chapel, who talks to his bell. It’s the happiest marriage I deliver to.
      - lines:
          - does: She comes in and walks along the bed with her hands behind her, and trips. A white root has come up through the path. It goes under the wall and away downhill, as tight as a washing line.
          - says: I’ve been falling over that all the way from the pump.
        answers:
          - {id: cut-the-root, text: "Shall I cut it?"}
          - {id: where-does-it-go, text: "Where does it go?"}
      - lines:
          - if: cut-the-root
            does: Her foot is on your spade.
          - if: cut-the-root
            says: I wouldn’t. Things are coming back along it. We’re more or less colleagues.
          - if: where-does-it-go
            says: Same places I do. It doesn’t knock, though.
          - does: She treads the earth back over it with the side of her boot.
          - says: Here’s a thing I had from the seed catalogues. Take two plants that are ready, the right two, with an empty plot between, and give them a minute to themselves. Something comes up in the gap that’s a bit like both, and like nobody you ever met. I’ve seen it happen in houses.
        answers:
          - {id: who-do-you-take-after, text: "Who do you take after?"}
          - {id: which-two, text: "Which two?"}
      - lines:
          - if: who-do-you-take-after
            says: I’m told it’s mainly the eyebrows.
          - if: which-two
            says: Start with the two you’ve had longest. They’ve been not looking at each other for ages. Your herbarium will drop hints, if you hang about it.
          - says: They’ll have things to tell you, the ones that come up in gaps. It won’t all be buns and goats. You might want to be sitting down, and have had something.
          - if: anything-for-me
            does: You open your mouth. She is already looking through the bag.
          - if: anything-for-me
            says: Not today.
      - lines:
          - does: On her way out she reaches for a foxglove. You have slapped her hand before either of you knows it.
          - says: I know. Poisonous. I was only going to put them on my fingers.
          - does: She goes down the lane holding the hand in the other one, looking as if she had been left money.

  mid:
    title: Pricking out
    pages:
      - lines:
          - does: It is early closing, and Lura has offered to help. She plants the way she delivers, pushing each seedling through at a brisk walk. You go along behind, turning some of them the right way up.
          - if: look-at-your-nose
            says: It’s a new nose, look. The old one came off in one piece.
          - if: stand-still
            says: Mind my hem. I had that done specially.
          - does: Close under the wall, her trowel clicks on something.
      - lines:
          - does: It is a lead soldier. His head has come off at some time, and been put back with a matchstick, facing the rear. Somebody has wrapped him in a clean sock.
          - says: The sexton put that in. He’d had it to mend, and it never got called for. I thought it was further left, or I’d not have dug there.
        answers:
          - {id: why-bury-it, text: "Why would he bury it?"}
          - {id: are-there-more, text: "Are there more?"}
      - lines:
          - if: why-bury-it
            says: It was on his mantelpiece, and he’d stopped being able to go in the room.
          - if: are-there-more
            says: I wouldn’t put in anything with a long root.
          - says: People came up, that spring. They’d something they couldn’t get round, and word was that your ground would take it off them if they asked. So they asked. They were very polite. There was a queue, one Sunday.
          - does: She cleans the soldier’s face with her thumb.
        answers:
          - {id: did-you-ask, text: "Did you leave anything?"}
          - {id: were-you-angry, text: "Weren’t you angry?"}
      - lines:
          - if: did-you-ask
            says: I went through what I’d got, and I was using it all.
          - if: were-you-angry
            says: I had a week of bending things marked Do Not Bend. Then I saw the sexton asleep on a bench with his mouth open, and I knew how long it had been. You can’t keep it up.
          - says: They only wanted the one thing gone. But it had been in every house, you see. It had had its feet on all the furniture.
      - lines:
          - does: She stands the soldier on the wall. He faces the town and looks at you.
          - says: Now he’s been dug up he’s technically mail. I could have him there by four. Only the sexton’s been so well.
          - if: bring-it
            says: I know what you said about parcels. I’m asking about this one.
          - if: keep-it
            says: You were for keeping things a while, last time. It’s been a while.
          - if: dont-know
            says: And you can’t say you don’t know. You’ve had that one.
        answers:
          - {id: take-it-to-him, text: "Take it to him."}
          - {id: put-it-back, text: "Put it back for now."}
          - {id: leave-it-out, text: "Leave it where he’ll see it."}
      - lines:
          - if: take-it-to-him
            says: Right. I’ll do him last, so I can stop if he wants the kettle put on.
          - if: put-it-back
            does: She does the sock up again, with the head out, and you fill in round him together.
          - if: leave-it-out
            says: To be called for. We’ve a form for that.
          - does: You finish the row. She has started putting them in the right way up, and firming each one with two knuckles, exactly as you do. You had not shown her that.
          - says: Is there any tea in this job?

  farewell:
    title: To be signed
    pages:
      - lines:
          - does: Lura is letting the gatepost take most of her weight. She has walked a long way, even for her, and is mud to the knee.
          - says: I was at Top Farm when he rang. I’d a seed catalogue half through the door. They pulled from their side and I found I hadn’t let go, and we stayed like that for all twelve.
      - lines:
          - says: And now it’s all over the school. They’re skipping to it. A year and more I’ve had that name to myself, and this morning I heard it shouted across a road by someone with a mouthful.
          - if: whose-are-they
            says: You asked me once, and I said regulations. There’s no such regulation. I did look, afterwards, hoping.
          - does: She picks some moss off the post and looks at the back of it.
          - says: You’ll have come across it yourself, I expect.
        answers:
          - {id: say-his-name, text: "Tam."}
          - {id: you-say-it, text: "I’d like to hear you say it."}
      - lines:
          - if: say-his-name
            does: It is a short name, and you had meant to say it shortly. It comes out in two notes.
          - if: say-his-name
            says: Yes. That’s how it’s pronounced.
          - if: you-say-it
            says: Tam. Tam, get off that. Tam, I’m telling. Tam, that’s mine, you’ve had yours.
          - if: you-say-it
            says: That’s the full name. It was hardly ever shortened.
          - does: She puts the moss back, and presses it down until it will stay.
      - lines:
          - if: take-it-to-him
            says: The sexton’s got his soldier. He cried for two days, and now he wants to know if I’ve seen the horse.
          - if: put-it-back
            says: The sexton’s asked if he might come up and do a bit of digging. I said you’d kept the place.
          - if: leave-it-out
            says: The sexton called for his soldier. He walked past it four times, and the fifth he’d brought a bit of glue.
          - says: They know what they did, now, most of them. They’re being very careful with each other in shops.
        answers:
          - {id: who-was-first, text: "Who was the first to ask?"}
          - {id: how-did-it-happen, text: "What happened to him?"}
          - {id: what-was-he-like, text: "What was he like?"}
      - lines:
          - if: who-was-first
            says: Somebody who’d had no sleep, and didn’t know it would work. I’ve never held it against them. I’d like that passed on, if you run into anybody.
          - if: how-did-it-happen
            says: That’s one afternoon. He had about three thousand others, and I’d like you to have some of those first.
          - if: what-was-he-like
            says: Sticky.
          - if: what-was-he-like
            does: She starts to add something, and it turns into a laugh that you have not heard before, with a honk in it. It puts up a pigeon.
          - says: Anyway, I’m here on business.
      - lines:
          - does: She goes into the bag. Her hand stops at the soft envelope, moves it to one side, and comes out with a long one.
          - says: School report. It’s got to go back signed, or she’ll have me in again. Any grown-up will do.
          - if: who-is-it-for
            says: The other’s still waiting. Addressee’s been asking some good questions, I hear.
        answers:
          - {id: no-name-to-sign, text: "I haven’t a name to sign."}
          - {id: read-it-first, text: "I’ll read it first."}
      - lines:
          - if: no-name-to-sign
            says: Look at the pear tree and let your hand get on with it. That’s what the doctor does.
          - if: read-it-first
            does: You read it twice. You hear yourself say that he could do better at spelling if he tried.
          - does: She holds the bag flat for you to lean on. Your hand does something quick, with a loop in it, and she has it blotted and folded before you can see what.
          - says: There. She won’t query that.
      - lines:
          - says: I’ve the woods next, and the orchards. There’s nobody lives there, but I’ve seen a leaf or two, and I know at least six trees that used to be addresses.
          - if: missed-you
            says: I shan’t be far. You can miss me a bit, if you’ve time.
          - does: She lifts the gate to shut it, and stands with it lifted.
          - says: Go up your ladder tonight, same as usual. It’s just that I like to hear it with the word in.

small_talk:
  - {when: any, says: "I’ve been told to stand up straight by a foxglove. I did, too."}
  - {when: any, says: "The upper town thinks the lower town’s common. There’s twenty feet in it."}
  - {when: any, says: "Is that rhubarb? I’ll just check it for you. Oh, that’s horrible. Is there any more?"}
  - {when: any, says: "Mr Gedge has bought that bell a birthday card. I had to take it up all ninety stairs."}
  - {when: any, says: "Light till nine, now. I don’t know where to put myself. I did the mill twice."}
  - {when: any, says: "The curate’s had a reply from himself at last. He says it’s rather cold."}
  - {when: any, says: "You’ve caught the sun. Put a rhubarb leaf down your collar. You’ll look a fool, but it’s only me."}
  - {when: any, says: "Thursday’s come back. Nobody had anything planned."}
  - {when: any, says: "Miss Crake’s corrected a postcard. It wasn’t to her."}
  - {when: any, says: "Somebody’s had their front step back and it’s higher than I’ve been allowing. That’s this knee."}
  - {when: any, says: "The swifts are in. They’re nesting under an eave that hasn’t come yet."}
  - {when: any, says: "I’m not asleep. I’m sorting."}
  - {when: empty-bed, says: "All gap and no parents. I don’t think it works like that."}
  - {when: empty-bed, says: "Looks like nothing’s going on, doesn’t it? I can feel it through my boots."}
  - {when: full-bed, says: "Very handsome. Nowhere for anyone to turn up unexpectedly, though. You want a gap for that."}
  - {when: full-bed, says: "Sixteen present. Somebody ought to call the register."}
  - {when: all-ready, says: "They’ve all got their hands up. You’ll have to pick somebody."}
  - {when: all-ready, says: "I can see that lot from the chapel. I’ve been telling people I know you."}
  - {when: one-species, says: "All of a sort is very nice, but who are they going to marry?"}
  - {when: one-species, says: "It’s like the school photograph. I keep looking for the one pulling a face."}
  - {when: shade, says: "I sat behind a tall girl for three years. Best time of my life. I learned nothing."}
  - {when: shade, says: "Is there room in that shade for a foot? Either would do."}
  - {when: bees, says: "There’s a bee been up that same flower since I got here. I think he’s moved in."}
  - {when: bees, says: "Your bees have got their trousers full. I know how they feel, with this bag."}
  - {when: rich, says: "That plot’s had a good dinner. Look at it, undoing its belt."}
  - {when: rich, says: "Just peelings in that one, is it? Good. I only ask."}
  - {when: standing, says: "That one’s been ready so long it’s started again. I’ve stood at doors like that."}
  - {when: standing, says: "Leave them be, they’re happy. It all goes on the slate."}
  - {when: cross-forming, says: "Don’t look now, but there’s something going on between those two."}
  - {when: cross-forming, says: "Leave that gap alone a minute. I’ll face the lane and whistle."}
  - {when: cross-growing, says: "Who’s that? You never sowed that. It’s got the one’s leaves and the other’s expression."}
  - {when: cross-growing, says: "New arrival, I see. Pick it when it’s ready and you’ll have seed for good. I’ll put it on the round."}
  - {when: all-told, says: "Odile’s put his name on a bun, in currants. It’s gone on the low shelf. I’ve left that one."}
  - {when: all-told, says: "Wilfred Sykes has put a frog in the piano. Miss Crake had to go and stand in the cupboard, she was so pleased."}
  - {when: all-told, says: "Nothing from the woods yet. I go and stand where they were, and now and then something drops on me."}
  - {when: all-told, says: "Somebody stopped me in the street to tell me a thing he did. I knew it already. I let them get to the end."}
