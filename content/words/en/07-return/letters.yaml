openings:
  known:
    - Dear Mum. Same stone.
    - Dear Mum. You were asleep, and I did not like to.
    - Dear Mum. No stamp, and I do not care.
    - Dear Mum. I could have told you this, but I have got the habit.
    - To the Gardener, from the other one.

blooms:
  winter-aconite:
    - one: The aconite came out once, in its ruff, before anyone was up.
      other: The aconites came out {count} times, in their ruffs, before anyone was up.
    - one: One aconite, like a bit of egg.
      other: Aconites, {count}, like bits of egg.
  sweet-violet:
    - one: The violet flowered once. I smelled it, and then I couldn’t.
      other: The violets flowered {count} times. I smelled them, and then I couldn’t.
    - one: One violet, looking out of its window.
      other: Violets, {count}, all looking out of their windows.
  snowdrop:
    - one: The snowdrop came out once, and has something to tell you when it is ready.
      other: The snowdrops came out {count} times, and have something to tell you when they are ready.
    - one: One snowdrop. It got through.
      other: Snowdrops, {count}. They all got through.

crossed:
  one: There is a new one in a gap. I have said that it can stay.
  other: There are {count} new ones in the gaps. I have said that they can stay.

no_blooms:
  - Nothing out yet. It is all just under.
  - The bed is having a lie-in.
  - No flowers, but everything is dripping in a hopeful way.

pressed:
  one: There is a bit more. I have put it in your journal under {titles}, for when you have your spectacles.
  other: There is a bit more. I have put {titles} in your journal, for when you have your spectacles.

waiting:
  arrival: I am at the gate, and have oiled the cart.
  mid: I am at the gate with the end of a loaf.
  farewell: It is the twelfth. I am ready when you are.

asides:
  - There is a pot on every step as far as the chapel, and people are going round comparing.
  - Abel has put three mugs out, and says that the third is for whoever.
  - Miss Lomax has been moved to this branch. She arranged it herself.
  - The Bishop has been seen going backwards under the willow.
  - Mr Dunnock’s hat has a pair of pigeons in it. He considers that it has changed hands.
  - The potato has been planted out. The whole school went to see it off.
  - Only two at the bakery at four this morning, and they had come for buns.
  - Mr Gedge has taken the wedge out. It said nine minutes to four, and everybody clapped.
  - The Miss Pells have sent for a book about Canada.
  - Number nine have asked if I still want the dog let out. I said Tuesdays.

closings:
  known:
    - See you at six.
    - I have had the end of the pie. Love,
    - Do not do the heavy pots till I come. Love,
    - Back by dark. Love,
    - Love (there),

signature: Lura
