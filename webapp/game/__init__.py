"""The game itself: keys, their codes and links, clue legality. Standard library only."""
