package simulate

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"rosplay/core/internal/limits"
	"rosplay/core/internal/signals"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// posted is a signal on its way.
type posted struct {
	Signal
	body signals.Body
}

// Stored is a signal that a handle holds.
type Stored struct {
	Handle, ID, Status, Reason string
	Data                       *value.Value
	// From and Until are its time in the mailbox during one operation; Until is nil if it stays.
	From  float64
	Until *float64
}

func (r *run) send(p posted) {
	i := sort.Search(len(r.inTransit), func(i int) bool { return r.inTransit[i].At > p.At })
	r.inTransit = slices.Insert(r.inTransit, i, p)
}

// deliverDue delivers one signal, so that a verdict comes before the next.
func (r *run) deliverDue() bool {
	if r.rollingBack || len(r.inTransit) == 0 || r.inTransit[0].At > r.now {
		return false
	}
	p := r.inTransit[0]
	r.inTransit = r.inTransit[1:]
	report := func(reason string) {
		r.result.Events = append(r.result.Events, Event{r.now, p.Handle, "SIGNAL", reason})
	}
	handle := r.members[p.Handle]
	switch {
	case handle == nil || handle.node.Type() != template.HandleType || handle.status == "CREATE_IN_PROGRESS" || handle.status == "CREATE_FAILED":
		report(withReason("Refused: "+p.Handle+" does not exist at this time.", p.body.Reason))
	case !p.body.HasValidStatus():
		report(withReason(fmt.Sprintf("Refused: the status must be SUCCESS, FAILURE or WARNING, not %q.", p.body.Status), p.body.Reason))
	case len(handle.mailbox) >= limits.Signals && placeOf(p.body.ID, handle.mailbox) < 0:
		report(withReason(fmt.Sprintf("Refused: a simulated handle holds at most %d signals.", limits.Signals), p.body.Reason))
	default:
		stored, notes := r.store(handle, p.body)
		notes = append(notes, r.judgeWaitsOn(handle)...)
		reason := fmt.Sprintf("%s, id %s: %s", stored.Status, stored.ID, stored.Reason)
		if len(notes) > 0 {
			reason += " (" + strings.Join(notes, "; ") + ")"
		}
		report(reason)
	}
	return true
}

func withReason(refusal, reason string) string {
	if reason == "" {
		return refusal
	}
	return refusal + " Its reason: " + reason
}

func (r *run) store(handle *member, body signals.Body) (stored Stored, notes []string) {
	number := strconv.Itoa(len(handle.mailbox) + 1)
	stored = Stored{Handle: handle.node.Name, ID: cmp.Or(body.ID, number), Status: body.Status, Data: body.Data, From: r.now}
	stored.Reason, notes = cmp.Or(body.Reason, "Signal "+number+" received"), slices.Clone(body.Notes)
	if i := placeOf(stored.ID, handle.mailbox); i >= 0 {
		handle.mailbox = slices.Concat(handle.mailbox[:i], handle.mailbox[i+1:])
		notes = append(notes, "it replaces the earlier signal with this id")
		r.retire(handle, func(id string) bool { return id == stored.ID })
	}
	handle.mailbox = append(handle.mailbox, stored)
	r.result.Stored = append(r.result.Stored, stored)
	return stored, notes
}

func placeOf(id string, mailbox []Stored) int {
	return slices.IndexFunc(mailbox, func(s Stored) bool { return s.ID == id })
}

// retire ends the record of those of a handle's signals that go.
func (r *run) retire(handle *member, goes func(id string) bool) {
	for i, s := range r.result.Stored {
		if s.Handle == handle.node.Name && s.Until == nil && goes(s.ID) {
			r.result.Stored[i].Until = new(r.now)
		}
	}
}

func (r *run) record(mailbox []Stored) {
	for _, s := range mailbox {
		s.From = r.now
		r.result.Stored = append(r.result.Stored, s)
	}
}

func (r *run) recordStoredSignals() {
	for _, m := range inOrder(r.members) {
		r.record(m.mailbox)
	}
}

// refill replaces all that a handle holds.
func (r *run) refill(handle *member, mailbox []Stored) {
	if len(handle.mailbox) > 0 {
		r.retire(handle, func(string) bool { return true })
	}
	handle.mailbox = slices.Clip(mailbox)
	r.record(mailbox)
}

// dropOldSignals applies a handle's new Mode and Count, before any resource updates.
func (r *run) dropOldSignals(t *task, settings signals.HandleSettings) {
	handle := r.members[t.node.Name]
	goes := map[string]bool{}
	for _, s := range handle.mailbox {
		number, isInteger := text(s.ID).Integer()
		if !settings.Increment && settings.Count >= 0 && !isInteger {
			t.failure = cmp.Or(t.failure, fmt.Sprintf("With Mode Full and a Count, every stored signal needs an integer id, and one has the id %q.", s.ID))
			return
		}
		if settings.Increment || settings.Count >= 0 && number > int64(settings.Count) {
			goes[s.ID] = true
		}
	}
	if len(handle.mailbox) > 0 {
		t.reason = fmt.Sprintf("Keeps %d of %s.", len(handle.mailbox)-len(goes), plural(len(handle.mailbox), "old signal"))
	}
	r.retire(handle, func(id string) bool { return goes[id] })
	handle.mailbox = slices.DeleteFunc(slices.Clone(handle.mailbox), func(s Stored) bool { return goes[s.ID] })
}
