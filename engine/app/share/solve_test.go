package share

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

// suits reports whether each mod has what it needs, in a version that it accepts.
func suits(set map[string]*Release) bool {
	for _, r := range set {
		for name := range r.Depends {
			if set[name] == nil || !accepts(r, set[name]) {
				return false
			}
		}
	}
	return true
}

func anyChoiceSuits(offered [][]*Release, set map[string]*Release) bool {
	if len(offered) == 0 {
		return set["m0"] != nil && suits(set)
	}
	for _, r := range offered[0] {
		set[r.Name] = r
		found := anyChoiceSuits(offered[1:], set)
		delete(set, r.Name)
		if found {
			return true
		}
	}
	return anyChoiceSuits(offered[1:], set)
}

func TestVersionsAreFoundJustWhenSomeChoiceSuits(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 300 {
		var byName [][]*Release
		var offered []*Release
		for name := range 4 {
			for version := 1; version <= 3; version++ {
				r := &Release{Name: fmt.Sprint("m", name), Version: fmt.Sprint(version, ".0.0"), Depends: map[string]string{}, Index: "index"}
				for range 2 {
					r.Depends[fmt.Sprint("m", (name+1+random.IntN(3))%4)] = fmt.Sprint([]string{"^", ">=", "<"}[random.IntN(3)], 1+random.IntN(3))
				}
				offered = append(offered, r)
			}
			byName = append(byName, offered[len(offered)-3:])
		}
		plan, err := solve([]Want{{Name: "m0"}}, offered, nil)
		if possible := anyChoiceSuits(byName, map[string]*Release{}); possible != (err == nil) {
			t.Fatalf("round %d: possible is %v, and the answer is %v", round, possible, err)
		}
		if err != nil {
			continue
		}
		solved++
		installed := map[string]*Release{}
		for _, r := range plan {
			installed[r.Name] = new(*r)
		}
		plan, err = solve([]Want{{"m1", fmt.Sprint("^", 1+random.IntN(3))}}, offered, installed)
		after := maps.Clone(installed)
		for _, r := range plan {
			after[r.Name] = r
		}
		if !suits(installed) || !suits(after) || err != nil && !strings.Contains(err.Error(), "no version of") {
			t.Fatalf("round %d: %v, and then %v, %v", round, installed, after, err)
		}
	}
	if solved < 30 || solved > 270 {
		t.Errorf("%d of 300 could be solved, so one of the two answers is hardly tried", solved)
	}
}
