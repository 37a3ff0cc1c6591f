"""What a game of heridas is made of: sheets, options, the state, and the commands and actions that change it."""
