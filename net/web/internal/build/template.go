package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A template may call any method by its name, so in a program with text/template the linker
// keeps every exported method of every type. Ebitengine's shaders and the translations are
// templates, but they only read fields. In a browser, therefore, the lookup finds nothing.
const (
	methodLookup = "ptr.MethodByName(fieldName)"
	noMethod     = "(reflect.Value{})"
)

// templateOverlay writes a file for go build -overlay that makes that change, and returns its path.
func templateOverlay(root, scratch string) (string, error) {
	original := filepath.Join(root, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	if n := bytes.Count(source, []byte(methodLookup)); n != 1 {
		return "", fmt.Errorf("%s has %s %d times, not once: adapt net/web/internal/build/template.go to this Go", original, methodLookup, n)
	}
	changed, file := filepath.Join(scratch, "exec.go"), filepath.Join(scratch, "overlay.json")
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{map[string]string{original: changed}}) // strings cannot fail
	return file, cmp.Or(
		os.WriteFile(changed, bytes.Replace(source, []byte(methodLookup), []byte(noMethod), 1), 0o600),
		os.WriteFile(file, overlay, 0o600),
	)
}

// overlayableRoot returns a GOROOT to which an overlay may apply. It may not to the module
// cache, where go keeps a toolchain that it downloaded for go.mod, so such a one is copied.
func overlayableRoot(scratch string) (string, error) {
	folders, err := goCommand("", "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	root, cache, _ := strings.Cut(folders, "\n")
	if !strings.HasPrefix(root, cache+string(filepath.Separator)) {
		return root, nil
	}
	copied := filepath.Join(scratch, "go")
	return copied, os.CopyFS(copied, os.DirFS(root))
}
