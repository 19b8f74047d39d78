"""Who somebody is: characteristics, skills, weapons and money."""
