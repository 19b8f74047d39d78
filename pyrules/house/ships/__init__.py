"""Ship battles: the map, the ships on it, and a round of piloting, moving and firing."""
