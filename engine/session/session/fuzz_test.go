package session_test

import (
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

const relic = "testdata/format1/relic"

// addWithMutations seeds a fuzzer with some data, and with copies that are cut short or have one byte changed.
func addWithMutations(f *testing.F, data []byte) {
	f.Add(data)
	for at := 0; at < len(data); at += 1 + len(data)/60 {
		changed := slices.Clone(data)
		changed[at] ^= 1 << (at % 8)
		f.Add(changed)
	}
	f.Add(data[:len(data)/2])
}

// noInternalErrors fails on a panic that the engine has turned into a fault.
func noInternalErrors(t *testing.T) (session.Options, func(error)) {
	check := func(err error) {
		if err != nil && strings.Contains(err.Error(), "internal error") {
			t.Error(err)
		}
	}
	return session.Options{Notify: func(n session.Notice) { check(n.Error) }}, check
}

func FuzzFileEnvelope(f *testing.F) {
	s := testkit.Start(f, relic, "", session.Options{Record: true})
	testkit.Idle(f, s, 10)
	addWithMutations(f, timeline.Pack(timeline.SaveFile, s.NewSave()))
	addWithMutations(f, timeline.Pack(timeline.RecordingFile, s.Recording()))
	f.Fuzz(func(t *testing.T, data []byte) {
		asSave := timeline.Unpack(timeline.SaveFile, data, 1<<20, &timeline.Save{})
		asRecording := timeline.Unpack(timeline.RecordingFile, data, 1<<20, &timeline.Recording{})
		if asSave == nil && asRecording == nil {
			t.Error("it was read as both kinds")
		}
	})
}

// The next two change the content before it is packed, since the checksum would refuse a changed file.

func FuzzSave(f *testing.F) {
	s := testkit.Start(f, relic, "", session.Options{})
	testkit.Idle(f, s, 60)
	addWithMutations(f, codec.Encode(s.NewSave()))
	f.Fuzz(func(t *testing.T, data []byte) {
		var save timeline.Save
		if codec.Decode(data, &save) != nil {
			return
		}
		o, check := noInternalErrors(t)
		running, err := s.Start(o)
		testkit.Must(t, err)
		defer running.Close()
		testkit.Idle(t, running, 1)
		before := running.Snapshot().Hash()
		if err := running.Load(&save, nil); err != nil {
			if check(err); running.Snapshot().Hash() != before {
				t.Errorf("refused with %q, but the game has changed", err)
			}
			return
		}
		for range 70 {
			running.Step(input.Frame{})
		}
		running.Scene(0.5)
		running.Rewind(5)
	})
}

func FuzzRecording(f *testing.F) {
	s := testkit.Start(f, relic, "", session.Options{Record: true})
	testkit.Idle(f, s, 5)
	save := s.NewSave()
	testkit.Play(f, s, []input.Frame{{X: 3}, {Y: 4, LookX: 1}})
	testkit.Eval(f, s, "state.purse:add(5)")
	s.Choose(func(c *session.Choices) { c.Sets["pay"] = "2" })
	testkit.Idle(f, s, 5)
	testkit.Must(f, s.Load(save, nil))
	testkit.Idle(f, s, 5)
	addWithMutations(f, codec.Encode(s.Recording()))
	f.Fuzz(func(t *testing.T, data []byte) {
		var r timeline.Recording
		if codec.Decode(data, &r) != nil {
			return
		}
		o, check := noInternalErrors(t)
		replay, err := s.Replay(&r, o)
		if check(err); err != nil {
			return
		}
		defer replay.Close()
		for ticks := 0; !replay.Done(); ticks++ {
			if replay.Advance(); ticks > replay.Length() {
				t.Fatal("the replay does not end")
			}
		}
		check(replay.Difference)
	})
}
