"""The first presses of each game, for browsers that need only show that it takes input."""

WAYS_IN = {
    "missao-fracao": (["COMO JOGAR"], "Voltar"),
    "ilha-das-medidas": (["Avançar", "Avançar"], "Começar expedição"),
    "misturaria": (["Água", "Fogo"], "Vapor"),
    "cancao-dos-sonhos": (["Começar a aventura", "Continuar", "Continuar", "Continuar"], "Pausa"),
    "cores-3d": (["model-"], "Dica"),
    "r-unit": (["first"], "Armadura"),
}
"""The start of each control's name or key, and then words that show only once all were pressed."""
FIND = """name => [...document.querySelectorAll("#mirror button:not([aria-disabled])")].find(each =>
    [each.textContent, each.dataset.key].some(text => text.toLowerCase().startsWith(name.toLowerCase())))"""
