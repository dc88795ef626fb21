package template

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/value"
)

const examples = "../../../web/examples"

var (
	corpus = flag.String("corpus", examples, "a folder of templates for BenchmarkMovedKeys")
	stride = flag.Int("stride", 1, "BenchmarkMovedKeys moves every nth key")
)

// soundYAML returns the YAML templates of a folder that have no syntax error, by path.
func soundYAML(t testing.TB, folder string) (paths []string, templates []*Template) {
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || extension != ".yaml" && extension != ".yml" {
			return err
		}
		text, err := os.ReadFile(path)
		if parsed := Parse(string(text)); parsed.Root.Get(VersionKey) != nil {
			paths, templates = append(paths, path), append(templates, parsed)
		}
		return err
	})
	if err != nil || len(templates) == 0 {
		t.Fatalf("no templates in %s: %v", folder, err)
	}
	return paths, templates
}

func fixed(text string, d *diag.Diagnostic) string {
	if d.Fix == nil {
		return text
	}
	return text[:d.Fix.Range.Start] + d.Fix.Text + text[d.Fix.Range.End:]
}

var beforeKey = regexp.MustCompile(`^( *)(- +)*$`)

// moveKeys moves the line of each key by one and two spaces each way, and counts the texts that then have
// a syntax error. Restored ones are blamed on that line, and their fix gives the same tree as at first.
func moveKeys(t testing.TB, folder string, stride int) (broken, restored int) {
	paths, templates := soundYAML(t, folder)
	keys := 0
	for i, sound := range templates {
		text, seen := sound.File.Text, map[int]bool{}
		sound.Root.Walk(func(v *value.Value) bool {
			for _, entry := range v.Entries {
				at := int(entry.Key.Range.Start)
				start := strings.LastIndexByte(text[:at], '\n') + 1
				lead := beforeKey.FindStringSubmatch(text[start:at])
				if lead == nil || seen[start] || text[at] == '!' {
					continue
				}
				seen[start] = true
				if keys++; keys%stride != 0 {
					continue
				}
				for _, spaces := range []int{-2, -1, 1, 2} {
					if len(lead[1])+spaces < 0 {
						continue
					}
					moved := Parse(text[:start] + strings.Repeat(" ", len(lead[1])+spaces) + text[start+len(lead[1]):])
					if moved.Root != nil {
						continue
					}
					broken++
					d := moved.Diagnostics.Items[0]
					line, _ := source.NewFile(text).Position(at)
					blamed, _ := moved.File.Position(int(d.Range.Start))
					after := fixed(moved.File.Text, d)
					if blamed == line && (after == text || sameTree(after, sound)) {
						restored++
					} else if testing.Verbose() {
						t.Logf("%s:%d moved by %d: blamed on line %d, fix offered: %t", paths[i], line, spaces, blamed, d.Fix != nil)
					}
				}
			}
			return true
		})
	}
	return broken, restored
}

func sameTree(text string, want *Template) bool {
	got := Parse(text).Root
	return got != nil && got.JSONText() == want.Root.JSONText()
}

func BenchmarkMovedKeys(b *testing.B) {
	broken, restored := moveKeys(b, *corpus, *stride)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(broken), "broken")
	b.ReportMetric(100*float64(restored)/float64(broken), "%restored")
}

func TestMovedKeysOfTheExamplesAreRestored(t *testing.T) {
	if broken, restored := moveKeys(t, examples, 1); restored*100 < broken*95 {
		t.Errorf("%d of %d restored, want 95%%", restored, broken)
	}
}
