"""By page, the anchors that the code links to. A page that replaces one of these must keep them."""

SECTIONS = {
    "house/armour": "craft penalty refit salvage soak",
    "house/combat": "attack dodge enemies turns weapons",
    "house/creation": "characteristics money skills",
    "house/healing": "brewing first-aid hardcore medicine potions weekly",
    "house/hope": "experiences fear hope luck new",
    "house/levelling": "allot luck roll",
    "house/new": "",
    "house/rests": "clocks fear picks powers rests time",
    "house/rolls": "critical fear reading",
    "house/ships": "crew moving power profiles repair round shields",
    "house/stress": "breaking check",
    "house/tiers": "tiers walking",
    "house/wounds": "damage dying major",
    "settings": "house",
}
