openings:
  known:
    - Dear Gardener. The stone was frozen down, so this is under the bucket.
    - Dear Gardener. Only a line.
    - Dear Gardener. I looked in, and you were not about, and I was glad you were resting.
    - Dear Gardener. Written in gloves.
    - Dear Gardener. Nothing is the matter.

blooms:
  parsnip:
    - one: The parsnip came ready once.
      other: The parsnips came ready {count} times.
    - one: One parsnip, keeping well.
      other: Parsnips, {count}, all keeping well.
  comfrey:
    - one: The comfrey flowered once, with its head down.
      other: The comfrey flowered {count} times, with its head down.
    - one: One comfrey. I put a leaf on my chilblain.
      other: Comfrey, {count}. I put a leaf on my chilblain.
  bryony:
    - one: The bryony berried once. I did not touch it.
      other: The bryony berried {count} times. I did not touch it.
    - one: One bryony, awake all night by the look of it.
      other: Bryony, {count}, awake all night by the look of it.

crossed:
  one: Something has come up in a gap, in this weather.
  other: There are {count} come up in the gaps, in this weather.

no_blooms:
  - Nothing out. It is December.
  - The bed is asleep. I went round by the grass.
  - No change. I put the sacking back.

pressed:
  one: The frost lifted something. It is in your journal under {titles}. Read it in daylight.
  other: The frost lifted some things. They are in your journal under {titles}. There is no need to read them all at once.

waiting:
  arrival: I am at the gate with a ledger.
  mid: I am putting the kettle on. Stay where you are.
  farewell: I am by the wall, when you want me.

asides:
  - The river has ice along the edges. Abel has put up a notice, and a fence, and sits by the fence.
  - There were twelve at the bakery at four. Somebody had brought a jigsaw.
  - Number nine’s dog has a coat. It was a sock.
  - Mr Gedge has put a blanket on Maud.
  - The school has broken up. Miss Crake is going in anyway, to see to the potato.
  - Mr Dunnock has left you a load of holly, and says that it fell.
  - The Miss Pells’ washing has frozen in the middle of a sentence.
  - Mrs Tapp has been telling the bees. She is up to last March.
  - There is a light in Mrs Arden’s window, over the river. There always is. I must get across.
  - People ask after you. I say you are digging.

closings:
  known:
    - Keep your feet dry.
    - There is soup on the step. Bring the pan in.
    - I shall be up in the morning.
    - Go to bed.
    - Yours,

signature: Lura
