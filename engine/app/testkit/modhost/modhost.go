package testkit

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"perigee/engine/app/share"
)

// ModHost serves a folder of packed mods on loopback.
type ModHost struct {
	URL, Folder string
	Requests    atomic.Int32
	t           *testing.T
	fault       atomic.Pointer[http.HandlerFunc]
	faultyPath  atomic.Value
}

// HostMods starts a host with no mods.
func HostMods(t *testing.T) *ModHost {
	h := &ModHost{t: t, Folder: t.TempDir()}
	files := http.FileServer(http.Dir(h.Folder))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.Requests.Add(1)
		if r.URL.Path == h.faultyPath.Load() {
			(*h.fault.Load())(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	h.URL = server.URL
	return h
}

// Publish packs a mod whose manifest has a version and some more lines, and writes the index again.
func (h *ModHost) Publish(name, version, manifest string, files Files) {
	h.t.Helper()
	all := Files{"mod.toml": "version = '" + version + "'\n" + manifest, "main.lua": ""}
	maps.Copy(all, files)
	Files{name + "-" + version + ".zip": Zipped(h.t, all)}.Write(h.t, h.Folder)
	_, err := share.WriteIndex(h.Folder, NewEngine(h.t).Config.Limits)
	Must(h.t, err)
}

// Break answers one path with a handler, in place of its file.
func (h *ModHost) Break(path string, fault http.HandlerFunc) {
	h.fault.Store(&fault)
	h.faultyPath.Store(path)
}
