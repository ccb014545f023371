# The designer's target is added with its first sources.
