"""Spymaster: an unofficial companion for the word game Codenames."""
