# The library, its search, formations and the opening explorer.
