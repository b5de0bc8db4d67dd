from hypothesis import settings

# The same examples on every run, and no deadline: the first call of a compiled function loads or compiles it.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")
