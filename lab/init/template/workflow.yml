name: Lab

on: [push, pull_request]

permissions:
  contents: read

jobs:
  lab:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The lab builds earlier commits, to explain a divergence and to compare times.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no lab scenario --all
      - run: npx --no lab replay --all
        if: ${{ !cancelled() }}
      - run: npx --no lab fuzz
        if: ${{ !cancelled() }}
      - run: npx --no lab bench
        if: ${{ !cancelled() }}
      - run: npx --no lab visual --all
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: lab-report
          path: reports/
