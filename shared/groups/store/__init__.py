"""What is stored of groups: the group, its members, its words, its days and its results."""
