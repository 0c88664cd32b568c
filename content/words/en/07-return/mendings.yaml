doormat:
  name: The doormat
  note: >-
    It used to say WELCOME, and has been worn down to COME. I have put it at the gate, where it will be some use.
  done: She wipes her feet before you can say anything.

seed-trays:
  name: The pots
  note: >-
    A hundred and twelve, washed and crocked. I have written a label for each, and this time they say what is in them.
  done: They stand in rows, like a school going somewhere.

handcart:
  name: The handcart
  note: >-
    Lent by the Post Office. It has a brake, which was fitted after an incident that nobody now living will discuss.
  done: It takes two. You had thought that it might.

wind-harp:
  name: The wind harp
  note: >-
    A box with six strings, for standing in a draught. It makes something of whatever is going. I could not have borne it in October.
  bends: The wind comes back, with its lee, for the plants that mind it.
  done: It finds a note, and thinks of another.

withy-bundle:
  name: The green withies
  note: >-
    What was left of Abel’s bundle. I stuck them in the ground to keep them out of the way, and every one has taken.
  bends: Withies can be tied again.
  done: They are in leaf already, at the tips.

second-chair:
  name: The other chair
  note: >-
    It has been in the loft, upside down on top of mine. It wants one rung, and sitting in.
  done: It creaks on a different note from yours.

airing-bed:
  name: The mattress
  note: >-
    Out on two trestles, in the first sun. I am not assuming anything. It would have wanted airing in any case.
  done: You turn it, and find a diary, and put it back.

letter-box:
  name: The letter box
  note: >-
    We never had one, as there was never anything. The cooper has made it out of a firkin. It is rather large, but he says that it is a habit that grows on people.
  done: You look inside, for practice.
