name: Lura

scenes:
  arrival:
    title: How it’s done
    pages:
      - lines:
          - does: Lura is on the inside of the gate, for once, looking at your feet.
          - says: They’re all right, those. Have you been wearing them round the garden? Let’s see you turn.
        answers:
          - {id: they-pinch, text: "They pinch."}
          - {id: is-it-far, text: "Is it far?"}
      - lines:
          - if: they-pinch
            says: They don’t. You’re hoping.
          - if: is-it-far
            says: Six miles. But it’s only ever as far as the next door.
          - says: We’ll try it on the bed first. You start at the back, by the gate, and you finish at the back. One step at a time, no cutting corners, and never the same door twice.
          - does: She has said “no cutting corners” without noticing. Then she notices. You both let it stand.
      - lines:
          - says: The knack is not to do two of a sort together. If you’ve had a sad one, do a cheerful one next, and then one who only wants to talk about the weather. It builds up. You can get quite a swing on. Two sad ones running and you’re back where you started.
          - does: She walks it for you, round the edge of the bed, with her hands behind her. She is humming. It goes up a note at each plot.
        answers:
          - {id: whats-the-tune, text: "What’s that tune?"}
          - {id: who-goes-last, text: "Who goes last?"}
      - lines:
          - if: whats-the-tune
            says: That’s the upper town. The lanes are slower. I didn’t know I did it out loud.
          - if: who-goes-last
            says: Snowdrops. Aconites first, they’re up anyway, and violets on the corners. You keep the one that matters for the end.
          - does: A slab of snow slides off the shed and sits down in the yard.
      - lines:
          - says: We’ll do a bit each day, and come back up to see to things. It’ll take till about the twelfth.
          - does: You both know what the twelfth is.
          - says: There’s one door over the river I’ve been leaving. She’s had a tea towel out since Christmas.

  mid:
    title: Halfway
    pages:
      - lines:
          - does: You are back at the gate at the end of a day, with the cart half empty. You have a blister, and eight cups of tea inside you. Lura has one boot off, and so have you.
          - says: That’s fifty-six. You’re slow, but you’re popular.
      - lines:
          - does: She unwraps the end of a loaf and an onion. You take the knife from her, cut them against your thumb, and give her the half with the crust.
          - says: That’s the half you like.
        answers:
          - {id: so-do-you, text: "So do you."}
          - {id: eat-it, text: "Eat it."}
      - lines:
          - if: so-do-you
            says: Who told you that?
          - if: so-do-you
            does: You say that you have been paying attention. It is a new thing that you are trying.
          - if: eat-it
            does: She eats it. She takes a long time, for her.
          - does: The light stays on the wall until nearly six. There is nothing that needs saying, and for a while nobody says it.
      - lines:
          - says: I’m getting near the end of what I’ve got to tell you. I’ve been spinning it out. I did you the whole of the gas ring.
          - says: When I’ve said it, I’d like you not to say it wasn’t my fault. I didn’t, to you.
        answers:
          - {id: i-wont, text: "I won’t."}
          - {id: what-may-i-say, text: "What may I say?"}
      - lines:
          - if: i-wont
            says: You will. It comes out by itself, like a sneeze. Just try.
          - if: what-may-i-say
            says: I don’t know. Something about dinner.
          - does: She puts her boot on, and then, since she is down there, yours. She does it up with a double bow, and tucks the ends in.

  farewell:
    title: The twelfth
    pages:
      - lines:
          - does: It is the twelfth of February, on the far bank. Mrs Arden has gone to sleep with her mouth open, like someone who has put down the shopping. You have come out to sit on her step.
          - does: He was running before you ever called. He was running to be home before the post, to see your face. You keep taking it out and looking at it. It is no lighter than the other, but it is his.
      - lines:
          - says: So now you’ve had all of it. He wrote you a letter, and I wouldn’t carry it without a stamp. That’s the penny. That’s the buns and the ice and everything.
          - does: She is standing a little way off, on the path, with her bag on. She has left herself room to be sent away.
        answers:
          - {id: its-rissoles, text: "It’s rissoles tonight."}
          - {id: come-here, text: "Come here."}
          - {id: he-wanted-it-real, text: "He wanted it to be real."}
      - lines:
          - if: its-rissoles
            says: Is it?
          - if: its-rissoles
            does: You say that there are enough for two, and that it will be at six, and every night after that.
          - if: come-here
            does: It is the first call. She comes for it.
          - if: he-wanted-it-real
            says: Well, it is. It’s got a stamp on.
          - does: She sits down on the step. It is not wide enough, so you put your arm where it has to go. She cries the way she eats, quickly and with her whole attention.
      - lines:
          - does: After a time there is only the river. Across it the town is getting its tea. You can see the belfry, and the wood, and at the very top a wall with a ladder against it.
          - does: The bell strikes four. She wipes her nose on the cloak, stands up, and puts her cap on straight. She goes down the path as far as the hedge, and turns round, and comes back up it at the regulation pace.
          - says: Post.
        answers:
          - {id: the-usual-question, text: "Anything for me?"}
      - lines:
          - does: She does not look through the bag.
          - says: Yes.

small_talk:
  - {when: any, says: "How’s the blister? Let’s see. Oh, that’s a good one."}
  - {when: any, says: "Number twelve wants to know if it’s meant to have gone floppy."}
  - {when: any, says: "Listen. That’s every gutter in the town."}
  - {when: any, says: "We needn’t do any today. I only say so that you’ll say we’d better."}
  - {when: any, says: "I saw a bee. It didn’t know what it was doing, but it was out."}
  - {when: any, says: "They’ve fixed it for Easter, Odile and Abel. The goat’s a bridesmaid. It was that or have her outside."}
  - {when: any, says: "It’s light at five. I’d forgotten it did that."}
  - {when: any, says: "You walk like me. Or I suppose it’s the other way."}
  - {when: any, says: "I’m not in a hurry. It’s a funny feeling, like having left something on."}
  - {when: empty-bed, says: "All out on the round, are they?"}
  - {when: full-bed, says: "Everybody in. That’s a morning’s work, that is."}
  - {when: all-ready, says: "They’re all at their doors. Off you go."}
  - {when: one-species, says: "That’s a very level tune."}
  - {when: standing, says: "They’ll wait. I used to think they wouldn’t."}
  - {when: rule-untried, says: "Back row to back row. Just a short one, to get the feel."}
  - {when: rule-used, says: "Do it again. I liked the bit by the rhubarb."}
  - {when: all-told, says: "Whenever you’re ready. It’s not going anywhere, it’s been."}
  - {when: at-home, says: "I’m not visiting. I live here. I’m just doing it by the wall."}
  - {when: at-home, says: "Is there anything to eat? I’ve only had dinner."}
  - {when: at-home, says: "There’s two for you today. One’s a catalogue and one’s Mrs Arden, about the window box."}
  - {when: at-home, says: "I dreamed about him. He was being a nuisance. It was lovely."}
  - {when: at-home, says: "I’ve put my shelf up. Don’t put anything round on it."}
  - {when: at-home, says: "I’m still angry on Thursdays. It’s Wednesday, you’re all right."}
  - {when: at-home, says: "The miller’s nephew has shaved it off. I don’t know why I mention it."}
  - {when: at-home, says: "Wilfred’s thought of the name of the Society. He can’t tell us, of course."}
  - {when: at-home, says: "You were singing. Go on, I know the second verse."}
  - {when: at-home, says: "Call me when it’s ready. I’ll come for the second one."}
  - {when: at-home, says: "Go on with what you’re doing. I like the noise of the trowel."}
