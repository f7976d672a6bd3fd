study: compare
name: An Icon, or an eleventh Bloodletter?
description: Ten Bloodletters have ten points left over, and are about to be charged by ten Assault Marines. What should they buy?
goal: defenderWins
scenario:
  kind: combat
  attacker: { unit: Assault Marines, models: 10 }
  defender: { unit: Bloodletters, models: 10 }
variants:
  - name: An eleventh Bloodletter
    set: { defender.models: 11 }
  - name: An Icon of Chaos
    set: { defender.upgrades: [Icon of Chaos] }
  - name: A Bloodreaper
    set: { defender.upgrades: [Bloodreaper] }
  - name: Nothing
