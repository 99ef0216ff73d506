# Publishes the phone app, with ready-made PDFs, at this repository's GitHub Pages address.
# In a fork: set Settings > Pages > Source to "GitHub Actions", then run this from the Actions tab.
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A push to a repository that does not use Pages is no failure.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v5
      - name: Install Spymaster
        run: python -m pip install .
      - name: Export the site
        run: spymaster export-site "$RUNNER_TEMP/site"
        env:
          SPYMASTER_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
