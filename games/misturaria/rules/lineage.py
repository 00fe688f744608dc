"""The Árvore's shape. Each discovery hangs under one ingredient and is tagged with the other, so no lines cross."""

from games.misturaria.rules.lab import Lab


class Branch:
    def __init__(self, item: str, parent: "Branch | None", partner: str = "") -> None:
        self.item, self.parent, self.partner = item, parent, partner
        self.column: int = parent.column + 1 if parent else 0
        self.children: list[Branch] = []
        self.row = self.last_row = 0
        if parent:
            parent.children.append(self)


def grow(lab: Lab) -> list[list[Branch]]:
    """The branches that start on each row. A first child shares its parent's row."""
    placed = {name: Branch(name, None) for name in lab.catalogue.starters}
    for as_it_happened in (True, False):
        waiting = list(placed)
        for name in waiting:
            for partner, made in lab.uses(name).items():
                unplaced = made in lab.known and made not in placed and partner in placed
                if unplaced and not (as_it_happened and {name, partner} != {*lab.origins.get(made, (name, partner))}):
                    placed[made] = Branch(made, placed[name], partner)
                    waiting.append(made)
    placed.update({name: Branch(name, None) for name in lab.known if name not in placed})
    rows: list[list[Branch]] = [[]]
    stack = [branch for branch in reversed(placed.values()) if branch.parent is None]
    while stack:
        branch = stack.pop()
        branch.row = branch.last_row = len(rows) - 1
        rows[-1].append(branch)
        if branch.parent:
            branch.parent.last_row = branch.row
        stack += reversed(branch.children)
        rows += [] if branch.children else [[]]
    return rows[:-1]
