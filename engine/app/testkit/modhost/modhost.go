// Package modhost serves mods to tests. It is apart from testkit, since linking net/http would slow every test program.
package modhost

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"perigee/engine/app/share"
	"perigee/engine/app/testkit"
)

// Host serves a folder of packed mods on loopback.
type Host struct {
	URL, Folder string
	Requests    atomic.Int32
	t           *testing.T
	fault       atomic.Pointer[http.HandlerFunc]
	faultyPath  atomic.Value
}

// Start starts a host with no mods.
func Start(t *testing.T) *Host {
	h := &Host{t: t, Folder: t.TempDir()}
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
func (h *Host) Publish(name, version, manifest string, files testkit.Files) {
	h.t.Helper()
	all := testkit.Files{"mod.toml": "version = '" + version + "'\n" + manifest, "main.lua": ""}
	maps.Copy(all, files)
	testkit.Files{name + "-" + version + ".zip": testkit.Zipped(h.t, all)}.Write(h.t, h.Folder)
	_, err := share.WriteIndex(h.Folder, testkit.NewEngine(h.t).Config.Limits)
	testkit.Must(h.t, err)
}

// Break answers one path with a handler, in place of its file.
func (h *Host) Break(path string, fault http.HandlerFunc) {
	h.fault.Store(&fault)
	h.faultyPath.Store(path)
}
