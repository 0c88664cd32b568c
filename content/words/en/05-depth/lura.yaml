name: Lura

scenes:
  arrival:
    title: The other spade
    pages:
      - lines:
          - does: Lura is at the gate before it is light, with a scarf over her cap. She has brought a ledger and a ball of string.
          - says: They want their things back. There was a meeting. I said I’d ask, and that you’d say yes.
        answers:
          - {id: all-of-them, text: "All of them?"}
          - {id: get-the-spades, text: "I’ll get the spades."}
      - lines:
          - if: all-of-them
            says: A hundred and eleven. I’ve numbered them by who came when.
          - if: get-the-spades
            does: There are two. She looks at the small one, and says that she will do the writing.
          - says: That’s along the wall, and I know where those are. It’s under the bed I don’t know about. There’s stones down there, in layers, and somebody’s put things under some of them.
      - lines:
          - says: You needn’t have the whole lot up. Grow roots. A parsnip knows what it’s been lying next to, and it’ll tell you when you pull it. Put it all on a plan, and you can work out which stone before you lift a spade.
          - does: She breathes on her fingers, and rules sixteen squares.
        answers:
          - {id: no-good-at-puzzles, text: "I’m no good at puzzles."}
          - {id: whose-things, text: "Whose things are they?"}
      - lines:
          - if: no-good-at-puzzles
            says: Then ask the notebook, or dig them all. It’s the same things either way.
          - if: whose-things
            says: The last gardener’s, I should think.
          - if: whose-things
            does: She goes over one of the lines again.
          - does: The sun comes up, small and red. Everything in the garden has a white edge. For once it is only frost.
      - lines:
          - says: There’s a tin. You’ll come to it. I’d like you not to read that at night.
          - says: I’ll be along the wall if you want me. I’m not going anywhere. Mr Pym’s doing the round.

  mid:
    title: Four o’clock
    pages:
      - lines:
          - does: You have been sitting on the edge of the trench since dinner. It has got dark. Lura comes along the path with two mugs, and sits down with her feet in it too.
          - says: It’s only hot water. I couldn’t find the tea. You’ve moved it.
      - lines:
          - does: You hold the mug. There is earth in the cracks of your fingers, and ink.
        answers:
          - {id: she-should-have, text: "She should have counted sixty."}
          - {id: i-dont-like-her, text: "I don’t think I like her."}
          - {id: drink-it, text: "(Drink the water.)"}
      - lines:
          - if: she-should-have
            says: Maybe. I don’t know what she’s put. I’ve never read them.
          - if: i-dont-like-her
            says: No. She didn’t, just then. I did.
          - if: drink-it
            does: It is hot, and it goes down. She watches it go.
          - does: A piece of the side of the trench comes away, and runs down, and stops.
          - says: I’ll tell you what I know about her. She could carry a hundredweight. She did the voices. She once walked to the next county for a cough mixture, in the night, and it was only a crumb.
      - lines:
          - says: And she was awake for nine days. I’ve done three, and I posted my dinner.
        answers:
          - {id: can-we-stop, text: "Can we stop?"}
          - {id: go-on-tomorrow, text: "I’ll go on tomorrow."}
      - lines:
          - if: can-we-stop
            says: Yes. Any time. We can fill it in and grow peas.
          - if: can-we-stop
            does: She means it. You find that you have put the spade where you will be able to find it in the morning.
          - if: go-on-tomorrow
            says: I’ll bring the tea.
          - does: Down in the town the bell strikes four, and the lamps come on along the lane. She stays until you have finished the water.

  farewell:
    title: Filling in
    pages:
      - lines:
          - does: It is the shortest day. The trench has been filled and trodden. You have the notebook open on the wall, with the cut pages laid back in it, and the register beside them.
          - does: Lura looks from one to the other. It is the same writing. It has the same trouble with its g’s.
        answers:
          - {id: i-asked-first, text: "I asked first."}
          - {id: my-name-is, text: "My name is Hester."}
      - lines:
          - if: i-asked-first
            says: Yes. You did, Hester.
          - if: my-name-is
            says: I know. It’s on the round.
          - if: my-name-is
            does: She has to take off her cap and look inside it.
          - does: You tell her the rest. It does not take long. It was coming on to snow. You called him in early, and then you called again, crosser, and he ran. Then you asked the ground to take him, and it took the town.
      - lines:
          - does: She does not say that it was not your fault. You had been getting ready for that, and now have nothing to lean on.
          - says: I heard you. I was in the lane. It didn’t sound any crosser than usual.
        answers:
          - {id: he-was-my-son, text: "He was my son."}
          - {id: i-want-him, text: "I want him back."}
      - lines:
          - if: he-was-my-son
            says: Yes.
          - if: i-want-him
            says: Yes.
          - does: It comes then. It is a good deal like being sick. She gets you on to the bench, and stands between you and the lane, and holds your spectacles.
          - does: It goes on until the light has gone. Nothing turns white.
      - lines:
          - says: There. That’s the one you were saving.
          - does: You feel that there is something else. It is to do with her, and with two beds, and it is very large and close, like a horse in the dark. You start to turn your head.
          - says: Not tonight. That’s plenty. It’s waited this long, it can wait till you’ve slept.
      - lines:
          - says: They get longer from here. It’s only a minute a day, but it’s regular.
          - does: She lifts the gate as she shuts it. You go in, and sleep the clock round, and when you wake up he is still dead, and you still know who.

small_talk:
  - {when: any, says: "I’m just here."}
  - {when: any, says: "Cold one."}
  - {when: any, says: "I’ve brought you a potato. It’s for your pocket first, and then you eat it."}
  - {when: any, says: "Mr Pym’s got as far as number twenty. He stops and talks."}
  - {when: any, says: "You can hear the mill from here today. You can hear the miller."}
  - {when: any, says: "The robin’s been in the trench again. He thinks it’s all for him."}
  - {when: any, says: "Did you sleep? How much? That’s not bad."}
  - {when: any, says: "They’re practising carols. It’s better from here."}
  - {when: any, says: "I’ve put a ball in the trough."}
  - {when: any, says: "No news. I thought you’d like that."}
  - {when: empty-bed, says: "It’s all right to leave it a day."}
  - {when: full-bed, says: "Not much to look at, roots. It’s all going on, though."}
  - {when: all-ready, says: "They’re sweeter after a frost. That’s parsnips, I mean. I don’t mean anything."}
  - {when: rich, says: "That’s the only plot that isn’t frozen."}
  - {when: standing, says: "They keep best where they are."}
  - {when: rule-untried, says: "Pull a few parsnips and then look at the plan. It’s always under a stone."}
  - {when: rule-used, says: "You’re a tidy digger. You always were. I should think."}
  - {when: all-told, says: "Morning, Hester. I’m just trying it."}
  - {when: all-told, says: "Odile’s sent up a pie. It’s got an H on. She says it stands for ham."}
  - {when: all-told, says: "Snow by the new year, Abel says. He wouldn’t swear to it."}
