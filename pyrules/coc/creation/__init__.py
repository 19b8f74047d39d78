"""Making an investigator. A draft holds only choices and dice, so going back loses nothing."""
