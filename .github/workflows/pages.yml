name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # The runners are Ubuntu, and compiling the runtime takes its sources from Debian.
    runs-on: ubuntu-latest
    container: debian:13
    env:
      QUINTAL_CACHE: /var/cache/quintal
      QUINTAL_SYNC_URL: ${{ vars.QUINTAL_SYNC_URL }}
      QUINTAL_AI_URL: ${{ vars.QUINTAL_AI_URL }}
    steps:
      - name: Install Python and git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv zstd
      - uses: actions/checkout@v5
      - name: Keep the compiled runtime
        uses: actions/cache@v4
        with:
          path: |
            /var/cache/quintal/runtime
            /var/cache/quintal/pyodide
          key: runtime-${{ hashFiles('web/builder/runtime.py', 'web/builder/slimming.py', 'web/builder/sources.py', 'web/builder/toolchain.py') }}
      - run: ./build.sh
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
