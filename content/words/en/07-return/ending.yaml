title: The letter
offer: |
  It has gone soft at the corners. The stamp is on crooked, and she has just cancelled it, very gently, on her knee.

  It is yours. You can open it now, or keep it, and it will be yours either way.
still_kept: |
  It is behind the clock, where you can see the corner. There is still one thing that he has to say to you.
open: Open it
keep: Keep it sealed
address: |
  MUM

  The Garden

  Up The Hill

letter: |
  Dear Mum,

  This is Post. It is for you. So now you have had sum.

  The news is my tooth is out. Wilf is well. There is a dead thing by the pump but I have not had time to go into it. Miss Crake has a hole in her stocking and dose not no. It was me with the siv.

  I hope you are suprised. I am the one standing next to you.

  Yours fathefully, Tam (your son)

  PS I always hear the first time. I wait for the second becos you go up anuther rung and then I can see you.

scenes:
  opened:
    title: The sieve
    pages:
      - lines:
          - does: You read it twice. Then you hold it out, and she wipes her hands down her cloak and reads it too.
          - says: It was him with the sieve. I got the blame for that.
      - lines:
          - does: You make a noise that you have not made before. It has a honk in it. So that is where she gets it.
          - does: You do not know what your face is doing. You turn it a little to the left, and down, to about the height of your elbow, and leave it there for as long as anyone could want.
      - lines:
          - says: Was it a good one? For a first?
          - does: You say that it was very clearly written, and that you were surprised.
          - says: There’s generally a reply. There’s no hurry. I’ll take it without a stamp.
      - lines:
          - does: Abel is waiting at the landing with the lamp lit. You take Odile’s basket. It is dusk by the time you have climbed the hill, and Lura goes in ahead of you, and you hear her boots on the stairs, and a bed creak.
          - does: You go up the ladder. You do not call. You go up one more rung, and stand there a while, where you can be seen.
  kept:
    title: Behind the clock
    pages:
      - lines:
          - does: You turn it over. He has stuck the flap down with something extra, probably jam. You feel the thickness of it, one sheet, folded small.
          - does: You put it in your apron, and keep your hand on the outside.
      - lines:
          - says: Aren’t you going to?
          - does: You say that you have had every single thing that he ever did, now, and been through it. This is the only one that he has not done yet.
          - says: No. That’s right. It’s nice, having one coming.
      - lines:
          - does: She lifts the bag, and puts it down, and lifts it again.
          - says: It’s ever so light. I’m going to walk crooked.
          - does: You say that she can lean on you, as you go over on the left.
      - lines:
          - does: Abel is waiting at the landing with the lamp lit. You take Odile’s basket. It is dusk by the time you have climbed the hill, and Lura goes in ahead of you, and you hear her boots on the stairs, and a bed creak.
          - does: You stand it behind the kitchen clock. Then you lay two places, and go to the foot of the stairs, and call. You count sixty.
  later:
    title: An ordinary day
    pages:
      - lines:
          - does: It was no particular day. You had come in for some string. Lura finds you on the bench with it open on your knee, and stops, with a mouthful.
          - says: Oh. Was it today?
      - lines:
          - does: You move up. She reads it with her head on your shoulder, and you feel her get to the end of each line.
          - says: It was him with the sieve. I got the blame for that.
      - lines:
          - does: You had been afraid that once it was opened there would be no more coming. But you have already thought of three things that you had forgotten, and one is what he wanted the sieve for.
          - does: That evening you go up the ladder. You do not call. You go up one more rung, and stand there a while, where you can be seen.

# One for each page of the book.
credits:
  - The Last Garden. With Odile, who baked one over, and Abel, who put in the fare.
  - With Miss Crake and the twenty-six, and Mr Gedge, and Maud.
  - With Wilfred Sykes, Secretary, and Mr Dunnock, who was never defeated by accident.
  - With the doctor, the cooper, both Miss Pells, Mrs Tapp and the goat.
  - With everyone who ever asked, and whoever came after and dug.
  - With a hundred and twelve doors. The words, the pictures and the music were made for this game, and the type is Libertinus Serif.
  - With Mrs Arden, who kept him. With Lura, who carried it. And Tam, late.

gardener: |
  There is one thing left in pencil. It has been there all along, at the edge of the bed.

  It is a wide sort of woman with earth on her forehead. She straightens up, with one hand in the small of her back, and looks to see what needs doing.
