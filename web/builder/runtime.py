"""Compiles pygame-ce and zengl as Pyodide side modules. No registry has them for WebAssembly."""

import json
import os
import re
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rich.status import Status

from web.builder import cache, sources, toolchain
from web.builder.steps import BuildError, run, step

ABI = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
# Pixel formats that no game uses. The software renderer stays, for browsers without WebGL.
LEAN_SDL = [f"-DSDL_HAVE_{part}=0" for part in ("YUV", "RLE", "BLIT_0", "BLIT_N_RGB565")]
UNUSED_PYGAME = "_freetype|mixer|music|audio|gfxdraw|_render|pixelarray|system"
PYGAME_EDITS = [
    # The static build registers every module; the linker drops the code of those that we strike out.
    ("src_c/base.c", rf'load_submodule(_mphase)?\([^;]*, "({UNUSED_PYGAME})"\);', ""),
    # A page has no window icon, and reading one would need importlib.resources.
    ("src_c/window.c", r"PyObject \*icon = pg_display_resource.*?SDL_SetWindowIcon[^;]*;", ""),
    # WebAssembly traps on a call with the wrong number of arguments.
    ("src_c/window.c", r"(window_dealloc\(pgWindowObject \*self), PyObject \*_null", r"\1"),
    # The site leaves out modules that no game imports, which is no cause for a warning.
    ("src_py/__init__.py", "urgent=1", "urgent=0"),
]
ZENGL_EDITS = [
    # Two references that zengl never drops, each of which holds a pipeline's shader sources.
    ("zengl.c", r"(PyDict_GetItem\(self->program_cache, tup\);\s*if \(cache\) \{)", r"\1 Py_DECREF(tup);"),
    ("zengl.c", r"(void Pipeline_dealloc\(Pipeline \* self\) \{)", r"\1 Py_DECREF(self->create_kwargs);"),
]
FREETYPE_FILES = [
    *(f"base/ft{part}" for part in ("system", "init", "debug", "base", "bbox", "glyph", "bitmap", "stroke", "mm")),
    *("gzip/ftgzip", "truetype/truetype", "sfnt/sfnt", "psnames/psnames", "smooth/smooth"),
]
FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
"""


class Compiler:
    """Emscripten, working in a scratch folder."""

    def __init__(self, tools: Path, work: Path, status: Status) -> None:
        self.tools, self.work, self.status = tools, work, status

    def run(self, name: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        tool = self.tools / "bin" / name
        advice = f"If the disk is full, free 3 GB. Otherwise delete {self.tools} and run the command again."
        return run(tool, *arguments, cwd=cwd or self.work, env=toolchain.path_with(tool), advice=advice)

    def compile(self, library: str, files: Iterable[Path], *flags: str) -> list[Path]:
        common = ["-c", "-O2", "-w", "-DNDEBUG", "-DDECLSPEC=", f"-ffile-prefix-map={self.work}=.", *ABI]

        def compile_one(file: Path) -> Path:
            self.status.update(f"Compiling {library}: {file.name}")
            self.run("emcc", *common, *flags, file, "-o", file.with_suffix(".o"))
            return file.with_suffix(".o")

        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            return list(pool.map(compile_one, sorted(files)))
        finally:
            pool.shutdown(cancel_futures=True)

    def link(self, objects: list[Path], entry: str, target: Path) -> None:
        # Above -O1 emcc calls wasm-opt with flags that the toolchain's Binaryen rejects.
        flags = ["-O1", "-g0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_{entry}", *ABI]
        self.run("emcc", *flags, *objects, "-o", target)


def edit(source: Path, edits: list[tuple[str, str, str]]) -> None:
    for name, pattern, replacement in edits:
        edited, count = re.subn(pattern, replacement, (source / name).read_text(), flags=re.S)
        if not count:
            raise BuildError(f"{source.name}/{name} has nothing like {pattern!r}.", f"Update {__file__}.")
        (source / name).write_text(edited)


def python_headers(cc: Compiler) -> str:
    """The include flag for the toolchain's CPython headers, with pyconfig.h's sizes set to wasm32's."""
    headers = shutil.copytree(cc.tools / "include/python3.13", cc.work / "include")
    config = (headers / "pyconfig.h").read_text()
    config = re.sub(r"(#define (?:SIZEOF|ALIGNOF)_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)) 8", r"\1 4", config)
    config = config.replace("ALIGNOF_MAX_ALIGN_T 16", "ALIGNOF_MAX_ALIGN_T 8")
    config = re.sub(r"#define \w*(GCC_ASM_FOR_X|UINT128_T|PERF_TRAMPOLINE|WITH_MIMALLOC).*", "", config)
    (headers / "pyconfig.h").write_text(config)
    return f"-I{headers}"


def build_libraries(cc: Compiler, src: dict[str, Path], flags: list[str]) -> list[Path]:
    """SDL and its companions, as static archives. SDL2_mixer gives only its header."""
    sdl, webp = src["SDL2"] / "src", src["libwebp"] / "src"
    port = next(cc.tools.glob("lib/emscripten-*/tools/ports/sdl2.py")).read_text()
    (listed,) = re.findall(r"srcs = '''(.*?)'''", port, re.S)
    sdl_files = [*(sdl / name for name in listed.split()), *sdl.glob("thread/generic/*.c")]
    webp_files = [file for part in ("dec", "demux", "dsp", "utils") for file in webp.glob(f"{part}/*.c")]
    formats = ["-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_SVG", "-DLOAD_WEBP", "-DSDL_IMAGE_SAVE_JPG=0"]
    (cc.work / "ft_modules.h").write_text(FREETYPE_MODULES)
    freetype_files = [src["FreeType"] / f"src/{name}.c" for name in FREETYPE_FILES]
    freetype_flags = ["-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<ft_modules.h>"]
    objects = [
        *cc.compile("SDL2", sdl_files, *flags, *LEAN_SDL, "-fwrapv-pointer"),
        *cc.compile("SDL2_image", src["SDL2_image"].glob("src/IMG*.c"), *flags, *formats),
        *cc.compile("libwebp", webp_files, *flags, "-DWEBP_EXTERN=extern"),
        *cc.compile("FreeType", freetype_files, *flags, *freetype_flags),
        *cc.compile("SDL2_ttf", [src["SDL2_ttf"] / "SDL_ttf.c"], *flags),
    ]
    cc.run("emar", "qcs", "libraries.a", *objects)
    cc.run("embuilder", "--pic", "build", "libhtml5")
    html5 = Path(cc.run("em-config", "CACHE").strip()) / "sysroot/lib/wasm32-emscripten/pic/libhtml5.a"
    return [cc.work / "libraries.a", html5]


def build_pygame(cc: Compiler, src: dict[str, Path], python: str, site: Path) -> None:
    includes = [f"-I{folder}" for folder in (cc.work, src["SDL2_ttf"], src["libwebp"], src["libwebp"] / "src")]
    includes += [f"-I{src[name]}/include" for name in ("SDL2", "SDL2_image", "SDL2_mixer", "FreeType")]
    includes.append("-fvisibility=hidden")
    libraries = build_libraries(cc, src, includes)

    c = src["pygame-ce"] / "src_c"
    edit(src["pygame-ce"], PYGAME_EDITS)
    files = [c / name for name in ("base.c", "bitmask.c", "rotozoom.c")]
    for name in ("sdl2", "video"):
        files.append(cc.work / f"cython_{name}.c")
        options = ["-3", "-Xlegacy_implicit_noexcept=True", f"--module-name=pygame._sdl2.{name}"]
        cc.run("cython", *options, f"-I{c}/cython", c / f"cython/pygame/_sdl2/{name}.pyx", "-o", files[-1])
    version = cc.run("python", "buildconfig/get_version.py", "--macros", cwd=src["pygame-ce"]).split()
    flags = [*includes, *version, "-DBUILD_STATIC=1", python, f"-I{c}", f"-I{c}/include"]
    objects = cc.compile("pygame-ce", files, *flags)
    shutil.copytree(src["pygame-ce"] / "src_py", site / "pygame")
    cc.link([*objects, *libraries], "PyInit_base", site / "pygame/base.so")


def build_zengl(cc: Compiler, zengl: Path, python: str, site: Path) -> None:
    edit(zengl, ZENGL_EDITS)
    glue = json.dumps(re.sub(r"\s+", " ", (zengl / "zengl.js").read_text()))
    objects = cc.compile("zengl", [zengl / "zengl.c"], python, f"-DEXTERN_GL={glue}")
    cc.link(objects, "PyInit_zengl", site / "zengl.so")
    shutil.copy(zengl / "_zengl.py", site)


def compile_runtime(entry: Path) -> None:
    sources.debian_mirror()  # On any other host, say so before downloading a compiler.
    work = entry / "work"
    with step("Downloading the sources of pygame-ce, zengl and SDL"):
        src = {source.name: sources.unpack(source, work) for source in sources.SOURCES}
    tools = toolchain.emscripten()
    with step("Compiling the browser runtime (about 2 minutes, once)") as status:
        cc = Compiler(tools, work, status)
        python = python_headers(cc)
        build_pygame(cc, src, python, entry / "site")
        build_zengl(cc, src["zengl"], python, entry / "site")
    (entry / "licences").mkdir()
    for source in sources.SOURCES:
        shutil.copy(src[source.name] / source.licence_file, entry / "licences" / source.name)
    shutil.copy(tools / "lib/python3.13/LICENSE.txt", entry / "licences" / "Python")
    shutil.copy(next(tools.glob("lib/emscripten-*/LICENSE")), entry / "licences" / "Emscripten")
    shutil.rmtree(work)


def compiled() -> Path:
    """A folder with the importable packages in site/ and their licences in licences/."""
    key = cache.digest(Path(__file__), sources.SOURCES, toolchain.EMSCRIPTEN)
    return cache.cached("runtime", key, compile_runtime)
