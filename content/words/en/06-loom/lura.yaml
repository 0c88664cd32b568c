name: Lura

scenes:
  arrival:
    title: Holding the end
    pages:
      - lines:
          - does: Lura has snow on her cap and a bundle of rods on her back, twice as long as she is. She comes through the gate sideways.
          - says: From Abel. He’s cut the withies. All of them, right down, so you can see where the spring comes in. He says you might as well have the good of them.
          - does: You have known since you woke up on the twenty-second. You have had three weeks to think what to say.
        answers:
          - {id: youre-wet, text: "You’re wet."}
          - {id: you-have-grown, text: "You’ve grown."}
      - lines:
          - if: youre-wet
            says: It’s snow. It does that.
          - if: you-have-grown
            says: Since Tuesday?
          - if: you-have-grown
            does: You had meant since she was about seven. You say that it must be the boots.
          - says: You tie a cheerful one to a sad one. That’s how it’s done, he says. Right across the bed, any way you like, and then they come up together. And the more they get across each other the better it holds.
      - lines:
          - says: You’ll need to grow osiers, to have enough to tie with. They take up room and you don’t get much off them. They’re just what it’s made of.
          - does: She is holding one end of a rod for you. You had not asked her to. You look along it, and there she is at the other end, with her arm out.
        answers:
          - {id: put-it-down, text: "You can put that down."}
          - {id: thank-you-for-holding, text: "Thank you for holding that."}
      - lines:
          - if: put-it-down
            says: It’ll spring up and hit you.
          - if: put-it-down
            does: You say that you know. She keeps hold of it.
          - if: thank-you-for-holding
            says: It’s only a stick.
          - if: thank-you-for-holding
            does: You say that you meant generally. She has a look at the sky.
          - says: You’re being odd. Have you had anything?
      - lines:
          - does: You say that you have had an egg. You hear yourself go on to describe it.
          - says: Well, that’s good. I’ll be up tomorrow.
          - does: She goes down in her own footprints, to save the snow. You tell the bench what you had meant to say. It takes four words, and the bench takes it very well.

  mid:
    title: A go
    pages:
      - lines:
          - does: You are waiting at the gate when she comes, which has never happened. You have the tea tray under your arm. You have polished it.
          - says: What’s that for?
        answers:
          - {id: its-your-go, text: "It’s your go."}
          - {id: get-on, text: "Get on."}
      - lines:
          - says: I’m eighteen. I’m a servant of the Crown.
          - if: its-your-go
            does: You say that it has been her go for six years. She opens her mouth to say that she would sooner watch, and you see her see that you know.
          - if: get-on
            does: It is the voice for getting people out of trees. She is sitting on the tray before she has finished objecting.
          - says: Who’s going to bring it back up?
          - does: You say that you are. Then you remember that you do not go past the gate. You say that you will get it as far as the gate, with a rake.
      - lines:
          - does: You put your hands on her back. It is narrower than it looks, under all that cloak. You push.
          - does: She goes down the first flight in silence, sitting up straight, holding her cap. Then there is a noise like a goose being told some wonderful news. It goes on, getting smaller, all the way to the cooper’s.
      - lines:
          - does: It is twenty minutes before she is back. She has snow down her neck and has bitten her tongue.
          - says: That’s a stupid thing to do. You could be killed.
        answers:
          - {id: again, text: "Again?"}
          - {id: i-was-watching, text: "I was watching."}
      - lines:
          - if: again
            says: Well, I’m wet now.
          - if: i-was-watching
            says: Were you? All the way?
          - if: i-was-watching
            does: You tell her what she did at the second bend. She says that it was on purpose.
          - does: She has five goes. After the last she stands at the gate, getting her breath, and you have your four words all lined up.
          - does: You say, “That tray wants drying.”
          - says: Yes. I know. Me too.

  farewell:
    title: Four words
    pages:
      - lines:
          - does: It is dusk, and the lanes below are blue, with a gold spot at each door. You have asked her to come in and sit on the bench. She has sat at one end, leaving room.
          - does: You have brought the hairbrush.
      - lines:
          - says: What’s that for? I’ve a cap on.
          - does: She takes it off, though. The plaits are very tight and level. She has got good at it. You undo one, and it is easier from behind, where she has not got her face.
        answers:
          - {id: you-are-my-daughter, text: "You are my daughter."}
          - {id: i-have-a-daughter, text: "I have a daughter."}
      - lines:
          - if: i-have-a-daughter
            says: Have you? What’s she like?
          - if: i-have-a-daughter
            does: You say that she has a tangle, and is to keep still. You say that she is the best person you know.
          - if: you-are-my-daughter
            says: Yes.
          - if: you-are-my-daughter
            does: You say that you should have mentioned it before.
          - does: She keeps quite still. A drop runs along the edge of her jaw and hangs there.
          - says: I’m so angry with you. I didn’t know I was. It’s just come.
        answers:
          - {id: go-on-then, text: "Go on, then."}
          - {id: so-you-should-be, text: "So you should be."}
      - lines:
          - says: You left me. I was right there. I’d have done anything, I’d have been quiet, I wouldn’t have mentioned him. You said can I help you. I had to go and find somewhere to live. I’ve been sleeping on parcels, Mum.
          - does: She hears it a moment after you do.
          - does: You say that you know. You say that you could not keep him without her, or lose him without her, and that you are sorry, and it is a wretched little word. You go on brushing. It has been smooth for some time.
      - lines:
          - says: I haven’t finished. I expect it’ll keep coming, at meals.
          - if: so-you-should-be
            says: And don’t agree with me. It’s like kicking a door that’s open.
          - if: go-on-then
            says: And I’ll go on when I like.
          - does: You do the plaits. They come out crooked. She feels them, one and then the other, and puts her cap in her pocket.
      - lines:
          - does: You say that her bed is made.
          - says: Not yet. There’s a thing I’ve got to do first, and you might not want me to after. No, don’t. You don’t know what it is.
          - says: Come on the round with me. When it thaws. I’ll tell you as we go, I’m better walking.

small_talk:
  - {when: any, says: "You’re looking at me again."}
  - {when: any, says: "I’ve been given three pairs of gloves this morning. I don’t know what’s got into everybody."}
  - {when: any, says: "The miller was in today. He opened the door straight away, and burst into tears."}
  - {when: any, says: "It’s easy, in snow. You can see where you’ve been."}
  - {when: any, says: "Mrs Sykes gave me the egg in my hand. We neither of us knew where to look."}
  - {when: any, says: "Everybody’s telling everybody things. You can’t get down the lane for it."}
  - {when: any, says: "Were you going to say something? No, I only thought you breathed in."}
  - {when: any, says: "That’s an icicle. I’ve had better. It wants salt."}
  - {when: any, says: "Yes, I’ve got a vest on."}
  - {when: any, says: "It’s white everywhere and it’s all still there. I keep kicking it to see."}
  - {when: empty-bed, says: "Like a clean sheet. I could get in."}
  - {when: full-bed, says: "You wouldn’t think there was that much red in January."}
  - {when: all-ready, says: "They’ve all waited for each other. That’s manners."}
  - {when: one-species, says: "You can’t tie a thing to itself. Well, you can, but it’s just a knot."}
  - {when: standing, says: "That one’s been ready for ages, and hasn’t said."}
  - {when: rule-untried, says: "An osier for the withy, and then a warm one to a heavy one. I’ll hold the end."}
  - {when: rule-used, says: "It’s starting to look like a basket. You could pick the whole bed up."}
  - {when: all-told, says: "Mum. Nothing. I’m just keeping it aired."}
  - {when: all-told, says: "I’ve thought of another thing I’m angry about. It can wait till you’ve done that row."}
  - {when: all-told, says: "It’s dripping, on the south side of the chapel. You’ll want to look out some shoes."}
