"""What happens when somebody acts: a function for each action, for routes and tasks alike."""
