"""One search for gravity, misère and ultimate. docs/search.md explains the parts."""
