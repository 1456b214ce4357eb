# Publishes a tag such as v0.3.0. npm must know this workflow as the package's trusted publisher,
# which it can only once the package exists: see Releasing in docs/contributing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  id-token: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "v$(node -p "require('./package.json').version")" = "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test
      - run: npm run lint
      - name: Install WebKit, which the runner lacks
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: npm run test:slow
      # Provenance must name this repository.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm pack
      - name: Publish to npm, and make the GitHub release
        run: node .github/release.mjs
        env:
          GH_TOKEN: ${{ github.token }}
          NPM_CONFIG_PROVENANCE: true
