"""The clue advisor: a lexicon, a model of the teammate, and two ways to choose clues."""
