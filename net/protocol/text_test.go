package protocol

import (
	"strings"
	"testing"
)

func TestOnlyACauseThatIsFitToShowArrives(t *testing.T) {
	for cause, arrives := range map[string]bool{
		`{"code":"within","text":"a: b","fields":[{"text":"a: "},{"text":"b"}]}`:               true,
		`{"text":"a","fields":[{"text":"\u001b[2J"}]}`:                                         false,
		`{"text":"` + strings.Repeat("a", maxSentenceLength+1) + `"}`:                          false,
		strings.Repeat(`{"fields":[`, 2*maxCauseDepth) + strings.Repeat(`]}`, 2*maxCauseDepth): false,
	} {
		m, err := ParseFromHost([]byte(`VK_ERROR {"code":"bad_setup","text":"No.","cause":` + cause + `}`))
		if e, ok := m.(*Error); !ok || e.Text != "No." || (e.Cause != nil) != arrives {
			t.Errorf("%s: got %+v, %v", cause, m, err)
		}
	}
}
