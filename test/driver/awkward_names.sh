# shellcheck shell=bash disable=SC2016
# Users' text stays text wherever the compiler writes it.

awkward=$'a "b" \'c\' $d $(e) `f` #g %s %n \\h <i>&amp; ;*?[j] \n\tk'

test_name_in_code_and_debug_information() {
  write "$awkward/$awkward.F90" 'integer :: a(1)' "print '(a)', __FILE__" 'n = 2' 'a(n) = 0' end
  cd "$awkward" || return
  for clang in clang-22 clang-15; do
    for name in flang jflang; do
      FLANG_CLANG=$clang $name -g -fcheck=bounds -save-temps "$awkward.F90" -o "$awkward"
      "./$awkward" >out 2>error || true
      [ "$(cat out)" = "$awkward.F90" ]
      [[ $(cat error) = *"$awkward.F90"* ]]
    done
    llvm-dwarfdump-22 --verify --quiet "$awkward.o"
    llvm-dwarfdump-22 --show-sources "$awkward.o" | cmp - <(echo "$PWD/$awkward.F90")
  done
}

test_name_in_printed_commands() {
  write "$awkward.f90" 'print *, 42' end
  flang -### -c -g "$awkward.f90" -I "$awkward" -D "X=$awkward" 2>&1 | sed -n '/^ "/,$p' | sh -e
  flang -v -c "$awkward.f90" -o verbose.o 2>&1 | sed -n '/^ \//,$p' >commands
  rm verbose.o
  sh -e commands
  flang -### "$awkward.o" -o "$awkward" 2>&1 | sed -n '/^ "/,$p' | sh -e
  "./$awkward" | has 42
  [ -s verbose.o ]
}

test_leading_dash_or_at_sign() {
  for name in -x @x; do
    write "./$name.f90" 'print *, 42' end
    write "./${name}c.c" 'int i;'
    flang -save-temps -MD "./$name.f90" "./${name}c.c" -o "./$name"
    "./$name" | has 42
    FLANG_CLANG=clang-15 flang -c "./$name.f90" "./${name}c.c"
    rm "./$name.o"
    flang -### -c "./$name.f90" 2>&1 | grep '^ "' | sh -e
    flang "./$name.o" "./${name}c.o" -o -y
    ./-y | has 42
  done
}

test_names_in_make_rules() {
  for name in 'a b' 'a$(b)' 'a#b' 'a%b' 'a:b' "a'b\"" 'a\b' 'a\ b' '<a&b>' 'a[b]*?' 'a;b'; do
    write "$name.inc" 'integer i'
    write "$name.f90" "include '${name//\'/\'\'}.inc'" end
    jflang -c -MD -MP -MF rule "$name.f90"
    write Makefile 'include rule' '%.o:; false'
    touch -d yesterday "$name.f90" "$name.inc"
    make -rq "$name.o"
    touch -d tomorrow "$name.inc"
    fails make -rq "$name.o"
    rm "$name.inc"
    fails make -rq "$name.o"
  done
}

test_name_that_make_cannot_read() {
  write $'a\nb.f90' end
  fails flang -c -MD -MF rule $'a\nb.f90' | has 'a make rule cannot name'
  [ ! -e rule ]
}

test_strings_and_binding_labels() {
  text=$'"\\0A $ # %s %n \\ <&> \'\''
  unit "character(*), parameter :: text = '$text'" "print '(a)', text" 'stop text'
  jflang -g p.f90
  ./a.out 2>&1 | sed 's/^STOP //' | uniq | cmp - <(echo "${text%\'}")
  unit 'subroutine s() bind(c, name="$a$b")' 'common /c/ i' 'bind(c, name="_$") /c/'
  symbols -g | has ' T \$a\$b$'
  for label in 'a"b' 'a b' 'a\b' '-a' '<a>' 'llvm.trap' '1'; do
    unit "subroutine s() bind(c, name='$label')"
    fails jflang -c p.f90 | has '^p.f90:1:.*error: .*binding label'
  done
}

test_names_in_pages_and_json() {
  name="$awkward<script>"
  write "$name.f90" "print *, '</script><script>\"&lt;' ! <!-- </pre>" 'stop 1 2' end
  fails jflang -c -fdiagnostics-format=sarif "$name.f90" >log.json
  sed -i /stop/d "$name.f90"
  jflang -c -fdump=std,const -fdump-format=json "$name.f90" >dump.json 2>&1
  jflang -c -fdump-html "$name.f90"
  unit 'print *, 1'
  jflang -c -fdump-html p.f90
  mkdir suite
  write "suite/$name.f90" "error stop '$(printf '\357\277\276')]]>'" end
  fails flang-test suite
  python3 - "$name.f90" <<'END'
import collections, html.parser, json, sys, urllib.parse, xml.etree.ElementTree
name = sys.argv[1]
class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = collections.Counter(), ""
        self.feed(open(path).read())
    def handle_starttag(self, tag, attributes): self.tags[tag] += 1
    def handle_data(self, data): self.text += data
page, plain, report = Page(name + ".html"), Page("p.f90.html"), Page("flang-test-results/report.html")
assert name in page.text and page.tags["script"] == plain.tags["script"] and page.tags["i"] == plain.tags["i"]
assert name in report.text and report.tags["script"] == report.tags["i"] == 0
assert json.load(open("dump.json"))["source"] == name
place = json.load(open("log.json"))["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
assert urllib.parse.unquote(place["artifactLocation"]["uri"]) == name
assert json.load(open("flang-test-results/results.json"))["tests"][0]["name"] == name
case = xml.etree.ElementTree.parse("flang-test-results/junit.xml").find("*/testcase")
assert case.get("name") == name and "]]>" in case.find("failure").text
END
}
