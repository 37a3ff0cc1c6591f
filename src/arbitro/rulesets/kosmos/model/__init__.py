"""The data of kosmos: sheets, commands, actions and options."""
