"""What every ruleset needs: the step, addressed dice, positions, forms and the Ruleset protocol."""
