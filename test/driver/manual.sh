# shellcheck shell=bash
# The manual's links and examples.
# shellcheck disable=SC2154

test_links_and_examples() {
  local page failed=0
  for page in "$tests"/../../README.md "$tests"/../../docs/*.md; do
    (cd "$(mktemp -d -p .)" && "$tests/../manual/check.py" "$page") || failed=1
  done
  return $failed
}

test_faults_in_a_page_are_found() {
  # shellcheck disable=SC2016
  write page.md '[a](absent.md)' '```console' '$ echo one' two '$ false' '```'
  fails "$tests/../manual/check.py" page.md >log
  has 'absent.md' <log
  has 'echo one' <log
  has 'false' <log
}

# The last column of the tables of flags names what to use here.
test_flags_for_those_who_move() {
  local flags
  unit
  # shellcheck disable=SC2016
  flags=$(grep -E '^\| `-' "$tests/../../docs/moving.md" | cut -d '|' -f 3 | grep -oE '`-[^`]*`' | tr -d '`')
  [ -n "$flags" ]
  # shellcheck disable=SC2086
  flang -### $flags p.f90
}
