"""Makes the built-in lists from Debian's dictionaries. The running site uses none of this."""
