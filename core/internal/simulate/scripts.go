package simulate

import (
	"slices"

	"rosplay/core/internal/limits"
	"rosplay/core/internal/resolve"
	"rosplay/core/internal/signals"
	"rosplay/core/internal/source"
	"rosplay/core/internal/value"
)

// A script's signals come some seconds after its resource is ready, a little apart so that each can be seen.
const (
	scriptSeconds = 5
	scriptSpread  = 10
)

// runScripts sends what a resource's scripts would send if all went well. Old is the node before an
// update, in which only the machines that were added run anything.
func (r *run) runScripts(node, old *resolve.Node) {
	if !r.op.SendScriptSignals || r.rollingBack {
		return
	}
	wiring, served := r.graph.Wiring, map[*resolve.Node]bool{}
	for _, wait := range wiring.Waits {
		if len(wait.Handles) == 0 || served[wait.Handles[0]] {
			continue
		}
		handle := wait.Handles[0]
		served[handle] = true
		senders := wiring.Senders[handle]
		if !slices.ContainsFunc(senders, func(s signals.Sender) bool { return s.Node == node }) {
			continue
		}
		machines := signals.Machines(node)
		if old != nil {
			if machines -= signals.Machines(old); machines <= 0 {
				continue
			}
		}
		share := (r.mostNeededFrom(handle) + len(senders) - 1) / len(senders)
		for _, body := range successes(wiring.Commands(node), handle, machines, min(share, limits.Signals)) {
			r.sendFromScript(node, handle, body, wait.Settings().Timeout)
		}
	}
}

func (r *run) mostNeededFrom(handle *resolve.Node) (most int) {
	for _, wait := range r.graph.Wiring.Waits {
		if slices.Contains(wait.Handles, handle) {
			most = max(most, wait.Settings().Count)
		}
	}
	return most
}

// successes guesses which commands run. Those without an id are usually alternatives, so one is
// taken unless the sender's share of the signals needs them all. An unknown number of machines (0)
// is taken to be enough for that share.
func successes(commands []signals.Command, handle *resolve.Node, machines, share int) []signals.Body {
	var distinct, all []signals.Body
	for _, command := range commands {
		if body := command.Body; command.Handle == handle && body.Status == signals.Success {
			all = append(all, body)
			if !slices.ContainsFunc(distinct, func(other signals.Body) bool { return other.ID == body.ID }) {
				distinct = append(distinct, body)
			}
		}
	}
	switch {
	case len(all) == 0:
		return nil
	case machines == 0:
		return slices.Repeat(distinct, (share+len(distinct)-1)/len(distinct))
	case machines*len(distinct) < share:
		return slices.Repeat(all, machines)
	}
	return slices.Repeat(distinct, machines)
}

func (r *run) sendFromScript(sender, handle *resolve.Node, body signals.Body, timeout int) {
	sent := len(r.result.ScriptSignals)
	if sent+len(r.op.Signals) >= limits.Signals {
		return
	}
	at := r.after(float64(min(scriptSeconds+sent%scriptSpread, timeout)))
	for _, t := range r.running {
		if t.wait != nil && t.wait.handle == handle.Name {
			at = min(at, t.end)
		}
	}
	body.Notes = nil
	signal := Signal{At: at, Handle: handle.Name, Body: objectOf(body), Sender: sender.Name}
	r.result.ScriptSignals = append(r.result.ScriptSignals, signal)
	r.send(posted{signal, body})
}

func objectOf(body signals.Body) *value.Value {
	var entries []value.Entry
	for _, field := range [][2]string{{"status", body.Status}, {"id", body.ID}, {"reason", body.Reason}} {
		if field[1] != "" {
			entries = append(entries, value.Entry{Key: text(field[0]), Value: text(field[1])})
		}
	}
	if !body.Data.IsAbsent() {
		entries = append(entries, value.Entry{Key: text("data"), Value: body.Data})
	}
	return value.NewMap(entries, source.Range{})
}

func text(s string) *value.Value { return value.NewString(s, source.Range{}) }
