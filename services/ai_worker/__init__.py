"""Does the thinking: the opponents' moves and the coach's advice."""
