openings:
  known:
    - Dear Gardener. I dug the stone out.
    - Dear Hester. That looks odd. Dear Gardener.
    - Dear Gardener. Those are my footprints, so you need not get the poker.
    - Dear Gardener. I had a sentence ready for the top of this, but it has gone.
    - Dear You.

blooms:
  dogwood:
    - one: The dogwood went red once. It does it when you look at it.
      other: The dogwood went red {count} times. It does it when you look at it.
    - one: One dogwood, showing off in the snow.
      other: Dogwood, {count}, showing off in the snow.
  travellers-joy:
    - one: The traveller’s-joy went grey once, and it suits it.
      other: The traveller’s-joy went grey {count} times, and it suits it.
    - one: One traveller’s-joy. Speaking as a traveller, it is all right.
      other: Traveller’s-joy, {count}. Speaking as a traveller, it is all right.
  osier:
    - one: The osier came ready once, and made no fuss.
      other: The osiers came ready {count} times, and made no fuss.
    - one: One osier, holding everything up.
      other: Osiers, {count}, holding everything up.

crossed:
  one: Something has come up in a gap, and takes after both.
  other: There are {count} come up in the gaps, and they take after both.

no_blooms:
  - Nothing out, but a bird has walked all over it in capitals.
  - The bed has the covers over its head.
  - No flowers. I knocked the snow off where they would be.

pressed:
  one: I found something in your writing, and did not read it. It is in your journal under {titles}.
  other: I found some things in your writing, and only read the parts with me in. They are in your journal under {titles}.

waiting:
  arrival: I am at the gate with a great many sticks.
  mid: I am on my way up. You have been seen polishing something.
  farewell: You asked me to come at dusk, and I have, and I am quite calm.

asides:
  - Constable Budd has told the magistrate that he has always admired him, and the case has had to be dropped.
  - Odile has been seen in the hut, measuring.
  - The goat has been told that she is loved, and has eaten the person’s scarf.
  - The council has passed a vote of affection. There were two abstentions, who have since come round.
  - Number nine’s dog is out in this somewhere. We are going by the bark again.
  - The curate has written to himself to break it off. They are going to stay friends.
  - The river is frozen over. Nobody has been on it. The whole town goes round by the road, nine miles, and says it likes the walk.
  - Mr Oakes has been in Mrs Tapp’s kitchen, criticising, since Thursday.
  - I have been paid. I did not know what it was.
  - Mrs Arden has hung a tea towel out of her window, over the river. I think it means When you have a minute.

closings:
  known:
    - Yours, and so on,
    - With all the usual,
    - Yours (I have crossed something out here, it was only a blot),
    - Wrap up. I am, before you ask.
    - With l. That is short for a word.

signature: Lura
