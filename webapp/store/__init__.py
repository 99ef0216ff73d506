"""What the server keeps: saved word lists and events, and which browser made them."""
