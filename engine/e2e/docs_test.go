package e2e

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/apidoc"
)

var (
	// An example is a fenced block marked "file=PATH", "append=PATH" or "run".
	example = regexp.MustCompile("(?ms)^```\\w+ (file|append|run)=?(\\S*)\n(.*?)^```")
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
	// unanchored is what a heading loses in its anchor.
	unanchored = regexp.MustCompile(`[^\w -]`)
)

func eachPage(t *testing.T, test func(t *testing.T, path, page string)) {
	paths, err := filepath.Glob(filepath.Join(checkout, "docs/*.md"))
	must(t, err)
	for _, path := range append(paths, filepath.Join(checkout, "README.md")) {
		page, err := os.ReadFile(path)
		must(t, err)
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path, string(page)) })
	}
}

func TestTheManualsExamplesWork(t *testing.T) {
	eachPage(t, func(t *testing.T, _, page string) {
		t.Parallel()
		folder, written := t.TempDir(), files{}
		succeeds := func(args ...string) {
			if r := perigee(t, folder, args...); r.status != 0 || strings.Count(r.err, "\n") != strings.Count(r.err, ": note: ") {
				t.Errorf("perigee %v: status %d\n%s%s", args, r.status, r.out, r.err)
			}
		}
		for _, block := range example.FindAllStringSubmatch(page, -1) {
			switch kind, path, body := block[1], block[2], block[3]; kind {
			case "run":
				for line := range strings.Lines(body) {
					succeeds(strings.Fields(line)[1:]...)
				}
			default:
				written[path] += body
				if written.write(t, folder); filepath.Dir(path) == "mods" {
					succeeds("check", path)
				}
			}
		}
	})
}

func anchors(page string) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(unanchored.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, page string) {
		for _, target := range link.FindAllStringSubmatch(page, -1) {
			file := filepath.Join(filepath.Dir(path), cmp.Or(target[1], filepath.Base(path)))
			if _, err := os.Stat(file); err != nil {
				t.Error(err)
			} else if target[2] != "" && !slices.Contains(anchors(readText(t, file)), target[2]) {
				t.Errorf("%s has no heading for #%s", file, target[2])
			}
		}
	})
}

func TestTheReferenceIsCurrent(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(checkout, "docs/api.md"))
	must(t, err)
	if string(page) != apidoc.Markdown(bindings.API()) {
		t.Error("run: go run . api --markdown > docs/api.md")
	}
	for line := range strings.Lines(string(page)) {
		if strings.Contains(line, "` |  ") {
			t.Errorf("this has no meaning given: %s", line)
		}
	}
}
