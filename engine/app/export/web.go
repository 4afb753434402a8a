package export

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"html/template"
	"io"

	"perigee/engine/app/bundle"
	"perigee/engine/base/disk"
	"perigee/engine/content/config"
)

//go:embed index.html
var pageSource string

const webEngineName = "game.wasm"

// webFiles lays out a page. The engine is stored in gzip and the page unpacks it, since a plain host would send it as it is.
func webFiles(game config.Game, engine builtEngine, packed []byte) ([]disk.File, error) {
	var program, page bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&program, gzip.BestCompression) // the level is valid, and writing to memory cannot fail
	zipper.Write(engine.program)
	zipper.Close()
	err := template.Must(template.New("").Parse(pageSource)).Execute(&page, map[string]any{
		"Title": game.Title, "Description": game.Description,
		"Sizes": map[string]int{webEngineName: program.Len(), bundle.Name: len(packed)},
	})
	return []disk.File{
		{Name: bundle.Name, Data: packed},
		{Name: webEngineName, Data: program.Bytes()},
		{Name: "wasm_exec.js", Data: engine.loader},
		{Name: "index.html", Data: page.Bytes()},
	}, err
}

// unzipped returns the engine in an earlier export's game.wasm. Any other data is returned as it is.
func unzipped(data []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return data, nil
	}
	return io.ReadAll(reader)
}
