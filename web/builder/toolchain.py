"""The programs and npm packages that the build runs, installed into the cache on first use."""

import asyncio
import os
import shutil
from pathlib import Path

from web.builder import cache
from web.builder.project import WEB
from web.builder.steps import NETWORK_ADVICE, BuildError, run, step

PYTHON = "python=3.13"  # Pyodide 0.29 runs the bytecode of this version.
EMSCRIPTEN = "emscripten=4.0.9"  # Side modules must be built by the version that built Pyodide.
NPM_FILES = (WEB / "package.json", WEB / "package-lock.json")


def conda(kind: str, *specs: str) -> Path:
    """An environment with these conda-forge packages."""

    async def install(prefix: Path) -> None:
        import rattler  # Slow to import, and a warm build never needs it.

        gateway = rattler.Gateway(cache_dir=cache.folder() / "conda" / "index")
        system = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], specs, gateway=gateway, virtual_packages=system)
        await rattler.install(
            packages,
            target_prefix=prefix,
            cache_dir=cache.folder() / "conda" / "packages",
            execute_link_scripts=True,
            show_progress=False,
        )

    def make(prefix: Path) -> None:
        with step(f"Installing {', '.join(specs)} from conda-forge"):
            try:
                asyncio.run(install(prefix))
            except Exception as error:  # rattler's exceptions share no base class.
                raise BuildError(f"Could not install {', '.join(specs)}: {error}", NETWORK_ADVICE) from error

    return cache.cached(kind, cache.digest(specs), make)


def program(prefix: Path, name: str) -> Path:
    """Windows environments keep their programs at the top, the others in bin/."""
    found = shutil.which(name, path=os.pathsep.join([str(prefix / "bin"), str(prefix)]))
    if found is None:
        raise BuildError(f"{name} is missing from {prefix}.", "Delete that folder and run the command again.")
    return Path(found)


def path_with(tool: Path) -> dict[str, str]:
    return {"PATH": f"{tool.parent}{os.pathsep}{os.environ.get('PATH', '')}"}


def python() -> Path:
    return program(conda("python", PYTHON), "python")


def emscripten() -> Path:
    return conda("emscripten", EMSCRIPTEN, PYTHON, "cython=3.3")


def node(name: str = "node") -> Path:
    return program(conda("node", "nodejs>=22"), name)


def npm_packages(*, dev: bool = False) -> Path:
    """The `node_modules` of web/package-lock.json."""

    def make(entry: Path) -> None:
        npm = node("npm")
        with step("Installing the npm packages" + (" for checks" if dev else "")):
            for file in NPM_FILES:
                shutil.copy(file, entry)
            flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--include=dev" if dev else "--omit=dev"]
            env = {**path_with(npm), "npm_config_cache": str(cache.folder() / "npm-downloads")}
            run(npm, "ci", *flags, cwd=entry, env=env, advice=NETWORK_ADVICE)

    return cache.cached("npm", cache.digest(*NPM_FILES, dev), make) / "node_modules"
