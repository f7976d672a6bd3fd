// Lists as players type them, each with its right reading. All are model-written.

const LORD = "Lord of Change: Mastery Level 3, 2x Greater Reward";
const PRINCE = "Daemon Prince of Nurgle: Daemonic Flight, Warp-forged Armour, Mastery Level 3";

/** Texts, and then the units that each of them means. */
export const PHRASES = [
  [
    ["GUO\n- Nurglings x3", "GUO\n  Nurglings"],
    ["Great Unclean One", "3 Nurglings"],
  ],
  [["HQ 1 Skarbrand\nHQ 2 Herald of Nurgle"], ["Skarbrand", "Herald of Nurgle"]],
  [["22 Horrors"], ["22 Pink Horrors"]],
  [["2x10 Daemonettes, 1 icon each"], Array(2).fill("10 Daemonettes: Icon of Chaos")],
  [
    [
      "14 Daemonettes (90 + 4x9) [126]",
      "14 Daemonettes (14x9)",
      "Daemonettes 14 @ 9 = 126",
      "Daemonettes (9 each) x 14",
      "Daemonettes (9 pts) X 14",
      "Troops;Daemonettes;14;;9;126",
      "[21:03, 14/05/2016] Dave: 14 Daemonettes\n[21:05, 14/05/2016] Sam: ouch lol",
      "5/14/16, 9:03 PM - Dave: 14 Daemonettes",
      "Dave — Today at 9:14 PM\n14 Daemonettes",
      "14 Daemonettes\nShould I drop the Daemonettes for a Hellflayer?",
      "14 Daemonettes\nI have no Nurglings",
      "Keeper of Secrets list\n\n14 Daemonettes\nWarp charge: 0",
    ],
    ["14 Daemonettes"],
  ],
  [["9x11 Pink Horrors - 891"], Array(9).fill("11 Pink Horrors")],
  [["10 Daemonettes, 90 pts.\n+ 1 x Alluress, 5 pts. -> 95 pts."], ["10 Daemonettes: Alluress"]],
  [["HS1: Soul Grinder (135), Daemon of Slaanesh (15) [150]"], ["Soul Grinder of Slaanesh"]],
  [["HQ2b: Nurgle Herald w FNP locus (W)"], ["Herald of Nurgle: Greater Locus of Fecundity, Warlord"]],
  [["Herald of Khorne, Warlord: no"], ["Herald of Khorne"]],
  [
    ["Skull Cannon 125 x2", "A pair of Skull Cannons"],
    ["Skull Cannon", "Skull Cannon"],
  ],
  [
    ["a dozen hounds with Karanak", "12 Flesh Hounds, led by Karanak", "12 Flesh Hounds with Karanak\nKaranak"],
    ["12 Flesh Hounds", "Karanak"],
  ],
  [
    ["5 Tacticals\nElites - 5 TH/SS Termies\n5 Termies"],
    ["5 Tactical Squad", "5 Terminator Assault Squad", "5 Terminator Squad"],
  ],
  [
    [
      "Nurgle Herald #1\nNurgle Herald #2",
      "Nurgle Herald 1: 45\nNurgle Herald 2: 45",
      "1 - HoN\n2 - HoN",
      "Heralds:\n- Nurgle\n- Nurgle",
    ],
    ["Herald of Nurgle", "Herald of Nurgle"],
  ],
  [["Herald of Tzeentch +2 mastery levels", "Tz Herald, ML3 = 45+50 = 95"], ["Herald of Tzeentch: Mastery Level 3"]],
  [["Plague Drones x3 (Rot Proboscis x3)"], ["3 Plague Drones: Rot Proboscis"]],
  [["Horrors (10) - 30"], ["10 Brimstone Horrors"]],
  [["Bloodthirster of Unfettered Fury: Axe of Khorne - 260"], ["Bloodthirster of Unfettered Fury: Axe of Khorne"]],
  [["3 Beasts"], ["3 Beasts of Nurgle"]],
  [
    ["Daemonettes x10 x2", "Daemonettes 10x2", "Unit 1: 10 Daemonettes\nUnit 2: 10 Daemonettes"],
    ["10 Daemonettes", "10 Daemonettes"],
  ],
  [
    ["Bloodletters 100\n+5 Bloodletters 50\n+Icon 10", "Unit: Bloodletters\nModels: 15\nUpgrades: Icon\nPoints: 160"],
    ["15 Bloodletters: Icon of Chaos"],
  ],
  [
    [
      "10 Bloodletters",
      "Bloodletters x10",
      "Bloodletters (10)",
      "Bloodletters [10]",
      "10x bloodletters",
      "x10 Letters",
    ],
    ["10 Bloodletters"],
  ],
  [
    [
      "Bloodletters: 12",
      "Bloodletters - 12 models",
      "twelve blood letters",
      "12-man Bloodletter squad",
      "Bloodletters of Khorne, 12, 120",
      "Bloodletters,12,120",
      "Troops\tBloodletters\t12\t120",
      "| Bloodletters | 12 | 120 |",
      "1. Bloodletters 12x",
      "2) **12 Bloodletters** – 120 pts",
      "[b]Bloodletters[/b] ×12",
      "\u001b[1;31m12 Bloodletters\u001b[0m",
      "T1: 12 Bloodletters @ 120",
      "Troop 2: Bloodletters (12) [120]",
      "[Troops] 12 Bloodletters",
      "120 - 12 Bloodletters",
      "[120pts] 12 Bloodletters",
      "Bloodletters - 120",
      "Bloodletters\n12 Bloodletters",
      "Bloodletters\n  x12",
      "Bloodletters (120)\n - 2 additional Bloodletters (20)",
      "1x Bloodletters (12)",
      "A unit of 12 Bloodletters",
      "12 Bloodletters, no upgrades",
      "12 Bloodletters (120) 5 5 4 3 1 4 1 7 6+",
      "12 Bloodletters\nWS BS S T W I A Ld Sv\nBloodletter 5 5 4 3 1 4 1 7 6+",
      "12 Bloodletters\nBloodletter WS5 BS5 S4 T3 W1 I4 A1 Ld7 Sv6+\nHellblade, Deep Strike, Furious Charge",
      "12 Bloodletters to hold the objective",
      "12 Bloodletters // maybe an icon",
      "Bloodletters....................120\nTotal 120",
    ],
    ["12 Bloodletters"],
  ],
  [
    [
      "2x3 Nurglings",
      "2 x 3 Nurglings - 90",
      "Nurglings 2x3",
      "Nurglings (3) x2",
      "3 Nurglings x2",
      "2x Nurglings (3) 45 each",
      "2 units of 3 Nurglings",
      "two squads of three Nurgling bases",
      "2x Nurglings - 90",
      "3 Nurglings\nsame as above",
      "3 Nurglings - 45\nDitto - 45",
      "Nurglings x3\nNurglings - same as above",
      "3 Nurglings, 3 Nurglings",
      "Nurglings\nNurglings",
      "2 =3 man Nurgling squad=90",
    ],
    ["3 Nurglings", "3 Nurglings"],
  ],
  [
    [
      "LoC, ML3, 2 GR",
      "LoC ML3 2xGR 295",
      "LOC - lvl 3, greater x2 (295)",
      "Lord of Change w/ Mastery Level 3 & two Greater Rewards",
      "Level 3 Lord of Change, greater reward, greater reward",
      "Lord of Change [Psyker (Mastery Level 3), 2x Greater Gifts]: 295 points",
      "Lord of Change 230\n  ML3 25\n  Greater Reward (2) 40",
      "Lord of Change\n- ML 3\n- 2 Greater Rewards\n= 295",
      "Lord of Change\n+ Psyker Level 3 (+25)\n+ Greater Reward (+20)\n+ Greater Reward (+20)",
      "HQ1: Lord of Change (230), ML3 (25), 2x GR (40) = 295",
      'Lord of Change "Old Beaky", L3, GRx2',
      "Lord of Change (Old Beaky), ML3, 2 GR - 295",
    ],
    [LORD],
  ],
  [
    [
      "Nurgle DP, wings, armour, ML3",
      "Nurgle Prince, wings, 3+, Psyker (ML 3)",
      "Demon Prince (Nurgle): flight, armor, lvl3",
      "Daemon Prince, Mark of Nurgle, Wings, 3+ armour, Psyker level 3",
      "Daemon Prince\nDaemon of Nurgle\nDaemonic Flight\nWarp Forged Armour\nMastery Level 3",
      "Winged armoured Prince of Nurgle ML3",
    ],
    [PRINCE],
  ],
  [
    [
      "Tzeentch Herald on disc, Exalted Reward (Grimoire)",
      "HoT w/ disk, ER: grimoire",
      "Disc Herald, Grimoire of True Names",
      "Herald of Tzeentch, Disc of Tzeentch, exalted, grimoire",
    ],
    ["Herald of Tzeentch: Disc of Tzeentch, Grimoire of True Names"],
  ],
  [["Herald of Tzeentch, LoC", "Tzerald, exalted locus - 70"], ["Herald of Tzeentch: Exalted Locus of Conjuration"]],
  [
    [
      "Khorne herald on jugger with greater locus (goes with the hounds)",
      "Herald of Khorne\non Juggernaut\nLocus of Fury",
    ],
    ["Herald of Khorne: Juggernaut, Greater Locus of Fury"],
  ],
  [
    [
      "10 Daemonettes, full command",
      "9 Daemonettes + Alluress, icon, musician",
      "Daemonettes (champ, standard, instrument) x10",
    ],
    ["10 Daemonettes: Alluress, Icon of Chaos, Instrument of Chaos"],
  ],
  [["10 Bloodletters, banner of blood"], ["10 Bloodletters: Icon of Chaos, Banner of Blood"]],
  [["14 Daemonettes + Alluress - 140"], ["15 Daemonettes: Alluress"]],
  [
    [
      "Be'lakor, the Dark Master (Warlord)",
      "Belakor - warlord - 350",
      "Be’lakor\nWarlord: Be'lakor",
      "Warlord: Be'lakor",
    ],
    ["Be'lakor: Warlord"],
  ],
  [
    ["D-Thirster", "Bloodthirster (Insensate Rage)", "Bloodthirster - 275", "IR BT"],
    ["Bloodthirster of Insensate Rage"],
  ],
  [["Bloodthirster of Unfettered Fury [250pts]: Axe of Khorne, Lash of Khorne"], ["Bloodthirster of Unfettered Fury"]],
  [
    ["Soul Grinder, Slaanesh, torrent", "Slaanesh grinder w/ baleful torrent"],
    ["Soul Grinder of Slaanesh: Baleful Torrent"],
  ],
  [["7 Furies of Khorne", "Khorne Furies x7"], ["7 Furies: Daemon of Khorne"]],
  [
    ["2x Skull Cannon", "Skull Cannons (2) - 250"],
    ["Skull Cannon", "Skull Cannon"],
  ],
  [
    [
      "Fateweaver, 11 horrors and 6 screamers",
      "I run Fatey with 11 Pinks plus 6 Screamers.",
      "Kairos 300 / Horrors x11 99 / Screamers x6 150",
    ],
    ["Kairos Fateweaver", "11 Pink Horrors", "6 Screamers"],
  ],
  [
    ["Nurgle DP, wings, armour, ML3\nTzeentch DP, same as above"],
    [PRINCE, "Daemon Prince of Tzeentch: Daemonic Flight, Warp-forged Armour, Mastery Level 3"],
  ],
  [
    [
      "10 Tactical Marines, flamer, sergeant with power fist, Rhino - 205",
      "Tac squad (10) w/ flamer, PF in a Rhino",
      "Tactical Squad (205)\n  9 Marines\n  Flamer\n  Sergeant: power fist\n  Rhino (35)",
    ],
    ["10 Tactical Squad: Flamer, Power Fist", "Rhino"],
  ],
  [["30 Boyz, nob with PK", "Ork Boyz x30: Power Klaw"], ["30 Ork Boyz: Boss Nob, Power Klaw"]],
  [["6 Windriders, 4 with scatter lasers", "6 Windriders (4x Scatter Laser)"], ["6 Windriders: 4x Scatter Laser"]],
  [
    ["Herald of Slaanesh\n  Seeker Chariot", "Herald of Slaanesh on Seeker Chariot"],
    ["Herald of Slaanesh: Seeker Chariot"],
  ],
];

/** Texts that must be refused, with the line and what the message says. */
export const DOUBTFUL = [
  ["2x Herald of Khorne (one on jugger)", 1, /line of its own/],
  ["2 Nurgle Grinders, 1 phlegm", 1, /line of its own/],
  ["2x10 Daemonettes (1 w/ icon)", 1, /line of its own/],
  ["6 Nurglings in two units", 1, /Write one size/],
  ["Nurglings\n3 bases\n3 bases", 3, /Write one size/],
  ["10-15 Flesh Hounds", 1, /Write one size/],
  ["10+1 Pink Horrors", 1, /Write one size/],
  ["Lord of Change 3, 2 GR", 1, /could be "ML3" or "x3"/],
  ["10 Daemonettes or 10 Bloodletters", 1, /names "Bloodletters"/],
  ["5 Tacticals, combi-melta", 1, /"combi-melta"/],
  ["My list:\nFateweaver\nHis list:\nFarseer", 3, /another list/],
  ["Screamers 3+3+3", 1, /not clear what "3" counts/],
  ["Lord of Change x0", 1, /cannot be 0/],
  ["10 Bloodletters\n10 Bloodleters", 2, /"Bloodleters".*Did you mean "Bloodletters"/],
  ["Pink Horors x11", 1, /Did you mean "Pink Horrors"/],
  ["Fatewaever\n3 Nurglings", 1, /Did you mean "Kairos Fateweaver"/],
  ["Skarbrand\n5 Chaos Spawn", 2, /no unit or upgrade.*nearest/],
  ["Skarbrand\nMephiston", 2, /"Mephiston"/],
  ["Chaos Lord - 65\n3 Nurglings - 45", 1, /no unit or upgrade/],
  ["Skarbrand\n10 Chaos Space Marines", 2, /Chaos/],
  ["Skarbrand\nTroops: Cultists", 2, /"Cultists"/],
  ["Herald of Khorne, jugernaut", 1, /Did you mean "Juggernaut"/],
  ["Herald of Khorne\n - jugernaut", 2, /Did you mean "Juggernaut"/],
  ["Herald of Khorne (jugernaut) - 55", 1, /Did you mean "Juggernaut"/],
  ["Lord of Change, flaming sombrero - 230", 1, /"flaming sombrero"/],
  ["Lord of Change, Juggernaut", 1, /Lord of Change cannot take "Juggernaut"/],
  ["Herald of Khorne, ML2", 1, /cannot take "ML2"/],
  ["10 Bloodletters with power fist", 1, /cannot take "power fist"/],
  ["Herald\n10 Bloodletters", 1, /could be "Herald of Khorne" or/],
  ["DP, wings", 1, /could be "Daemon Prince of/],
  ["Herald of Tzeentch, locus", 1, /could be "Exalted Locus of Conjuration" or/],
  ["Lord of Change, ML2, ML3, ML1", 1, /cannot take "ML1"/],
  ["10 Bloodletters of Nurgle", 1, /cannot be of Nurgle/],
  ["2 Heralds of Nurgle, one with palanquin", 1, /line of its own/],
  ["ML3, wings\n3 Nurglings", 1, /no unit above it/],
  ["same as above", 1, /no unit above/],
  ["Skarbrand\nI might also squeeze in 5 Flesh Hounds somehow", 2, /sentence/],
  ["Patrol (Warhammer 40,000 8th Edition) [12 PL, 245pts]\nSkarbrand", 1, /later edition/],
];

export const BATTLESCRIBE_2 = `++ Combined Arms Detachment (Chaos Daemons: Codex (2013)) [1,010pts] ++

+ HQ [460pts] +

Daemonic Heralds [165pts]
. Herald of Tzeentch [120pts]: Disc of Tzeentch, Psyker Level 3
. Herald of Nurgle [45pts]

Lord of Change [295pts]: 2x D6 Greater Daemonic Reward [40pts], Psyker Level 3 [25pts], Warlord
. Rules: Daemon of Tzeentch, Daemonic Instability, Deep Strike, Greater Magic Weapons, Greater Rewards

+ Troops [195pts] +

Pink Horrors of Tzeentch [105pts]: 10x Pink Horrors, Upgrade one Pink Horror to Iridescent Horror, Icon of Chaos
Blue Horrors, Brotherhood of Sorcerers, Hatred (Daemon of Nurgle), Some Rule Of Theirs

Pink Horrors of Tzeentch [90pts]
. 10x Pink Horrors [90pts]

+ Heavy Support [355pts] +

Daemon Prince - Heavy Support [275pts]
. Daemon Prince of Tzeentch [275pts]: Daemonic Flight, Psyker Level 1, Warp-forged Armour, D6 Greater Daemonic Reward

Seeker Cavalcade [80pts]
. Seeker Chariot of Slaanesh [40pts]
. Seeker Chariot of Slaanesh [40pts]

Profile Summary:
. Unit: Blue Horrors 2 3 2 2 1 3 1 7 -
Flamers of Tzeentch

Created with BattleScribe (https://battlescribe.net)`;

export const MARKDOWN = `# Red Tide (Warhammer 40,000 7th Edition) [377pts]

## **++ Combined Arms Detachment (Chaos Daemons: Codex (2013)) [377pts] ++**

### **+ HQ +**

* **Herald of Khorne [120pts]:** Greater Locus of Fury [20pts], Juggernaut [45pts]

### **+ Troops +**

* **Bloodletters of Khorne [145pts]**
  * _Selections:_ 13x Bloodletters [130pts], Icon of Chaos [10pts], Upgrade one Bloodletter to Bloodreaper [5pts]

| Name | WS | BS | S | T | W | I | A | Ld | Save |
|---|---|---|---|---|---|---|---|---|---|
| Bloodletter | 5 | 5 | 4 | 3 | 1 | 4 | 1 | 7 | 6+ |

* **Flesh Hounds of Khorne [112pts]:** 7x Flesh Hounds [112pts]

Created with [BattleScribe](https://battlescribe.net)`;

export const HTML = `<html><head><title>10 Nurglings</title><style>li { margin: 0 }</style></head>
<body class="battlescribe"><div><h1>Red Tide (Warhammer 40,000 7th Edition) [377pts]</h1>
<ul><li class="force"><h2>Combined Arms Detachment (Chaos Daemons: Codex (2013)) [377pts]</h2>
<ul><li class="category"><h3>HQ [120pts]</h3><ul><li class="rootselection"><h4>Daemonic Heralds [120pts]</h4>
<ul><li><h4>Herald of
   Khorne [120pts]</h4><p><span class="bold">Selections:</span> Greater Locus of Fury [20pts],&nbsp;Juggernaut [45pts]</p>
<p><span class="bold">Rules:</span> <span class="italic">Daemonic Instability, Deep Strike</span></p>
<p><span class="bold">Unit:</span> Herald of Khorne, <span class="bold">Weapon:</span> Hellblade</p>
<table><tr><th>Weapon</th><th>Range</th><th>Strength</th><th>AP</th><th>Type</th></tr>
<tr><td>Hellblade</td><td>-</td><td>User</td><td>3</td><td>Melee</td></tr></table>
<table><tr><th>Wargear Item</th><th>Description</th></tr>
<tr><td>Juggernaut</td><td>Its rider is tougher, and is counted as Cavalry from then on.</td></tr></table>
</li></ul></li></ul></li>
<li class="category"><h3>Troops [257pts]</h3><ul>
<li><h4>Bloodletters of Khorne [145pts]</h4><p>Selections: 13x Bloodletters [130pts], Icon of Chaos [10pts], Upgrade one Bloodletter to Bloodreaper [5pts]</p></li>
<li><h4>Flesh Hounds of Khorne [112pts]</h4><p>Selections: 7x Flesh Hounds [112pts]</p></li></ul></li></ul></li></ul>
<div class="summary"><h2>Selection Rules</h2><p><span>Icon of Chaos:</span> It guides in 10 Daemonettes or any other friends.</p></div>
</div></body></html>`;

export const ARMY_BUILDER = `377 Pts - Codex: Chaos Daemons Roster - Red Tide

Total Roster Cost: 377

HQ: Herald of Khorne (1#, 120 pts)
   1 Herald of Khorne, 120 pts (Unit Type: Cavalry (Character); Hellblade; Daemon of Khorne; Deep Strike)
      1 Juggernaut of Khorne, 45 pts
      1 Greater Locus of Fury, 20 pts

Troops: Bloodletters of Khorne (13#, 145 pts)
   12 Bloodletters of Khorne, 130 pts (Hellblade x12; Icon of Chaos; Daemonic Instability)
      1 Bloodreaper, 15 pts (Hellblade)

Fast Attack: Flesh Hounds of Khorne (7#, 112 pts)
   7 Flesh Hounds of Khorne, 112 pts (Collar of Khorne; Scout)

Created with Army Builder`;

export const FORUM = `Hi all, here is my list for a tournament next week. Any thoughts?

[size=18][b]Red Tide - 377 points[/b][/size]

[u]HQ[/u]
Herald of Khorne - jugger, locus of fury - 120 (he goes with the dogs for a nasty punch)

[u]Troops[/u]
13 Letters - icon, champion - 145

[u]Fast[/u]
7 Khorne dogs - 112

Summoning pool:
10 Daemonettes

The hounds scout up and the Bloodletters drop in on turn 2.
Total: 377/400
Cheers!`;

export const INCURSION = `Daemonic Incursion

Core: Tallyband
Herald of Nurgle, fecundity
7x3 Nurglings

Auxiliary
Forgehost
3 Nurgle Soul Grinders

5 Furies

Command
Belakor`;
