"""One Investigator's rolls."""
