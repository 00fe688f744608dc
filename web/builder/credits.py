"""The licences of all that the site carries from other people."""

import json
from importlib import metadata
from typing import NamedTuple

from assets.fonts import TYPEFACES
from web.builder import library, runtime, sources, toolchain

PYODIDE_NOTICE = """\
Pyodide is subject to the terms of the Mozilla Public License, v. 2.0: https://mozilla.org/MPL/2.0/
Its source code, with that of the CPython and Emscripten parts built into it: https://github.com/pyodide/pyodide
This copy has the changes that Quintal's web/builder/slimming.py makes."""
EMOJI_NOTICE = """\
Fluent Emoji, copyright Microsoft Corporation, under the MIT License: https://github.com/microsoft/fluentui-emoji
Packaged as @lobehub/fluent-emoji-3d, copyright 2023 LobeHub, under the MIT License.

"""
PYGAME_NOTICE = """\
Built from the source release of pygame-ce, with the changes that Quintal's web/builder/runtime.py makes.
It is the separate file runtime/pygame.*.wasm, which that script can rebuild.

"""


class Credit(NamedTuple):
    name: str
    version: str
    licence: str
    text: str


def python_package(name: str) -> Credit:
    about = metadata.distribution(name)
    text = next(file for file in about.files or () if file.name.startswith("LICENSE")).read_text("utf-8")
    return Credit(name, about.version, "MIT" if text.startswith("MIT") else "BSD-3-Clause", text)


def credits() -> list[Credit]:
    packages, licences = toolchain.npm_packages(), runtime.compiled() / "licences"

    def version(package: str) -> str:
        return str(json.loads((packages / package / "package.json").read_bytes())["version"])

    def text(name: str) -> str:
        return (PYGAME_NOTICE if name == "pygame-ce" else "") + (licences / name).read_text("utf-8", "replace")

    mit = "Permission is hereby" + text("zengl").partition("Permission is hereby")[2]
    return [
        Credit("Pyodide", version("pyodide"), "MPL-2.0", PYODIDE_NOTICE),
        Credit("Python", "3.13", "PSF-2.0", text("Python")),
        Credit("Emscripten", toolchain.EMSCRIPTEN.partition("=")[2], "MIT", text("Emscripten")),
        *(Credit(source.name, source.version, source.licence, text(source.name)) for source in sources.SOURCES),
        *(
            Credit(
                name.title(), "", "OFL-1.1", (packages / f"@expo-google-fonts/{name}/LICENSE_FONT").read_text("utf-8")
            )
            for name in TYPEFACES
        ),
        *(
            Credit(name, version(package), licence, next((packages / package).glob("LICEN[CS]E*")).read_text("utf-8"))
            for name, package, licence in (
                ("Workbox", "workbox-core", "MIT"),
                ("uqr", "uqr", "MIT"),
                ("jsQR", "jsqr", "Apache-2.0"),
            )
        ),
        *map(python_package, library.PURE_PACKAGES.values()),
        Credit("Fluent Emoji", version("@lobehub/fluent-emoji-3d"), "MIT", EMOJI_NOTICE + mit),
    ]
