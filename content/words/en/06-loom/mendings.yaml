snow-shovel:
  name: The snow shovel
  note: >-
    I used to clear from the door to the shed. This year I have been doing it from the door to the gate, and rather wide.
  done: It is wide enough for two, if they are speaking.

suet-bell:
  name: The coconut
  note: >-
    He won it at the fair and would not have it opened, in case it hatched. It has been holding suet for four years, upside down, with a tit on it.
  done: There is a tit on it.

soaking-trough:
  name: The soaking tank
  note: >-
    A rod that has been left dry for a long time will snap if you try to bend it. Give it a day in the water for every foot. It cannot be hurried, and it is not spoiled.
  bends: Each osier gives one more length of withy.
  done: You try one round your wrist, and it goes.

willow-obelisk:
  name: The obelisk
  note: >-
    Nine uprights and a weaver, for sweet peas. It is the first thing that I have made for next summer.
  done: It leans. You decide that it is looking at something.

basket-stool:
  name: The low seat
  note: >-
    You sit nearly on the ground, with the work between your knees. It puts your head at about the height of a child of nine, and you see what is under everything.
  done: There is a sweet stuck under the potting table.

loom:
  name: The loom
  note: >-
    Four sticks and some nails. She made it when she was eight, and did me a mat, and I said that it was too good to use. I have got it out of the drawer.
  bends: An end that lies on another tie counts as a crossing.
  done: You put the teapot on it.

eel-trap:
  name: The log basket
  note: >-
    It was going to be an eel trap, but I could not bring myself to do the part where they can’t get out.
  done: It holds six logs and the cat from the bakery.

snow-folk:
  name: The snow people
  note: >-
    I only meant to clear the yard. There is a wide one and a thin one with a bag. I have left a place between them, and patted it flat.
  done: In the morning somebody has given the wide one your hat.
