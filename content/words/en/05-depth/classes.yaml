cup:
  name: The Sexton’s Cup
  citation: >-
    Pewter, dug up in the chapel yard and never claimed. For roots, in all six classes. The sexton has straightened it as far as it will go.
  colouring: the sky blue comfrey ‘Curate’s Comfort’

open:
  unbeaten:
    - Mine, I think. It is too cold to go into why.
    - Look at what is under them. Then have another go.
    - I have the marks. You had better have the chair by the stove.
    - Leave it for today. They are roots, and will keep.
  beaten:
    - I saw it just as you put the last one in.
    - That is properly dug. I have nothing to add.
    - I had something ready to say about the frost. Never mind.
    - Take the card. Mind the step going out, it has frozen.

classes:
  long-roots:
    title: Two parsnips, long
    schedule: >-
      Two parsnips, with one comfrey. The December Show will be held at the stove end of the hall. Five members have said that they will come.
    hint: >-
      The deepest plots are chalk, and parsnips want loam. The comfrey could fetch some, if it went without what it likes itself.
    unbeaten: >-
      Parsnips deep, comfrey on the chalk. It has been said that I plant too shallow. I have gone down a bit.
    beaten: >-
      I gave the comfrey what it wanted. It did not occur to me to ask it for anything.

  single-bryony:
    title: One bryony, in berry
    schedule: >-
      One specimen, with attendants. The Society’s two were put up as decorations and have taken hold. The berries are poisonous and are not to go near the mince pie.
    hint: >-
      Every clay plot is in line with another bryony. Find a plot that is not, with clay next door and room for company.
    unbeaten: >-
      On the clay, with something on every side. It can see the Society’s from there, and does not care for it. It will do.
    beaten: >-
      Mine had the clay to stand in. Yours had it brought round. People have been doing that with soup.

  coal-fund:
    title: The coal fund
    schedule: >-
      Bryony only. A member who does not wish to be named will give a pound of coal for each mark. The bunker holds one hundred and thirty.
    hint: >-
      A lone bryony makes twenty or sixty, and a crowded one half that. To get an odd ten, how many must be crowded?
    unbeaten: >-
      A hundred and sixty. I crowded one to bring it down, and it was not enough. I do not know who is giving the coal.
    beaten: >-
      I was thirty over. It can go to Mrs Tapp, if it has been ordered. I understand that it has been ordered.

  nothing-left-out:
    title: The Treasurer’s parsnip
    schedule: >-
      Six roots, to be staged round the Treasurer’s parsnip, which is in chalk and doing badly. The Treasurer has been poorly herself and is not to be told.
    hint: >-
      Whichever comfrey brings that parsnip its loam will be left without chalk. Who is to look after the comfrey?
    unbeaten: >-
      I put a comfrey on two sides of it. They had only more chalk to offer. One does what one can.
    beaten: >-
      One to see to the parsnip, and one to see to that one. I had not thought of the second.

  short-measure:
    title: Before the light goes
    schedule: >-
      As few roots as will serve, the ground being like iron. The Society’s comfreys were set in undug plots by a member with a bad back. Judging at three.
    hint: >-
      A comfrey lends every soil that it reaches. Look for a plot that has two, and neighbours that would be glad of each.
    unbeaten: >-
      Bryony in the clay, both of them. It took five roots in all. I was out there until dark.
    beaten: >-
      Five, I lifted. I gave the deepest hole to a bryony, and it kept it all to itself.

  round-the-hole:
    title: Round the edge
    schedule: >-
      Four bryony, three comfrey. The middle of the tray has been taken up and will be left as it is. Members are asked not to put anything in it.
    hint: >-
      Three clay plots will never hold four bryony. Give each its own row and column first, with clay beside it, and then see to the comfrey.
    unbeaten: >-
      Three on the clay, and one over. It was in the way wherever it went. I kept wanting to put it in the middle.
    beaten: >-
      Yes. That is better than mine. Leave your chair, I will do it. I am not in a hurry to get home.
