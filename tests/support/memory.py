"""A storage for tests, which can be blocked or full."""


class MemoryStorage:
    def __init__(self):
        self.data, self.blocked, self.full = {}, False, False

    def get(self, key):
        if self.blocked:
            raise OSError("blocked")
        return self.data.get(key)

    def set(self, key, text):
        if self.blocked or self.full:
            raise OSError("refused")
        self.data[key] = text

    def names(self):
        if self.blocked:
            raise OSError("blocked")
        return list(self.data)
