"""A user's file or pasted text, turned into clean words and a report."""
