watering-can:
  name: The watering can
  note: >-
    Two gallons, galvanised, and much dented from being used as a wicket. At present the water goes in at the top and straight out through the drawing.
  done: It holds water, and dribbles on your left boot.

rain-barrel:
  name: The rain barrel
  note: >-
    It held treacle before it held rain, and wasps still call in the hope of better news. The hoops want knocking down and the rest wants colouring in.
  done: Full already, and there is a twig boat in it.

wheelbarrow:
  name: The wheelbarrow
  note: >-
    Pulls to the left. The notebook says that it is for soil, seed and muck, and then, in different ink and pressing harder, that it is NOT for going down the hill in.
  done: The squeak comes back first.

hive:
  name: The hive
  note: >-
    Bees must be told all the news of a household, or they take offence and leave. These left. One or two have been seen about the door lately, prepared to hear an explanation.
  done: You tell the bees what you know. It doesn’t take long.

bench:
  name: The bench
  note: >-
    Oak, and long enough for three if one of them is small and the other two are speaking. A great deal of gardening is done from here, by looking.
  done: You sit at one end, leaving room.

compost-bays:
  name: The compost bays
  note: >-
    Knocked together from old doors, one for this year’s heap and one for last. The left-hand bay still has its letter box. Nothing has been put through it but peelings and, once, a seed catalogue.
  done: The heap steams. A hedgehog has already taken the ground floor.

potting-table:
  name: The potting table
  note: >-
    Years of plans for the bed are scratched into the top, sixteen squares at a time. In one of them somebody has played noughts and crosses, and been allowed to win.
  done: It is exactly the right height.

bird-bath:
  name: The bird bath
  note: >-
    Ordered by the chapel as a font, and sent back for being too shallow to do any good. The blackbird has been going through the motions in it, dry.
  done: The blackbird gets in, and most of the water gets out.

cold-frame:
  name: The cold frame
  note: >-
    For hardening off: you open it a little more each day, until the young plants can be trusted out on their own. One pane has a hole in it the size of a conker.
  done: You prop it open an inch, then make it half.

sundial:
  name: The sundial
  note: >-
    The motto round the rim says I COUNT ONLY THE SUNNY HOURS, which in this valley leaves it most of the week to itself. Pencil casts no shadow, so it has had longer off than usual.
  done: Twenty past three, or thereabouts. It was always thereabouts.

rose-arch:
  name: The rose arch
  note: >-
    A pink rambler, grown from a slip out of somebody’s wedding bunch. It flowers for three weeks and spends the other forty-nine taking people’s hats off.
  done: You duck at the right place without looking.

shed:
  name: The shed
  note: >-
    Tarred boards, one window, and everything that was ever going to come in useful. Two sets of heights are notched up the doorpost, a birthday at a time. One of them stops just above the latch.
  done: The key is under the third pot. You try that one first.
