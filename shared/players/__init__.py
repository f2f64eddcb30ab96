"""Who is playing: tokens, devices and names."""
