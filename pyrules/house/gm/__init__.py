"""The GM's side: Fear, the fight and salvage."""
