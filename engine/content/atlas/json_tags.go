package atlas

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/content/aseprite"
	"perigee/engine/content/asset"
)

func (d *document) addTags(a *Atlas) error {
	for _, written := range d.Meta.FrameTags {
		if written.From < 0 || written.From > written.To || written.To >= len(a.Frames) {
			const advice = "export every frame, the empty ones too"
			return d.fault(strings.Index(d.text, `"frameTags"`), "the tag %.60q has frames %d to %d, and the last is %d; %s", written.Name, written.From, written.To, len(a.Frames)-1, advice)
		}
		repeat, _ := strconv.ParseUint(written.Repeat.String(), 10, 16) // none is 0
		a.Tags = append(a.Tags, Tag{Tag: aseprite.Tag{
			Name: written.Name, From: written.From, To: written.To, Repeat: int(repeat),
			Reverse: strings.HasSuffix(written.Direction, "reverse"), PingPong: strings.HasPrefix(written.Direction, "pingpong"),
		}})
	}
	lists := map[string][]int{}
	for _, name := range slices.Sorted(maps.Keys(d.Animations)) {
		for _, frameName := range d.Animations[name] {
			frame, found := a.Named[frameName]
			if !found {
				return d.fault(strings.Index(d.text, `"animations"`), "the animation %.60q has the frame %.60q, and the atlas does not", name, frameName)
			}
			lists[name] = append(lists[name], frame)
		}
	}
	if len(a.Tags)+len(lists) == 0 && !strings.Contains(d.Meta.App, "aseprite") {
		lists = d.numberedRuns()
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		a.Tags = append(a.Tags, Tag{aseprite.Tag{Name: name}, lists[name]})
	}
	return nil
}

// numberedRuns groups frames such as walk_1.png and walk_2.png, in the order of their numbers.
func (d *document) numberedRuns() map[string][]int {
	runs, numbers := map[string][]int{}, make([]int, len(d.entries))
	for i, e := range d.entries {
		name := e.Filename
		if asset.IsImage(name) {
			name = name[:strings.LastIndex(name, ".")]
		}
		stem := strings.TrimRight(name, "0123456789")
		number, err := strconv.Atoi(name[len(stem):])
		stem = strings.TrimRight(stem, " _-./")
		if err == nil && stem != "" {
			runs[stem], numbers[i] = append(runs[stem], i), number
		}
	}
	for _, run := range runs {
		slices.SortStableFunc(run, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	}
	return runs
}
