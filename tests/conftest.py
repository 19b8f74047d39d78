from hypothesis import settings

# The same examples on every run, and no test that fails for being slow.
settings.register_profile("lantern", derandomize=True, deadline=None, database=None)
settings.load_profile("lantern")
