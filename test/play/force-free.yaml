kind: combat
attacker: [3 Bloodcrushers]
defender: [7 Grey Knights]
