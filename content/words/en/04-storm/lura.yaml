name: Lura

scenes:
  arrival:
    title: Blown in
    pages:
      - lines:
          - does: Lura goes past the gate at some speed with her cloak over her head. After a while she comes back along the wall, hand over hand.
          - says: Can’t stop. I mean I can’t. I did the top road in four minutes and the same bit back in an hour and a half. Hold this. No, hold me.
        answers:
          - {id: get-behind-me, text: "Get behind me."}
          - {id: stones-in-pockets, text: "Put some stones in your pockets."}
      - lines:
          - if: get-behind-me
            does: She does. It is suddenly much easier to stand, with something to be in front of.
          - if: stones-in-pockets
            says: They’re full. I’ve got a pie in each.
          - says: That’s all there is to it, this weather. Something tall goes in front, and something that can’t take it goes behind. Teasel will stand up to anything, and so will your trees. Daisies want the lee. Reeds are peculiar, they like it in the face, one behind another.
      - lines:
          - says: Only it goes round. You get two bedfuls in, and it comes at you from the next side, and everyone who was behind is in front. Watch the weathercock. He’s never wrong, he’s just rude about it.
          - does: A seed catalogue leaves the bag, opens, and goes away over the valley like a duck.
        answers:
          - {id: will-it-break, text: "Will it break anything?"}
          - {id: start-again, text: "Then I have to keep starting again?"}
      - lines:
          - if: will-it-break
            says: Not up here. It’s all noise. It’s had my hat, but we’d been drifting apart.
          - if: start-again
            says: You don’t have to. You can plant for all four and go indoors. But you’d get half as much again if you kept moving, and I find it helps.
          - does: She gets her back against the wall, and for a moment you are both out of it. You can hear the river from here. You never could before.
      - lines:
          - says: It’s up four feet since Sunday. And they’ve all started on the day. They stop each other in the street, was it before you or after you. They’re laying it out like a jigsaw.
          - if: put-one
            says: Head Office has had my form, by the way. They’ve sent it back because of the hole.
          - if: put-his-name
            says: Head Office has had my form, by the way. Some clerk’s put, “Noted with thanks.” I’ve kept it.
          - if: leave-it-blank
            says: My form’s come back, by the way. We’re getting to know each other.
        answers:
          - {id: have-you-a-piece, text: "Have you got a piece?"}
          - {id: i-want-to-know, text: "I want to know what happened."}
      - lines:
          - if: have-you-a-piece
            says: I’ve a hundred and twelve doors, and it’s getting dark at five.
          - if: i-want-to-know
            says: I know you do. It’s coming. Have it in bits, and have something to eat between.
          - does: She takes hold of the corners of her cloak, and waits for a gust going her way.
          - says: Keep your lantern filled!

  mid:
    title: Wet through
    pages:
      - lines:
          - does: It is the middle of the night, and someone is kicking the shed door, low down, having no hands free. The bag comes in first. A good deal of river comes in with it.
          - says: Nobody’s drowned. I’ll say that first. Everybody’s at Odile’s. Have you got any pegs?
      - lines:
          - does: You run a line from the rake to the window, and hang up the post. There are sixty-one letters. The ink has run, and they drip blue on the onions.
          - says: That’s the mill’s. That’s a bill, let it drip. That was a seed sample, it’s come up.
          - does: Her teeth are going like a sewing machine. She has not noticed.
        answers:
          - {id: out-of-those-things, text: "Get out of those wet things."}
          - {id: you-went-in, text: "You went in that water."}
      - lines:
          - if: out-of-those-things
            says: I’m on duty.
          - if: out-of-those-things
            does: She has put her arms up, though.
          - if: you-went-in
            says: Only to the box. I had hold of the railings.
          - if: you-went-in
            does: You say a number of things, very fast, in a voice that makes the pots ring. She listens to all of it, and when you stop she waits, in case there is more.
          - does: You get her into a potato sack and your other cardigan, and start on her hair with a towel. Her head goes loose and lets you.
      - lines:
          - does: Something has dropped out of her vest. It is a flat packet, done up in oilskin and tied four ways. She has her foot on it before it has finished landing.
          - says: That one’s dry.
        answers:
          - {id: with-the-others, text: "Shall I hang it with the others?"}
          - {id: go-on-drying, text: "(Go on drying her hair.)"}
      - lines:
          - if: with-the-others
            says: No. It’s in pencil, it wouldn’t run. I mean, I expect it’s in pencil. The front is.
          - if: go-on-drying
            does: You do behind the ears. After a time she says, from inside the towel, that you always go too hard, and then that people do, in general.
          - does: The rain comes over the roof in armfuls. She is warming up, and has begun to smell of dog.
      - lines:
          - says: They’re holding the inquest down there. I could hear them from the wash-house. They called me twice.
          - says: I can’t come, you see. I’ve all this to get dry.
          - does: It is dry by four. She stays until six, asleep against the mower with her mouth open, and you go out twice to see to the lantern.

  farewell:
    title: No statement
    pages:
      - lines:
          - does: The wind has dropped. There is a tidemark along the whole valley, with a chair in it. Lura has brought two long envelopes, and stands them on the wall.
          - says: From the coroner. One’s mine and one’s for the Occupier. It’s only to say we can still make a statement if we like, there’s a space.
      - lines:
          - says: You’ve had it all now, have you? I’ll say it straight through once, so you’ve had it from somebody who isn’t shouting. He was let off school. He got a penny from Odile to take some buns over the ice. Abel said it would hold, and it did. Then he ran back, and cut the corner, and it didn’t.
          - says: Ten to four. I was coming up the lane with my key out.
        answers:
          - {id: the-penny, text: "What was the penny for?"}
          - {id: why-running, text: "Why was he running?"}
          - {id: take-her-hand, text: "(Take her hand.)"}
      - lines:
          - if: the-penny
            says: Nobody knows. It says so in the finding.
          - if: the-penny
            does: She has answered a little before you got to the end.
          - if: why-running
            does: You had not known that you were going to ask it. It comes up like a stone through a lawn, and your knees feel odd.
          - if: why-running
            says: He always ran. Sit on the wall a minute.
          - if: take-her-hand
            does: It is cold, and has a dent across the fingers from the strap. She lets you have it, like something she has been asked to mind.
          - says: They’re better for it, down there. There were nine at the bakery at four this morning. Odile’s started charging.
      - lines:
          - does: She takes her own envelope, writes Gone Away across it, and puts it back in the bag. Then she looks at yours.
          - says: You needn’t. You weren’t here, as far as you know.
        answers:
          - {id: nothing-to-state, text: "I’ve nothing to tell him."}
          - {id: something-to-state, text: "I think I might have something."}
      - lines:
          - if: nothing-to-state
            says: No. That makes two of us.
          - if: something-to-state
            does: You wait for it. There is a shape, with two notes in it, and then there is only the wall and your hand on the wall, gone white at the knuckles.
          - if: something-to-state
            says: It’ll keep. I know about things keeping.
          - does: She puts your envelope under the stone. The rain has washed out the corner of the bed, and you are both looking at it. There are layers, brown and white and blue, going down.
      - lines:
          - says: There’ll be a frost by the end of the month. That’s when you dig, isn’t it? I don’t know why I’m asking, I’ve been told often enough.
          - if: anything-for-me
            does: You have not asked your question. She looks through the bag all the same.
          - says: I’ll be up every day, this next bit. I shan’t have anything. I’ll just be about.

small_talk:
  - {when: any, says: "What? No, I said WHAT."}
  - {when: any, says: "I posted a letter at number four and it came out at number five."}
  - {when: any, says: "Somebody’s hat has been following me since the chapel."}
  - {when: any, says: "It’s coming down sideways. I’m bone dry all down the left, if you want to lean on something."}
  - {when: any, says: "I’ve had a conker on the head. It’s a twoer now."}
  - {when: any, says: "Odile’s bread has come up lovely with the damp. So has her ceiling."}
  - {when: any, says: "There’s a stickleback in my boot. I’m taking him as far as the landing."}
  - {when: any, says: "The man from Head Office wants to come on the round. I’ve told him it’s all stairs."}
  - {when: any, says: "Are those anybody’s toadstools? No, all right. I was only making conversation."}
  - {when: any, says: "I like it, really. You can shout whatever you want up here and it’s in the next county."}
  - {when: any, says: "Abel’s got his arm in a sling. He keeps being bought drinks and he can’t lift them."}
  - {when: any, says: "That’s your bucket going down the lane. I’ll redirect it."}
  - {when: empty-bed, says: "Has it all blown away, or haven’t you started?"}
  - {when: full-bed, says: "All leaning the same way, like a bus going round a corner."}
  - {when: all-ready, says: "I should get that in. Not that it’ll come to harm, I just can’t hear myself think."}
  - {when: one-species, says: "All the same height. Nobody to get behind. It was like that at the infants’ photograph."}
  - {when: bees, says: "That bee’s been flying flat out for ten minutes, and he’s still over the same plot."}
  - {when: rich, says: "There’s a foot of that in everybody’s kitchen. Mr Oakes is going round with a bucket."}
  - {when: standing, says: "Still up, is it? I’d have gone home."}
  - {when: cross-forming, says: "Those two are clinging together. Well, any excuse."}
  - {when: all-told, says: "They’ve painted a line on Odile’s stairs. People go up to look at it, and stop for a look at the pink."}
  - {when: all-told, says: "Wilfred takes people over on Saturdays. Abel sits in the back and doesn’t say anything, very loudly."}
  - {when: all-told, says: "Abel’s made his move. On the draughts board, I mean. He made the other one first. He didn’t like it."}
