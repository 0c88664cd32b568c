name: Woodcut
about: The garden carved in cherry wood and printed in a few soft inks on warm, handmade paper.
