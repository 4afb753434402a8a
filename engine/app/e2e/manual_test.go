package e2e_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

var (
	// An example is a fenced block marked "file=PATH", "append=PATH" or "run".
	example = regexp.MustCompile("(?ms)^```\\w+ (file|append|run)=?(\\S*)\n(.*?)^```")
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
	// purpose matches a title and then prose, rather than a list, table, picture or code.
	purpose = regexp.MustCompile("\\A# .+\n\n([A-Z]|`[a-z]).+\\.")
	// notInAnchor matches the characters of a heading that its anchor leaves out.
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func eachPage(t *testing.T, test func(t *testing.T, path, page string)) {
	paths, err := filepath.Glob(filepath.Join(testkit.Checkout, "docs/*.md"))
	testkit.Must(t, err)
	for _, path := range append(paths, filepath.Join(testkit.Checkout, "README.md")) {
		page, err := os.ReadFile(path)
		testkit.Must(t, err)
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path, string(page)) })
	}
}

func TestTheManualsExamplesWork(t *testing.T) {
	eachPage(t, func(t *testing.T, _, page string) {
		t.Parallel()
		folder, written := t.TempDir(), testkit.Files{}
		succeeds := func(args ...string) {
			if r := testkit.Perigee(t, folder, args...); r.Status != 0 || strings.Count(r.Err, "\n") != strings.Count(r.Err, ": note: ") {
				t.Errorf("perigee %v: status %d\n%s%s", args, r.Status, r.Out, r.Err)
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
				if written.Write(t, folder); filepath.Dir(path) == "mods" {
					succeeds("check", path)
				}
			}
		}
	})
}

func TestEachPageOpensWithItsPurposeAndAnExampleThatRuns(t *testing.T) {
	eachPage(t, func(t *testing.T, path, page string) {
		if filepath.Base(path) == "README.md" { // it opens with how to install
			return
		}
		opening, _, _ := strings.Cut(page, "\n## ")
		if !purpose.MatchString(opening) {
			t.Error("the title is not followed by a sentence that says what the page is for")
		}
		if !strings.Contains(opening, "\n```sh run\nperigee ") {
			t.Error("no example is run before the first section")
		}
	})
}

// A rendered page does not show the "file=PATH" of a block, so the reader needs the path elsewhere.
func TestTheManualShowsWhereEachExampleGoes(t *testing.T) {
	eachPage(t, func(t *testing.T, _, page string) {
		shown := example.ReplaceAllString(page, "$3")
		for _, block := range example.FindAllStringSubmatch(page, -1) {
			if !strings.Contains(shown, block[2]) {
				t.Errorf("the reader is not told of %s", block[2])
			}
		}
	})
}

func anchors(page string) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		name := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-")
		if slices.Contains(names, name) {
			name += "-1"
		}
		names = append(names, name)
	}
	return names
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	known := map[string][]string{}
	anchorsIn := func(file string) []string {
		if known[file] == nil {
			known[file] = anchors(testkit.ReadText(t, file))
		}
		return known[file]
	}
	eachPage(t, func(t *testing.T, path, page string) {
		for _, target := range link.FindAllStringSubmatch(page, -1) {
			file := filepath.Join(filepath.Dir(path), cmp.Or(target[1], filepath.Base(path)))
			if _, err := os.Stat(file); err != nil {
				t.Error(err)
			} else if target[2] != "" && !slices.Contains(anchorsIn(file), target[2]) {
				t.Errorf("%s has no heading for #%s", file, target[2])
			}
		}
	})
}

func TestEveryPictureIsOnAPage(t *testing.T) {
	var manual strings.Builder
	eachPage(t, func(_ *testing.T, _, page string) { manual.WriteString(page) })
	pictures, err := os.ReadDir(filepath.Join(testkit.Checkout, "docs/images"))
	testkit.Must(t, err)
	for _, picture := range pictures {
		if !strings.Contains(manual.String(), "images/"+picture.Name()) {
			t.Errorf("no page shows %s", picture.Name())
		}
	}
}
