"""Looking over other tools' characters before they are saved."""
