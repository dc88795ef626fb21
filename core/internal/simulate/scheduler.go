package simulate

import (
	"fmt"
	"math"
	"slices"

	"rosplay/core/internal/stack"
)

// run is one operation in progress.
type run struct {
	*Stack
	op     Operation
	result *Result
	now    float64
	// deadline is when the operation times out.
	deadline    float64
	rollingBack bool
	// inTransit holds the signals still to arrive, in order.
	inTransit []posted
	// touched holds the resources that an update has begun to change, and triggered those whose Triggers change.
	touched, triggered map[string]bool

	running []*task
	ready   []*task
	// failure is why the phase stops, "" while all is well, and cause its first sentence.
	failure, cause string
}

// task is one action on one resource.
type task struct {
	node *stack.Node
	// action is CREATE, UPDATE or DELETE; "" for a resource that only passes its turn on.
	action  string
	reason  string
	seconds float64
	// failure, if set, is why it fails when its time is up.
	failure string
	// wait is set when signals, not time, end it.
	wait *waiting
	// begin and finish change the stack; finish runs only on success.
	begin, finish func()

	unmet      int
	dependants []*task
	end        float64
}

func (t *task) waitFor(other *task) {
	t.unmet++
	other.dependants = append(other.dependants, t)
}

// after is the time so many seconds from now, rounded so that 0.1 + 0.2 meets 0.3.
func (r *run) after(seconds float64) float64 { return math.Round((r.now+seconds)*1e6) / 1e6 }

// phase runs tasks until all are done or one fails. At any one instant, what is due ends first, then
// what has become ready starts, then signals arrive, and only then does anything time out.
func (r *run) phase(tasks []*task) (ok bool) {
	r.failure = ""
	r.ready = slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return t.unmet > 0 })
	for r.failure == "" && len(r.running)+len(r.ready) > 0 {
		if r.endDue(false) || r.startReady() || r.deliverDue() || r.endDue(true) {
			continue
		}
		if r.now >= r.deadline {
			r.cause = fmt.Sprintf("The operation timed out after %v minutes.", r.deadline/60)
			r.failure = r.cause
			break
		}
		r.now = r.nextInstant()
	}
	for _, t := range r.running {
		r.conclude(t, "Cancelled. "+r.cause)
	}
	r.running = nil
	for r.deliverDue() { // A signal at the last instant is still kept, though it decides nothing.
	}
	return r.failure == ""
}

func (r *run) nextInstant() float64 {
	next := r.deadline
	for _, t := range r.running {
		next = min(next, t.end)
	}
	if len(r.inTransit) > 0 && !r.rollingBack {
		next = min(next, r.inTransit[0].At)
	}
	return next
}

func byDeclaration(a, b *task) int { return a.node.Order - b.node.Order }

func (r *run) startReady() (any bool) {
	// Passing a turn on takes no time, so what it releases starts together with the rest.
	var starting []*task
	for len(r.ready) > 0 {
		t := r.ready[0]
		if r.ready = r.ready[1:]; t.action != "" {
			starting = append(starting, t)
			continue
		}
		r.complete(t)
		any = true
	}
	slices.SortStableFunc(starting, byDeclaration)
	for _, t := range starting {
		if t.begin != nil {
			t.begin()
		}
		t.end = r.after(t.seconds)
		r.running = append(r.running, t)
		r.event(t.node.Name, t.action+"_IN_PROGRESS", t.reason)
		if t.wait != nil {
			r.beginWait(t)
		}
	}
	slices.SortStableFunc(r.running, byDeclaration)
	return any || len(starting) > 0
}

// endDue ends the tasks whose time has come: either those still waiting for signals, or the others.
func (r *run) endDue(timeouts bool) (any bool) {
	r.running = slices.DeleteFunc(r.running, func(t *task) bool {
		if t.end > r.now || timeouts != (t.wait != nil && !t.wait.judged) {
			return false
		}
		if timeouts {
			t.failure = r.timeOut(t)
		}
		if r.conclude(t, t.failure); t.failure != "" && r.failure == "" {
			r.cause = t.node.Name + " failed."
			r.failure = r.cause + " " + t.failure
		}
		any = true
		return true
	})
	return any
}

func (r *run) conclude(t *task, failure string) {
	if t.wait != nil {
		r.endWait(t)
	}
	if failure != "" {
		r.event(t.node.Name, t.action+"_FAILED", failure)
		return
	}
	reason := ""
	if t.action == "DELETE" && t.node.Retained() {
		reason = "Retained: it leaves the stack and keeps running."
	}
	r.event(t.node.Name, t.action+"_COMPLETE", reason)
	r.complete(t)
}

func (r *run) complete(t *task) {
	if t.finish != nil {
		t.finish()
	}
	for _, dependant := range t.dependants {
		if dependant.unmet--; dependant.unmet == 0 {
			r.ready = append(r.ready, dependant)
		}
	}
}

// event sets the status of a resource, or of the stack if the name is "".
func (r *run) event(resource, status, reason string) {
	if resource == "" {
		r.status = status
	} else {
		r.members[resource].status = status
	}
	r.result.Events = append(r.result.Events, Event{r.now, resource, status, reason})
}
