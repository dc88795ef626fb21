//go:build !ondemand

package jq

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"rosplay/core/internal/value"
)

func text(s string) *value.Value { return value.NewString(s, nowhere) }

func parseJSON(t testing.TB, json string) *value.Value {
	t.Helper()
	outputs, err := Run("fromjson", text(json), true, &Budget{})
	if err != nil {
		t.Fatal(err)
	}
	return outputs[0]
}

func TestOutputs(t *testing.T) {
	input := parseJSON(t, `{"vms": [{"id": "web-001", "ips": ["a"]}, {"id": "job-002", "ips": []}], "a-b": 4.0, "n": 3, "big": 12345678901234567890123}`)
	for script, want := range map[string]string{
		`.nope.deeper`:            `[null]`,
		`.vms[].id[:3]`:           `["web", "job"]`,
		`.vms[0] | {z: .id, ips}`: `[{"ips": ["a"], "z": "web-001"}]`,
		`[.vms[] | if .ips != [] then .ips[0] else "-" + .id end]`: `[["a", "-job-002"]]`,
		`."a-b", .n, .n / 2, .n * 2, (.n / 2 | floor)`:             `[4.0, 3, 1.5, 6, 1]`,
		`.big, .big + 1, .big - .big`:                              `[12345678901234567890123, 12345678901234567890124, 0]`,
		`nan, infinite, 1e20`:                                      `[null, 1.7976931348623157e+308, 1e+20]`,
		`empty`:                                                    `[]`,
		`1, halt, 2`:                                               `[1]`,
		`env, $ENV`:                                                `[{}, {}]`,
		`.n | debug | debug("x") | stderr`:                         `[3]`,
		`try error("x") catch .`:                                   `["x"]`,
		`"/w==" | @base64d`:                                        `["\ufffd"]`,
		`0 | todate`:                                               `["1970-01-01T00:00:00Z"]`,
		`if .n == 3 then 1 else now end`:                           `[1]`,
		`def now: 5; now`:                                          `[5]`,
		`.vms | (.[].ips |= length) | del(.[0].id)`:                `[[{"ips": 1}, {"id": "job-002", "ips": 0}]]`,
		`.vms | [paths(type == "string")]`:                         `[[[0, "id"], [0, "ips", 0], [1, "id"]]]`,
		`.vms[] as {id: $id, ips: [$ip]} | "\($id) \($ip)"`:        `["web-001 a", "job-002 null"]`,
		`.vms[0].id | gsub("0"; "x"), test("WEB"; "i")`:            `["web-xx1", true]`,
		`[1, 2, 3] | .[1:] = [9]`:                                  `[[1, 9]]`,
	} {
		outputs, err := Run(script, input, false, &Budget{})
		if got := value.NewList(outputs, nowhere).JSONText(); err != nil || got != want {
			t.Errorf("%s = %s, %v; want %s", script, got, err, want)
		}
	}
}

func TestFirstOnlyRunsNoFurther(t *testing.T) {
	outputs, err := Run(`7, error("later")`, nil, true, &Budget{})
	if err != nil || len(outputs) != 1 || outputs[0].Int != 7 {
		t.Errorf("got %v, %v", outputs, err)
	}
}

func TestKeysBecomeText(t *testing.T) {
	input := value.NewMap([]value.Entry{{Key: value.NewInt(64, nowhere), Value: text("x")}}, nowhere)
	if outputs, err := Run(`."64"`, input, true, &Budget{}); err != nil || outputs[0].Str != "x" {
		t.Errorf("got %v, %v", outputs, err)
	}
}

func TestErrors(t *testing.T) {
	for script, want := range map[string]string{
		`"é" | ]`:              `the script is not valid jq: unexpected token "]" (at character 7)`,
		`nope`:                 `the script is not valid jq: function not defined: nope/0`,
		`input`:                `the script is not valid jq: input(s)/0 is not allowed`,
		`import "a" as a; .`:   `the script is not valid jq: cannot load module: "a"`,
		`1 | .a`:               `the script fails: expected an object but got: number (1)`,
		`error("No\n good.")`:  `the script fails: No good`,
		`{a: 1} | halt_error`:  `the script fails: {"a":1}`,
		`error("x" * 1000000)`: `the script fails: ` + strings.Repeat("x", 200) + "…",
	} {
		if _, err := Run(script, nil, false, &Budget{}); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", script, err, want)
		}
	}
}

func TestClock(t *testing.T) {
	var budget Budget
	for _, script := range []string{`now`, `try now catch 1`, `now? // 1`, `0 | localtime`, `0 | strflocaltime("%H")`} {
		if _, err := Run(script, nil, true, &budget); err != ErrNeedsClock {
			t.Errorf("%s: got %v", script, err)
		}
	}
	if _, err := Run(`.`, nil, true, &budget); err != nil {
		t.Errorf("the next script got %v", err)
	}
}

func TestBudgetIsSharedBetweenScripts(t *testing.T) {
	var budget Budget
	for runs := range 100 {
		if _, err := Run(`last(range(20000))`, nil, true, &budget); err != nil {
			if runs < 2 || !errors.Is(err, ErrLimit) {
				t.Fatalf("run %d: %v", runs, err)
			}
			return
		}
	}
	t.Error("the budget never ran out")
}

func TestOrdinaryWorkFitsTheBudget(t *testing.T) {
	const records = `[range(1000) | {id: "vm-\(.)", size: (. % 7), tags: ["a", "b"]}] | `
	for _, script := range []string{
		`[range(50000)] | add`,
		`[range(10000)] | .[] |= . + 1`,
		`[range(1000)] - [range(500)]`,
		`reduce range(1000) as $i ([]; . + [$i])`,
		`reduce range(1000) as $i ({}; .["k\($i)"] = $i)`,
		`[range(5000)] | . as $all | map($all[.] + ($all | length))`,
		`"word " * 1000 | gsub(" "; "-")`,
		`"x" * 1000000 | length`,
		"[" + strings.Repeat("1,", 200) + "1]",
		strings.Repeat("[", 80) + strings.Repeat("]", 80),
		records + `group_by(.size) | map(sort_by(.id))`,
		records + `walk(if type == "string" then ascii_upcase end)`,
		records + `[.. | .id? // empty] | join(",") | split(",")`,
		records + `map(select(.id | test("^vm-[0-9]{1,3}$"))) | tojson | fromjson`,
		records + `del(.[].tags) | map(with_entries(.key += "x"))`,
	} {
		if _, err := Run(script, nil, false, &Budget{}); err != nil {
			t.Errorf("%.200s: %v", script, err)
		}
	}
}

func TestRunawayScriptsHitALimit(t *testing.T) {
	const (
		shared = `reduce range(60) as $i (1; [., .]) | `
		deep   = `reduce range(50000) as $i (1; [.]) | `
		long   = `("x" * 1000000) as $s | `
		wide   = `[range(20000)] as $a | `
	)
	scripts := []string{
		`def f: f; f`, `def f: 1 + f; f`, `def f: f, f; f`, `repeat(1)`, `[range(1e9)]`, `def f: try f catch f; f`,
		`reduce range(99) as $i ("x"; . + .)`, `reduce range(99) as $i ("x"; "\(.)\(.)")`, `reduce range(99) as $i ([1]; . += .)`,
		`reduce range(99) as $i ("x"; [., .] | add)`, `reduce range(99) as $i ("\""; tojson)`, `reduce range(99) as $i ("'"; @sh)`,
		`reduce range(99) as $i ("xx"; . as $s | gsub("x"; $s))`, `reduce range(99) as $i (7; . * .)`,
		`"x" * 1e9`, `1e9 * "x"`, `try ("x" * 1e9) catch 1`, `"x" * 2e7`, `"x" * 1e7 | explode`, `"x" * 1e7 | . / ""`,
		`.[1e9] = 1`, `.[1e8] |= 1`, `.a[1e8] += 1`, `setpath([1e8]; 1)`, `pick(.[1e8])`, `.[1:][1e8] = 1`, `fromstream([[1e8], 1])`,
		`setpath([range(50000) | "a"]; 1)`, `[path(recurse(.a))]`, `[1, 2] | [combinations(40)]`,
		`"[" * 9000 + "]" * 9000 | fromjson`, `"9" * 1000000 | tonumber`, `"9" * 1000000 | fromjson + 1`, `yn(1e9; 1e9)`,
		`0 | strftime("%1000Y" * 1000000)`, `"a" * 100000 | [match(""; "g")]`, `"a" * 100000 | test("a{1000}" * 100)`,
		`"a" | test("a{0,1000}")`, `"a" | test("(" * 9000 + ")" * 9000 + "|" * 99999)`, `"a" | test("(" * 999 + ")" * 999)`,
		long + `[range(9999) | ""] | join($s)`, long + `[range(9999) | $s]`, long + `range(1e9) | $s[-1] | empty`,
		long + `range(1e9) | {($s): 1} | empty`, long + `$s | indices($s[:500000])`, long + `$s + "" | repeat(path($s)) | empty`,
		wide + `$a - $a`, wide + `$a | contains($a)`, wide + `$a | .[$a[:9999]]`, wide + `[$a, ($a[] | [])] | transpose`,
		wide + `def f: $a | map(f); f`, wide + `[range(1e9) | $a[:1] | .[0] = 1]`, wide + `[range(1e9) | $a | .[0] = 1]`,
		wide + `[($a[:5000] | map({(tostring): 1}) | add), ($a[] | {})] | max`, `"a" | test("[B-\\x{1E942}]" * 1000; "i")`,
		wide + `[range(1e9) | [$a[:2]] | del(.[0][0])]`,
		"def f: [f, " + strings.Repeat("[.],", 200) + "1]; f",
		strings.Repeat("[", 5000) + strings.Repeat("]", 5000), strings.Repeat("-", 9000) + "1", strings.Repeat(".a", 8000),
		strings.Repeat(".|", 8000) + ".", `"` + strings.Repeat(`\(1)`, 4000) + `"`, strings.Repeat("(", 100000),
	}
	for _, use := range []string{`.`, `tojson`, `"\(.)"`, `. == .`, `flatten`, `[., .] | sort`, `error`, `del(.[0][0])`, `contains(.)`, `IN(.)`} {
		scripts = append(scripts, shared+use, deep+use)
	}
	for _, script := range scripts {
		t.Run(script[:min(len(script), 70)], func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Run(script, nil, false, &Budget{})
			runtime.ReadMemStats(&after)
			if !errors.Is(err, ErrLimit) {
				t.Errorf("got %v", err)
			}
			if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 256 {
				t.Errorf("allocated %d MB", megabytes)
			}
		})
	}
}

// Only wasm can run out of stack, so run these there after changing a limit:
//
//	GOOS=js GOARCH=wasm go test -exec "node $(go env GOROOT)/lib/wasm/wasm_exec_node.js" ./core/internal/jq
func TestDeepestScriptsRun(t *testing.T) {
	for _, script := range []string{
		strings.Repeat("1+", deepestScript-5) + "1",
		"0|" + strings.Repeat("-", deepestScript/2-5) + ".",
		`"a" as $k | .` + strings.Repeat("[$k]", deepestScript-10),
		strings.Repeat(".+=(", deepestScript/3-5) + "1" + strings.Repeat(")?", deepestScript/3-5),
		`"` + strings.Repeat(`\(1)`, deepestScript-10) + `"`,
		`"a" | test("^a{0,128}$"), test("(" * 128 + "a" + ")" * 128)`,
	} {
		if _, err := Run(script, nil, false, &Budget{}); err != nil {
			t.Errorf("%.40s: %v", script, err)
		}
	}
}
