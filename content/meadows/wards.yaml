# Lengths are in cells, times in seconds, and a shot's speed in cells a second.
# A level's price is paid on top of the levels before it.
rosemary:
  levels:
    - {price: 20, attack: {range: 2.6, damage: 8, every: 0.65, speed: 12}}
    - {price: 30, attack: {range: 2.9, damage: 9, every: 0.35, speed: 13}}
    - {price: 60, attack: {range: 3.3, damage: 10, every: 0.2, speed: 14}}

yarrow:
  levels:
    - {price: 25, attack: {range: 2.3, damage: 2, every: 1, speed: 10, splash: 0.8, slow: {pace: 0.6, lasts: 2}}}
    - {price: 30, attack: {range: 2.6, damage: 3, every: 0.9, speed: 10, splash: 1.1, slow: {pace: 0.5, lasts: 2.5}}}
    - {price: 55, attack: {range: 3, damage: 5, every: 0.8, speed: 10, splash: 1.4, slow: {pace: 0.4, lasts: 3}}}

winter-rose:
  levels:
    - {price: 40, attack: {range: 3, damage: 32, every: 2, speed: 7, splash: 1, ground_only: true}}
    - {price: 55, attack: {range: 3.3, damage: 72, every: 2, speed: 7.5, splash: 1.1, ground_only: true}}
    - {price: 100, attack: {range: 3.7, damage: 145, every: 2, speed: 8, splash: 1.25, ground_only: true}}

hedge:
  levels:
    - {price: 3}
