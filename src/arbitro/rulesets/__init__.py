"""The rulesets that come with Árbitro. Each is reached through its entry point."""
