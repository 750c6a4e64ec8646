# For the instructor's private repository, which holds towers.yaml, the kit and submissions/.
name: Grade the class

on: workflow_dispatch

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --no-audit --no-fund
      - run: npx --no towers grade submissions --assignment towers.yaml --shard "$SHARD/$SHARDS" --out "parts/part-$SHARD"
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.shard }}
          path: parts/part-${{ matrix.shard }}

  merge:
    needs: grade
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --no-audit --no-fund
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          path: parts
      - run: npx --no towers merge parts/* --out graded
      - uses: actions/upload-artifact@v7
        with:
          name: graded
          path: graded
