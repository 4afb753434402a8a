package share

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"perigee/engine/base/fault"
	"perigee/engine/content/mod"
)

// Want asks for a mod in a range of versions.
type Want struct{ Name, Range string }

// ParseWant reads "name" or "name@range". A bare version means just that one.
func ParseWant(text string) (Want, error) {
	name, versions, _ := strings.Cut(text, "@")
	if _, err := semver.NewConstraint(cmp.Or(versions, "*")); err != nil {
		return Want{}, fmt.Errorf(`the range %q must look like "1.2.0", "^1.2" or ">=1.0, <3"`, versions)
	}
	return Want{name, versions}, checkName(name)
}

// mostTries bounds the search, which some indexes could make endless.
const mostTries = 100_000

// solver picks versions by trying the best first, and going back when one leads to a conflict.
type solver struct {
	offered   map[string][]*Release // best first
	installed map[string]*Release
	wanted    map[string]string
	chosen    map[string]*Release
	tries     int
	conflict  string // the first that was met
}

// solve returns the releases to install, by name. What is installed stays as it is wherever it can.
func solve(wants []Want, offered []*Release, installed map[string]*Release) ([]*Release, error) {
	s := &solver{offered: map[string][]*Release{}, installed: installed, wanted: map[string]string{}, chosen: map[string]*Release{}}
	for _, r := range bestFirst(offered) {
		s.offered[r.Name] = append(s.offered[r.Name], r)
	}
	var names []string
	for _, want := range wants {
		s.wanted[want.Name], names = cmp.Or(want.Range, "*"), append(names, want.Name)
	}
	if !s.choose(names) {
		if s.tries > mostTries {
			return nil, errors.New("no versions were found that suit each other, in the time allowed: " + s.conflict)
		}
		return nil, errors.New(s.conflict)
	}
	var changes []*Release
	for _, name := range slices.Sorted(maps.Keys(s.chosen)) {
		if s.chosen[name] != installed[name] {
			changes = append(changes, s.chosen[name])
		}
	}
	return changes, nil
}

// bestFirst orders releases from the newest, with prereleases after all others.
func bestFirst(releases []*Release) []*Release {
	return slices.SortedStableFunc(slices.Values(releases), func(a, b *Release) int {
		switch {
		case a.isPrerelease() == b.isPrerelease():
			return compareVersions(b.Version, a.Version)
		case a.isPrerelease():
			return 1
		}
		return -1
	})
}

func (s *solver) choose(names []string) bool {
	for len(names) > 0 && s.chosen[names[0]] != nil {
		names = names[1:]
	}
	if len(names) == 0 {
		return true
	}
	name := names[0]
	candidates := s.candidates(name)
	if len(candidates) == 0 {
		s.explain(name, nil)
	}
	for _, r := range candidates {
		s.tries++
		if s.tries > mostTries {
			return false
		}
		if other := s.rejectedBy(r); other != "" {
			s.explain(other, r)
			continue
		}
		s.chosen[name] = r
		if s.choose(slices.Concat(names[1:], s.affectedBy(r))) {
			return true
		}
		delete(s.chosen, name)
	}
	return false
}

// candidates returns the versions of a mod that all chosen so far accept, best first.
func (s *solver) candidates(name string) []*Release {
	all, present := slices.Clone(s.offered[name]), s.installed[name]
	_, asked := s.wanted[name]
	demands := s.demandsOn(name, nil)
	if present != nil {
		// A file that was named replaces the same version. An index's copy of it does not.
		all = slices.DeleteFunc(all, func(r *Release) bool { return r.Index != "" && compareVersions(r.Version, present.Version) == 0 })
		if len(demands) == 0 { // it is here only because it depends on a mod that changes, which is no reason to take it back
			all = slices.DeleteFunc(all, func(r *Release) bool { return !Newer(r.Version, present.Version) })
		}
		if asked {
			all = bestFirst(append(all, present))
		} else {
			all = slices.Insert(all, 0, present)
		}
	}
	return slices.DeleteFunc(all, func(r *Release) bool {
		return slices.ContainsFunc(demands, func(d demand) bool { return !mod.InRange(r.Version, d.versions) })
	})
}

// demand is a range that a release has for another mod. With no release, it is the player's.
type demand struct {
	by       *Release
	versions string
}

func (s *solver) demandsOn(name string, also *Release) (demands []demand) {
	if versions, asked := s.wanted[name]; asked {
		demands = append(demands, demand{nil, versions})
	}
	for _, by := range slices.Sorted(maps.Keys(s.chosen)) {
		if versions, cares := s.chosen[by].rangeFor(name); cares {
			demands = append(demands, demand{s.chosen[by], versions})
		}
	}
	if also != nil {
		versions, _ := also.rangeFor(name)
		demands = append(demands, demand{also, versions})
	}
	return demands
}

// rejectedBy returns a chosen mod whose version a release does not accept, or "".
func (s *solver) rejectedBy(r *Release) string {
	for _, name := range slices.Sorted(maps.Keys(s.chosen)) {
		if !accepts(r, s.chosen[name]) {
			return name
		}
	}
	return ""
}

func accepts(r, other *Release) bool {
	versions, cares := r.rangeFor(other.Name)
	return !cares || mod.InRange(other.Version, versions)
}

// affectedBy returns the mods that must be looked at once a release is chosen.
func (s *solver) affectedBy(r *Release) (names []string) {
	kept := r == s.installed[r.Name]
	for _, name := range slices.Sorted(maps.Keys(r.Depends)) {
		if !kept || len(s.offered[name]) > 0 { // what an installed mod lacks already must not stop the others
			names = append(names, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.installed)) {
		if other := s.installed[name]; !kept && !(accepts(other, r) && accepts(r, other)) {
			names = append(names, name)
		}
	}
	return names
}

// explain words the conflict over a mod, if it is the first.
func (s *solver) explain(name string, also *Release) {
	if s.conflict != "" {
		return
	}
	var needs, versions []string
	for _, d := range s.demandsOn(name, also) {
		if d.by != nil {
			needs = append(needs, fmt.Sprintf("%s needs %s %s", d.by, name, d.versions))
		} else if d.versions != "*" {
			needs = append(needs, fmt.Sprintf("you asked for %s %s", name, strings.TrimPrefix(d.versions, "=")))
		}
	}
	known := slices.Clone(s.offered[name])
	if present := s.installed[name]; present != nil {
		known = append(known, present)
	}
	for _, r := range bestFirst(known) {
		versions = append(versions, r.Version)
	}
	versions = slices.Compact(versions)
	switch sentence := strings.Join(needs, ", and "); {
	case len(versions) == 0 && len(needs) == 0:
		s.conflict = "no index has the mod " + name
		if near := fault.Nearest(name, slices.Sorted(maps.Keys(s.offered))); near != "" {
			s.conflict += fmt.Sprintf(" (did you mean %q?)", near)
		}
	case len(versions) == 0:
		s.conflict = sentence + ", but no index has " + name
	default:
		s.conflict = fmt.Sprintf("%s, but no version of %s fits (found: %s)", sentence, name, strings.Join(versions[:min(len(versions), 8)], ", "))
	}
}
