name: Test and release
on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, binary: sanziqi }
          - { os: macos-latest, binary: sanziqi }
          - { os: windows-latest, binary: sanziqi.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked
      - name: Pack the binary, the licence and the completions
        if: startsWith(github.ref, 'refs/tags/v')
        shell: bash
        run: |
          cargo build --release --locked
          name="sanziqi-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
          mkdir -p "$name/completions"
          cp "target/release/${{ matrix.binary }}" LICENSE "$name"
          for pair in bash:sanziqi.bash zsh:_sanziqi fish:sanziqi.fish powershell:sanziqi.ps1 elvish:sanziqi.elv; do
            "$name/${{ matrix.binary }}" completions "${pair%:*}" > "$name/completions/${pair#*:}"
          done
          tar czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        if: startsWith(github.ref, 'refs/tags/v')
        with:
          name: ${{ matrix.os }}
          path: sanziqi-*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" sanziqi-*.tar.gz --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
