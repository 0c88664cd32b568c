# The Night Watch. In an inspection line, [[icon:key]] is a small picture and {name} is a number.

wards:
  rosemary:
    name: Rosemary
    note: Quick, light dabs. Good for moths; most of it runs off a snail.
    inspection: "[[icon:paint]] {damage} paint [[icon:rate]] {rate} a second [[icon:range]] range {range}"
  yarrow:
    name: Yarrow
    note: A thin wash that slows whatever it wets. Plant it where the others can reach.
    inspection: "[[icon:slow]] {slow_percent}% slower for {slow_seconds} s [[icon:paint]] {damage} paint [[icon:range]] range {range}"
  winter-rose:
    name: Winter-rose
    note: Slow, heavy drops that splash. It hangs its head, and never sees a moth.
    inspection: "[[icon:paint]] {damage} paint [[icon:rate]] every {every} s [[icon:splash]] splash {splash} [[icon:range]] range {range}"
  hedge:
    name: Hedge
    note: Paints nothing, and is in the way. Send them the long way round.
    inspection: "[[icon:oil]] {price} oil for each length"

pests:
  snail:
    name: Snail
    note: Slow, and takes a great deal of painting. Light dabs run off the shell.
    inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:shell]] sheds {shell} a hit [[icon:oil]] {bounty} oil"
  silverfish:
    name: Silverfish
    note: Past you before you have wet the brush, unless something slows it.
    inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:oil]] {bounty} oil"
  booklouse:
    name: Booklouse
    note: Very small, and has brought everyone. One splash does for several.
    inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:oil]] {bounty} oil"
  moth:
    name: Moth
    note: Flies straight at the lantern, over everything you have arranged.
    inspection: "[[icon:paint]] {painted} of {health} [[icon:wing]] speed {speed} [[icon:oil]] {bounty} oil"

meadows:
  cart-track:
    name: The Cart Track
    note: One old road, in no hurry. They keep to it, and you plant the verges.
    page:
      title: Second class
      body: |
        Lura found you at first light, asleep against the lantern post. She says they have always been about. They had the labels off Odile’s jam, and the middle of a sermon, which nobody reported.

        A snail was going home along the wall, rosemary blue, with a yellow patch where you had been generous. It had the corner of an envelope in its mouth and seemed to have forgotten what for.

        “That’s got a stamp on,” she said, and took it off him, and delivered it.

  drying-green:
    name: The Drying Green
    note: No road at all. They take the shortest way, and your planting decides what that is.
    page:
      title: Washday
      body: |
        Four stone posts and no line. You had been ducking it all night anyway.

        By morning the moths had settled in a row on nothing, at the height of your raised arms, to dry their new colours. You went along underneath with the lantern. Large, large, middling, large, the way a wash goes out. At the far end the row dipped, where somebody once tied the line lower so as to be helped, and there all the small ones were sitting together.

        You had two pegs in your mouth. You have kept them.

  water-meadow:
    name: The Water Meadow
    note: Two ways in, and wet ground between them. Bring them together if you can.
    page:
      title: The lantern
      body: |
        The handle is worn thin on one side. Somebody has carried it a long way, held out in front and low down, as you would to look under things. Tonight it had only to stand still.

        Towards morning the silverfish went back to the river, pink and green, like a dropped tray of sweets. Abel was seen on the far bank, counting them, and then starting again.

        It got light. You bent to blow out the flame, and stayed bent for some time, and trimmed it instead. It doesn’t take much oil. Somebody might still be out.
