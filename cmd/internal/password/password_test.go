package password

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saved(t *testing.T, text string) File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "password")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return File(path)
}

func TestAFileReadsHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{"a é", "a é\n", "\n a é \r\n\r\n", "\xef\xbb\xbfa é", "\xff\xfea\x00 \x00\xe9\x00\r\x00\n\x00", "\xfe\xff\x00a\x00 \x00\xe9"} {
		if got, err := saved(t, text).Read(); got != "a é" || err != nil {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}

func TestAFileWithMoreOrLessThanAPasswordIsRefused(t *testing.T) {
	for _, text := range []string{"", "two\nlines", strings.Repeat("x", maxPasswordFile+1)} {
		if got, err := saved(t, text).Read(); err == nil {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestAFileInAnotherEncodingIsRefused(t *testing.T) {
	for _, text := range []string{"caf\xe9", "a\x00b\x00"} { // Latin-1, and UTF-16 with no mark
		if got, err := saved(t, text).Read(); err == nil || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}
