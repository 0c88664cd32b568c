openings:
  known:
    - Dear Gardener. I am writing this on the back of my lines, so ignore “I must not” wherever it shows through.
    - Dear Gardener. Warm enough to sit on the wall without a catalogue under me.
    - Called at the usual hour and was received by a bee.
    - Dear Gardener. Same stone, I hope you notice. There is a woodlouse under it who has read everything.
    - From our upper town correspondent, who has her boots off.
    - Dear Gardener. The green mark is a caterpillar’s, and does not count as a stamp.

blooms:
  foxglove:
    - one: The foxglove flowered once, in order of height.
      other: The foxglove flowered {count} times, in order of height.
    - one: Foxglove, one present.
      other: Foxgloves, {count} present, and no talking.
    - one: One foxglove came out. I did not eat it, and would like that noted.
      other: There were {count} foxgloves. I did not eat any, and would like that noted.
  honesty:
    - one: The honesty struck one.
      other: The honesty struck {count}.
    - one: Honesty came out once, which is about the average.
      other: Honesty came out {count} times, which is a lot for one town.
    - one: One lot of honesty, and I have left the change.
      other: I counted {count} lots of honesty, and have left the change.
  thyme:
    - one: The thyme flowered once. I sat on it, as it seemed to expect.
      other: The thyme flowered {count} times. I sat on it, as it seemed to expect.
    - one: Thyme, once. I have thought of the joke and am not making it.
      other: Thyme, {count} times. I have thought of the joke and am not making it.
  harebell:
    - one: One harebell rang, for anyone with very good ears.
      other: The harebell rang {count} times, for anyone with very good ears.
    - one: The harebell came out once and shivered, so I stood on the windy side.
      other: The harebell came out {count} times and shivered, so I stood on the windy side.
  forget-me-not:
    - one: The little blue one flowered once. I know what it’s called, if anybody asks.
      other: The little blue one flowered {count} times. I know what it’s called, if anybody asks.
    - one: One forget-me-not, most of which is now on my stockings.
      other: Forget-me-nots, {count}, and I have been round the whole town with them on my stockings.

crossed:
  one: Something has come up in a gap, that nobody sowed. Both parents are looking the other way.
  other: You have {count} new arrivals in the gaps, that nobody sowed. The parents are all doing well.

no_blooms:
  - Nothing out on top. I put my ear to the bed, and they are all very busy downstairs.
  - No flowers, but a snail has crossed the path, and I saw the finish.
  - The bed had no message. I waited while it thought.

pressed:
  one: The roots have brought something up. It is in your journal under {titles}, and I knocked the earth off first.
  other: The roots have been bringing things up. I have put {titles} in your journal, and sat on it to flatten them.

waiting:
  arrival: I am back from the top road and at your gate. You will know me by the nose.
  mid: I have a half day, and thought I might be some use with a trowel. I’m at the gate, with my sleeves rolled.
  farewell: I am at the gate, with something that wants a signature. No hurry. I could do with the lean.

asides:
  - The upper town has got its stairs back, and several people have come down for the first time since autumn.
  - Miss Crake has returned the council’s notice about the white, with four out of ten.
  - The Miss Pells have bought a second-hand pair of combinations, as there was something they couldn’t say with what they had.
  - Mr Oakes’s table has come back, an inch lower than his hat.
  - The goat has been to school. She was there until playtime before anyone saw that she wasn’t the new girl.
  - Head Office has sent a man to see whether we are still here. He has gone past twice.
  - That postcard of the sea has been to every house now, and they are asking if there is a sequel.
  - Abel has had a letter from the Bishop, who has turned seventy and wonders about the boat.
  - Mrs Tapp’s bees have swarmed, and she has gone after them with Mr Tapp’s slippers.
  - The geese have been offered the sexton again, but seem to feel that they have made their point.
  - The infants have been doing the Post in lessons, and I have been shown twelve pictures of a red triangle, eating.
  - I had strawberries at the doctor’s. He was not in, but they were near the window.

closings:
  known:
    - Water things in the evening, and that includes yourself.
    - There goes the school bell, both halves. Yours at a trot,
    - I have taken a radish for my trouble. It was a good deal of trouble, so three.
    - Don’t sit on that grass after sundown, it strikes up. I have this on good authority.
    - More when there is any. Yours, uphill both ways,

signature: Lura
