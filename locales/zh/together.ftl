# Reviewing together, and watchers.
