"""Makes downloaded archives importable. It runs before pygame can be imported."""

import os
import sys
import zipimport
from importlib.machinery import ModuleSpec, PathFinder


class SplitPackages:
    """Finds a package's modules in every archive: `games` and some standard packages span several."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package = name.rpartition(".")[0].replace(".", "/")
        return PathFinder.find_spec(name, [f"{root}/{package}" for root in sys.path if root]) if package else None


def install() -> None:
    sys.meta_path.append(SplitPackages)


def mount_title(archive: str) -> str:
    """Unpacks what pygbag packed and puts its code on the path. Returns the folder of its files."""
    folder = f"{archive}.d"
    if not os.path.isdir(folder):
        os.mkdir(folder)
        packed = zipimport.zipimporter(archive)
        for name in packed.get_data("contents").decode().split():
            with open(f"{folder}/{name}", "wb") as file:
                file.write(packed.get_data(f"assets/{name}"))
    if folder not in sys.path:  # A snapshot brings back the path, but not the files.
        sys.path.extend([f"{folder}/code.zip", folder])
    return folder
