"""Who somebody is: characteristics, skills and armour."""
