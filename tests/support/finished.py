"""A profile that has finished everything, written through the games' own rules where that is quick."""

from random import Random

from games.cancao_dos_sonhos.rules import progress as dreams
from games.cancao_dos_sonhos.rules.world import World
from games.cores_3d.rules.records import FINISHED, PAINTED
from games.ilha_das_medidas.content.bank import BANK
from games.ilha_das_medidas.rules import progress as island
from games.ilha_das_medidas.rules.world import MISSIONS, MODES, SHOP
from games.missao_fracao.rules.match import BEST_SCORE
from games.missao_fracao.rules.path import PATH
from games.misturaria.rules.catalogue import Catalogue
from games.misturaria.rules.lab import Lab
from games.r_unit.rules import progress as factories
from shared.maths.ideas import IDEAS
from shared.maths.learner import learner_of
from shared.maths.skills import SKILLS
from shared.saves.fields import Latest
from shared.saves.profiles import NAME
from tests.support.runner import LEVELS
from web.builder.project import find_games

BAKED = {game.manifest.slug: game.baked() for game in find_games()}
NUMBERINGS = BAKED["cores-3d"].numberings


def finish_everything(profile, share=1.0, seed=0):
    random = Random(seed)

    def some(things):
        return [each for each in things if random.random() < share]

    NAME.write(profile.details, "Conceição 🦜")
    BEST_SCORE.offer(profile.save("missao-fracao"), 4100)
    for step in some(PATH):
        step.stars.offer(profile.save("missao-fracao"), random.randint(1, 3))
    for skill in some([*SKILLS] * 14):
        learner_of(profile).answered(skill, right := random.random() < 0.8)
        learner_of(profile).first_try(skill, right, 0.25, offered := random.sample(list(IDEAS), 2), offered[right:1])
    progress = island.Progress(profile.save("ilha-das-medidas"))
    for at, mode in enumerate(some([*MODES] * 9)):
        progress.right(f"H{at % 6 + 1}", "first_try", mode)
    for field, members in (
        (island.BANK_SOLVED, [each[0] for each in BANK]),
        (island.MISSIONS_DONE, [each[0] for each in MISSIONS]),
        (island.SEEN, ["opening", "ending"]),
    ):
        for member in members:
            field.add(progress.save, member)
    for ware in SHOP:
        progress.buy(ware)
    lab = Lab(Catalogue(BAKED["misturaria"].data["catalogue"]), profile.save("misturaria"))
    while len(lab.known) < share * len(lab.catalogue.items):
        lab.mix(*random.choice(list(lab.open.values()))[0])
    for level in LEVELS.values():
        world = World(level)
        world.won, world.time_s, world.gone = True, random.uniform(40, 200), {("note", at) for at in range(3)}
        dreams.keep(profile.save("cancao-dos-sonhos"), world)
    for path in some(NUMBERINGS) or list(NUMBERINGS)[:1]:
        save = profile.save(path.partition("/")[0])
        for key in (keys := some(NUMBERINGS[path])):
            PAINTED.add(save, key)
        FINISHED.offer(save, int(keys == NUMBERINGS[path]))
        Latest(f"free:{NUMBERINGS[path][0]}", -1).write(save, 0xFF8800)
    for name in ("first", "second", "third"):
        factories.best_time(name, False).offer(profile.save("r-unit"), round(random.uniform(300, 900), 1))
        factories.UNSEEN.add(profile.save("r-unit"), name)
    profile.store.flush()
    return profile
