"""The `quintal` command."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from web.builder.steps import BuildError, console

app = typer.Typer(help="Builds, serves and plays Quintal.", no_args_is_help=True, add_completion=False)

Out = Annotated[Path, typer.Option(help="The folder for the site.")]
PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True}


@app.command()
def build(out: Out = Path("dist")) -> None:
    """Build the site."""
    from web.builder import site

    site.build(out)
    console.print(f"The site is in {out}", markup=False)


@app.command()
def serve(
    out: Out = Path("dist"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Also serve to phones on this network.")] = False,
) -> None:
    """Build the site and serve it as GitHub Pages would."""
    import segno

    from web import deploying, hosting
    from web.builder import site

    hosting.listen(port, lan=lan).close()  # A busy port is better heard of before a long build.
    network = hosting.lan_address() if lan else None
    inventions = deploying.inventions()
    site.build(out)
    listener = hosting.listen(port, lan=lan)
    port = listener.getsockname()[1]
    if network:
        segno.make_qr(f"http://{network}:{port}/").terminal(compact=True)
        console.print(f"On a phone in the same network, scan that or open http://{network}:{port}/")
    console.print(f"Quintal is at [bold]http://localhost:{port}/[/] (Ctrl+C stops it)")
    hosting.server(deploying.beside(hosting.Pages(out), inventions)).run([listener])


@app.command()
def play(
    slug: Annotated[str | None, typer.Argument(help="A game, such as missao-fracao.")] = None,
    seed: Annotated[int | None, typer.Option(help="Makes a run repeatable.")] = None,
) -> None:
    """Play in a native window. Needs no compiler."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from web import playing
    from web.builder.project import find_titles

    games = {game.manifest.slug: game for game in find_titles()}
    if slug is not None and slug not in games:
        raise BuildError(f"There is no game called {slug!r}.", f"Choose one of: {', '.join(games)}.")
    playing.play(list(games.values()), games.get(slug or ""), {} if seed is None else {"seed": str(seed)})


@app.command()
def add_model(
    file: Annotated[Path, typer.Argument(help="A coloured .glb, .gltf, .obj or .ply.")],
    title: Annotated[str | None, typer.Option(help="Its name in the gallery.")] = None,
) -> None:
    """Add your own model to the colouring game, in ./modelos."""
    from web import adding

    adding.add_model(file, title)


@app.command()
def vercel(
    out: Annotated[Path, typer.Argument(help="The folder to deploy from.")],
    with_site: Annotated[bool, typer.Option("--with-site", help="Host the site there too.")] = False,
) -> None:
    """Write the invention server as a Vercel project."""
    from web import deploying

    deploying.write_for_vercel(out, with_site)
    console.print(f"Run `vercel deploy` in {out}, with the settings of docs/inventions.md.", markup=False)


@app.command(context_settings=PASS_THROUGH)
def test(context: typer.Context) -> None:
    """Run the linters and tests. With arguments, run only pytest: `-m long` runs the slowest tests."""
    from web import checks

    raise typer.Exit(checks.test(context.args))


@app.command(context_settings=PASS_THROUGH, add_help_option=False)
def bench(context: typer.Context) -> None:
    """Time start-up and frames beside a stock Pyodide page."""
    from web import checks

    raise typer.Exit(checks.bench(context.args))


def run(arguments: list[str] | None = None) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The build runs a process on each core already.
    try:
        app(arguments, prog_name="quintal")
    except BuildError as error:
        sys.exit(f"quintal: {error}")
    except OSError as error:
        sys.exit(f"quintal: {error}\nCheck free space and permissions. QUINTAL_CACHE moves the cache folder.")


if __name__ == "__main__":
    run()
