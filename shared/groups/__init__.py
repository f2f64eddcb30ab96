"""What happens in a group. Every action begins by asking `access` who the player is there."""
