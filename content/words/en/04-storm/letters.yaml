openings:
  known:
    - Dear Gardener. Two stones today.
    - Dear Gardener. If this is in the next county, please send it back.
    - Dear Gardener. In haste, and a puddle.
    - Dear Gardener. I am writing inside my cloak, so cannot see what I am putting.
    - LURA TO GARDENER. Sorry, it is catching.
    - Dear Gardener. The blots are weather.

blooms:
  teasel:
    - one: The teasel came out once, and had a piece of my cloak.
      other: The teasel came out {count} times, and has had most of my hem.
    - one: One teasel, with a goldfinch on it going round like a flag.
      other: Teasels, {count}, each with a goldfinch going round it like a flag.
  michaelmas-daisy:
    - one: The daisy flowered once, with its coat on.
      other: The daisies flowered {count} times, all huddled up together.
    - one: One daisy. It was being very brave about it.
      other: I make it {count} daisies, and all being very brave.
  reed:
    - one: The reed flowered once, and has been going on about it.
      other: The reeds flowered {count} times, all talking at once.
    - one: One reed came out, and blamed itself.
      other: There were {count} reeds, and each says it was the one.
  willowherb:
    - one: The willowherb went to fluff once. I have some in my tea.
      other: The willowherb went to fluff {count} times. I look like a dandelion.
    - one: Willowherb, one, last seen heading east.
      other: Willowherb, {count}, last seen heading east.

crossed:
  one: Something has come up in a gap. It may have blown there.
  other: There are {count} new ones in the gaps. They may have blown there.

no_blooms:
  - Nothing out. I would not come out either.
  - No flowers, but you have gained a dustbin lid.
  - The bed is holding on with both hands and cannot come to the door.

pressed:
  one: A page came over the wall and I trod on it. It is in your journal under {titles}.
  other: Some pages came over the wall and I fell on them. They are in your journal under {titles}.

waiting:
  arrival: I am at the gate, or was when I wrote this.
  mid: I am outside with sixty-one wet letters. No hurry, I cannot get any wetter.
  farewell: I am at the gate with two envelopes. Neither is that one.

asides:
  - The weathercock on the chapel has been going round so fast that Mr Gedge has had to sit down.
  - Number nine’s dog was out in it, and has been returned from number thirty.
  - The mill did a month’s flour in one afternoon, and the miller is still coming down.
  - The council has met about the river, and asked it to use the other bank.
  - Mr Dunnock’s hat is still up the pine. He has been out every night with a lantern, making sure.
  - The curate preached on Noah, and was felt to be rubbing it in.
  - There is a pike in the font. Nobody likes to be the one.
  - The Bishop has heard about the boat, and is being very good about it.
  - Mrs Tapp has her bees in the oven, with the door open, on the lowest shelf.
  - The goat now thinks that she is a sailor, and will only eat rope.
  - Constable Budd has roped off the flood.
  - A wardrobe came past the sorting office with a hen on it, and I am nearly sure that she nodded.

closings:
  known:
    - Shut the shed. Yours, going past,
    - Put newspaper in your boots. Not the Gazette, it comes off.
    - Here comes a good one, I shall take it as far as the chapel.
    - Keep the lantern filled. It is looked at.
    - Yours, wringing,

signature: Lura
