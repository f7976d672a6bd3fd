# The plain melee matchup, as a template that every commit can read.
kind: combat
attacker: Bloodletters
defender: Tactical Squad
