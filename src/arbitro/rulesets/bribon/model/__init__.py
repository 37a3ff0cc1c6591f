"""The data of bribon: sheets, commands, actions and options."""
