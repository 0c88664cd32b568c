species:
  teasel:
    name: Teasel
    latin: Dipsacus fullonum
    habit: Tall. It shelters the two plots downwind, and gains by each plot downwind before anything else tall.
    note: >-
      A prickly biennial as high as a door, which stands all winter after it has died. Its leaves join round the stem and hold rain. The lilac flowers open in a band round the middle of the head, which parts and travels up and down. On this one the band moves at exactly the pace of a minute hand, and stops at ten to four.
    passing:
      - It catches your sleeve. It has just thought of something else.
      - A cupful of Tuesday’s rain goes down your wrist.
      - It is quite sure about the time.
      - A goldfinch leaves, under protest.
      - It has frost on it, from some other morning.
      - It ticks as it dries.
      - You take it down in its own words.
      - It was standing just here.
      - It remembers what you had on.
      - It smells of a potato baked in ashes.
      - Nothing unusual, it says.
      - It would like to add that it was a lovely day.

  michaelmas-daisy:
    name: Michaelmas daisy
    latin: Symphyotrichum novi-belgii
    habit: Thrives in the lee of something tall.
    note: >-
      The last thing in the border, mauve with a yellow eye, flowering in crowds when everything else has gone in. It came from abroad and escaped along the railways. There are always more on one stem than there is room for. They are all talking, and somebody has brought a flask.
    passing:
      - They all move up to make room for your hand.
      - Somebody in the middle is standing on somebody.
      - It smells of wet wool and cocoa.
      - You count fifty-three, and then fifty-two.
      - One at the back has started a song.
      - A late butterfly has been let in, and told to shut the door.
      - It is surprisingly pink inside.
      - They come out together or not at all.
      - An earwig has been put to bed crossways.
      - It is having the time of its life.
      - You wring it out.
      - Everyone is accounted for.

  reed:
    name: Reed
    latin: Phragmites australis
    habit: Thrives in the open, and most in an unbroken row along the wind.
    note: >-
      The tallest of our grasses, with a purple plume and leaves that swivel on the stem to lie with the wind. It gives no shelter, since it gives way. A bed of it is never silent. If you listen to this one, each stem is saying that it was the one, and the rest are telling it not to be so silly.
    passing:
      - They all start at once.
      - It insists on being cut first.
      - It cuts your finger, and takes full responsibility.
      - One interrupts.
      - It bends over backwards.
      - River mud, this far up.
      - You call for order.
      - It is hollow, and has been carrying water all this time.
      - The plume goes over it all again.
      - It will not be told.
      - You lay them side by side, and they quieten down.
      - It was nobody’s reed in particular.

  willowherb:
    name: Willowherb
    latin: Chamaenerion angustifolium
    habit: Wants open ground downwind. Harvested, it sows itself in an empty plot there, half grown.
    note: >-
      Rosebay, a pink spire that comes up wherever there has been a fire or a wall has fallen. The pods split from the bottom into curls of white down, eighty thousand seeds to a plant. This one flowers and seeds at the same time, and each bit of fluff is carrying a very small share of something.
    passing:
      - It comes apart as you reach for it.
      - You breathe some in, and it is yours now.
      - The top is still flowering. It has not been told.
      - Some of it will be over the river by dark.
      - It gets in your eyebrows.
      - There is plenty for everyone.
      - It smells of wet ash.
      - The leaves have gone red from the bottom up.
      - A pod unzips.
      - You try to keep hold of all of it.
      - It looks like snow, just starting.
      - It weighs less when there are two of you.

compost:
  - The hole fills up before you have got the spade out.
  - A worm has come up for air, and brought the family.
  - Half of it blows back on to the bed.
  - You lose a boot, and stand on one leg thinking.
  - The robin goes by, sideways.
  - It comes up with a noise like a kiss from an aunt.
  - A slate from somebody’s roof, edge on.
  - You dig in a good many leaves that were only passing.
