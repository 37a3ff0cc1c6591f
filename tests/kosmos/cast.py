"""The creatures that the kosmos tests play with."""

import yaml

from tests.play import Play

CAST = yaml.safe_load("""
nuria: {pc: true, hp: 5, abilities: {str: 12, agi: 9, men: 14}, weapons: [blaster, knife]}
iker: {pc: true, hp: 4, abilities: {agi: 13}, weapons: [assault_rifle, grenade]}
teo: {pc: true, hp: 6}
sole: {side: party, hp: 4, weapons: [blaster]}
robot: {hp: 40, at: 10, armor: 2, abilities: {str: 14}, weapons: [blaster]}
pirata: {hp: 3, at: 10, abilities: {str: 5, men: 7}, weapons: [laser_pistol, machete]}
""")


def game(creatures, options="{}"):
    """Members of the cast with some keys changed. `pirata2` is another `pirata`."""
    sheets = {
        key: CAST[key.rstrip("0123456789")] | (changes or {}) for key, changes in yaml.safe_load(creatures).items()
    }
    return Play("kosmos", yaml.safe_dump(sheets, sort_keys=False), options)


def fight(creatures, options="{}"):
    play = game(creatures, options)
    play.do("{do: start_combat}")
    return play
