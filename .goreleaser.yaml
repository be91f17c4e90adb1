# Builds the release archives into dist: goreleaser release --snapshot --clean
version: 2
project_name: utter

builds:
  - main: ./cmd/utter
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # Go stamps the binary with the Git tag, which --version prints.
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE*, NOTICE*, README*, models/*.md, docs/*.md, docs/*.png]

checksum:
  name_template: checksums.txt

# The archives are only built; publishing them is a step of its own.
release:
  disable: true
