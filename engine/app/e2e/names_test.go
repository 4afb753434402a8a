package e2e_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"perigee/engine/app/testkit"
	"perigee/engine/lua/vm"
)

var namesOut = flag.String("write-names", "", "write today's names to this `file`, to keep with a release")

// names holds what scripts, mods and shell scripts can refer to, in groups such as "breakout rules".
type names map[string][]string

func (n names) add(group string, found ...string) { n[group] = append(n[group], found...) }

func (n names) String() string {
	var text strings.Builder
	for _, group := range slices.Sorted(maps.Keys(n)) {
		if len(n[group]) > 0 {
			fmt.Fprintf(&text, "%s: %s\n", group, strings.Join(slices.Compact(slices.Sorted(slices.Values(n[group]))), " "))
		}
	}
	return text.String()
}

func readNames(t *testing.T, file string) names {
	n := names{}
	for line := range strings.Lines(testkit.ReadText(t, file)) {
		group, list, _ := strings.Cut(line, ": ")
		n.add(group, strings.Fields(list)...)
	}
	return n
}

// matches returns the first group of each match.
func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// addReference takes each function, field, event and key of the reference, and each string that one accepts, as `name=value`.
func (n names) addReference(markdown string) {
	inherited, quoted := map[string]string{}, regexp.MustCompile(`"(\w+)"`)
	for _, section := range regexp.MustCompile(`(?m)^###? `).Split(markdown, -1)[1:] {
		group := "api " + strings.Fields(section)[0]
		n.add("api kinds", matches("Made with `define\\(\"([^\"]+)\"", section)...)
		for _, base := range matches(`also takes the keys of \[(\w+)\]`, section) {
			inherited[group] = "api " + base
		}
		for _, row := range matches("^\\| `([^`]+)`", section) {
			head, _, _ := strings.Cut(strings.ReplaceAll(row, "(", ": "), ": ")
			for name := range strings.SplitSeq(strings.ReplaceAll(head, "?", ""), ", ") {
				n.add(group, name)
				for _, value := range quoted.FindAllStringSubmatch(row, -1) {
					n.add(group, name+"="+value[1])
				}
			}
		}
	}
	for group, base := range inherited {
		for ; base != ""; base = inherited[base] {
			n.add(group, n[base]...)
		}
	}
}

func (n names) addCommand(run func(...string) string, words ...string) {
	help := run(append(words, "--help")...)
	group := strings.Join(append([]string{"perigee"}, words...), " ")
	n.add(group, matches(`^ +(?:-\w, )?(--[\w-]+)`, help)...)
	n.add(group, matches(`^ +(-\w), `, help)...)
	_, commands, _ := strings.Cut(help, "Available Commands:\n")
	commands, _, _ = strings.Cut(commands, "\n\n")
	for _, command := range matches(`^  (\w+)`, commands) {
		if n.add(group, command); command != "help" && command != "completion" {
			n.addCommand(run, append(slices.Clone(words), command)...)
		}
	}
}

// addOverview takes what `perigee rules` prints.
func (n names) addOverview(game, overview string) {
	for section := range strings.SplitSeq(overview, "\n\n") {
		n.add(game+" "+strings.ToLower(strings.Fields(section)[0]), matches(`^  ([^ (\n]+)`, section)...)
	}
}

// addKeys takes the dotted keys of a TOML file, down to those that hold a tunable's range.
func (n names) addKeys(t *testing.T, group, file string) {
	read, err := toml.DecodeFile(file, &map[string]any{})
	testkit.Must(t, err)
	for _, key := range read.Keys() {
		if parent := key[:len(key)-1]; !read.IsDefined(append(slices.Clone(parent), "value")...) {
			n.add(group, key.String())
		}
	}
}

func filesUnder(t *testing.T, folder string) (files []string) {
	testkit.Must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, "tests/") {
			files = append(files, name)
		}
		return err
	}))
	return files
}

func moduleOf(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(file, ".lua"), "/init"), "/", ".")
}

// addModules takes each module that a mod can require, and the members of the table that it returns.
func (n names) addModules(t *testing.T, source, owner string) {
	for _, file := range filesUnder(t, filepath.Join(source, "scripts", owner)) {
		if path.Ext(file) != ".lua" {
			n.add(owner+" assets", file)
			continue
		}
		module := moduleOf(file)
		n.add(owner+" modules", module)
		text := testkit.ReadText(t, source, "scripts", owner, file)
		for _, result := range matches(`^return (\w+)$`, text) {
			n.add(owner+"."+module, matches(`^(?:function )?`+result+`[.:](\w+)`, text)...)
		}
	}
}

// namesOf reads the names from a program's own output, and from its source folder.
func namesOf(t *testing.T, source string, run func(...string) string) names {
	n := names{}
	n.addReference(run("api", "--markdown"))
	n.addCommand(run)
	n.addKeys(t, "engine.toml", filepath.Join(source, "engine.toml"))
	n.addModules(t, source, "lib")
	for _, game := range testkit.NewEngine(t).Games() {
		n.addOverview(game, run("rules", game, "--no-mods"))
		n.addModules(t, source, game)
		n.addKeys(t, game+" tunables", filepath.Join(source, "scripts", game, "tuning.toml"))
		n.add(game+" assets", filesUnder(t, filepath.Join(source, "assets", game))...)
		var settings struct{ Actions map[string]any }
		_, err := toml.DecodeFile(filepath.Join(source, "scripts", game, "game.toml"), &settings)
		testkit.Must(t, err)
		n.add(game+" actions", slices.Collect(maps.Keys(settings.Actions))...)
	}
	return n
}

func TestEveryReleasedNameStillExists(t *testing.T) {
	t.Parallel()
	today := namesOf(t, testkit.Checkout, func(args ...string) string {
		r := testkit.Perigee(t, testkit.Checkout, args...)
		r.Want(t, 0)
		return r.Out
	})
	if *namesOut != "" {
		testkit.Must(t, os.WriteFile(*namesOut, []byte(today.String()), 0o644))
	}
	for _, file := range kept(t, "*/names.txt") {
		for group, released := range readNames(t, file) {
			for _, name := range released {
				if !slices.Contains(today[group], name) {
					t.Errorf("%s: %s has lost %s", file, group, name)
				}
			}
		}
	}
}

// lib shares the globals of its game, and an older game may have its own global in place of a newer one of the engine's.
func TestReleasedModulesOfLibUseNoNewerGlobal(t *testing.T) {
	engine, today := testkit.NewEngine(t), names{}
	today.addReference(testkit.ReadText(t, testkit.Checkout, "docs/api.md"))
	hasGlobal := func(n names, name string) bool {
		return slices.Contains(n["api Globals"], name) || len(n["api "+name]) > 0
	}
	releases := map[string]names{}
	for _, list := range kept(t, "*/names.txt") {
		releases[list] = readNames(t, list)
	}
	lib := filepath.Join(testkit.Checkout, "scripts/lib")
	for _, file := range filesUnder(t, lib) {
		if path.Ext(file) != ".lua" {
			continue
		}
		chunk, err := vm.Compile(file, testkit.ReadText(t, lib, file), engine.Config.Limits)
		testkit.Must(t, err)
		for list, released := range releases {
			for name := range chunk.Globals {
				if slices.Contains(released["lib modules"], moduleOf(file)) && hasGlobal(today, name) && !hasGlobal(released, name) {
					t.Errorf("lib/%s uses %s, which is newer than %s", file, name, list)
				}
			}
		}
	}
}
