package simulate

import (
	"fmt"
	"strings"

	"rosplay/core/internal/signals"
)

// waiting is a WaitCondition's create or update.
type waiting struct {
	signals.WaitSettings
	handle string
	// judged means that it has its verdict, which is final.
	judged bool
	// period is its place in Result.Waits.
	period int
}

// WaitPeriod is a time in which a WaitCondition waited.
type WaitPeriod struct {
	Resource, Handle     string
	Needed               int
	Start, Deadline, End float64
}

func (r *run) mailboxOf(t *task) []Stored {
	if handle := r.members[t.wait.handle]; handle != nil {
		return handle.mailbox
	}
	return nil
}

func (r *run) beginWait(t *task) {
	t.wait.period = len(r.result.Waits)
	r.result.Waits = append(r.result.Waits, WaitPeriod{t.node.Name, t.wait.handle, t.wait.Count, r.now, min(t.end, r.deadline), 0})
	r.judge(t, tallyOf(r.mailboxOf(t)))
}

func (r *run) endWait(t *task) {
	r.result.Waits[t.wait.period].End = r.now
	m := r.members[t.node.Name]
	m.lastReceived, m.received = m.received, r.mailboxOf(t)
}

// tally sums up a mailbox.
type tally struct {
	total, warnings int
	failures        []string
}

func tallyOf(mailbox []Stored) tally {
	sum := tally{total: len(mailbox)}
	for _, s := range mailbox {
		if s.Status == signals.Failure {
			sum.failures = append(sum.failures, s.Reason)
		} else if s.Status == signals.Warning {
			sum.warnings++
		}
	}
	return sum
}

// judge gives the verdict, if the signals so far allow one.
func (r *run) judge(t *task, sum tally) {
	switch {
	case len(sum.failures) > 0:
		t.failure = "FAILURE signal: " + strings.Join(sum.failures, ";")
	case sum.total < t.wait.Count:
		return
	case sum.warnings == sum.total:
		t.failure = fmt.Sprintf("%d of %d received, and every one is a WARNING.", sum.total, t.wait.Count)
	}
	t.wait.judged, t.end = true, r.now
}

// judgeWaitsOn follows an arrival, and returns the progress of the waits that ask to show theirs.
func (r *run) judgeWaitsOn(handle *member) (progress []string) {
	sum := tallyOf(handle.mailbox)
	for _, t := range r.running {
		if t.wait == nil || t.wait.judged || t.wait.handle != handle.node.Name {
			continue
		}
		r.judge(t, sum)
		if show := t.wait.ShowProgress; show == "Enabled" || show == "EnabledIfCreateStack" && r.op.Action == "create" {
			progress = append(progress, fmt.Sprintf("%s: %d of %d received", t.node.Name, sum.total, t.wait.Count))
		}
	}
	return progress
}

func (r *run) timeOut(t *task) (failure string) {
	return fmt.Sprintf("Timed out after %d seconds: %d of %d received.", t.wait.Timeout, len(r.mailboxOf(t)), t.wait.Count)
}
