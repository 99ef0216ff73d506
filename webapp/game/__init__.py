"""The game itself: keys, their codes and links, clue legality. Knows nothing of Flask."""
