"""Questions of chance that the odds page and the handbook's charts can answer."""
