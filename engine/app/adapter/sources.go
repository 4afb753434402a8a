package adapter

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-dap"

	"perigee/engine/base/vfs"
)

// sourceText is a script that is not on disk as it runs: built in, zipped, or edited since.
type sourceText struct{ name, text string }

// samePath makes the names that the editor and the engine have for one file equal, even if it is inside a zip.
func samePath(name string) string {
	name, _ = filepath.Abs(name) // it fails only with no working folder, and then no file is found
	if real, err := filepath.EvalSymlinks(name); err == nil {
		name = real
	} else if folder := filepath.Dir(name); folder != name {
		name = filepath.Join(samePath(folder), filepath.Base(name))
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return vfs.Folded(name)
	}
	return name
}

func (a *Adapter) textOnDisk(name string) (string, error) {
	info, err := os.Stat(name)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() || info.Size() > int64(a.limits.SourceBytes) {
		return "", fmt.Errorf("%s is no script", name)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	return vfs.NewFile(name, data).Text()
}

// describeSource gives a path if the editor can open this very text, and otherwise a reference too.
func (a *Adapter) describeSource(name, text string) *dap.Source {
	source := &dap.Source{Name: filepath.Base(name), Path: name}
	onDisk, err := a.textOnDisk(name)
	if err == nil && onDisk == text {
		source.Path, _ = filepath.Abs(name)
		return source
	}
	if !slices.Contains(a.texts, sourceText{name, text}) {
		a.texts = append(a.texts, sourceText{name, text})
	}
	source.SourceReference, source.Origin = 1+slices.Index(a.texts, sourceText{name, text}), "built in or zipped"
	if err == nil {
		source.Origin = "as it was when it ran"
	}
	return source
}

// findSource returns the script that the client means.
func (a *Adapter) findSource(source dap.Source) (sourceText, error) {
	if n := source.SourceReference; n > 0 && n <= len(a.texts) {
		return a.texts[n-1], nil
	}
	if source.Path == "" {
		return sourceText{}, errors.New("the source needs a path, or a sourceReference of this session")
	}
	text, err := a.textOnDisk(source.Path)
	if err == nil {
		return sourceText{source.Path, text}, nil
	}
	if a.Debugger != nil {
		for _, file := range a.Debugger.Latest().Sources.Scripts() {
			if meaning(source.Path)(file.Shown) {
				text, err := file.Text()
				return sourceText{file.Shown, text}, err
			}
		}
	}
	return sourceText{name: source.Path}, errNoScript
}

var errNoScript = errors.New("there is no such script")

// meaning returns a test for the scripts that a path stands for. A copy that `perigee api` has written stands for its original.
func meaning(path string) func(name string) bool {
	_, copied, isCopy := strings.Cut("/"+filepath.ToSlash(path), "/.perigee/")
	wanted := samePath(path)
	return func(name string) bool {
		return samePath(name) == wanted || isCopy && strings.HasSuffix("/"+filepath.ToSlash(name), "/"+copied)
	}
}

func (a *Adapter) source(arguments dap.SourceArguments) (any, error) {
	source := dap.Source{SourceReference: arguments.SourceReference}
	if arguments.Source != nil && (source.SourceReference == 0 || arguments.Source.SourceReference != 0) {
		source = *arguments.Source
	}
	found, err := a.findSource(source)
	return dap.SourceResponseBody{Content: found.text, MimeType: "text/x-lua"}, err
}

func (a *Adapter) loadedSources(noArguments) (any, error) {
	body := dap.LoadedSourcesResponseBody{Sources: []dap.Source{}}
	for _, file := range a.Debugger.Latest().Sources.Scripts() {
		if text, err := file.Text(); err == nil {
			body.Sources = append(body.Sources, *a.describeSource(file.Shown, text))
		}
	}
	return body, nil
}
