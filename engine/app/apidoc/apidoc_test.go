package apidoc_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/apidoc"
	"perigee/engine/app/testkit"
)

func TestTheReferenceIsCurrent(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testkit.Checkout, "docs/api.md"))
	testkit.Must(t, err)
	if string(page) != apidoc.Markdown(bindings.API()) {
		t.Error("run: go run . api --markdown > docs/api.md")
	}
	for line := range strings.Lines(string(page)) {
		if strings.Contains(line, "` |  ") {
			t.Errorf("this has no meaning given: %s", line)
		}
	}
}
