"""What the player is doing and what is remembered, with no knowledge of the DOM."""
