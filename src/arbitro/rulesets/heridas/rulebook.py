def rulebook(o):
    return []
