garden-sieve:
  name: The sieve
  note: >-
    Quarter-inch mesh, for getting the stones out. In this garden it also gets out buttons, pen nibs and the occasional tooth. At present it lets everything through, including the person holding it.
  done: Two pebbles and a toffee, still in its paper.

nest-box:
  name: The nest box
  note: >-
    Made from six pieces of wood and fifty-three nails, by someone who had just been allowed the hammer. No two sides are parallel. It has never been without a tenant.
  done: A blue tit goes in with a beakful of red wool.

cloches:
  name: The cloches
  note: >-
    Three glass bells for keeping the cold off lettuces. There were four, until it was wondered whether a person could walk about on the bottom of the rain barrel in one.
  done: They mist up. The lettuces are breathing.

rhubarb-forcer:
  name: The rhubarb pot
  note: >-
    You put it over the crown and keep the lid on, and the rhubarb, being kept in the dark, grows twice as fast. On a still night it can be heard creaking.
  done: The lid lifts, and a pink elbow comes out.

strawberry-pot:
  name: The strawberry pot
  note: >-
    Twelve pockets. The notebook allows four to the blackbird, four to the slugs and three to the post, and calls this a good year.
  done: There is one left, round the back. You have it.

bean-poles:
  name: The bean poles
  note: >-
    Eight hazel rods, tied at the top. Beans are sown at the foot of seven. The eighth is left bare, or there would be no way in.
  done: The beans go up anticlockwise and leave the door clear.

garden-roller:
  name: The roller
  note: >-
    Two hundredweight of iron, borrowed from the cricket club. The club has since lost its pitch, its fixtures and the rules, and says there is no hurry.
  done: You do one stripe, and that seems to be enough.

deckchair:
  name: The deckchair
  note: >-
    There are four ways to unfold it, and one is a chair. Whoever drew it in pencil has chosen one of the others.
  done: It takes your weight, and a small piece of your thumb.

hen-house:
  name: The hen house
  note: >-
    Won in a raffle and never stocked. It has been a fort, a hospital and the Bank of England, and there is still a password on the door.
  done: There is an egg at the foot of the ramp. You ask no questions.

dovecote:
  name: The dovecote
  note: >-
    The doves were sold three times to a man in the next county, and were always home before the money. The post regards them as amateurs.
  done: Two come down out of the bare paper. You had taken them for part of it.

well:
  name: The well
  note: >-
    Forty feet deep, and the same water that they drink in the town, only sooner. It has a lid, a bolt and a padlock, all put on when somebody learned to walk.
  done: The bucket comes up with a root round its handle. You bolt the lid.

glasshouse:
  name: The glasshouse
  note: >-
    Ninety panes, of which the white took eighty-nine without anyone noticing. The other was the dirty one. The tomatoes have carried on as if they were indoors.
  done: You go in, shut the door, and smell of tomatoes for the rest of the day.
