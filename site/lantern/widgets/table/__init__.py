"""What every game's table has: characters, seats at a board, options, and second thoughts."""
