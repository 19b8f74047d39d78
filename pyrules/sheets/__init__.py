"""What the games' sheets have in common: money, gear, and what each skill is for."""
