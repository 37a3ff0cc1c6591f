"""Forum posts to declarations.

`thread` cuts a paste into posts. In each, `rolls` finds the dice and `passages` the words that may declare something.
`lexer` and `grammar` parse those, and `clauses` makes deeds of them: through `frames` where there is a known verb,
`verbless` where there is none, and `leftovers` where it is unknown. `telling` sorts out what a player said twice or
took back. `actions` and `dealing` then build the actions and give them their dice. Whatever has two readings on the
way is a doubt, and reading again with the GM's answer settles it.
"""
