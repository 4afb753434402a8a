package bindings

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/atlas"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
)

// offerTags makes a clip of each animation in a sheet's file. With none, all its frames are one loop, named as the sheet.
func offerTags(r script.Record, sheetID string, a *atlas.Atlas) {
	offer := func(id string, tag atlas.Tag) {
		clip := sheetClip(r, sheetID, tagFrames(r, tag), nil)
		clip.Loop = tag.Loops()
		offerClip(r, id, clip)
	}
	for _, tag := range a.Tags {
		offer(sheetID+"."+tag.Name, tag)
	}
	if len(a.Tags) == 0 && len(a.Frames) <= mostFrames {
		var all atlas.Tag
		all.To = len(a.Frames) - 1
		offer(sheetID, all)
	}
}

func tagFrames(r script.Record, tag atlas.Tag) []int {
	frames := tag.Frames(mostFrames)
	if len(frames) > mostFrames {
		r.Fail("the tag %.60q is too long: a clip can have %d frames", tag.Name, mostFrames)
	}
	r.Charge(100 + len(frames))
	return frames
}

// sheetClip gives frames the times and events that their file does. An event among the marks replaces the file's of that name.
func sheetClip(r script.Record, sheetID string, frames []int, marks []anim.Mark) *anim.Clip {
	clip, a := &anim.Clip{Sheet: sheetID, Frames: frames, Marks: slices.Clone(marks)}, r.Sim.Catalog.Sheets[sheetID].Atlas
	for position, number := range frames {
		frame := atlas.Frame{Seconds: atlas.UsualSeconds}
		if a != nil {
			frame = a.Frames[number]
		}
		clip.Durations, clip.Seconds = append(clip.Durations, frame.Seconds), clip.Seconds+frame.Seconds
		for _, name := range frame.Events {
			r.Charge(1 + len(clip.Marks))
			if !slices.ContainsFunc(marks, func(m anim.Mark) bool { return m.Name == name }) {
				clip.Mark(position, name)
			}
			if len(clip.Marks) > mostMarks {
				r.Fail("a clip can have %d events, and the cels of the sheet %q give one more", mostMarks, sheetID)
			}
		}
	}
	return clip
}

// clipFrames also returns whether the clip loops unless its definition says otherwise.
func clipFrames(r script.Record, sheetID string) (frames []int, loops bool) {
	sheet, given := r.Sim.Catalog.Sheets[sheetID], r.Get("frames")
	if !r.Get("tag").Nil() {
		refuseKeys(r, "a clip that has a tag", "row", "frames", "first")
		tag := chosenTag(r.Get("tag"), sheet)
		return tagFrames(r, tag), tag.Loops()
	}
	start, count, whose := 0, sheet.Frames, "which has"
	if !r.Get("row").Nil() {
		row, rows := r.Get("row").Int(0, 1<<30), sheet.Frames/sheet.Columns
		if row >= rows {
			r.Get("row").Fail("row %d is outside the sheet %q, whose last is %d", row, sheetID, rows-1)
		}
		start, count, whose = row*sheet.Columns, sheet.Columns, "whose rows have"
	}
	add := func(frame int) {
		if frame >= count {
			given.Fail("frame %d is outside the sheet %q, %s frames 0 to %d", frame, sheetID, whose, count-1)
		}
		if len(frames) == mostFrames {
			given.Fail("a clip can have %d frames", mostFrames)
		}
		frames = append(frames, start+frame)
	}
	if !given.IsTable() {
		first := r.Get("first").Or(0).Int(0, 1<<30)
		for i := range given.Int(1, 1<<30) {
			add(first + i)
		}
		return frames, false
	}
	refuseKeys(r, "a clip that lists its frames", "first")
	for _, item := range given.List() {
		add(frameNumber(item, sheet))
	}
	if len(frames) == 0 {
		given.Fail("it has no frames")
	}
	return frames, false
}

func frameNumber(a script.Arg, sheet *drawlist.Sheet) int {
	named := namedFrames(sheet)
	if a.Value.Type() != lua.LTString || named == nil {
		return a.Int(0, 1<<30)
	}
	frame, found := named[a.String()]
	if !found {
		a.Fail("%s", fault.Unknown("frame", a.String(), slices.Sorted(maps.Keys(named))))
	}
	return frame
}

func chosenTag(a script.Arg, sheet *drawlist.Sheet) atlas.Tag {
	if sheet.Atlas == nil {
		a.Want("left out of a clip whose sheet has no file")
	}
	var names []string
	for _, tag := range sheet.Atlas.Tags {
		names = append(names, tag.Name)
	}
	a.Charge(len(names))
	if !slices.Contains(names, a.String()) {
		a.Fail("%s", fault.Unknown("tag", a.String(), names))
	}
	return sheet.Atlas.Tags[slices.Index(names, a.String())]
}
