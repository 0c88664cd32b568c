cup:
  name: The cup
  citation: Given for six rosettes.
  colouring: the new colouring

open:
  unbeaten: [I thought so.]
  beaten: [I was hurried.]
