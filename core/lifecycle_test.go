package core_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"rosplay/core"
)

// rehearse runs operations written as JSON, in which $0, $1… are the templates.
func rehearse(operations string, templates ...string) []gjson.Result {
	for i, text := range templates {
		operations = strings.ReplaceAll(operations, fmt.Sprint("$", i), toJSON(templateOf(text)))
	}
	return gjson.Get(new(core.Engine).Call("rehearse", `{"operations": [`+operations+`]}`), "operations").Array()
}

func timeline(operation gjson.Result) string {
	var events []core.Event
	if err := json.Unmarshal([]byte(operation.Get("events").Raw), &events); err != nil {
		panic(err)
	}
	var lines []string
	for _, e := range events {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(e.At, " ", e.Resource, " ", strings.TrimSuffix(e.Status, "_IN_PROGRESS"))), " "))
	}
	return strings.Join(lines, ", ")
}

func TestAFailedUpdateIsUndone(t *testing.T) {
	const common = "Outputs: {Id: {Value: !Ref Switch}}\nResources:\n  Same: {Type: $Vpc}\n  Switch: {Type: $Switch, Properties: {VpcId: v, CidrBlock: c, ZoneId: "
	got := rehearse(`{"action": "create", "template": $0}, {"action": "update", "template": $1, "replacement": true, "fail": ["Old"]}, {"action": "update"}`,
		common+"a}}\n  Old: {Type: $Vpc}", common+"b}}\n  New: {Type: $Vpc, DependsOn: Switch, DeletionPolicy: Retain}")
	expect(t, "events", timeline(got[1]), "0 UPDATE, 0 Switch DELETE, 1 Switch DELETE_COMPLETE, 1 Switch CREATE, 2 Switch CREATE_COMPLETE, "+
		"2 New CREATE, 3 New CREATE_COMPLETE, 3 Old DELETE, 4 Old DELETE_FAILED, 4 ROLLBACK, 4 Switch DELETE, 4 Old UPDATE, "+
		"5 Switch DELETE_COMPLETE, 5 Old UPDATE_COMPLETE, 5 Switch CREATE, 6 Switch CREATE_COMPLETE, 6 New DELETE, 7 New DELETE_COMPLETE, 7 ROLLBACK_COMPLETE")
	expect(t, "resources", got[1].Get("[resources,retained]").Raw, `[["Same","Switch","Old"],["New"]]`)
	expect(t, "IDs", got[0].Get("outputs.Id").Str+" "+got[1].Get("outputs.Id").Str, "fake-vswitch-0001 fake-vswitch-0002")
	expect(t, "graph", got[1].Get("graph.nodes.#.name").Raw, `["Same","Switch","New","Old"]`)
	expect(t, "the next update starts from the old template", timeline(got[2]), "0 UPDATE, 0 UPDATE_COMPLETE")
}

func TestSleepAndProvidersKeepTheirOwnTime(t *testing.T) {
	const sleep = "Parameters: {T: {Type: String}}\nResources: {S: {Type: $Sleep, Properties: {CreateDuration: 30, UpdateDuration: 7, DeleteDuration: 0, Triggers: {T: !Ref T}}}}"
	got := rehearse(`{"action": "create", "template": $0}, {"action": "update", "parameters": {"T": "a"}}, {"action": "update"}, {"action": "delete"},
		{"action": "create", "template": $1, "durations": {"Custom::Slow": 500}, "disableRollback": true}`, sleep, "Resources: {C: {Type: Custom::Slow}}")
	for i, want := range []string{
		"0 CREATE, 0 S CREATE, 30 S CREATE_COMPLETE, 30 CREATE_COMPLETE", "0 UPDATE, 0 S UPDATE, 7 S UPDATE_COMPLETE, 7 UPDATE_COMPLETE", "0 UPDATE, 0 UPDATE_COMPLETE",
		"0 DELETE, 0 S DELETE, 0 S DELETE_COMPLETE, 0 DELETE_COMPLETE", "0 CREATE, 0 C CREATE, 60 C CREATE_FAILED, 60 CREATE_FAILED",
	} {
		expect(t, fmt.Sprint("operation ", i), timeline(got[i]), want)
	}
}

func TestSignalsAtTheEdgesOfTime(t *testing.T) {
	text := waitFor(1, "Timeout: 10", "!GetAtt H.URL", "")
	for at, want := range map[float64]string{0.5: "CREATE_ROLLBACK_COMPLETE", 1: "CREATE_COMPLETE", 11: "CREATE_COMPLETE", 11.001: "CREATE_ROLLBACK_COMPLETE"} {
		got := rehearse(fmt.Sprintf(`{"action": "create", "template": $0, "signals": [{"at": %v, "handle": "H", "body": {"Status": "Success"}}]}`, at), text)
		expect(t, fmt.Sprint("a signal at ", at), got[0].Get("status").Str, want)
	}
}

func TestARollbackRestoresSignalsAndData(t *testing.T) {
	text := strings.Replace(waitFor(1, "Timeout: 10", "!GetAtt H.URL", ""), "$Handle}", "$Handle, Properties: {Mode: Increment}}", 1) +
		"\nOutputs: {Now: {Value: !GetAtt W.Data}, Last: {Value: !GetAtt W.LastData}}"
	send := func(body string) string { return `"signals": [{"at": 3, "handle": "H", "body": ` + body + `}]` }
	got := rehearse(`{"action": "create", "template": $0, `+send(`{"data": "a"}`)+`}, {"action": "update", `+send(`{"status": "FAILURE", "data": "b"}`)+`},
		{"action": "update", `+send(`{"id": 7, "data": "c"}`)+`}`, text)
	expect(t, "rolled back", got[1].Get("[status,outputs]").Raw, `["ROLLBACK_COMPLETE",{"Now":"{\"1\": \"a\"}","Last":"{}"}]`)
	expect(t, "stored", got[1].Get("stored.#.[data,from,until]").Raw, `[["a",0,0],["b",3,4],["a",4]]`)
	expect(t, "updated", got[2].Get("outputs").Raw, `{"Now":"{\"7\": \"c\"}","Last":"{\"1\": \"a\"}"}`)
}

func TestBadScenariosLeaveTheStackAlone(t *testing.T) {
	for operation, want := range map[string]string{
		`{"action": "create", "template": $0}`:                                           "already exists",
		`{"action": "update", "durations": {"H": 1e10}}`:                                 "duration",
		`{"action": "destroy"}`:                                                          "destroy",
		`{"action": "update", "template": "a: ["}`:                                       "[",
		`{"action": "update", "timeoutMinutes": 0}`:                                      "timeoutMinutes",
		`{"action": "delete", "fail": ["Nope"]}`:                                         "Nope",
		`{"action": "delete", "fail": "H"}`:                                              "array",
		`{"action": "update", "durations": {"H": -1}}`:                                   "negative",
		`{"action": "update", "signals": [{"at": -1, "handle": "H"}]}`:                   "negative",
		`{"action": "update", "signals": [{"at": 1, "handle": "W"}]}`:                    "no WaitConditionHandle",
		`{"action": "update", "signals": [{"at": 1, "handle": "H", "body": "ok"}]}`:      "JSON object",
		`{"action": "update", "signals": [{"at": 1, "handle": "H", "body": {"id":[]}}]}`: "must be a string",
	} {
		got := rehearse(`{"action": "create", "template": $0, "sendScriptSignals": true}, `+operation+`, {"action": "update"}`, waitFor(1, "Timeout: 10", "!GetAtt H.CurlCli", ""))
		expect(t, operation, got[1].Get("[status,events,resources]").Raw+got[2].Get("status").Str, `["REFUSED",[],["H","W","Run"]]UPDATE_COMPLETE`)
		if message := got[1].Get(`diagnostics.#(severity=="error").message`).Str; !strings.Contains(message, want) {
			t.Errorf("%s: %q does not mention %q", operation, message, want)
		}
	}
}

func TestScriptSignalsAreFound(t *testing.T) {
	for script, want := range map[string]string{
		`!Replace [{ros-notify: !GetAtt H.CurlCli}, "x || ros-notify -d '{\"status\": \"FAILURE\"}'\nros-notify\n"]`: `{"status":"SUCCESS"}`,
		`!Sub ['${Cli} --data-binary "{\"Data\" : \"ok\"}"', {Cli: !GetAtt H.CurlCli}]`:                              `{"status":"SUCCESS","data":"ok"}`,
		`!Join ['', [!GetAtt H.CurlCli, " \\\n -d '{\"id\": \"db\", \"data\": '$PORT'}'"]]`:                          `{"status":"SUCCESS","id":"db","data":"$PORT"}`,
		`!Sub '${H.PowerShellCurlCli} -Body ''{"reason": "up"}'''`:                                                   `{"status":"SUCCESS","reason":"up"}`,
		`!Sub '${H.CurlCli} -d ''{"data": "${Secret}"}'''`:                                                           `{"status":"SUCCESS","data":"******"}`,
		`!Sub '# ${H.CurlCli}'`: ``,
	} {
		text := "Parameters: {Secret: {Type: String, NoEcho: true}}\n" + waitFor(1, "Timeout: 10", script, "")
		got := rehearse(`{"action": "create", "template": $0, "parameters": {"Secret": "hunter2"}, "sendScriptSignals": true}`, text)
		expect(t, script, got[0].Get("scriptSignals.0.body").Raw, want)
	}
}

func TestAHandlesOwnCommandsReadBack(t *testing.T) {
	const outputs = "Resources: {H: {Type: $Handle, Count: 1}}\nOutputs: {Sh: {Value: !Sub '${H[0].CurlCli}'}, Cmd: {Value: !Sub '${H[0].WindowsCurlCli}'}, Ps: {Value: !Sub '${H[0].PowerShellCurlCli}'}}"
	commands := rehearse(`{"action": "create", "template": $0}`, outputs)[0].Get("outputs")
	for shell, ending := range map[string]string{"Sh": ` -d '{"id": "a b"}'`, "Cmd": ` -d "{\"id\": \"a b\"}"`, "Ps": ` -Body '{"id": "a b"}'`} {
		reply := new(core.Engine).Call("readSignal", toJSON(map[string]string{"text": commands.Get(shell).Str + ending}))
		expect(t, shell, reply, `{"body":{"id":"a b"},"handle":"H[0]","diagnostics":[]}`)
	}
	for _, text := range []string{"", "hello", "curl -d '{status}'", "[1]"} {
		expect(t, text, gjson.Get(new(core.Engine).Call("readSignal", toJSON(map[string]string{"text": text})), "diagnostics.0.code").Str, "invalid-scenario")
	}
}

func TestOutputsLabelWhatIsNotKnown(t *testing.T) {
	got := rehearse(`{"action": "create", "template": $0}`, `Parameters: {Zone: {Type: String, MinLength: 99}, Key: {Type: String, NoEcho: true, Default: k}}
Resources: {Net: {Type: $Vpc, Count: 2}}
Outputs:
  Ids: {Value: !GetAtt Net.VpcId}
  Url: {Value: !Sub 'http://${Net[0].VRouterId}/${Zone}'}
  Key: {Value: !Sub 'key ${Key}'}`)
	var outputs map[string]any
	if err := json.Unmarshal([]byte(got[0].Get("outputs").Raw), &outputs); err != nil {
		t.Fatal(err)
	}
	expect(t, "outputs", fmt.Sprint(outputs), "map[Ids:[fake-vpc-0001 fake-vpc-0002] Key:****** Url:http://fake-vrouter-0001/<Zone>]")
}

func TestNewIDsReachTheirReadersAfterAFailure(t *testing.T) {
	const text = `Resources:
  A: {Type: $Switch, Properties: {ZoneId: %s}}
  Gate: {Type: $Vpc, DependsOn: A, Properties: {VpcName: %[1]s}}
  B: {Type: $Switch, DependsOn: Gate, Properties: {VpcId: !Ref A}}
  S: {Type: $Sleep, DependsOn: B, Properties: {UpdateDuration: 9, UpdateRollbackDuration: 0.5, Triggers: {T: !Ref A}}}`
	const failing = `{"action": "update", "template": $1, "replacement": true, "fail": ["Gate"]`
	got := rehearse(`{"action": "create", "template": $0}, `+failing+`}, `+failing+`, "failRollback": ["A"]}, {"action": "update", "template": $1, "replacement": true}`,
		fmt.Sprintf(text, "a"), fmt.Sprintf(text, "b"))
	_, rollback, _ := strings.Cut(timeline(got[1]), "6 Gate UPDATE_COMPLETE, ")
	expect(t, "rollback", rollback, "6 B DELETE, 7 B DELETE_COMPLETE, 7 B CREATE, 8 B CREATE_COMPLETE, 8 S UPDATE, 8.5 S UPDATE_COMPLETE, 8.5 ROLLBACK_COMPLETE")
	expect(t, "retry", timeline(got[3]), "0 UPDATE, 0 A UPDATE, 1 A UPDATE_COMPLETE, 1 Gate UPDATE, 2 Gate UPDATE_COMPLETE, "+
		"2 B DELETE, 3 B DELETE_COMPLETE, 3 B CREATE, 4 B CREATE_COMPLETE, 4 S UPDATE, 13 S UPDATE_COMPLETE, 13 UPDATE_COMPLETE")
}

func TestARollbackHasNoDeadline(t *testing.T) {
	got := rehearse(`{"action": "create", "template": $0, "durations": {"A": 4000}}`, "Resources: {A: {Type: $Vpc}}")
	expect(t, "events", timeline(got[0]), "0 CREATE, 0 A CREATE, 3600 A CREATE_FAILED, 3600 CREATE_ROLLBACK, 3600 A DELETE, 7600 A DELETE_COMPLETE, 7600 CREATE_ROLLBACK_COMPLETE")
}

func TestSignalsAtTheLastInstantAreKeptAsWritten(t *testing.T) {
	got := rehearse(`{"action": "create", "template": $0, "signals": [{"at": 5, "handle": "H", "body": {"data": {"b": 1, "a": 2}}}, {"at": 5, "handle": "H"}]}`,
		waitFor(1, "Timeout: 10", "!GetAtt H.URL", ""))
	expect(t, "stored", got[0].Get("stored.#.data").Raw, `["{\"b\": 1, \"a\": 2}",""]`)
}

func TestSignalWarnings(t *testing.T) {
	const stack = "Parameters: {P: {Type: String}}\nResources:\n  H: {Type: $Handle}\n  W: {Type: $Wait, Properties: {Handle: !Ref H, Timeout: 9, Count: 2}}\n" +
		"  R: {Type: Custom::Y, Count: 2, Properties: {Script: !Sub %q}}\n%s"
	const second = "  R2: {Type: Custom::Y, DependsOn: W, Properties: {Script: !GetAtt H.CurlCli}}\n"
	for _, c := range []struct{ script, more, want string }{
		{`${H.CurlCli} -d '{"id": "${P}"}'`, "", "same-signal-id"},
		{`curl -d '{"id": "a"}' ${H.URL}`, "", "same-signal-id"},
		{`${H.PowerShellCurlCli} -Body ('{"id": "n-' + $name + '"}')`, "", ""},
		{`# ${H.CurlCli} or ${H.CurlCli}`, "", "no-signal-sender"},
		{`${H.CurlCli}`, second, "sender-waits"},
		{`${H.CurlCli}`, second + "  W2: {Type: $Wait, Properties: {Handle: !Ref H, Timeout: 9, Count: 3}}", ""},
		{`${H.CurlCli}`, "  W2: {Type: $Wait, Properties: {Handle: !Join ['', [a, !Ref H]], Timeout: 9}}", "invalid-property"},
		{`${H.CurlCli}`, "  S: {Type: $Sleep, Properties: {DeleteDuration: 1801}}", "invalid-property"},
	} {
		expect(t, c.script+c.more, codes(expand(templateOf(fmt.Sprintf(stack, c.script, c.more)), "expanded", nil).Diagnostics, "warning"), c.want)
	}
}

func TestANoEchoNumberIsNoScriptSignalsID(t *testing.T) {
	text := "Parameters: {Pin: {Type: String, NoEcho: true}}\n" + waitFor(1, "Timeout: 10", `!Sub '${H.CurlCli} -d ''{"id": "${Pin}"}'''`, "")
	got := rehearse(`{"action": "create", "template": $0, "parameters": {"Pin": "867530"}, "sendScriptSignals": true}`, text)
	expect(t, "signal", got[0].Get("scriptSignals.0.body").Raw, `{"status":"SUCCESS"}`)
}

func TestASignalIsRefusedByWhatIsNotYetAHandle(t *testing.T) {
	got := rehearse(`{"action": "create", "template": $0}, {"action": "update", "template": $1, "replacement": true, "signals": [{"at": 0, "handle": "H"}]}`,
		"Resources: {H: {Type: $Vpc}}", "Resources: {H: {Type: $Handle}}")
	expect(t, "reason", strings.HasPrefix(got[1].Get(`events.#(status=="SIGNAL").reason`).Str, "Refused"), true)
}
